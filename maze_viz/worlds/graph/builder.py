"""Putting a graph together one fact at a time. Every reader does it this way, so all check and warn alike."""

import graphlib
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from heapq import heappop, heappush

from maze_viz.errors import MazeError
from maze_viz.text import counted, number, quoted, suggestion
from maze_viz.worlds.graph.edits import undirected
from maze_viz.worlds.graph.model import ASSUMED_ONE_WAY, Edge, Graph, Point, check_graph_size, tidy_name
from maze_viz.worlds.graph.values import LONGEST_NAME, cost_from, h_from, name_from, position_from

_MOST_WARNINGS = 20


class GraphBuilder:
    def __init__(self, spelling: Callable[[str], str] = str) -> None:
        """`spelling` gives the node that a name means, where several spellings may mean one."""
        self._spelling, self._place = spelling, ""
        self._nodes: dict[str, None] = {}
        self._arcs: dict[
            tuple[str, str], tuple[int, Edge]
        ] = {}  # Each with the edge that gave it, and that one's turn.
        self._turns = itertools.count()
        self._start: str | None = None
        self._goals: list[str] = []
        self._h: dict[str, float] = {}
        self._positions: dict[str, Point] = {}
        self._moves: dict[tuple[str, str], tuple[str, str]] = {}  # Each name, with where it was given.
        self._mentions: dict[str, str] = {}  # Where each name was first given a value or a role.
        self._warnings: list[str] = []

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Put a place, such as 'line 3', in front of the errors and warnings from this block."""
        self._place = f"{place}: "
        try:
            yield
        except MazeError as error:
            error.args = (self._place + str(error).removeprefix(self._place),)  # It keeps its class.
            raise
        finally:
            self._place = ""

    def warn(self, message: str) -> None:
        self._warnings.append(self._place + message)

    def node(self, given: object) -> str:
        """A node that is meant to be there, even if no edge touches it."""
        self._nodes[name := self._spelling(name_from(given))] = None
        check_graph_size(len(self._nodes), 0)
        return name

    def edge(self, source: object, target: object, cost: object = 1, *, two_way: bool = False) -> None:
        edge = Edge(self.node(source), self.node(target), cost_from(cost), two_way)
        turn, rivals = next(self._turns), {arc: self._arcs[arc][1].cost for arc in edge.arcs if arc in self._arcs}
        check_graph_size(0, turn // 2)  # Some formats give a two-way edge as two.
        for arc in edge.arcs:
            if edge.cost < rivals.get(arc, math.inf):
                self._arcs[arc] = turn, edge
        for (here, there), other in list(rivals.items())[:1]:
            costs = f"of cost {number(other)} and {number(edge.cost)}"
            self.warn(f"two edges lead from {quoted(here)} to {quoted(there)}, {costs}; the cheaper stays")

    def start(self, given: object) -> None:
        name = self._mentioned(given)
        if self._start not in (None, name):
            raise MazeError(f"there are two starts, {quoted(str(self._start))} and {quoted(name)}; keep one")
        self._start = name

    def goal(self, given: object) -> None:
        self._goals.append(self._mentioned(given))

    def h(self, given: object, value: object) -> None:
        name, h = self._mentioned(given), h_from(value)
        if self._h.setdefault(name, h) != h:
            raise MazeError(f"{quoted(name)} has two values of h, {number(self._h[name])} and {number(h)}; keep one")

    def position(self, given: object, x: object, y: object) -> None:
        name, position = self._mentioned(given), position_from(x, y)
        if self._positions.setdefault(name, position) != position:
            raise MazeError(f"{quoted(name)} has two positions; keep one")

    def move(self, source: object, target: object, given: str) -> None:
        """Name the move from one node to another."""
        arc, name = (self._mentioned(source), self._mentioned(target)), tidy_name(given)[:LONGEST_NAME]
        if self._moves.setdefault(arc, (name, self._place))[0] != name:
            raise MazeError(f"the move from {quoted(arc[0])} to {quoted(arc[1])} has two names; keep one")

    def build(self, *, pair_up: bool = False) -> Graph:
        """`pair_up` is for a format with no two-way edges: opposite edges of equal cost become one."""
        for source, target in (arc for arc in self._moves if arc not in self._arcs):
            raise MazeError(f"{self._moves[source, target][1]}no edge leads from {quoted(source)} to {quoted(target)}")
        for name in [name for name in self._mentions if name not in self._nodes]:
            hint = suggestion(name, self._nodes) if len(self._warnings) < _MOST_WARNINGS else ""
            self._warnings.append(f"{self._mentions[name]}{quoted(name)} is in no edge{hint}")
        if (more := len(self._warnings) - _MOST_WARNINGS) > 0:
            self._warnings[_MOST_WARNINGS:] = [f"and {counted(more, 'more warning')}"]
        edges = _paired_up(self._edges()) if pair_up else self._edges()
        nodes, goals, warnings = (*self._nodes, *self._mentions), tuple(self._goals), tuple(self._warnings)
        names = {arc: name for arc, (name, _) in self._moves.items()}
        return Graph(nodes, tuple(edges), self._start, goals, self._h, self._positions, names, warnings=warnings)

    def build_list(self, directed: bool | None) -> Graph:
        """For a list of edges, where None means that it does not say whether they are one-way.

        One that has a pair of nodes in both directions shows that they are, unless it is a long list of roads in which
        a few have been repeated.
        """
        graph = self.build(pair_up=True)
        if directed is not None:
            return graph if directed else undirected(graph)
        arcs = {(source, target) for source, target in self._arcs if source != target}
        twins = [(self._arcs[arc][1].cost, self._arcs[arc[::-1]][1].cost) for arc in arcs if arc[::-1] in arcs]
        are_repeats = len(arcs) > max(15, 6 * len(twins)) and all(there == back for there, back in twins)
        if not arcs or (twins and not are_repeats):
            return graph
        return replace(graph, is_direction_assumed=True, warnings=(*graph.warnings, ASSUMED_ONE_WAY))

    def is_like_roads(self, with_rows: int) -> bool:
        """Whether adjacency rows may give each road once: several nodes have no row, and they are no tree's leaves."""
        return len(self._nodes) - with_rows > 1 and len(self._arcs) >= len(self._nodes)

    def _mentioned(self, given: object) -> str:
        self._mentions.setdefault(name := self._spelling(name_from(given)), self._place)
        check_graph_size(len(self._mentions), 0)
        return name

    def _edges(self) -> list[Edge]:
        """A two-way edge that lost one direction to a cheaper edge is left with the other."""
        edges: dict[int, Edge] = {}
        for arc, (turn, edge) in self._arcs.items():
            edges[turn] = edge if turn in edges or arc[0] == arc[1] else Edge(*arc, edge.cost)
        return [edges[turn] for turn in sorted(edges)]


