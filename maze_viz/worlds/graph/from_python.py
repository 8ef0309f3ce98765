"""Graphs as programmers write them: triples, a dict of dicts or of lists, or anything shaped like a networkx graph."""

import itertools
from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.text import quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import MAX_EDGES, Graph, tidy_name
from maze_viz.worlds.graph.values import is_number, number_from

_COST_KEYS = ("weight", "cost", "distance")
_END_KEYS = (("from", "to"), ("source", "target"), ("src", "dst"), ("u", "v"))


def graph_from(edges: Any, start: Any = None, goals: Any = None, h: Any = None, directed: bool | None = None) -> Graph:
    if callable(edges) and hasattr(edges, "data"):  # The edges of a networkx graph, without the graph.
        edges = list(edges(data=True))
    two_way = _is_networkx(edges) and not edges.is_directed() if directed is None else not directed
    add_python_graph(builder := GraphBuilder(), edges, start, goals, h, two_way=two_way)
    return builder.build_list(directed=not two_way)


def add_python_graph(
    builder: GraphBuilder, edges: Any, start: Any, goals: Any, h: Any, *, two_way: bool = False
) -> None:
    as_given, is_networkx = dict[str, Any](), _is_networkx(edges)

    def node(given: Any) -> str:
        name = builder.node(given)
        as_given.setdefault(name, given)  # JSON spells the node 1 as '1' where it is a key, so those are one node.
        return name

    for given in edges.nodes if is_networkx else edges if isinstance(edges, Mapping) else ():
        node(given)
    for source, target, cost in _triples(edges.edges(data=True) if is_networkx else edges):
        with builder.at(f"from {quoted(str(source))} to {quoted(str(target))}"):
            builder.edge(node(source), node(target), cost, two_way=two_way and not isinstance(edges, Mapping))
    for given, attributes in edges.nodes(data=True) if is_networkx and callable(edges.nodes) else ():
        with builder.at(f"the node {quoted(str(given))}"):
            if h is None and "h" in attributes:
                builder.h(given, attributes["h"])
            if _is_collection(position := attributes.get("pos")) and len(position) == 2:
                builder.position(given, position[0], -number_from("y", position[1]))  # Its y grows upward.
    if start is not None:
        builder.start(start)
    for goal in () if goals is None else goals if _is_several(goals, as_given) else [goals]:
        builder.goal(goal)
    if not (h is None or callable(h) or isinstance(h, Mapping)):
        raise MazeError("h must give a number for each node, as in {'A': 3}")
    for given, value in [(each, h(each)) for each in as_given.values()] if callable(h) else (h or {}).items():
        with builder.at(f"h of {quoted(str(given))}"):
            builder.h(given, value)


def _is_networkx(edges: Any) -> bool:
    return callable(getattr(edges, "edges", None)) and hasattr(edges, "nodes")


def _is_several(goals: Any, known: Mapping[str, Any]) -> bool:
    """A tuple may be one node, as in a networkx grid."""
    return _is_collection(goals) and not (isinstance(goals, tuple) and tidy_name(goals) in known)


def _is_collection(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _triples(edges: Any) -> Iterator[tuple[Any, Any, Any]]:
    if isinstance(edges, Mapping):
        names = set(map(str, edges))
        for source, children in edges.items():
            for child, cost in _children(source, children):
                if isinstance(child, Real) and str(child) not in names and not is_number(str(source)):
                    raise MazeError(
                        f"{quoted(str(source))} lists the number {child}, which is no node; write {{'A': {{'B': 3}}}}"
                    )
                yield source, child, cost
        return
    if not _is_collection(edges):
        raise MazeError("the edges must be triples, a dict of dicts or a networkx graph")
    triples = list(map(_triple, itertools.islice(edges, 2 * MAX_EDGES + 3)))
    if len(triples) == 3 and all(
        each[i] == 0 and all(isinstance(part, Real) for part in each) for i, each in enumerate(triples)
    ):
        raise MazeError("this could be three edges or a matrix; write a dict of dicts")
    yield from triples


def _triple(edge: Any) -> tuple[Any, Any, Any]:
    if isinstance(edge, Mapping):
        ends = next((keys for keys in _END_KEYS if edge.keys() >= set(keys)), ())
        rest = {key: value for key, value in edge.items() if key not in (*ends, "id", "key")}
        parts = [*map(edge.get, ends), rest]
    else:
        parts = list(edge) if _is_collection(edge) else []
    if len(parts) not in (2, 3):
        raise MazeError(f"{quoted(str(edge))} is not an edge; write (from, to, cost)")
    return parts[0], parts[1], _cost(parts[2]) if parts[2:] else 1


def _children(source: Any, children: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(children, Mapping):
        yield from ((target, _cost(value)) for target, value in children.items())
        return
    if children is not None and not _is_collection(children):
        raise MazeError(f"the children of {quoted(str(source))} must be a list or a dict, not {quoted(str(children))}")
    for child in sorted(children, key=str) if isinstance(children, set | frozenset) else children or ():
        is_like_source = (
            isinstance(source, tuple) and isinstance(child, tuple) and not isinstance(child[0] if child else (), tuple)
        )
        if not _is_collection(child) or is_like_source:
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
    has_numbers = any(is_number(str(each)) or isinstance(each, Mapping) for each in value.values())
    if has_numbers and value.keys().isdisjoint(_COST_KEYS):
        raise MazeError(f"{quoted(str(value))} stands where a cost should; give a number, or one named 'weight'")
    return next((value[key] for key in _COST_KEYS if key in value), 1)
