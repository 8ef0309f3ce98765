"""Walk at random until stuck, then hunt row by row for a new room beside the maze."""

import random
from heapq import heappop, heappush

from maze_viz.maze.generators.lattice import ACTIVE, DONE, Carving, Lattice


def hunt_and_kill(lattice: Lattice, rng: random.Random) -> Carving:
    beside_maze = [rng.choice(lattice.rooms)]  # A heap, so the hunt need not rescan the rows.
    while beside_maze:
        room = heappop(beside_maze)
        if lattice.marks[room]:
            continue
        if in_maze := [other for other in lattice.neighbours(room) if lattice.marks[other]]:
            lattice.carve(room, rng.choice(in_maze))
        walk = [room]
        lattice.mark(room, ACTIVE)
        yield room
        while untouched := lattice.untouched_neighbours(walk[-1]):
            for other in untouched:
                heappush(beside_maze, other)
            walk.append(rng.choice(untouched))
            lattice.carve(walk[-2], walk[-1])
            lattice.mark(walk[-1], ACTIVE)
            yield walk[-1]
        for walked in walk:
            lattice.mark(walked, DONE)
