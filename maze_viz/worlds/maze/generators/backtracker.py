"""Walk at random into new rooms, and back up along the stack when stuck. Long, winding corridors."""

import random

from maze_viz.worlds.maze.generators.lattice import ACTIVE, DONE, Carving, Lattice


def backtracker(lattice: Lattice, rng: random.Random) -> Carving:
    stack = [rng.choice(lattice.rooms)]
    lattice.mark(stack[0], ACTIVE, label=1)
    yield "start", stack[0], stack[0]
    while stack:
        room = stack[-1]
        if untouched := lattice.untouched_neighbours(room):
            onward = rng.choice(untouched)
            lattice.carve(room, onward)
            stack.append(onward)
            lattice.mark(onward, ACTIVE, len(stack))
            yield "push", onward, room
        else:
            lattice.mark(stack.pop(), DONE)
            yield ("pop", stack[-1], room) if stack else ("pop-last", room, room)
