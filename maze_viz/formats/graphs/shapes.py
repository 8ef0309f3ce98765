"""The less common shapes that a graph takes in JSON or Python, each turned into a common one."""

import re
from typing import Any

_CHILD_KEYS = ("node", "to", "target", "id", "name", "neighbor", "neighbour", "city", "destination")
_CHILDREN_KEYS = re.compile(r"(?i)neighbou?rs|children|edges|adj\w*|connections|successors|links")


def in_a_common_shape(edges: Any) -> tuple[Any, dict[Any, Any]]:
    """A dict of children or a list of edges, and whatever else was said of each node."""
    if (
        isinstance(edges, list)
        and all(isinstance(row, list) and all(map(is_pair, row)) for row in edges)
        and any(edges)
    ):
        edges = dict(enumerate(edges))  # A node is its place in the list.
    if not isinstance(edges, dict):
        return edges, {}
    if is_by_edge(edges):
        return [(*ends, cost) for ends, cost in edges.items()], {}
    keys = {node: _children_key(value) for node, value in edges.items()}
    nodes = {node: {k: v for k, v in edges[node].items() if k != key} for node, key in keys.items() if key}
    edges = {node: _as_pairs(edges[node][key] if key else edges[node]) for node, key in keys.items()}
    return _with_children_first(edges), nodes


def is_by_edge(table: Any) -> bool:
    """Whether it is like {('A', 'B'): 3}."""
    return isinstance(table, dict) and bool(table) and all(is_pair(k) and is_number(v) for k, v in table.items())


def is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_pair(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2


def is_point(value: Any) -> bool:
    return is_pair(value) and all(map(is_number, value))


def _children_key(value: Any) -> str | None:
    """Of a record such as {'h': 4, 'neighbors': {'B': 3}}."""
    items = value.items() if isinstance(value, dict) else ()
    return next(
        (key for key, each in items if _CHILDREN_KEYS.fullmatch(str(key)) and isinstance(each, dict | list)), None
    )


def _as_pairs(children: Any) -> Any:
    """Records such as {'node': 'B', 'cost': 3} become (child, attributes)."""
    if not isinstance(children, list) or not all(isinstance(child, dict) for child in children):
        return children
    keys = [next((key for key in _CHILD_KEYS if key in child), None) for child in children]
    return [
        (child[key], {name: value for name, value in child.items() if name != key}) if key else child
        for child, key in zip(children, keys, strict=True)
    ]


def _with_children_first(edges: dict[Any, Any]) -> dict[Any, Any]:
    """Code for a heap writes (cost, child). With numbered nodes, only the keys show which of the two is the child."""
    pairs = [child for children in edges.values() if isinstance(children, list) for child in children]
    if not pairs or not all(map(is_point, pairs)) or not all(isinstance(each, list) for each in edges.values()):
        return edges
    strangers = [len({pair[index] for pair in pairs} - edges.keys()) for index in (0, 1)]
    is_swapped = strangers[0] > 1 and not strangers[1]
    return {node: [pair[::-1] for pair in children] for node, children in edges.items()} if is_swapped else edges
