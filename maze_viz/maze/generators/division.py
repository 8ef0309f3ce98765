"""Begin with an open field, and split each chamber in two by a wall with one gap."""

import random

from maze_viz.maze.generators.lattice import DONE, Carving, Lattice
from maze_viz.maze.generators.sets import join_pieces


def division(lattice: Lattice, rng: random.Random) -> Carving:
    stride = lattice.width
    chambers = [(range(lattice.width), range(lattice.height))]
    while chambers:
        xs, ys = chambers.pop()
        if len(xs) == 1 or len(ys) == 1:
            for room in (y * stride + x for y in ys for x in xs):
                lattice.mark(room, DONE)
            continue
        if len(xs) > len(ys) or (len(xs) == len(ys) and rng.random() < 0.5):
            cut = rng.randrange(1, len(xs))
            line = [(y * stride + xs[cut - 1], y * stride + xs[cut]) for y in ys]
            chambers += (xs[cut:], ys), (xs[:cut], ys)
        else:
            cut = rng.randrange(1, len(ys))
            line = [(ys[cut - 1] * stride + x, ys[cut] * stride + x) for x in xs]
            chambers += (xs, ys[cut:]), (xs, ys[:cut])
        if line := [pair for pair in line if lattice.costs[pair[0]] and lattice.costs[pair[1]]]:
            gap = line.pop(rng.randrange(len(line)))
            for pair in line:
                lattice.build(*pair)
            yield gap[0]
    yield from join_pieces(lattice, rng)
