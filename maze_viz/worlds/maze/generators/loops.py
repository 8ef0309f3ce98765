"""Turning a perfect maze into an imperfect one: loops, no dead ends, and no open 3×3 area."""

import random
from itertools import chain

from maze_viz.worlds.maze.generators.lattice import NOWHERE, Carving, Lattice
from maze_viz.worlds.maze.grid import EAST, SOUTH

LEAST_LOOPS = 2


def add_loops(lattice: Lattice, rng: random.Random) -> Carving:
    dead_ends = [room for room in lattice.rooms if len(lattice.passages(room)) == 1]
    rng.shuffle(dead_ends)
    # A room with only one neighbour has no wall to open, so it stays a dead end.
    dead_ends = [room for room in dead_ends if len(lattice.neighbours(room)) > 1]
    lattice.clear_labels()
    for index, room in enumerate(dead_ends):
        lattice.label(room, len(dead_ends) - index)
    yield "loops start", NOWHERE, NOWHERE

    loops = 0
    for room in dead_ends:
        passages = lattice.passages(room)
        if len(passages) > 1:  # An earlier dead end was opened into this one.
            continue
        walled = [other for other in lattice.neighbours(room) if other not in passages]
        rng.shuffle(walled)
        # Another dead end is the best choice, because one opening then removes two.
        also_dead = [other for other in walled if len(lattice.passages(other)) == 1]
        other = (also_dead or walled)[0]
        lattice.carve(room, other)
        lattice.label(room, 0)
        lattice.label(other, 0)
        built = _break_open_areas(lattice, room, other)
        loops += 1 - len(built)
        action = "loops pair" if also_dead else "loops single"
        yield f"{action} rebuild" if built else action, room, other, *chain(*built)

    if loops < LEAST_LOOPS:  # An open 3×3 area holds four loops, so none can appear here.
        walls = [(room, other) for room, other in lattice.pairs() if other not in lattice.passages(room)]
        for room, other in rng.sample(walls, min(len(walls), LEAST_LOOPS - loops)):
            lattice.carve(room, other)
            yield "loops extra", room, other


def _break_open_areas(lattice: Lattice, room: int, other: int) -> list[tuple[int, int]]:
    """Build a wall in each 3×3 area that the passage from `room` to `other` has opened. Returns those walls."""
    built = []
    y, x = divmod(room, lattice.width)
    for top in range(max(0, y - 2), min(y, lattice.height - 3) + 1):
        for left in range(max(0, x - 2), min(x, lattice.width - 3) + 1):
            corner = top * lattice.width + left
            if _is_open_area(lattice, corner):
                # The centre and its neighbours have three or more passages each, so this makes no dead end.
                centre = corner + lattice.width + 1
                side = next(side for side in lattice.neighbours(centre) if {centre, side} != {room, other})
                lattice.build(centre, side)
                built.append((centre, side))
    return built


def _is_open_area(lattice: Lattice, corner: int) -> bool:
    walls, stride = lattice.walls, lattice.width
    return not any(
        walls[corner + across * stride + along] & EAST or walls[corner + along * stride + across] & SOUTH
        for across in range(3)
        for along in range(2)
    )
