"""An open field with obstacles strewn over it. An obstacle never cuts the field in two."""

import random
from array import array

from maze_viz.maze.generators.lattice import Carving, Lattice

DENSITY = 0.3
_RING = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def scatter(lattice: Lattice, rng: random.Random) -> Carving:
    candidates = array("i", (room for room in lattice.rooms if room not in lattice.reserved))
    rng.shuffle(candidates)
    groups = _ObstacleGroups(lattice)
    left = round(DENSITY * len(candidates))
    for room in candidates:
        if left and groups.add_unless_it_cuts(room):
            lattice.set_cost(room, 0)
            left -= 1
            yield room


class _ObstacleGroups:
    """Obstacles that touch, corners included. The floor is cut only when a group closes on itself."""

    def __init__(self, lattice: Lattice) -> None:
        self._lattice = lattice
        self._leader: dict[int, int] = {}  # Everything outside the shape is the group -1.

    def add_unless_it_cuts(self, room: int) -> bool:
        y, x = divmod(room, self._lattice.width)
        ring = [self._group(x + dx, y + dy) for dx, dy in _RING]
        # A free corner between two obstacles that touch each other does not part them.
        blocked = [
            g is not None or (i % 2 and None not in (ring[i - 1], ring[(i + 1) % 8])) for i, g in enumerate(ring)
        ]
        arcs = [group for i, group in enumerate(ring) if group is not None and not blocked[i - 1]]
        if len(set(arcs)) < len(arcs):
            return False
        leader = min(arcs, default=room)
        self._leader.update(dict.fromkeys([*arcs, room], leader))
        return True

    def _group(self, x: int, y: int) -> int | None:
        lattice, leader = self._lattice, self._leader
        if not (0 <= x < lattice.width and 0 <= y < lattice.height):
            return -1
        room = y * lattice.width + x
        if lattice.costs[room]:
            return None
        room = leader.get(room, -1)
        while room >= 0 and leader[room] != room:
            leader[room] = leader.get(leader[room], -1)
            room = leader[room]
        return room
