"""The maze being worked on, its file and its undo history."""

from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.maze import Maze

HISTORY_BYTES = 200 * 2**20
_BYTES_A_CELL = 4  # Costs, walls, and the masks of moves that a grid caches.


@dataclass(frozen=True)
class Version:
    maze: Maze
    path: Path | None


def _work_in(maze: Maze) -> tuple[object, ...]:
    return maze.drawing, maze.title, maze.note


class Document:
    """The choice of mode and method is no undo step and no unsaved work; the rest is both."""

    def __init__(self, maze: Maze, path: Path | None = None, *, saved: bool = True) -> None:
        self.maze = maze.using(mode=maze.mode)  # From here on, adding or erasing items does not change the mode.
        self.path = path
        self.saved = Version(self.maze, path) if saved else None
        self._past: list[Version] = []
        self._future: list[Version] = []
        self._noted = self.maze

    @property
    def unsaved(self) -> bool:
        return self.saved is None or _work_in(self.saved.maze) != _work_in(self.maze)

    @property
    def on_stage(self) -> Maze:
        """A note is about the maze that it was written for, so it is hidden once that changes."""
        if self.maze.note and self._noted.drawing != self.maze.drawing:
            return replace(self.maze, note="")
        return self.maze

    def edit(self, maze: Maze, *, continuing: bool = False) -> bool:
        """`continuing` joins this to the last undo step. Returns whether there was anything to undo."""
        changed = _work_in(maze) != _work_in(self.maze)
        if changed and not continuing:
            self._past.append(Version(self.maze, self.path))
            self._forget_oldest()
        if changed:
            self._future.clear()
        if maze.note != self.maze.note:
            self._noted = maze
        self.maze = maze
        return changed

    def start_over(self, maze: Maze) -> None:
        """Another maze, as one undo step. It must not be saved over the last one's file."""
        self.edit(maze)
        self.path = None

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Version], target: list[Version]) -> None:
        if source:
            target.append(Version(self.maze, self.path))
            version = source.pop()
            settings = self.maze.settings.updated(mode=version.maze.mode, **version.maze.settings.move_rules)
            self.maze, self.path = replace(version.maze, settings=settings), version.path

    def _forget_oldest(self) -> None:
        used, grid = 0, None
        for age, version in enumerate(reversed(self._past)):
            used += 1000 + (version.maze.grid is not grid) * _BYTES_A_CELL * version.maze.grid.costs.size
            grid = version.maze.grid
            if used > HISTORY_BYTES:
                del self._past[:-age]
                return
