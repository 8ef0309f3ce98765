"""The maze being worked on, its file and its undo history."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.files import Stamp, bundled, stamp_of
from maze_viz.maze import Maze

HISTORY_BYTES = 200 * 2**20
_BYTES_PER_CELL = 4  # Costs, walls, and the masks of moves that a grid caches.


@dataclass(frozen=True)
class Version:
    """One undo step. Edits keep the `maze_id`. A new or generated maze gets another, and so a file of its own."""

    maze: Maze
    maze_id: int = 0
    untouched: bool = False  # Generated or blank, and not yet drawn on.


@dataclass(frozen=True)
class Saved:
    maze: Maze
    path: Path | None  # None for a maze with no file of the user's.
    stamp: Stamp | None


def _same_work(a: Maze, b: Maze) -> bool:
    """Whether two mazes differ in nothing but the choice of mode and method."""
    return a.drawing == b.drawing and a.title == b.title and a.note == b.note


class Document:
    """Choosing a mode or a method makes no undo step, and does not count as unsaved work."""

    def __init__(self, maze: Maze, path: Path | None = None, *, saved: bool = True) -> None:
        self.version = Version(maze.using(mode=maze.mode))  # From here on, adding items does not change the mode.
        self._saved: dict[int, Saved] = {}  # By `maze_id`, the most recently saved last.
        self._maze_ids = itertools.count(1)
        self._undo_stack: list[Version] = []
        self._redo_stack: list[Version] = []
        # A built-in note, such as a lesson's, describes the maze that it came with, so an edit removes it.
        self._built_in_notes = {maze.note} if saved and path is None else set()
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
        document._undo_stack = [Version(maze, next(document._maze_ids)) for maze in mazes[:-1]]
        return document

    @property
    def maze(self) -> Maze:
        return self.version.maze

    @property
    def path(self) -> Path | None:
        saved = self._saved.get(self.version.maze_id)
        return saved.path if saved else None

    @property
    def last_saved(self) -> Saved | None:
        return next(reversed(self._saved.values()), None)

    @property
    def changed_elsewhere(self) -> bool:
        """Whether something else has written this maze's file since it was opened or saved."""
        saved = self._saved.get(self.version.maze_id)
        return bool(saved and saved.path and stamp_of(saved.path) not in (saved.stamp, None))

    @property
    def unsaved(self) -> bool:
        return self._is_unsaved(self.version)

    @property
    def unsaved_in_history(self) -> list[Maze]:
        """The other mazes that were drawn on and not saved. Only Undo or Redo would show them."""
        last = {version.maze_id: version for version in (*self._undo_stack, *reversed(self._redo_stack))}
        last.pop(self.version.maze_id, None)
        return [version.maze for version in last.values() if not version.untouched and self._is_unsaved(version)]

    @property
    def unsaved_work(self) -> list[Maze]:
        """All that a crash would lose, with the current maze last."""
        return [*self.unsaved_in_history, self.maze] if self.unsaved else self.unsaved_in_history

    def mark_saved(self, version: Version, path: Path | None) -> None:
        self._saved.pop(version.maze_id, None)
        self._saved = {maze_id: saved for maze_id, saved in self._saved.items() if saved.path != path}
        self._saved[version.maze_id] = Saved(version.maze, path, stamp_of(path) if path else None)

    def edit(self, maze: Maze, *, continuing: bool = False) -> bool:
        """`continuing` joins this to the last undo step. Returns whether the edit changed the user's work."""
        if maze.note in self._built_in_notes and (maze.drawing != self.maze.drawing or not self.maze.note):
            maze = replace(maze, note="")
        return self._commit(Version(maze, self.version.maze_id), continuing)

    def start_over(self, maze: Maze) -> None:
        """Replace the maze, as one undo step. The new maze must not be saved over the old one's file."""
        self._built_in_notes.add(maze.note)
        self._commit(Version(maze, next(self._maze_ids), untouched=True), continuing=False)
        if saved := self._saved.get(self.version.maze_id):  # It equals the old maze, so it kept the id.
            self._saved[self.version.maze_id] = replace(saved, path=None)

    def undo(self) -> None:
        self._restore(self._undo_stack, self._redo_stack)

    def redo(self) -> None:
        self._restore(self._redo_stack, self._undo_stack)

    def _is_unsaved(self, version: Version) -> bool:
        saved = self._saved.get(version.maze_id)
        return saved is None or not _same_work(saved.maze, version.maze)

    def _commit(self, version: Version, continuing: bool) -> bool:
        if _same_work(version.maze, self.maze):
            self.version = replace(self.version, maze=version.maze)
            return False
        if not continuing:
            self._undo_stack.append(self.version)
            self._forget_oldest()
        self._redo_stack.clear()
        self.version = version
        return True

    def _restore(self, source: list[Version], target: list[Version]) -> None:
        if source:
            target.append(self.version)
            version = source.pop()
            settings = self.maze.settings.updated(mode=version.maze.mode, **version.maze.settings.move_rules)
            self.version = replace(version, maze=replace(version.maze, settings=settings))

    def _forget_oldest(self) -> None:
        used, grid = 0, None
        for age, version in enumerate(reversed(self._undo_stack)):
            used += 1000 + (version.maze.grid is not grid) * _BYTES_PER_CELL * version.maze.grid.costs.size
            grid = version.maze.grid
            if used > HISTORY_BYTES:
                del self._undo_stack[:-age]
                return
