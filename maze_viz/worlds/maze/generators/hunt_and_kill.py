"""Walk at random until stuck, then hunt row by row for a new room beside the maze."""

import random
from heapq import heappop, heappush

from maze_viz.worlds.maze.generators.lattice import ACTIVE, DONE, Carving, Lattice


def hunt_and_kill(lattice: Lattice, rng: random.Random) -> Carving:
    beside_maze: list[int] = []  # A heap, so that the hunt need not rescan the rows.
    walk = [rng.choice(lattice.rooms)]
    lattice.mark(walk[0], ACTIVE, label=1)
    yield "start", walk[0], walk[0]
    while True:
        while untouched := lattice.untouched_neighbours(walk[-1]):
            for other in untouched:
                heappush(beside_maze, other)
            room, onward = walk[-1], rng.choice(untouched)
            lattice.carve(room, onward)
            walk.append(onward)
            lattice.mark(onward, ACTIVE, len(walk))
            yield "walk", onward, room

        stuck = walk[-1]
        for walked in walk:
            lattice.mark(walked, DONE)
        while beside_maze and lattice.marks[beside_maze[0]]:  # Drop the rooms that a walk has reached since.
            heappop(beside_maze)
        if not beside_maze:
            yield "stop", stuck, stuck
            return
        room = heappop(beside_maze)
        in_maze = rng.choice([other for other in lattice.neighbours(room) if lattice.marks[other]])
        lattice.carve(room, in_maze)
        walk = [room]
        lattice.mark(room, ACTIVE, label=1)
        yield "hunt", room, in_maze, stuck
