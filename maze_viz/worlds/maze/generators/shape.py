"""Which cells a generated maze covers: all, those of a mask, or those round a centred pattern."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from maze_viz.errors import MazeError
from maze_viz.worlds.maze.grid import Cell, Grid, cells_where
from maze_viz.worlds.maze.regions import regions

Shape = NDArray[np.bool_]

_FORTY_TWO = ("#...###", "#.....#", "###.###", "..#.#..", "..#.###")
FORTY_TWO = tuple(cells_where(np.array([[char == "#" for char in row] for row in _FORTY_TWO])))


def centred(pattern: Sequence[Cell], width: int, height: int) -> list[Cell]:
    """The cells of a pattern placed in the middle, with at least one cell of maze on every side."""
    xs, ys = zip(*pattern, strict=True)
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    if width < across + 2 or height < down + 2:
        raise MazeError(f"the pattern needs a maze of {across + 2}x{down + 2} or more, not {width}x{height}")
    left, top = (width - across) // 2 - min(xs), (height - down) // 2 - min(ys)
    return [(left + x, top + y) for x, y in pattern]


def without_pattern(shape: Shape, pattern: Sequence[Cell], doors: Sequence[Cell]) -> Shape:
    cells = centred(pattern, shape.shape[1], shape.shape[0])
    for name, door in zip(("entry", "exit"), doors, strict=True):
        if door in cells:
            raise MazeError(f"the pattern would cover the {name} {door}")
    shape = shape.copy()
    for x, y in cells:
        shape[y, x] = False
    return shape


def largest_piece(shape: Shape) -> Shape:
    if shape.all() or not shape.any():
        return shape
    labels = regions(Grid(shape))
    piece: Shape = labels == np.bincount(labels[shape]).argmax()
    return piece


def scaled(mask: Shape, width: int, height: int) -> Shape:
    rows = (2 * np.arange(height) + 1) * mask.shape[0] // (2 * height)
    columns = (2 * np.arange(width) + 1) * mask.shape[1] // (2 * width)
    shape: Shape = mask[np.ix_(rows, columns)]
    return shape
