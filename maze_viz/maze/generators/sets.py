"""Rooms grouped by which are already connected."""

import random

import numpy as np

from maze_viz.maze.generators.lattice import DONE, FIRST_SET, SET_COLOURS, Carving, Lattice, packed


class Sets:
    """Union-find whose sets are linked rings, so that the smaller can be recoloured when two merge."""

    def __init__(self, lattice: Lattice, *, coloured: bool) -> None:
        self._lattice, self._coloured = lattice, coloured
        self.leader = packed(np.arange(len(lattice.costs)))
        self._next = self.leader[:]
        self._size = packed(np.ones(len(self.leader)))

    def colour(self, room: int) -> None:
        y, x = divmod(self.leader[room], self._lattice.width)
        self._lattice.mark(room, FIRST_SET + (5 * x + 7 * y + x // SET_COLOURS) % SET_COLOURS)

    def merge(self, room: int, other: int) -> bool:
        """Whether the two were in different sets."""
        large, small = self.leader[room], self.leader[other]
        if large == small:
            return False
        if self._size[large] < self._size[small]:
            large, small = small, large
        member = small
        while self.leader[member] == small:
            self.leader[member] = large
            if self._coloured:
                self.colour(member)
            member = self._next[member]
        if self._coloured:
            self.colour(large)
        self._next[large], self._next[small] = self._next[small], self._next[large]
        self._size[large] += self._size[small]
        return True


def join_pieces(lattice: Lattice, rng: random.Random) -> Carving:
    """Make a forest one tree. Generators that work row by row leave pieces where a shape cuts the rows."""
    if len(lattice.rooms) == len(lattice.costs):
        return
    sets = Sets(lattice, coloured=False)
    for room in lattice.rooms:
        for other in lattice.passages(room):
            sets.merge(room, other)
    between = [pair for pair in lattice.pairs() if sets.leader[pair[0]] != sets.leader[pair[1]]]
    rng.shuffle(between)
    for room, other in between:
        if sets.merge(room, other):
            lattice.carve(room, other)
            lattice.mark(room, DONE)
            yield room
