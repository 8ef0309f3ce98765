"""A graph as JSON or as a Python literal. Python is parsed, never run."""

import json
import re
from dataclasses import replace
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.blocks.adjacency import Matrix, edges_of, find_matrix
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.graphs.direction import is_two_way_under
from maze_viz.formats.graphs.exchange import add_node_link
from maze_viz.formats.graphs.script import Script, without_repeats
from maze_viz.formats.graphs.text import whole_text
from maze_viz.formats.source import Line, Source
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.from_python import add_python_graph
from maze_viz.graphs.model import Graph, tidy_name
from maze_viz.graphs.values import h_from, position_from
from maze_viz.text import listed, quoted

_OF_A_MAZE = re.compile("(?i)maze|grid|board|layout|rows|cells|tiles|walls|obstacles|blocked")
_LIKE_H = re.compile("(?i)^h|_h$|heur|sld|straight|estim|to_")
_ROLES = {
    "edges": ("graph", "edges", "links", "arcs", "adjacency", "adj", "adjacency_list", "adjacency_matrix"),
    "nodes": ("nodes", "vertices"),
    "h": ("h", "heuristic", "heuristics", "h_values", "heuristic_values", "h_table", "h_dist"),
    "start": ("start", "start_node", "start_state", "source"),
    "goals": ("goal", "goals", "end", "goal_node", "goal_nodes", "goal_state", "target"),
    "directed": ("directed",),
}


def read(source: Source) -> Graph:
    values, script = values_of(source)
    tables = {name: value for name, value in values.items() if isinstance(value, dict | list) and value}
    found = {
        role: name
        for name, value in values.items()
        for role, names in _ROLES.items()
        if name.lower() in names and value != {}
    }
    if "edges" not in found:
        others = [name for name in tables if name not in found.values() and not _is_about_nodes(tables[name])]
        others = [name for name in others or tables.keys() - found.values() if not _OF_A_MAZE.search(name)]
        if len(others) != 1:
            cause = f"{listed(others[:4], 'or')} could be the graph" if others else "there is no dict or list of edges"
            raise MazeError(f"{cause}; write graph = {{'A': {{'B': 3}}}}")
        found["edges"] = others[0]
    if script:
        script.refuse_changes([found[role] for role in ("edges", "h") if role in found])
    given = {role: values[name] for role, name in found.items()}
    graph = _graph(given, source)
    for name in (name for name in tables if name not in found.values()):
        graph = _with_table(graph, name, tables[name], source)
    return graph


def values_of(source: Source) -> tuple[dict[str, Any], Script | None]:
    try:
        return _values(whole_text(source))
    except (RecursionError, MemoryError):
        raise MazeError("the brackets are nested too deeply for a graph") from None


def _graph(given: dict[str, Any], source: Source) -> Graph:
    edges, nodes, builder = given["edges"], given.get("nodes"), GraphBuilder()
    directed = given.get("directed")
    if not isinstance(directed, bool | None):
        directed = not is_two_way_under("directed", str(directed))
    is_a_list = isinstance(edges, list) and bool(edges)
    if is_a_list and all(isinstance(each, dict) for each in edges):
        says_each = add_node_link(builder, _as_records(nodes), edges, source)
        edges, directed = [], True if says_each else directed
    elif is_a_list and (matrix := _matrix(edges)):
        names = list(map(str, nodes if isinstance(nodes, list) and len(nodes) == len(edges) else range(len(edges))))
        for name in names:
            builder.node(name)
        edges, is_a_list = [(each.source, each.target, each.cost) for each in edges_of(matrix, names, source)], False
        if isinstance(given.get("h"), list) and len(given["h"]) == len(names):
            given["h"] = dict(zip(names, given["h"], strict=True))
    elif nodes:
        add_node_link(builder, _as_records(nodes), [], source)
    add_python_graph(builder, edges, given.get("start"), given.get("goals"), given.get("h"))
    return builder.build_list(directed if is_a_list or directed is not None else True)


def _matrix(rows: list[Any]) -> Matrix | None:
    if len(rows) < 4 or not all(isinstance(row, list | tuple) and len(row) == len(rows) for row in rows):
        return None
    line = Line(1, "")
    return find_matrix([Row(line, tuple(map(str, row)), is_delimited=True) for row in rows], least=4, may_loop=True)


def _as_records(nodes: Any) -> list[dict[str, Any]]:
    """Nodes may be names, records, or a dict from each name to its record, its position or its h."""
    if isinstance(nodes, dict):
        return [
            (value if isinstance(value, dict) else {"pos" if _is_point(value) else "h": value}) | {"id": name}
            for name, value in nodes.items()
        ]
    return [each if isinstance(each, dict) else {"id": each} for each in nodes] if isinstance(nodes, list) else []


def _is_about_nodes(table: Any) -> bool:
    """Whether it gives each node a number or a position."""
    return isinstance(table, dict) and (all(map(_is_number, table.values())) or all(map(_is_point, table.values())))


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_point(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2 and all(map(_is_number, value))


def _with_table(graph: Graph, name: str, table: Any, source: Source) -> Graph:
    """A table with no usual name. One about the nodes or edges could change the answer, so it is not skipped."""
    by_node = {tidy_name(key): value for key, value in table.items()} if isinstance(table, dict) else {}
    is_about_edges = isinstance(table, dict) and any(isinstance(key, tuple) for key in table)
    if not is_about_edges and graph.index.keys().isdisjoint(by_node):
        source.warn(None, f"{quoted(name)} is not used")
        return graph
    is_complete = graph.index.keys() >= by_node.keys() and 2 * len(by_node) >= len(graph.nodes)
    if is_complete and all(map(_is_point, by_node.values())) and not graph.positions:
        return replace(graph, positions={node: position_from(x, -y) for node, (x, y) in by_node.items()})
    if is_complete and all(map(_is_number, by_node.values())) and not graph.h and _LIKE_H.search(name):
        source.warn(None, f"{quoted(name)} is taken as h")
        return replace(graph, h={node: h_from(h) for node, h in by_node.items()})
    raise MazeError(f"{quoted(name)} is about the graph, but its meaning is not known; name it h, or remove it")


def _values(text: str) -> tuple[dict[str, Any], Script | None]:
    """By name: what a script assigns, what an object holds under the key 'graph' and beside it, or the one value."""
    script = None
    try:
        values = {"graph": json.loads(text, object_pairs_hook=without_repeats)}
    except MazeError:
        raise
    except ValueError:
        script = Script(text)
        values = script.values(_ROLES["edges"])
    whole = values.get("graph")
    if len(values) == 1 and isinstance(whole, dict) and _is_a_record(whole):
        return {str(name): value for name, value in whole.items()}, script
    return values, script


def _is_a_record(whole: dict[Any, Any]) -> bool:
    """Whether its keys name the parts of a graph or a maze, and not nodes."""
    names = {str(key).lower(): value for key, value in whole.items()}
    has_rows = any(_OF_A_MAZE.fullmatch(key) and isinstance(value, list) for key, value in names.items())
    return has_rows or any(_holds_tables(names.get(key)) for key in (*_ROLES["edges"], "matrix"))


def _holds_tables(value: object) -> bool:
    """A node that happens to be named 'graph' would hold numbers or names."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return bool(parts) and all(isinstance(each, dict | list) for each in parts)
