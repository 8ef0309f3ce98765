"""Walk at random, carving into each room on the first visit. Slow, but every maze is equally likely."""

import random

from maze_viz.worlds.maze.generators.lattice import DONE, Carving, Lattice


def aldous_broder(lattice: Lattice, rng: random.Random) -> Carving:
    room = rng.choice(lattice.rooms)
    lattice.mark(room, DONE)
    yield "start", room, room
    left = len(lattice.rooms) - 1
    while left:
        onward = rng.choice(lattice.neighbours(room))
        if lattice.marks[onward] != DONE:
            lattice.carve(room, onward)
            lattice.mark(onward, DONE)
            left -= 1
            yield "carve", onward, room
        else:
            yield "wander", onward, room
        room = onward