def _paired_up(edges: list[Edge]) -> list[Edge]:
    """Every node must keep the order of its children. If no order of two-way edges does that, nothing is paired."""
    costs = {edge[:2]: edge.cost for edge in edges if not edge.two_way and edge.source != edge.target}
    paired: dict[tuple[str, str], Edge] = {}
    children: dict[str, list[Edge]] = defaultdict(list)
    for edge in edges:
        has_twin = costs.get((edge.target, edge.source)) == edge.cost
        joint = paired.get((edge.target, edge.source)) if has_twin else None
        paired[edge[:2]] = joint = joint or edge._replace(two_way=edge.two_way or has_twin)
        for source, _ in edge.arcs:
            children[source].append(joint)
    turn = {edge: index for index, edge in enumerate(dict.fromkeys(paired.values()))}
    sorter: graphlib.TopologicalSorter[int] = graphlib.TopologicalSorter(dict.fromkeys(turn.values(), ()))
    for siblings in children.values():
        for elder, younger in itertools.pairwise(siblings):
            sorter.add(turn[younger], turn[elder])
    try:
        sorter.prepare()
    except graphlib.CycleError:
        return edges
    joints, ready, in_order = list(turn), list[int](), []
    while sorter.is_active():  # Of the edges that may come next, the earliest does.
        for index in sorter.get_ready():
            heappush(ready, index)
        sorter.done(index := heappop(ready))
        in_order.append(joints[index])
    return in_order
