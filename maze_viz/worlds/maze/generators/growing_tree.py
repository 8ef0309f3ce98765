"""Grow from the newest active room half the time, and otherwise from a random one."""

import random

from maze_viz.worlds.maze.generators.lattice import ACTIVE, DONE, Carving, Lattice


def growing_tree(lattice: Lattice, rng: random.Random) -> Carving:
    active = [rng.choice(lattice.rooms)]
    visited = 1
    lattice.mark(active[0], ACTIVE, visited)
    yield "start", active[0], active[0]
    while active:
        if rng.random() < 0.5:
            pick, index = "newest", len(active) - 1
        else:
            pick, index = "random", rng.randrange(len(active))
        room = active[index]
        if untouched := lattice.untouched_neighbours(room):
            onward = rng.choice(untouched)
            lattice.carve(room, onward)
            active.append(onward)
            visited += 1
            lattice.mark(onward, ACTIVE, visited)
            yield f"{pick} grow", onward, room
        else:
            lattice.mark(active.pop(index), DONE)
            yield f"{pick} remove", room, room
