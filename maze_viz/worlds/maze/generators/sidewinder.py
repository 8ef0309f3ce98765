"""Carve runs eastward, and end each with one passage north. The top row is a single corridor."""

import random

from maze_viz.worlds.maze.generators.lattice import ACTIVE, DONE, Carving, Lattice
from maze_viz.worlds.maze.generators.sets import join_pieces
from maze_viz.worlds.maze.grid import EAST, NORTH


def sidewinder(lattice: Lattice, rng: random.Random) -> Carving:
    run: list[int] = []
    can_go_north: list[int] = []
    for room in lattice.rooms:
        run.append(room)
        lattice.mark(room, ACTIVE, len(run))
        if lattice.has(room, NORTH):
            can_go_north.append(room)
        can_go_east = lattice.has(room, EAST)
        if can_go_east and (not can_go_north or rng.random() < 0.5):
            lattice.carve(room, room + 1)
            yield "heads" if can_go_north else "forced", room, room + 1
            continue
        for member in run:
            lattice.mark(member, DONE)
        if can_go_north:
            chosen = rng.choice(can_go_north)
            lattice.carve(chosen, chosen - lattice.width)
            yield "tails north" if can_go_east else "edge north", room, room, chosen
        else:
            yield "edge closed", room, room
        run, can_go_north = [], []
    yield from join_pieces(lattice, rng)
