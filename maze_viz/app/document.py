"""The maze being worked on, its file and its undo history."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.files import Stamp, bundled, stamp_of
from maze_viz.maze import Maze

HISTORY_BYTES = 200 * 2**20
_BYTES_A_CELL = 4  # Costs, walls, and the masks of moves that a grid caches.


@dataclass(frozen=True)
class Version:
    """One undo step. A generated or new maze begins another sheet, and each sheet has a file of its own."""

    maze: Maze
    sheet: int = 0
    fresh: bool = False  # Generated or blank, and not yet drawn on.


@dataclass(frozen=True)
class Saved:
    maze: Maze
    path: Path | None  # None for a maze with no file of the user's.
    stamp: Stamp | None


def _work_in(maze: Maze) -> tuple[object, ...]:
    return maze.drawing, maze.title, maze.note


class Document:
    """The choice of mode and method is no undo step and no unsaved work; the rest is both."""

    def __init__(self, maze: Maze, path: Path | None = None, *, saved: bool = True) -> None:
        self.version = Version(maze.using(mode=maze.mode))  # From here on, adding items does not change the mode.
        self._saved: dict[int, Saved] = {}  # By sheet, in the order of saving.
        self._sheets = itertools.count(1)
        self._past: list[Version] = []
        self._future: list[Version] = []
        # A note of the program's own, such as a lesson's, is true only of the maze that it came with.
        self._our_notes = {maze.note} if saved and path is None else set()
        if saved:
            self.mark_saved(self.version, path)

    @classmethod
    def opened(cls, maze: Maze) -> "Document":
        """Its file is the one that the maze came from, unless that is one of the program's own maps."""
        path = Path(maze.source).resolve() if maze.source else None
        return cls(maze, None if path is None or path.is_relative_to(bundled("maps")) else path)

    @classmethod
    def recovered(cls, mazes: Sequence[Maze]) -> "Document":
        """The last maze, with the others as undo steps."""
        document = cls(mazes[-1], saved=False)
        document._past = [Version(maze, next(document._sheets)) for maze in mazes[:-1]]
        return document

    @property
    def maze(self) -> Maze:
        return self.version.maze

    @property
    def path(self) -> Path | None:
        saved = self._saved.get(self.version.sheet)
        return saved.path if saved else None

    @property
    def last_saved(self) -> Saved | None:
        return next(reversed(self._saved.values()), None)

    @property
    def changed_elsewhere(self) -> bool:
        """Whether something else has written this maze's file since it was opened or saved."""
        saved = self._saved.get(self.version.sheet)
        return bool(saved and saved.path and stamp_of(saved.path) not in (saved.stamp, None))

    @property
    def unsaved(self) -> bool:
        return self._is_unsaved(self.version)

    @property
    def buried(self) -> list[Maze]:
        """The unsaved drawings on other sheets, which only Undo or Redo would show."""
        last = {version.sheet: version for version in (*self._past, *reversed(self._future))}
        last.pop(self.version.sheet, None)
        return [version.maze for version in last.values() if not version.fresh and self._is_unsaved(version)]

    @property
    def unsaved_work(self) -> list[Maze]:
        """All that a crash would lose, with the maze on show last."""
        return [*self.buried, self.maze] if self.unsaved else self.buried

    def mark_saved(self, version: Version, path: Path | None) -> None:
        self._saved.pop(version.sheet, None)
        self._saved = {sheet: saved for sheet, saved in self._saved.items() if saved.path != path}
        self._saved[version.sheet] = Saved(version.maze, path, stamp_of(path) if path else None)

    def edit(self, maze: Maze, *, continuing: bool = False) -> bool:
        """`continuing` joins this to the last undo step. Returns whether there was anything to undo."""
        if maze.note in self._our_notes and (maze.drawing != self.maze.drawing or not self.maze.note):
            maze = replace(maze, note="")
        return self._become(Version(maze, self.version.sheet), continuing)

    def start_over(self, maze: Maze) -> None:
        """Another maze, as one undo step. It must not be saved over the last one's file."""
        self._our_notes.add(maze.note)
        self._become(Version(maze, next(self._sheets), fresh=True), continuing=False)
        if saved := self._saved.get(self.version.sheet):  # It equals the last maze, so no sheet was begun.
            self._saved[self.version.sheet] = replace(saved, path=None)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _is_unsaved(self, version: Version) -> bool:
        saved = self._saved.get(version.sheet)
        return saved is None or _work_in(saved.maze) != _work_in(version.maze)

    def _become(self, version: Version, continuing: bool) -> bool:
        if _work_in(version.maze) == _work_in(self.maze):
            self.version = replace(self.version, maze=version.maze)
            return False
        if not continuing:
            self._past.append(self.version)
            self._forget_oldest()
        self._future.clear()
        self.version = version
        return True

    def _travel(self, source: list[Version], target: list[Version]) -> None:
        if source:
            target.append(self.version)
            version = source.pop()
            settings = self.maze.settings.updated(mode=version.maze.mode, **version.maze.settings.move_rules)
            self.version = replace(version, maze=replace(version.maze, settings=settings))

    def _forget_oldest(self) -> None:
        used, grid = 0, None
        for age, version in enumerate(reversed(self._past)):
            used += 1000 + (version.maze.grid is not grid) * _BYTES_A_CELL * version.maze.grid.costs.size
            grid = version.maze.grid
            if used > HISTORY_BYTES:
                del self._past[:-age]
                return
