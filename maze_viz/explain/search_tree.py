"""A run's facts as a search tree: each node's children, its number, and what has become of it at any step."""

import bisect
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from maze_viz.core.run import Run
from maze_viz.core.timeline.base import Column
from maze_viz.core.timeline.codes import JOINS, LEAVES
from maze_viz.core.timeline.search import Ints, RecordedFact, RecordedRound
from maze_viz.search.facts import WITHOUT_NODE
from maze_viz.text import joined, number, sign_of_sum

NEVER = np.iinfo(np.int32).max  # In place of the index of a fact that has not happened.
STRUCK_OUT = ("dropped", "skipped", "replaced", "forgotten")
_LEAP = 500  # Levels. A path may be a million nodes long, so the way up it is remembered in leaps.


class TreeNode(NamedTuple):
    born: int  # The index of the fact that made it.
    row: int  # In the timeline, or -1 for a dropped child.
    state: int
    g: float
    h: float
    depth: int
    side: int
    parent_state: int  # Or -1 for a root.
    note: str = ""  # In place of its usual number.


class SearchTree:
    """Nothing is built in advance, since a run may have millions of nodes and a picture only a few."""

    def __init__(self, run: Run, *, shows_moves_back: bool = True) -> None:
        """A move back is a child that is dropped for being its own parent or grandparent."""
        self.run, self.timeline, self._shows_moves_back = run, run.timeline, shows_moves_back
        # Per node: the fact that made it, and the one by which it left the frontier.
        self._born, self._left = Column(np.int32), Column(np.int32)
        self._facts_read = 0
        self._copies = defaultdict[tuple[int, int, int], list[int]](list)  # The rows of those that waited again.
        self.node, self.children = lru_cache(4000)(self._node), lru_cache(2000)(self._children)
        self._leaps: dict[int, int] = {}  # From a row to its ancestor.

    def catch_up(self) -> None:
        """Take in the facts that were recorded since the last call."""
        timeline, codes = self.timeline, self.timeline.codes
        stop = self.facts_before(timeline.rounds[0], timeline.length) if timeline.rounds else 0
        if stop <= self._facts_read:
            return
        some, new_nodes = slice(self._facts_read, stop), len(timeline.state.data) - len(self._born.data)
        self._born.extend(np.full(new_nodes, NEVER))
        self._left.extend(np.full(new_nodes, NEVER))
        indices = np.arange(some.start, stop, dtype=np.int32)
        rows, kinds = timeline.subject.data[some], timeline.code.data[some]
        has_node = np.array([event not in WITHOUT_NODE for event, _ in codes.meanings]).take(kinds)
        leaves = (codes.effects_of(kinds) & LEAVES > 0) | np.isin(kinds, list(codes.takes))
        np.minimum.at(self._born.data, rows[has_node], indices[has_node])
        np.minimum.at(self._left.data, rows[leaves], indices[leaves])
        for row in rows[np.array([event == "revalued" for event, _ in codes.meanings]).take(kinds)].tolist():
            self._copies[self._identity(row)].append(row)
        self._facts_read = stop

    def during(self, node: TreeNode, own_round: RecordedRound, step: range) -> TreeNode:
        """In a search whose nodes wait again as copies: the copy that stands for a node in the facts of one step."""
        if node.row < 0 or not self.run.algorithm.keeps_values:
            return node
        copies = self._copies.get(self._identity(node.row), [])
        rows = [node.row, *copies[bisect.bisect_right(copies, node.row) :]]
        now = max(1, bisect.bisect_left(rows, step.start, key=self._born.data.item))
        node = self.node(rows[now - 1])
        if self.run.algorithm.is_local:  # If it moved on, the copy that stayed behind was never taken.
            return self.node(rows[now - 2]) if now > 1 and not self.is_expanded(node, step.stop) else node
        is_backed_up = now < len(rows) and self._born.data[rows[now]] < step.stop
        values = self.timeline.value.data.take(rows[now - 1 : now + 1] if is_backed_up else rows[:now][-2:])
        note = " → ".join(map(number, values)) if len(values) > 1 else f"f = {number(values[0])}"
        if self.is_expanded(node, step.stop):
            others = self.waiting(own_round, int(self._left.data[node.row]) + 1)
            note += f", limit {number(self.timeline.value.data.take(others).min(initial=np.inf))}"
        return node._replace(note=note)

    def _identity(self, row: int) -> tuple[int, int, int]:
        timeline = self.timeline
        return timeline.parent.data.item(row), timeline.state.data.item(row), timeline.age.data.item(row)

    def facts_before(self, own_round: RecordedRound, position: int) -> int:
        """How many facts have happened at a position in a round."""
        is_opening = position <= own_round.first_step
        return own_round.opening.stop if is_opening else int(self.timeline.step_end.data[position - 1])

    def roots(self, own_round: RecordedRound) -> list[int]:
        self.catch_up()  # Another thread may have recorded it a moment ago.
        return [fact.node for fact in self.timeline.facts(own_round.opening)]

    def ancestor(self, row: int, depth: int) -> int:
        """The last node on the path to a row that is no deeper than this, or else the path's root."""
        parents, depths = self.timeline.parent.data.data, self.timeline.depth.data.data
        while depths[row] > depth and parents[row] >= 0:
            if depths[row] % _LEAP or depths[row] - _LEAP < depth:
                row = parents[row]
                continue
            if row not in self._leaps:
                self._leaps[row] = self.ancestor(parents[row], depths[row] - _LEAP)
            row = self._leaps[row]
        return row

    def taken(self, facts: range) -> list[int]:
        """The nodes that some facts took from the frontier."""
        some = slice(facts.start, facts.stop)
        takes = np.isin(self.timeline.code.data[some], list(self.timeline.codes.takes))
        return list(dict.fromkeys(self.timeline.subject.data[some][takes].tolist()))

    def route_ends(self, own_round: RecordedRound, facts: range) -> list[int]:
        """The end of the best route so far, or of the one that some facts find. Two searches meet at a node of each."""
        timeline = self.timeline
        if (best := timeline.best_so_far(own_round, facts.stop)) is not None:
            return [best]
        last = timeline.facts(facts[-1:])
        if not last or last[0].event != "found":
            return []
        node, earlier = self.node(last[0].node), slice(int(self._born.data.searchsorted(facts.stop)))
        others = (timeline.state.data[earlier] == node.state) & (timeline.side.data[earlier] != node.side)
        return [node.row, *np.flatnonzero(others)[-1:].tolist()] if last[0].reason == "best meeting" else [node.row]

    def waiting(self, own_round: RecordedRound, facts: int) -> Ints:
        """The frontier after so many facts."""
        first, stop = self._born.data.searchsorted([own_round.opening.start, facts])
        rows: Ints = first + np.flatnonzero(self._left.data[first:stop] >= facts)
        return rows[
            self.timeline.codes.effects_of(self.timeline.code.data.take(self._born.data.take(rows))) & JOINS > 0
        ]

    def has_left(self, node: TreeNode, facts: int) -> bool:
        """Whether it has been in the frontier, and is no longer."""
        return node.row >= 0 and int(self._left.data[node.row]) < facts

    def is_expanded(self, node: TreeNode, facts: int) -> bool:
        if not self.has_left(node, facts):
            return False
        code: int = self.timeline.code.data.item(self._left.data.item(node.row))
        return self.timeline.codes.meanings[code][0] == "expanded"

    def fate(self, node: TreeNode, facts: int) -> RecordedFact:
        """The latest of the first so many facts that made the node or took it."""
        index = self._left.data.item(node.row) if self.has_left(node, facts) else node.born
        return self.timeline.facts(range(index, index + 1))[0]

    def order(self, node: TreeNode, facts: int) -> int | None:
        """Its place among the expansions, once it has one."""
        if not self.has_left(node, facts):
            return None
        step, timeline = self._step_of(self._left.data[node.row]), self.timeline
        counts = timeline.step_node.data[step] == node.row and timeline.expansions(step + 1) > timeline.expansions(step)
        return timeline.expansions(step + 1) if counts else None

    def label(self, node: TreeNode) -> str:
        """The number that orders it, or that the bound is on."""
        algorithm, (g, h) = self.run.algorithm, (number(node.g), number(node.h))
        if node.note:
            return node.note
        if algorithm.takes == "h" or algorithm.is_local:
            return f"h = {h}"
        if algorithm.uses_h:
            weight = self.run.rules.weight if algorithm.weighted else 1
            times = f"{number(weight)} × " if algorithm.weighted else ""
            sign = sign_of_sum(node.g, node.h, weight)
            return f"{number(node.g + weight * node.h)} {sign} {g} + {times}{h if node.h >= 0 else f'({h})'}"
        return f"depth {node.depth:,}" if algorithm.takes in ("deepest", "shallowest") else f"g = {g}"

    def move_name(self, node: TreeNode) -> str:
        """Of the move between a node and its parent."""
        if node.parent_state < 0:
            return ""
        return self.run.move_name(*(node.parent_state, node.state)[:: -1 if node.side else 1])

    def explain(self, node: TreeNode, facts: int) -> str:
        """What hovering over a node says."""
        fate, order = self.fate(node, facts), self.order(node, facts)
        words = {
            "added": "waiting in the frontier",
            "reopened": "waiting in the frontier, as a better way to a state that was expanded",
            "replaced": f"replaced in the frontier by a better node for the same {self.run.noun}",
            "expanded": f"expansion {order}",
            "revalued": "waiting again, after it was expanded",
            "found": "a goal, which lowers the bound" if fate.reason == "best so far" else "a goal, so the search ends",
        }.get(fate.event, f"{fate.event}: {fate.reason}")
        earlier = ", from this round or an earlier one" * (fate.reason == "better way known")
        return joined(self.run.states.name(node.state), self.move_name(node), words + earlier)

    def _step_of(self, fact: int) -> int:
        return int(self.timeline.step_end.data.searchsorted(fact, "right"))

    def _node(self, row: int) -> TreeNode:
        timeline = self.timeline
        columns = self._born, timeline.state, timeline.g, timeline.h, timeline.depth, timeline.side
        born, state, g, h, depth, side = (column.data.item(row) for column in columns)
        parent = timeline.parent.data.item(row)
        return TreeNode(born, row, state, g, h, depth, side, timeline.state.data.item(parent) if parent >= 0 else -1)

    def _children(self, parent: TreeNode) -> list[TreeNode]:
        """Of a node that was expanded, in the order in which they were generated."""
        timeline, first = self.timeline, int(self._left.data[parent.row]) + 1
        indices, children = range(first, timeline.step_end.data[self._step_of(first - 1)]), []
        for index, fact in zip(indices, timeline.facts(indices), strict=True):
            if fact.event == "dropped":
                if self._shows_moves_back or fact.state not in (parent.state, parent.parent_state):
                    children.append(self._dropped(parent, index, fact.state))
            elif self._born.data[fact.node] == index and fact.event != "revalued":
                children.append(self.node(fact.node))
        return children

    def _dropped(self, parent: TreeNode, born: int, state: int) -> TreeNode:
        """Only its state was recorded. It was dropped for the sake of an earlier node, which has the same h."""
        timeline, stop = self.timeline, int(self._born.data.searchsorted(born))
        for first in (max(0, stop - 2000), 0):  # That node is nearly always a recent one.
            same = (timeline.state.data[first:stop] == state) & (timeline.side.data[first:stop] == parent.side)
            if same.any():
                break
        h = timeline.h.data.item(first + np.flatnonzero(same)[-1])
        cost = self.run.move_cost(state, parent.state) if parent.side else self.run.move_cost(parent.state, state)
        return TreeNode(born, -1, state, parent.g + cost, h, parent.depth + 1, parent.side, parent.state)
