"""A graph as JSON or as a Python literal. Python is parsed, never run."""

import json
import re
from dataclasses import replace
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.blocks.adjacency import Matrix, edges_of, find_matrix
from maze_viz.formats.graphs.blocks.outline import said_in_words
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.graphs.direction import is_two_way_under
from maze_viz.formats.graphs.exchange import add_node_link
from maze_viz.formats.graphs.script import Script, without_repeats
from maze_viz.formats.graphs.shapes import in_a_common_shape, is_by_edge, is_number, is_point
from maze_viz.formats.graphs.text import beginning, is_literal, whole_text
from maze_viz.formats.source import Line, Source
from maze_viz.text import listed, quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.from_python import add_python_graph
from maze_viz.worlds.graph.model import Graph, tidy_name
from maze_viz.worlds.graph.values import h_from, position_from

_OF_A_MAZE = re.compile("(?i)maze|grid|board|layout|rows|cells|tiles|walls|obstacles|blocked")
_COST_FIRST = re.compile(r"(?i)#.*\b(weight|cost|w), *\w+, *\w+ *[)\]]")  # A comment such as (weight, u, v).
# JSON under a comment or a fence, or with a word that Python spells otherwise.
_MEANT_AS_JSON = re.compile(r'\A\s*(?://|```).*\s+[\[{]\s*[\[{"]|\A\s*[\[{](?s:.*?)"\s*:\s*(?:true|false|null)\b')
_LIKE_H = re.compile("(?i)^h|_h$|heur|sld|straight|estim|to_")
_ROLES = {
    "edges": ("graph", "edges", "links", "arcs", "adjacency", "adj", "adjacency_list", "adjacency_matrix"),
    "nodes": ("nodes", "vertices"),
    "h": ("h", "heuristic", "heuristics", "h_values", "heuristic_values", "h_table", "h_dist"),
    "start": ("start", "start_node", "start_state", "source"),
    "goals": ("goal", "goals", "end", "goal_node", "goal_nodes", "goal_state", "target"),
    "directed": ("directed", "isdirected", "is_directed"),
}


def resembles(source: Source) -> bool:
    return is_literal(source) and not re.search(r"(?i)\b(maze|grid|walls|obstacles)\W{0,3}[:=]\s*\[", beginning(source))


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
    (edges, about_nodes), builder = in_a_common_shape(given["edges"]), GraphBuilder()
    nodes, directed = given.get("nodes") or about_nodes, _direction(given, source)
    if isinstance(edges, list) and _COST_FIRST.search(beginning(source)):
        edges = [(*each[1:], each[0]) if isinstance(each, tuple | list) and len(each) == 3 else each for each in edges]
    if isinstance(edges, list) and edges and all(isinstance(each, dict) for each in edges):
        says_each = add_node_link(builder, _as_records(nodes), edges, source)
        edges, directed = [], True if says_each else directed
    elif isinstance(edges, list) and (matrix := _matrix(edges)):
        names = list(map(str, nodes if isinstance(nodes, list) and len(nodes) == len(edges) else range(len(edges))))
        cells = edges_of(matrix, names, source)
        edges = {name: [(each.target, each.cost) for each in cells if each.source == name] for name in names}
        if isinstance(given.get("h"), list) and len(given["h"]) == len(names):
            given["h"] = dict(zip(names, given["h"], strict=True))
    elif nodes:
        add_node_link(builder, _as_records(nodes), [], source)
    add_python_graph(builder, edges, given.get("start"), given.get("goals"), given.get("h"))
    if directed is None and isinstance(edges, dict) and not builder.is_like_roads(len(edges)):
        directed = True
    return builder.build_list(directed)


def _direction(given: dict[str, Any], source: Source) -> bool | None:
    """Whether the edges are one-way, if a value, a comment or aima-python's `UndirectedGraph` says."""
    if (directed := given.get("directed")) is not None:
        return not is_two_way_under("directed", str(directed))
    if any("UndirectedGraph(" in line.text for line in source.lines):
        return source.hints.directed or False
    two_way = said_in_words([line for line in source.lines[:50] if line.text.lstrip().startswith("#")])
    return source.hints.directed if two_way is None or source.hints.directed is not None else not two_way


def _matrix(rows: list[Any]) -> Matrix | None:
    if len(rows) < 4 or not all(isinstance(row, list | tuple) and len(row) == len(rows) for row in rows):
        return None
    line = Line(1, "")
    return find_matrix([Row(line, tuple(map(str, row)), is_delimited=True) for row in rows], least=4, may_loop=True)


