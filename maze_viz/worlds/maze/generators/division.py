"""Begin with an open field, and split each chamber in two by a wall with one gap."""

import random

from maze_viz.worlds.maze.generators.lattice import NOWHERE, Carving, Lattice
from maze_viz.worlds.maze.generators.sets import join_pieces

Chamber = tuple[range, range]  # Its columns and its rows.


def division(lattice: Lattice, rng: random.Random) -> Carving:
    stride = lattice.width
    stack: list[Chamber] = []
    _push(lattice, stack, (range(lattice.width), range(lattice.height)))
    yield "start" if stack else "corridor", NOWHERE, NOWHERE
    while stack:
        xs, ys = stack.pop()
        first, last = ys[0] * stride + xs[0], ys[-1] * stride + xs[-1]
        lattice.label(first, 0)
        lattice.label(last, 0)
        if len(xs) > len(ys) or (len(xs) == len(ys) and rng.random() < 0.5):
            cut = rng.randrange(1, len(xs))
            line = [(y * stride + xs[cut - 1], y * stride + xs[cut]) for y in ys]
            parts = (xs[cut:], ys), (xs[:cut], ys)
        else:
            cut = rng.randrange(1, len(ys))
            line = [(ys[cut - 1] * stride + x, ys[cut] * stride + x) for x in xs]
            parts = (xs, ys[cut:]), (xs, ys[:cut])
        for part in parts:
            _push(lattice, stack, part)
        if line := [pair for pair in line if lattice.costs[pair[0]] and lattice.costs[pair[1]]]:
            room, other = line.pop(rng.randrange(len(line)))  # The gap.
            for pair in line:
                lattice.build(*pair)
            yield "wall" if line else "gap", room, other, first, last
        else:
            yield "solid", NOWHERE, NOWHERE, first, last
    yield from join_pieces(lattice, rng)


def _push(lattice: Lattice, stack: list[Chamber], chamber: Chamber) -> None:
    """A chamber one room wide is a finished corridor, so it is left off the stack."""
    xs, ys = chamber
    if len(xs) > 1 and len(ys) > 1:
        stack.append(chamber)
        # The inspector needs both corners. The minus sign keeps the second from being listed as a chamber.
        lattice.label(ys[0] * lattice.width + xs[0], len(stack))
        lattice.label(ys[-1] * lattice.width + xs[-1], -len(stack))
