"""Grow from the newest active room half the time, and otherwise from a random one."""

import random

from maze_viz.maze.generators.lattice import ACTIVE, DONE, Carving, Lattice


def growing_tree(lattice: Lattice, rng: random.Random) -> Carving:
    active = [rng.choice(lattice.rooms)]
    lattice.mark(active[0], ACTIVE)
    yield active[0]
    while active:
        index = len(active) - 1 if rng.random() < 0.5 else rng.randrange(len(active))
        room = active[index]
        if untouched := lattice.untouched_neighbours(room):
            active.append(rng.choice(untouched))
            lattice.carve(room, active[-1])
            lattice.mark(active[-1], ACTIVE)
            yield active[-1]
        else:
            lattice.mark(active.pop(index), DONE)
            yield room
