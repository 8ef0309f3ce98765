"""The frontier: the nodes that wait to be expanded. It alone decides their order."""

import itertools
from collections.abc import Callable
from heapq import heappop, heappush
from typing import Any

from maze_viz.search.paths import PathOrder
from maze_viz.search.problem import Node
from maze_viz.search.rules import Rules
from maze_viz.search.ties import Rounding, name_key

Priority = Callable[[Node], float]


class Frontier:
    """A priority queue. The lowest priority goes first, then the rule for ties decides, and then the oldest wins."""

    def __init__(self, priority: Priority, rules: Rules) -> None:
        self.priority, self.rules = priority, rules
        rounded = Rounding()  # rounded[x] is x without floating-point noise, so that equal sums do tie.
        self._rounded = rounded
        # Each gives a value to compare when priorities tie. The smaller value goes first.
        tie_breakers: dict[str, Callable[[Node], Any]] = {
            "oldest": lambda node: node.age,
            "newest": lambda node: -node.age,
            "lowest-h": lambda node: rounded[node.h],
            "name": lambda node: name_key(rules.name_of(node.state)),
            "path": PathOrder(rules.name_of).key,  # Like the list of names along the path, but quicker.
        }
        self.tie_breaker = tie_breakers[rules.ties]
        self._ages = itertools.count()
        self._heap: list[tuple[float, Any, int, Node]] = []
        self._removed: set[Node] = set()

    def key(self, node: Node) -> tuple[float, Any, int, Node]:
        """Of two nodes, the one with the smaller key goes first. Python compares tuples from left to right."""
        return self._rounded[self.priority(node)], self.tie_breaker(node), node.age, node

    def add(self, node: Node) -> None:
        node.age = next(self._ages)
        heappush(self._heap, self.key(node))

    def remove(self, node: Node) -> None:
        """A heap cannot remove from its middle, so the node stays in it, and is thrown away when its turn comes."""
        self._removed.add(node)

    def take(self) -> Node | None:
        """Remove the node that goes first, and return it. None means that the frontier is empty."""
        while self._heap:
            node = heappop(self._heap)[-1]
            if node not in self._removed:
                return node
            self._removed.remove(node)
        return None

    def peek(self) -> Node | None:
        """The node that `take` would return."""
        node = self.take()
        if node is not None:
            heappush(self._heap, self.key(node))
        return node
