"""Rooms grouped by which are already connected."""

import random

import numpy as np

from maze_viz.worlds.maze.generators.lattice import FIRST_SET, NOWHERE, SET_COLOURS, Carving, Lattice, packed


class Sets:
    """Each set is named by one of its rooms, its leader. At first every room is a set of its own."""

    def __init__(self, lattice: Lattice, *, coloured: bool) -> None:
        self._lattice, self._coloured = lattice, coloured
        self.count = len(lattice.rooms)
        self.leader = packed(np.arange(len(lattice.costs)))
        self.size = packed(np.ones(len(self.leader)))  # 0 for a room that is not a leader.
        self._next = self.leader[:]  # Links the rooms of each set in a ring, so that a merge can visit them.

    def colour(self, room: int) -> None:
        """Give a room its set's colour. A leader is also labelled with the size of the set."""
        y, x = divmod(self.leader[room], self._lattice.width)
        colour = (5 * x + 7 * y + x // SET_COLOURS) % SET_COLOURS  # Leaders side by side get different colours.
        self._lattice.mark(room, FIRST_SET + colour, self.size[room])

    def merge(self, room: int, other: int) -> bool:
        """Move the smaller set into the larger. Returns False if the two rooms were in one set already."""
        leader, size = self.leader, self.size
        large, small = leader[room], leader[other]
        if large == small:
            return False
        if size[large] < size[small]:
            large, small = small, large
        size[large] += size[small]
        size[small] = 0
        member = small
        while leader[member] == small:
            leader[member] = large
            if self._coloured:
                self.colour(member)
            member = self._next[member]
        if self._coloured:
            self.colour(large)
        self._next[large], self._next[small] = self._next[small], self._next[large]  # Two rings become one.
        self.count -= 1
        return True


def join_pieces(lattice: Lattice, rng: random.Random, sets: Sets | None = None) -> Carving:
    """Connect the separate pieces that some generators leave when a mask or pattern is in their way.

    A generator that already keeps its pieces as sets passes them in.
    """
    if lattice.is_rectangle:
        return
    pieces = sets or _connected_sets(lattice)
    if pieces.count == 1:
        return
    for room in lattice.rooms:
        if pieces.size[room]:
            lattice.label(room, pieces.size[room])
    between = [pair for pair in lattice.pairs() if pieces.leader[pair[0]] != pieces.leader[pair[1]]]
    rng.shuffle(between)
    yield "pieces start", NOWHERE, NOWHERE, len(between)
    for room, other in between:
        leaders = pieces.leader[room], pieces.leader[other]
        if pieces.merge(room, other):
            lattice.carve(room, other)
            for leader in leaders:
                lattice.label(leader, pieces.size[leader])
            yield "pieces merge", room, other
            if pieces.count == 1:
                return
        else:
            yield "pieces same", room, other


def _connected_sets(lattice: Lattice) -> Sets:
    sets = Sets(lattice, coloured=False)
    for room in lattice.rooms:
        for other in lattice.passages(room):
            sets.merge(room, other)
    return sets
