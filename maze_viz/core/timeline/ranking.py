"""Asking the frontier in which order it would give some recorded nodes."""

from collections.abc import Callable
from typing import Any

import numpy as np

from maze_viz.core.timeline.search import Ints, SearchTimeline
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node
from maze_viz.search.rules import TOLERANCE

_FEW = 20  # Nodes that are sorted sooner than they are sifted.


class _Columns:
    """Many nodes that look like one, so that a frontier's priority can be worked out for all at once."""

    def __init__(self, timeline: SearchTimeline, rows: Ints) -> None:
        self._timeline, self.age = timeline, rows

    def __getattr__(self, name: str) -> Any:
        return getattr(self._timeline, name).data.take(self.age)


class Ranking:
    """Nodes are given and returned as rows of the timeline."""

    def __init__(self, timeline: SearchTimeline, like: Frontier, levels: str = "") -> None:
        self._timeline, self.frontier = timeline, Frontier(like.priority, like.rules)
        self.levels = levels
        self._with_ancestors: dict[int, Node] = {}
        self._in_order: Ints = np.zeros(0, np.int32)

    def first(self, rows: Ints, most: int) -> list[int]:
        """The first few to be taken."""
        if self.levels:
            depths = self._timeline.depth.data.take(rows) * (1 if self.levels == "shallowest" else -1)
            needed = rows[depths <= np.partition(depths, most)[most]] if len(rows) > most else rows
            return sorted(needed.tolist(), key=lambda row: (self.level(row), self.key(row)))[:most]
        rows = rows if len(rows) < _FEW else self._candidates(rows, most)
        if len(rows) < _FEW:
            return sorted(rows.tolist(), key=self.key)[:most]
        if not np.isin(rows, self._in_order).all():  # While a search plays, the last order often still serves.
            self._in_order = np.array(sorted(rows.tolist(), key=self.key), np.int32)
        first: list[int] = self._in_order[np.isin(self._in_order, rows)][:most].tolist()
        return first

    def level(self, row: int) -> int:
        """A lower one goes first, whatever the keys."""
        depth: int = self._timeline.depth.data.item(row)
        return {"shallowest": depth, "deepest": -depth}.get(self.levels, 0)

    def key(self, row: int) -> tuple[float, Any, int]:
        """The frontier's key: the priority, then what breaks a tie, then the age."""
        return self.frontier.key(self.node(row))[:3]

    def priorities(self, rows: Ints) -> Ints:
        columns: Any = _Columns(self._timeline, rows)
        return np.asarray(self.frontier.priority(columns))

    def node(self, row: int) -> Node:
        """Only ties by path need a node's ancestors, so other nodes are made without them."""
        if self.frontier.rules.ties != "path":
            return self._made(row, None)
        missing, ancestor = [], row
        while ancestor >= 0 and ancestor not in self._with_ancestors:
            missing.append(ancestor)
            ancestor = int(self._timeline.parent.data[ancestor])
        for each in reversed(missing):
            self._with_ancestors[each] = self._made(each, self._with_ancestors.get(ancestor))
            ancestor = each
        return self._with_ancestors[row]

    def _made(self, row: int, parent: Node | None) -> Node:
        timeline = self._timeline
        state, g, h, depth = (each.data.item(row) for each in (timeline.state, timeline.g, timeline.h, timeline.depth))
        if len(timeline.value.data):
            return Node(state, parent, g, h, depth, timeline.age.data.item(row), timeline.value.data.item(row))
        return Node(state, parent, g, h, depth, age=row)

    def _candidates(self, rows: Ints, most: int) -> Ints:
        """Leave out the nodes that cannot be among the first, since a frontier may hold a million."""
        measures: list[Callable[[Any], Any]] = [self.frontier.priority]
        if self.frontier.rules.ties in ("oldest", "newest"):
            measures.append(self.frontier.tie_breaker)
        elif self.frontier.rules.ties == "lowest-h":
            measures += [lambda nodes: nodes.h, lambda nodes: nodes.age]
        certain = []
        for measure in measures:
            if len(rows) > most:
                values = measure(_Columns(self._timeline, rows))
                last = np.partition(values, most - 1)[most - 1]
                certain.append(rows[values < last - TOLERANCE])
                rows, most = rows[(values >= last - TOLERANCE) & (values <= last + TOLERANCE)], most - len(certain[-1])
        return np.concatenate([*certain, rows])
