"""Turning a perfect maze into an imperfect one: loops, no dead ends, and no open 3×3 area."""

import random

from maze_viz.maze.generators.lattice import Carving, Lattice
from maze_viz.maze.grid import EAST, SOUTH

LEAST_LOOPS = 2


def add_loops(lattice: Lattice, rng: random.Random) -> Carving:
    loops = 0
    dead_ends = [room for room in lattice.rooms if len(lattice.passages(room)) == 1]
    rng.shuffle(dead_ends)
    for room in dead_ends:
        walled = [other for other in lattice.neighbours(room) if other not in lattice.passages(room)]
        if walled and len(lattice.passages(room)) == 1:
            rng.shuffle(walled)
            # Opening into another dead end cures two with one loop.
            loops += _open(lattice, room, min(walled, key=lambda other: len(lattice.passages(other)) > 1))
            yield room

    if loops < LEAST_LOOPS:
        walls = [(room, other) for room, other in lattice.pairs() if other not in lattice.passages(room)]
        for room, other in rng.sample(walls, min(len(walls), LEAST_LOOPS - loops)):
            _open(lattice, room, other)
            yield room


def _open(lattice: Lattice, room: int, other: int) -> int:
    """Carve, and return the change in the number of loops."""
    lattice.carve(room, other)
    gained = 1
    y, x = divmod(room, lattice.width)
    for top in range(max(0, y - 2), min(y, lattice.height - 3) + 1):
        for left in range(max(0, x - 2), min(x, lattice.width - 3) + 1):
            corner = top * lattice.width + left
            if _is_open_area(lattice, corner):
                # Its centre has four ways out and its sides three or more, so this leaves no dead end.
                centre = corner + lattice.width + 1
                lattice.build(
                    centre, next(side for side in lattice.neighbours(centre) if {centre, side} != {room, other})
                )
                gained -= 1
    return gained


def _is_open_area(lattice: Lattice, corner: int) -> bool:
    walls, stride = lattice.walls, lattice.width
    return not any(
        walls[corner + across * stride + along] & EAST or walls[corner + along * stride + across] & SOUTH
        for across in range(3)
        for along in range(2)
    )
