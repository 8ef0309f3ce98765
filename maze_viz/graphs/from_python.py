"""Graphs as programmers write them: triples, a dict of dicts or of lists, or anything shaped like a networkx graph."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.graphs import edits
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.model import Graph, tidy_name
from maze_viz.graphs.values import is_number
from maze_viz.text import quoted

_COST_KEYS = ("weight", "cost")


def graph_from(edges: Any, start: Any = None, goals: Any = None, h: Any = None, directed: bool | None = None) -> Graph:
    builder, as_given = GraphBuilder(), dict[str, Any]()
    is_networkx = callable(getattr(edges, "edges", None)) and hasattr(edges, "nodes")
    two_way = is_networkx and not edges.is_directed() if directed is None else not directed

    def node(given: Any) -> str:
        name = builder.node(given)
        as_given.setdefault(name, given)  # JSON spells the node 1 as '1' where it is a key, so those are one node.
        return name

    for given in edges.nodes if is_networkx else edges if isinstance(edges, Mapping) else ():
        node(given)
    for source, target, cost in _triples(edges.edges(data=True) if is_networkx else edges):
        with builder.at(f"from {quoted(str(source))} to {quoted(str(target))}"):
            builder.edge(node(source), node(target), cost, two_way=two_way and not isinstance(edges, Mapping))
    if start is not None:
        builder.start(start)
    for goal in () if goals is None else goals if _is_several(goals, as_given) else [goals]:
        builder.goal(goal)
    if not (h is None or callable(h) or isinstance(h, Mapping)):
        raise MazeError("h must give a number for each node, as in {'A': 3}")
    for given, value in [(each, h(each)) for each in as_given.values()] if callable(h) else (h or {}).items():
        with builder.at(f"h of {quoted(str(given))}"):
            builder.h(given, value)
    graph = builder.build(pair_up=True)
    return edits.undirected(graph) if two_way else graph


def _is_several(goals: Any, known: Mapping[str, Any]) -> bool:
    """A tuple may be one node, as in a networkx grid."""
    return _is_collection(goals) and not (isinstance(goals, tuple) and tidy_name(goals) in known)


def _is_collection(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _triples(edges: Any) -> Iterator[tuple[Any, Any, Any]]:
    if isinstance(edges, Mapping):
        tuple_nodes = {str(node) for node in edges if isinstance(node, tuple)}  # These are no (name, cost) pairs.
        for source, children in edges.items():
            yield from ((source, *child) for child in _children(source, children, tuple_nodes))
        return
    if not _is_collection(edges):
        raise MazeError("the edges must be triples, a dict of dicts or a networkx graph")
    for edge in edges:
        parts = list(edge) if _is_collection(edge) else []
        if len(parts) not in (2, 3):
            raise MazeError(f"{quoted(str(edge))} is not an edge; write (from, to, cost)")
        yield parts[0], parts[1], _cost(parts[2]) if parts[2:] else 1


def _children(source: Any, children: Any, tuple_nodes: set[str]) -> Iterator[tuple[Any, Any]]:
    if isinstance(children, Mapping):
        yield from ((target, _cost(value)) for target, value in children.items())
        return
    if children is not None and not _is_collection(children):
        raise MazeError(f"the children of {quoted(str(source))} must be a list or a dict, not {quoted(str(children))}")
    for child in sorted(children, key=str) if isinstance(children, set | frozenset) else children or ():
        if not _is_collection(child) or (isinstance(child, tuple) and str(child) in tuple_nodes):
            yield child, 1
        elif isinstance(child, Mapping) or len(child) != 2:
            raise MazeError(f"{quoted(str(child))}, a child of {quoted(str(source))}, is not a name or (name, cost)")
        else:
            first, second = child
            is_cost_first = isinstance(second, str) and not isinstance(first, str)
            yield (second, first) if is_cost_first else (first, _cost(second))


def _cost(value: Any) -> Any:
    """networkx keeps an edge's cost in a dict of attributes."""
    if not isinstance(value, Mapping):
        return value
    numeric = [key for key, each in value.items() if is_number(str(each))]
    if numeric and value.keys().isdisjoint(_COST_KEYS):
        raise MazeError(f"an edge has {quoted(str(numeric[0]))} but no 'weight' or 'cost'; rename it")
    return next((value[key] for key in _COST_KEYS if key in value), 1)
