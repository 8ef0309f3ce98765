"""Changes to a graph. Each gives a new one."""

import itertools
import string
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from maze_viz.errors import MazeError
from maze_viz.text import quoted, some
from maze_viz.worlds.graph.layout import positions_of
from maze_viz.worlds.graph.model import ASSUMED_ONE_WAY, Edge, Graph, Point

BLANK_GRAPH = Graph(("S", "G"), start="S", goals=("G",), positions={"S": (0, 0), "G": (12, 0)})


def next_free_name(graph: Graph) -> str:
    """A to Z, then A2 to Z2, and so on."""
    suffixes = itertools.chain([""], map(str, itertools.count(2)))
    return next(
        name for suffix in suffixes for letter in string.ascii_uppercase if (name := letter + suffix) not in graph.index
    )


def with_positions(graph: Graph) -> Graph:
    """Fix every node where it is drawn, so that the next edit does not lay the graph out anew."""
    if len(graph.positions) == len(graph.nodes):
        return graph
    return replace(graph, positions=dict(zip(graph.nodes, positions_of(graph), strict=True)))


def tidied(graph: Graph) -> Graph:
    return with_positions(replace(graph, positions={}))


def place_node(graph: Graph, name: str, position: Point) -> Graph:
    """Add a node, or move it."""
    return replace(graph, nodes=(*graph.nodes, name), positions={**graph.positions, name: position})


def remove_node(graph: Graph, name: str) -> Graph:
    return replace(
        graph,
        nodes=tuple(each for each in graph.nodes if each != name),
        edges=tuple(edge for edge in graph.edges if name not in edge[:2]),
        start=None if graph.start == name else graph.start,
        goals=tuple(goal for goal in graph.goals if goal != name),
        h={each: h for each, h in graph.h.items() if each != name},
        positions={each: position for each, position in graph.positions.items() if each != name},
    )


def renamed(graph: Graph, names: Mapping[str, str]) -> Graph:
    def new(name: str) -> str:
        return names.get(name, name)

    for name, count in Counter(map(new, graph.nodes)).items():
        if count > 1:
            raise MazeError(f"there is a node {quoted(name)} already; choose another name")
    return replace(
        graph,
        nodes=tuple(map(new, graph.nodes)),
        edges=tuple(Edge(new(edge.source), new(edge.target), edge.cost, edge.two_way) for edge in graph.edges),
        start=graph.start and new(graph.start),
        goals=tuple(map(new, graph.goals)),
        h={new(name): h for name, h in graph.h.items()},
        positions={new(name): position for name, position in graph.positions.items()},
        move_names={(new(source), new(target)): name for (source, target), name in graph.move_names.items()},
        comments=tuple(each._replace(about=(*each.about[:1], *map(new, each.about[1:]))) for each in graph.comments),
    )


def set_h(graph: Graph, name: str, h: float) -> Graph:
    return replace(graph, h={**graph.h, name: h})


def add_edge(graph: Graph, source: str, target: str, *, two_way: bool) -> Graph:
    """A new edge costs 1. Drawn over an old one, it changes that one's direction and keeps its cost."""
    new = Edge(source, target, 1, two_way and source != target)
    covered = [edge for edge in graph.edges if not set(edge.arcs).isdisjoint(new.arcs)]
    if not covered:
        return replace(graph, edges=(*graph.edges, new))
    new = new._replace(cost=min(edge.cost for edge in covered))
    return replace(
        graph, edges=tuple(new if edge == covered[0] else edge for edge in graph.edges if edge not in covered[1:])
    )


def set_cost(graph: Graph, edge: Edge, cost: float) -> Graph:
    return replace(graph, edges=tuple(edge._replace(cost=cost) if each == edge else each for each in graph.edges))


def remove_edge(graph: Graph, edge: Edge) -> Graph:
    return replace(graph, edges=tuple(each for each in graph.edges if each != edge))


def with_direction(graph: Graph, *, directed: bool) -> Graph:
    """`directed` leaves the edges as they are, so those that the file calls two-way stay so."""
    warnings = tuple(each for each in graph.warnings if each != ASSUMED_ONE_WAY)
    settled = replace(graph, is_direction_assumed=False, warnings=warnings)
    return settled if directed else undirected(settled)


def undirected(graph: Graph) -> Graph:
    """Every edge both ways. Where two opposite edges differ in cost, the cheaper stays, with a warning."""
    edges: dict[frozenset[str], Edge] = {}
    unequal = []
    for edge in graph.edges:
        first = edges.setdefault(ends := frozenset(edge[:2]), edge._replace(two_way=edge.source != edge.target))
        if edge.cost != first.cost:
            unequal.append(f"{quoted(first.source)} – {quoted(first.target)}")
            edges[ends] = first._replace(cost=min(first.cost, edge.cost))
    warnings = [f"the two directions of {some(unequal, 3)} differ in cost; the cheaper stays"] if unequal else []
    return replace(graph, edges=tuple(edges.values()), warnings=(*graph.warnings, *warnings))
