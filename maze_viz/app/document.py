"""The maze being worked on, its file and its undo history."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.maze import Maze

HISTORY_BYTES = 200 * 2**20
_BYTES_A_CELL = 4  # Costs, walls, and the masks of moves that a grid caches.


@dataclass(frozen=True)
class Version:
    maze: Maze
    path: Path | None
    fresh: bool = False  # Generated or blank, and not yet drawn on.
    unsaved: bool = False
    restarts: int = 0  # How often the maze had been replaced by another.


def _work_in(maze: Maze) -> tuple[object, ...]:
    return maze.drawing, maze.title, maze.note


class Document:
    """The choice of mode and method is no undo step and no unsaved work; the rest is both."""

    def __init__(self, maze: Maze, path: Path | None = None, *, saved: bool = True) -> None:
        self.maze = maze.using(mode=maze.mode)  # From here on, adding or erasing items does not change the mode.
        self.path = path
        self.saved = Version(self.maze, path) if saved else None
        self._fresh = False
        self._restarts = 0
        self._past: list[Version] = []
        self._future: list[Version] = []
        # A note of the program's own, such as a lesson's, is true only of the maze that it came with.
        self._our_notes = {maze.note} if saved and path is None else set()

    @classmethod
    def recovered(cls, mazes: Sequence[Maze]) -> "Document":
        """The last maze, with the others as undo steps."""
        document = cls(mazes[-1], saved=False)
        document._past = [
            Version(maze, None, unsaved=True, restarts=index - len(mazes)) for index, maze in enumerate(mazes[:-1])
        ]
        return document

    @property
    def unsaved(self) -> bool:
        return self.saved is None or _work_in(self.saved.maze) != _work_in(self.maze)

    @property
    def buried(self) -> list[Maze]:
        """The unsaved drawings that were replaced by another maze, and now exist only as undo steps."""
        steps = itertools.pairwise([*self._past, self._version()])
        return [old.maze for old, new in steps if old.unsaved and not old.fresh and old.restarts != new.restarts]

    @property
    def unsaved_work(self) -> list[Maze]:
        """All that a crash would lose, the oldest first."""
        return [*self.buried, self.maze] if self.unsaved else self.buried

    def edit(self, maze: Maze, *, continuing: bool = False) -> bool:
        """`continuing` joins this to the last undo step. Returns whether there was anything to undo."""
        if maze.note in self._our_notes and (maze.drawing != self.maze.drawing or not self.maze.note):
            maze = replace(maze, note="")
        return self._become(maze, fresh=False, continuing=continuing)

    def start_over(self, maze: Maze) -> None:
        """Another maze, as one undo step. It must not be saved over the last one's file."""
        self._our_notes.add(maze.note)
        self._become(maze, fresh=True, continuing=False)
        self.path = None

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _version(self) -> Version:
        return Version(self.maze, self.path, self._fresh, self.unsaved, self._restarts)

    def _become(self, maze: Maze, *, fresh: bool, continuing: bool) -> bool:
        changed = _work_in(maze) != _work_in(self.maze)
        if changed and not continuing:
            self._past.append(self._version())
            self._forget_oldest()
        if changed:
            self._future.clear()
            self._fresh = fresh
            self._restarts += fresh
        self.maze = maze
        return changed

    def _travel(self, source: list[Version], target: list[Version]) -> None:
        if source:
            target.append(self._version())
            version = source.pop()
            settings = self.maze.settings.updated(mode=version.maze.mode, **version.maze.settings.move_rules)
            self.maze, self.path = replace(version.maze, settings=settings), version.path
            self._fresh, self._restarts = version.fresh, version.restarts

    def _forget_oldest(self) -> None:
        used, grid = 0, None
        for age, version in enumerate(reversed(self._past)):
            used += 1000 + (version.maze.grid is not grid) * _BYTES_A_CELL * version.maze.grid.costs.size
            grid = version.maze.grid
            if used > HISTORY_BYTES:
                del self._past[:-age]
                return
