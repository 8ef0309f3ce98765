"""Walk at random until the maze is hit, erasing loops, then add the walk. Every maze is equally likely."""

import random

from maze_viz.maze.generators.lattice import ACTIVE, DONE, ERASED, UNTOUCHED, Carving, Lattice


def wilson(lattice: Lattice, rng: random.Random) -> Carving:
    root = rng.choice(lattice.rooms)
    lattice.mark(root, DONE)
    yield root
    for first in lattice.rooms:
        if lattice.marks[first] == UNTOUCHED:
            yield from _add_walk(lattice, rng, first)


def _add_walk(lattice: Lattice, rng: random.Random, room: int) -> Carving:
    walk: list[int] = []
    erased: list[int] = []
    while lattice.marks[room] != DONE:
        if lattice.marks[room] == ACTIVE:  # The walk has met itself.
            while walk[-1] != room:
                erased.append(walk.pop())
                lattice.build(erased[-1], walk[-1])
                lattice.mark(erased[-1], ERASED)
        else:
            if walk:
                lattice.carve(walk[-1], room)
            lattice.mark(room, ACTIVE)
            walk.append(room)
        yield room
        while erased:
            lattice.mark(erased.pop(), UNTOUCHED)
        room = rng.choice(lattice.neighbours(room))
    lattice.carve(walk[-1], room)
    for walked in walk:
        lattice.mark(walked, DONE)
    yield room
