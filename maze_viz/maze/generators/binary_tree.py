"""Every room carves either north or west. A strong diagonal grain."""

import random

from maze_viz.maze.generators.lattice import DONE, Carving, Lattice
from maze_viz.maze.generators.sets import join_pieces


def binary_tree(lattice: Lattice, rng: random.Random) -> Carving:
    for room in lattice.rooms:
        if earlier := [other for other in lattice.neighbours(room) if other < room]:
            lattice.carve(room, rng.choice(earlier))
        lattice.mark(room, DONE)
        yield room
    yield from join_pieces(lattice, rng)
