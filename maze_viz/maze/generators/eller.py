"""One row at a time: merge some neighbouring sets, then carry every set down at least once."""

import random

from maze_viz.maze.generators.lattice import Carving, Lattice
from maze_viz.maze.generators.sets import Sets, join_pieces
from maze_viz.maze.grid import EAST, SOUTH


def eller(lattice: Lattice, rng: random.Random) -> Carving:
    sets = Sets(lattice, coloured=True)
    for y, row in enumerate(lattice.rows()):
        for room in row:
            sets.colour(room)
        for room in row:
            wanted = y == lattice.height - 1 or rng.random() < 0.5
            if wanted and lattice.has(room, EAST) and sets.merge(room, room + 1):
                lattice.carve(room, room + 1)
            yield room

        by_set: dict[int, list[int]] = {}
        for room in row:
            if lattice.has(room, SOUTH):
                by_set.setdefault(sets.leader[room], []).append(room)
        for members in by_set.values():
            certain = rng.choice(members)
            for room in members:
                if room == certain or rng.random() < 0.3:
                    sets.merge(room, room + lattice.width)
                    lattice.carve(room, room + lattice.width)
                    yield room + lattice.width
    yield from join_pieces(lattice, rng)
