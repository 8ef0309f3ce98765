"""`MazeGenerator`, for code written against the `mazegen` packages of the A-Maze-ing project.

One class serves both spellings in use:

>>> first = MazeGenerator(width=12, height=9, seed=1)
>>> first.generate()
>>> first.solve().found
True
>>> second = MazeGenerator(size=(5, 4), perfect=True, seed=1)
>>> len(second.maze), len(second.maze[0])
(4, 5)
"""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntFlag
from pathlib import Path
from typing import Self

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.files import PathLike, write_whole
from maze_viz.formats.mazes import hexfile
from maze_viz.worlds.maze.generators import Recipe, make
from maze_viz.worlds.maze.generators.shape import FORTY_TWO, largest_piece, without_pattern
from maze_viz.worlds.maze.grid import DIRECTIONS
from maze_viz.worlds.maze.limits import check_size

__all__ = ["MazeGenerator", "MazeGeneratorError", "Wall"]

_Point = tuple[int, int]


class MazeGeneratorError(ValueError):
    """The pattern does not fit, covers the entry or exit, or cuts the maze in two."""


class Wall(IntFlag):
    NONE = 0
    NORTH = 1
    EAST = 2
    SOUTH = 4
    WEST = 8
    ALL = 15


class _Cell(int):
    """A wall mask that also answers as a cell. `n`, `e`, `s` and `w` are true where there is a wall."""

    x: int
    y: int

    @classmethod
    def at(cls, x: int, y: int, mask: int) -> Self:
        cell = cls(mask)
        cell.x, cell.y = x, y
        return cell

    walls = property(lambda self: Wall(int(self)))
    n = property(lambda self: bool(self & 1))
    e = property(lambda self: bool(self & 2))
    s = property(lambda self: bool(self & 4))
    w = property(lambda self: bool(self & 8))


@dataclass(frozen=True)
class _Solution:
    """`path` is the cells from entry to exit, and `length` the number of moves."""

    found: bool
    directions: str
    path: list[_Point]
    length: int


class MazeGenerator:
    """`width`, `height`, `entry` or `exit` select the first spelling, whose defaults are a perfect maze
    by the backtracker with a "42" where it fits. Otherwise: 15×15, imperfect, by Wilson, with no pattern.
    """

    def __init__(
        self,
        width: int | _Point | None = None,
        height: int | None = None,
        entry: _Point | None = None,
        exit: _Point | None = None,
        seed: int | str | None = None,
        algorithm: str | None = None,
        *,
        size: _Point | None = None,
        entry_cell: _Point | None = None,
        exit_cell: _Point | None = None,
        perfect: bool | None = None,
        pattern: Iterable[_Point] | None = None,
    ) -> None:
        if isinstance(width, Sequence) and height is None:
            size, width = width, None
        first = size is None and any(value is not None for value in (width, height, entry, exit))
        self.width, self.height = _point("size", (width, height) if first else (15, 15) if size is None else size)
        entry, exit = entry if entry_cell is None else entry_cell, exit if exit_cell is None else exit_cell
        self._own_pattern = pattern is not None
        self._recipe = Recipe(
            self.width,
            self.height,
            generator=algorithm or ("backtracker" if first else "wilson"),
            seed=seed,
            entry=None if entry is None else _point("entry", entry),
            exit=None if exit is None else _point("exit", exit),
            perfect=first if perfect is None else perfect,
            pattern=(FORTY_TWO if first else ())
            if pattern is None
            else tuple(_point("pattern cell", c) for c in pattern),
        )
        self.generate()

    def generate(self, seed: int | str | None = None) -> None:
        """Make the maze again: from `seed`, or else the one given at first, or else a random one."""
        recipe = self._recipe if seed is None else replace(self._recipe, seed=seed)
        if self._own_pattern and recipe.pattern:
            self._check_pattern()
        self._maze = maze = make(recipe)
        assert maze.start is not None
        self.entry = self.maze_entry = maze.start
        self.exit = self.maze_exit = maze.ends[0]
        masks = hexfile.wall_masks(maze).tolist()
        self.maze = [[_Cell.at(x, y, mask) for x, mask in enumerate(row)] for y, row in enumerate(masks)]
        self.shortest_path = hexfile.shortest_path(maze)

    def get_cells(self) -> list[list[_Cell]]:
        return self.maze

    def get_cell(self, x: int, y: int) -> _Cell:
        if not self._maze.grid.holds((x, y)):
            raise ValueError(f"the cell {x, y} is outside the {self.width}x{self.height} maze")
        return self.maze[y][x]

    def to_hex_string(self) -> str:
        """The rows of hex digits, without the entry, exit and path."""
        return "\n".join("".join(f"{cell:X}" for cell in row) for row in self.maze)

    def solve(self) -> _Solution:
        path = [self.entry]
        for letter in self.shortest_path:
            _, dx, dy = DIRECTIONS[letter]
            path.append((path[-1][0] + dx, path[-1][1] + dy))
        return _Solution(path[-1] == self.exit, self.shortest_path, path, len(self.shortest_path))

    def export(self, path: PathLike) -> None:
        """Write the hex format."""
        write_whole(Path(path), hexfile.write(self._maze))

    def _check_pattern(self) -> None:
        recipe = self._recipe
        doors = recipe.entry or (0, 0), recipe.exit or (self.width - 1, self.height - 1)
        check_size(self.width, self.height)
        try:
            shape = without_pattern(np.ones((self.height, self.width), bool), recipe.pattern, doors)
        except MazeError as error:
            raise MazeGeneratorError(str(error)) from error
        if not np.array_equal(shape, largest_piece(shape)):
            raise MazeGeneratorError("the pattern cuts the maze in two; leave a way into every open part of it")


def _point(name: str, value: object) -> _Point:
    try:
        x, y = value  # type: ignore[misc]
        return operator.index(x), operator.index(y)  # type: ignore[has-type]
    except (TypeError, ValueError):
        raise ValueError(f"the {name} {value!r} is not two whole numbers") from None
