"""An open field of rolling hills, which cost up to 9 to enter."""

import random

from maze_viz.worlds.maze.generators.lattice import NOWHERE, Carving, Lattice

HILL_SPACING = 5


def terrain(lattice: Lattice, rng: random.Random) -> Carving:
    """Pick random heights on a coarse grid, and give each room a blend of the four around it."""
    columns, rows = lattice.width // HILL_SPACING + 2, lattice.height // HILL_SPACING + 2
    heights = [[rng.random() for _ in range(columns)] for _ in range(rows)]
    yield "start", NOWHERE, NOWHERE
    for room in lattice.rooms:
        y, x = divmod(room, lattice.width)
        (row, down), (column, across) = divmod(y, HILL_SPACING), divmod(x, HILL_SPACING)
        upper, lower = (_blend(line[column], line[column + 1], across) for line in heights[row : row + 2])
        lattice.set_cost(room, max(1, min(9, round(18 * _blend(upper, lower, down) - 7))))
        yield "cost", room, room


def _blend(first: float, second: float, steps: int) -> float:
    return first + (second - first) * steps / HILL_SPACING
