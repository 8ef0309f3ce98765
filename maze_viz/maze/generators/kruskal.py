"""Take the walls in random order, and remove each that parts two different sets."""

import random
from array import array

from maze_viz.maze.generators.lattice import Carving, Lattice
from maze_viz.maze.generators.sets import Sets


def kruskal(lattice: Lattice, rng: random.Random) -> Carving:
    sets = Sets(lattice, coloured=True)
    walls = array("i", (2 * room + (other == room + lattice.width) for room, other in lattice.pairs()))
    rng.shuffle(walls)
    for wall in walls:
        room, south = divmod(wall, 2)
        other = room + (lattice.width if south else 1)
        if sets.merge(room, other):
            lattice.carve(room, other)
            yield room
