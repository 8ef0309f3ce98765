"""Three estimates for a state (cell, items left). Each is admissible; the simple one only if the distance M is."""

import math
from array import array
from collections.abc import Generator
from functools import cache

import numpy as np

from maze_viz.core.distances import Floats
from maze_viz.core.timeline.notes import Pending
from maze_viz.worlds.maze.heuristics import estimate
from maze_viz.worlds.maze.optimum.distances import Dijkstra
from maze_viz.worlds.maze.runs.states import ItemStates
from maze_viz.worlds.maze.task import RouteTask

MOST_DISTANCES = 10_000_000  # Cells times items.
MOST_TREE_EDGES = 3_000_000  # In all spanning trees together. With hundreds of waypoints they take most of the time.


def make_heuristic(name: str, task: RouteTask, states: ItemStates) -> Generator[Pending, None, "Zero | Simple"]:
    """It measures distances first, and yields in between, so that the window stays alive."""
    if name == "zero":
        return Zero()
    if task.graph.size * len(states.items) > MOST_DISTANCES:
        raise states.too_many("the maze is too large to measure the way from each cell to each item")
    settings, tables = task.maze.settings, []
    for targets, backward in [([task.start], False), (task.ends, True), *(([item], True) for item in states.items)]:
        if name == "strong":
            dijkstra = Dijkstra(task.graph, targets, backward=backward)
            dijkstra.nearest([])
            tables.append(dijkstra.distance)
        else:
            anchors = dict.fromkeys(targets, 0.0)
            by_m = estimate(task.graph, settings.distance, settings.teleport_heuristic, anchors, backward=not backward)
            tables.append(array("d", by_m.table().tobytes()))
        yield Pending()
    return (Strong if name == "strong" else Simple)(states, tables[0], tables[1], tables[2:])


class Zero:
    def to_goal(self, cell: int, left: int) -> float:
        return 0

    def from_start(self, cell: int) -> float:
        return 0


class Simple:
    """The longest way by M to an end through any one waypoint. It takes no notice of bonuses."""

    def __init__(
        self, states: ItemStates, from_start: "array[float]", to_end: "array[float]", to_item: list["array[float]"]
    ) -> None:
        self.states, self._from_start, self.to_end, self.to_item = states, from_start, to_end, to_item
        self.item_to_end = [to_end[item] for item in states.items]
        self.indices = cache(states.indices)

    def from_start(self, cell: int) -> float:
        return self._from_start[cell]

    def to_goal(self, cell: int, left: int) -> float:
        waypoints = self.indices(left & self.states.waypoints)
        return max([self.to_end[cell], *(self.through(cell, item) for item in waypoints)])

    def through(self, cell: int, item: int) -> float:
        """The way from a cell to an item, and on to an end."""
        return self.to_item[item][cell] + self.item_to_end[item]


class Strong(Simple):
    """From true distances."""

    def __init__(
        self, states: ItemStates, from_start: "array[float]", to_end: "array[float]", to_item: list["array[float]"]
    ) -> None:
        super().__init__(states, from_start, to_end, to_item)
        one_way = np.array([[table[item] for item in states.items] for table in to_item])
        self._between: Floats = np.minimum(one_way, one_way.T)
        self._after_the_first = cache(self._tree_and_exit)
        self._tree_edges = 0

    def to_goal(self, cell: int, left: int) -> float:
        waypoints = left & self.states.waypoints
        walk = self.to_end[cell]
        if waypoints:  # A route reaches some waypoint first, then joins them all, then leaves from some waypoint.
            nearest = min(self.to_item[item][cell] for item in self.indices(waypoints))
            walk = max(walk, nearest + self._after_the_first(waypoints))
        return self._best_cut_off(cell, left & ~waypoints, walk)

    def _best_cut_off(self, cell: int, bonuses: int, walk: float) -> float:
        """A route is at least as long as the way through its furthest bonus, and is charged for all further ones."""
        by_detour = sorted((self.through(cell, item), self.states.worth[item]) for item in self.indices(bonuses))
        charge = sum(worth for _, worth in by_detour)
        best = walk + charge
        for way, worth in by_detour:
            charge -= worth
            best = min(best, max(walk, way) + charge)
        return best

    def _tree_and_exit(self, waypoints: int) -> float:
        """The length of a minimum spanning tree of some waypoints, by Prim's method, plus their least way to an end."""
        items = self.indices(waypoints)
        self._tree_edges += len(items) - 1
        if self._tree_edges > MOST_TREE_EDGES:
            raise self.states.too_many(
                f"its heuristic needed too many spanning trees by {len(self.states.pairs):,} states"
            )
        total, outside = 0.0, np.array(items[1:], np.intp)
        to_tree = self._between[items[0]].take(outside)
        while len(outside) and total < math.inf:
            nearest = to_tree.argmin()
            total, joined = total + to_tree.item(nearest), outside[nearest]
            outside[nearest], to_tree[nearest] = outside[-1], to_tree[-1]
            outside = outside[:-1]
            to_tree = np.minimum(to_tree[:-1], self._between[joined].take(outside))
        return total + min(self.item_to_end[item] for item in items)
