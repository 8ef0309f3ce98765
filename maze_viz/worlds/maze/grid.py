"""The ground of a maze: solid cells, entry costs and thin walls."""

import math
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from maze_viz.worlds.maze.limits import check_size

Cell = tuple[int, int]
Bytes = NDArray[np.uint8]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
ALL_SIDES = 15
# Each direction's bit in a cell's mask of exits, and its (dx, dy).
DIRECTIONS = {
    "N": (NORTH, 0, -1),
    "E": (EAST, 1, 0),
    "S": (SOUTH, 0, 1),
    "W": (WEST, -1, 0),
    "NE": (16, 1, -1),
    "SE": (32, 1, 1),
    "SW": (64, -1, 1),
    "NW": (128, -1, -1),
}
_BIT_TOWARDS = np.zeros((5, 5), np.uint8)  # By dy + 2 and dx + 2, so that all longer moves fall on the rim.
for _bit, _dx, _dy in DIRECTIONS.values():
    _BIT_TOWARDS[_dy + 2, _dx + 2] = _bit


def shifted(array: NDArray[Any], dx: int, dy: int) -> NDArray[Any]:
    """For each cell, the value at its neighbour (x + dx, y + dy), or zero past the edge."""
    height, width = array.shape
    padded = np.zeros((height + 2, width + 2), array.dtype)
    padded[1:-1, 1:-1] = array
    return padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]


def thin_walls(upright: NDArray[Any], level: NDArray[Any]) -> tuple[Bytes, tuple[Cell, ...]]:
    """A grid's `walls`, and the cells beside gaps in its border, from a drawing's lines. Those include the border."""
    walls = upright[:, 1:] * np.uint8(EAST) | level[1:] * np.uint8(SOUTH)
    beside_gap = np.zeros(walls.shape, bool)
    for cells, border in (
        (beside_gap[0], level[0]),
        (beside_gap[-1], level[-1]),
        (beside_gap[:, 0], upright[:, 0]),
        (beside_gap[:, -1], upright[:, -1]),
    ):
        cells |= ~border
    return walls, tuple(cells_where(beside_gap))


class Grid:
    """Immutable. `costs[y, x]` is 0 for a solid cell, else the cost of entering it.

    `walls` is None for a maze of blocks. On a thin-walled maze it holds each cell's EAST and SOUTH
    bits, kept only between two floor cells so that equal mazes have equal arrays.
    """

    def __init__(self, costs: NDArray[Any], walls: NDArray[Any] | None = None) -> None:
        self.height: int = costs.shape[0]
        self.width: int = costs.shape[1]
        check_size(self.width, self.height)
        self.costs: Bytes = costs.astype(np.uint8, order="C")
        self.costs.flags.writeable = False
        self.walls: Bytes | None = None
        if walls is not None:
            self.walls = walls.astype(np.uint8) & self._between_floors()
            self.walls.flags.writeable = False

    @classmethod
    def blank(cls, width: int, height: int, *, thin: bool = False) -> Self:
        check_size(width, height)
        costs = np.ones((height, width), np.uint8)
        return cls(costs, np.zeros_like(costs) if thin else None)

    @property
    def thin(self) -> bool:
        return self.walls is not None

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def cost(self, cell: Cell) -> int:
        """The entry cost, or 0 for a solid cell or one outside the grid."""
        return int(self.costs[cell[1], cell[0]]) if self.holds(cell) else 0

    def border_gaps(self) -> list[Cell]:
        """The floor cells on the edge of the grid, in reading order."""
        floor = self.costs > 0
        floor[1:-1, 1:-1] = False
        return cells_where(floor)

    @cached_property
    def has_terrain(self) -> bool:
        return bool(self.costs.max() > 1)

    @cached_property
    def exits(self) -> Bytes:
        """Per cell, the bits of the four straight moves that are legal."""
        onward = self._between_floors()
        if self.walls is not None:
            onward &= ~self.walls
        back: Bytes = (shifted(onward, -1, 0) & EAST) << 2 | (shifted(onward, 0, -1) & SOUTH) >> 2
        return onward | back

    @cached_property
    def diagonal_exits(self) -> Bytes:
        """As `exits`, with each diagonal for which both two-move ways round the corner are legal."""
        straight = self.exits
        exits = straight.copy()
        for name in ("NE", "SE", "SW", "NW"):
            bit, dx, dy = DIRECTIONS[name]
            vertical, horizontal = DIRECTIONS[name[0]][0], DIRECTIONS[name[1]][0]
            one_way = (straight & vertical > 0) & (shifted(straight, 0, dy) & horizontal > 0)
            other_way = (straight & horizontal > 0) & (shifted(straight, dx, 0) & vertical > 0)
            exits |= (one_way & other_way) * np.uint8(bit)
        return exits

    def _between_floors(self) -> Bytes:
        floor = self.costs > 0
        east, south = floor & shifted(floor, 1, 0), floor & shifted(floor, 0, 1)
        bits: Bytes = east * np.uint8(EAST) | south * np.uint8(SOUTH)
        return bits

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        if not isinstance(other, Grid) or self.thin != other.thin:
            return False
        same_walls = self.walls is None or other.walls is None or np.array_equal(self.walls, other.walls)
        return same_walls and np.array_equal(self.costs, other.costs)

    def __hash__(self) -> int:
        return hash((self.width, self.height, self.thin))

    def __repr__(self) -> str:
        return f"Grid({self.width}x{self.height})"


def walk_lengths(exits: Bytes, route: NDArray[Any]) -> NDArray[np.float64]:
    """For each move between flat cell indices: 1 or √2 if `exits` allows it as a walk, and otherwise 0."""
    ys, xs = np.divmod(route, exits.shape[1])
    bits = _BIT_TOWARDS[np.diff(ys).clip(-2, 2) + 2, np.diff(xs).clip(-2, 2) + 2] & exits[ys[:-1], xs[:-1]]
    return np.where(bits > ALL_SIDES, math.sqrt(2), bits > 0)


def cells_where(mask: NDArray[Any]) -> list[Cell]:
    """The (x, y) of each true cell, in reading order."""
    ys, xs = np.nonzero(mask)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))
