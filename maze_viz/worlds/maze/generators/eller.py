"""One row at a time: merge some neighbouring sets, then carry every set down at least once."""

import random

from maze_viz.worlds.maze.generators.lattice import NOWHERE, UNTOUCHED, Carving, Lattice
from maze_viz.worlds.maze.generators.sets import Sets, join_pieces
from maze_viz.worlds.maze.grid import EAST, SOUTH


def eller(lattice: Lattice, rng: random.Random) -> Carving:
    sets = Sets(lattice, coloured=True)
    for y, row in enumerate(lattice.rows()):
        if not row:  # A mask can leave a row empty.
            continue
        new = [room for room in row if lattice.marks[room] == UNTOUCHED]
        for room in new:
            sets.colour(room)
        yield "row", NOWHERE, NOWHERE, row[0], len(new)
        yield from _merge_along(lattice, rng, sets, row, is_bottom=y == lattice.height - 1)
        yield from _carry_down(lattice, rng, sets, row)
    yield from join_pieces(lattice, rng, sets)


def _merge_along(lattice: Lattice, rng: random.Random, sets: Sets, row: list[int], *, is_bottom: bool) -> Carving:
    why = "bottom" if is_bottom else "heads"
    for room in row:
        if not (is_bottom or rng.random() < 0.5):
            yield "tails", room, room
        elif not lattice.has(room, EAST):
            yield f"{why} edge", room, room
        elif sets.merge(room, room + 1):
            lattice.carve(room, room + 1)
            yield f"{why} merge", room, room + 1
        else:
            yield f"{why} same", room, room + 1


def _carry_down(lattice: Lattice, rng: random.Random, sets: Sets, row: list[int]) -> Carving:
    by_set: dict[int, list[int]] = {}
    for room in row:
        if lattice.has(room, SOUTH):
            by_set.setdefault(sets.leader[room], []).append(room)
    for members in by_set.values():
        certain = rng.choice(members)
        _carve_south(lattice, sets, certain)
        yield "certain", certain + lattice.width, certain
        for room in members:
            if room == certain:
                continue
            if rng.random() < 0.3:
                _carve_south(lattice, sets, room)
                yield "lucky", room + lattice.width, room
            else:
                yield "unlucky", room, room


def _carve_south(lattice: Lattice, sets: Sets, room: int) -> None:
    sets.merge(room, room + lattice.width)
    lattice.carve(room, room + lattice.width)
