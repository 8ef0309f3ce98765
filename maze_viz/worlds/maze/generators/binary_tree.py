"""Every room carves either north or west. A strong diagonal grain."""

import random

from maze_viz.worlds.maze.generators.lattice import DONE, Carving, Lattice
from maze_viz.worlds.maze.generators.sets import join_pieces


def binary_tree(lattice: Lattice, rng: random.Random) -> Carving:
    for room in lattice.rooms:
        lattice.mark(room, DONE)
        if north_and_west := [other for other in lattice.neighbours(room) if other < room]:
            chosen = rng.choice(north_and_west)
            lattice.carve(room, chosen)
            yield "either" if len(north_and_west) == 2 else "only", room, chosen
        else:
            yield "neither", room, room
    yield from join_pieces(lattice, rng)
