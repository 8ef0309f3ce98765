"""Take the walls in random order, and remove each that parts two different sets."""

import random
from array import array

from maze_viz.worlds.maze.generators.lattice import NOWHERE, Carving, Lattice
from maze_viz.worlds.maze.generators.sets import Sets


def kruskal(lattice: Lattice, rng: random.Random) -> Carving:
    sets = Sets(lattice, coloured=True)
    # One number a wall, to save memory: twice the room, plus 1 for its south wall or 0 for its east wall.
    walls = array("i", (2 * room + (other == room + lattice.width) for room, other in lattice.pairs()))
    rng.shuffle(walls)
    yield "start", NOWHERE, NOWHERE, len(lattice.rooms), len(walls)
    for wall in walls:
        room, south = divmod(wall, 2)
        other = room + (lattice.width if south else 1)
        if sets.merge(room, other):
            lattice.carve(room, other)
            yield "merge", room, other
            if sets.count == 1:
                return
        else:
            yield "same", room, other
