"""Grow outwards, joining a random room of the frontier each time. Many short dead ends."""

import random

from maze_viz.worlds.maze.generators.lattice import DONE, FRONTIER, Carving, Lattice, take_any


def prim(lattice: Lattice, rng: random.Random) -> Carving:
    frontier = [rng.choice(lattice.rooms)]
    while frontier:
        room = take_any(frontier, rng)
        lattice.mark(room, DONE)
        for other in lattice.untouched_neighbours(room):
            lattice.mark(other, FRONTIER, label=1)
            frontier.append(other)
        if in_maze := [other for other in lattice.neighbours(room) if lattice.marks[other] == DONE]:
            chosen = rng.choice(in_maze)
            lattice.carve(room, chosen)
            yield "join", room, chosen
        else:
            yield "start", room, room
