"""Walk at random until the maze is hit, erasing loops, then add the walk. Every maze is equally likely."""

import random

from maze_viz.worlds.maze.generators.lattice import ACTIVE, DONE, ERASED, UNTOUCHED, Carving, Lattice


def wilson(lattice: Lattice, rng: random.Random) -> Carving:
    root = rng.choice(lattice.rooms)
    lattice.mark(root, DONE)
    yield "start", root, root
    for first in lattice.rooms:
        if lattice.marks[first] == UNTOUCHED:
            yield from _add_walk(lattice, rng, first)


def _add_walk(lattice: Lattice, rng: random.Random, first: int) -> Carving:
    walk = [first]
    lattice.mark(first, ACTIVE, label=1)
    yield "begin", first, first
    while True:
        end = walk[-1]
        room = rng.choice(lattice.neighbours(end))
        if lattice.marks[room] == DONE:
            lattice.carve(end, room)
            for walked in walk:
                lattice.mark(walked, DONE)
            yield "hit", room, end, len(walk)
            return
        if lattice.marks[room] == ACTIVE:  # The walk has met itself.
            erased = []
            while walk[-1] != room:
                erased.append(walk.pop())
                lattice.build(erased[-1], walk[-1])
                lattice.mark(erased[-1], ERASED)
            yield "erase", room, end, len(erased)
            for other in erased:  # The erased loop is shown for one step only.
                lattice.mark(other, UNTOUCHED)
        else:
            lattice.carve(end, room)
            walk.append(room)
            lattice.mark(room, ACTIVE, len(walk))
            yield "walk", room, end
