"""An open field with obstacles strewn over it. An obstacle never cuts the field in two."""

import random
from array import array

from maze_viz.worlds.maze.generators.lattice import NOWHERE, Carving, Lattice

DENSITY = 0.3
_OUTSIDE = -1  # The group of everything beyond the edge or left out of the shape.
# The eight places around a room, clockwise from north. Those at odd indices are corners.
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def scatter(lattice: Lattice, rng: random.Random) -> Carving:
    candidates = array("i", (room for room in lattice.rooms if room not in lattice.reserved))
    rng.shuffle(candidates)
    groups = _ObstacleGroups(lattice)
    left = round(DENSITY * len(candidates))
    yield "start", NOWHERE, NOWHERE, len(candidates), left
    for room in candidates:
        if not left:
            return
        if groups.add_unless_it_closes_a_ring(room):
            left -= 1
            yield "drop", room, room
        else:
            # A hole in the shape counts as part of the edge, so a ring through it may not really be closed.
            yield "cuts" if lattice.is_rectangle else "may-cut", room, room


class _ObstacleGroups:
    """Groups of obstacles that touch, corners included. Only a ring of obstacles can cut the floor in two.

    Each group is named by one of its rooms, its leader, which is labelled with the size of the group.
    """

    def __init__(self, lattice: Lattice) -> None:
        self._lattice = lattice
        self._leader: dict[int, int] = {}

    def add_unless_it_closes_a_ring(self, room: int) -> bool:
        lattice = self._lattice
        y, x = divmod(room, lattice.width)
        ring = [self._group(x + dx, y + dy) for dx, dy in _RING]
        # A free corner between two obstacles counts as blocked, because those two touch diagonally.
        blocked = [
            g is not None or (i % 2 and None not in (ring[i - 1], ring[(i + 1) % 8])) for i, g in enumerate(ring)
        ]
        # The group of each unbroken stretch of obstacles around the room. Linking a group to itself makes a ring.
        arcs = [group for i, group in enumerate(ring) if group is not None and not blocked[i - 1]]
        if len(set(arcs)) < len(arcs):
            return False
        lattice.set_cost(room, 0)
        leader = self._leader[room] = min(arcs, default=room)
        size = 1
        for group in arcs:
            if group != _OUTSIDE:
                self._leader[group] = leader
                size += lattice.labels[group]
                lattice.label(group, 0)
        if leader != _OUTSIDE:
            lattice.label(leader, size)
        return True

    def _group(self, x: int, y: int) -> int | None:
        """The leader of the group at a place, or None for floor."""
        lattice, leader = self._lattice, self._leader
        if not (0 <= x < lattice.width and 0 <= y < lattice.height):
            return _OUTSIDE
        room = y * lattice.width + x
        if lattice.costs[room]:
            return None
        room = leader.get(room, _OUTSIDE)
        while room != _OUTSIDE and leader[room] != room:
            leader[room] = leader.get(leader[room], _OUTSIDE)  # Skip a link, so that the next look-up is shorter.
            room = leader[room]
        return room