def _as_records(nodes: Any) -> list[dict[str, Any]]:
    """Nodes may be names, records, or a dict from each name to its record, its position or its h."""
    if isinstance(nodes, dict):
        return [
            (value if isinstance(value, dict) else {"pos" if is_point(value) else "h": value}) | {"id": name}
            for name, value in nodes.items()
        ]
    return [each if isinstance(each, dict) else {"id": each} for each in nodes] if isinstance(nodes, list) else []


def _is_about_nodes(table: Any) -> bool:
    """Whether it gives each node a number or a position."""
    return isinstance(table, dict) and (all(map(is_number, table.values())) or all(map(is_point, table.values())))


def _with_table(graph: Graph, name: str, table: Any, source: Source) -> Graph:
    """A table with no usual name. One about the nodes or edges could change the answer, so it is not skipped."""
    by_node = {tidy_name(key): value for key, value in table.items()} if isinstance(table, dict) else {}
    costs = {(tidy_name(a), tidy_name(b)): cost for (a, b), cost in table.items()} if is_by_edge(table) else {}
    if costs and costs.keys() == {arc for edge in graph.edges for arc in edge.arcs if edge.cost == 1}:
        builder = GraphBuilder()
        add_python_graph(builder, [(*arc, costs[arc]) for edge in graph.edges for arc in edge.arcs], None, None, None)
        return replace(graph, edges=builder.build(pair_up=True).edges)
    is_about_edges = isinstance(table, dict) and any(isinstance(key, tuple) for key in table)
    if not is_about_edges and graph.index.keys().isdisjoint(by_node):
        source.warn(None, f"{quoted(name)} is not used")
        return graph
    is_complete = graph.index.keys() >= by_node.keys() and 2 * len(by_node) >= len(graph.nodes)
    if is_complete and all(map(is_point, by_node.values())) and not graph.positions:
        return replace(graph, positions={node: position_from(x, -y) for node, (x, y) in by_node.items()})
    if is_complete and all(map(is_number, by_node.values())) and not graph.h and _LIKE_H.search(name):
        source.warn(None, f"{quoted(name)} is taken as h")
        return replace(graph, h={node: h_from(h) for node, h in by_node.items()})
    raise MazeError(
        f"{quoted(name)} is about the graph, but its meaning is not known; put it in the graph, name it h, or remove it"
    )


def _values(text: str) -> tuple[dict[str, Any], Script | None]:
    """By name: what a script assigns, what an object holds under the key 'graph' and beside it, or the one value."""
    script = None
    try:
        values = {"graph": json.loads(text, object_pairs_hook=without_repeats)}
    except MazeError:
        raise
    except ValueError as error:
        try:
            script = Script(text)
            values = script.values(_ROLES["edges"])
        except MazeError:
            if not (isinstance(error, json.JSONDecodeError) and _MEANT_AS_JSON.search(text)):
                raise
            advice = "JSON has no comments, no text round it, and no comma before a closing bracket"
            raise MazeError(f"line {error.lineno}, column {error.colno}: {error.msg}; {advice}") from None
    whole: Any = values.get("graph")
    for key in (key for key in ("elements", "graph") if isinstance(whole, dict) and _wraps(whole.get(key))):
        whole = {name: value for name, value in whole.items() if name != key} | whole[key]  # As Cytoscape writes.
    if len(values) == 1 and isinstance(whole, dict) and _is_a_record(whole):
        return {str(name): value for name, value in whole.items()}, script
    return values, script


def _wraps(value: Any) -> bool:
    return isinstance(value, dict) and isinstance(value.get("edges"), list) and "nodes" in value


def _is_a_record(whole: dict[Any, Any]) -> bool:
    """Whether its keys name the parts of a graph or a maze, and not nodes."""
    names = {str(key).lower(): value for key, value in whole.items()}
    has_rows = any(_OF_A_MAZE.fullmatch(key) and isinstance(value, list) for key, value in names.items())
    return has_rows or any(_holds_tables(names.get(key)) for key in (*_ROLES["edges"], "matrix"))


def _holds_tables(value: object) -> bool:
    """A node that happens to be named 'graph' would hold numbers or names."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return bool(parts) and all(isinstance(each, dict | list) for each in parts)
