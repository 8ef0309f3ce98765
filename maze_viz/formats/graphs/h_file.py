"""A table of h in a file of its own: a name and a number on each line, or a dict."""

import itertools
from dataclasses import replace

from maze_viz.errors import MazeError
from maze_viz.formats.graphs import literal
from maze_viz.formats.graphs.blocks.nodes import TypedNode, nodes_in
from maze_viz.formats.graphs.blocks.outline import outline_of
from maze_viz.formats.graphs.blocks.rows import Row, rows_of
from maze_viz.formats.graphs.text import is_literal, lines_of
from maze_viz.formats.source import Source
from maze_viz.text import quoted, some, suggestion
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph, tidy_name


def with_h_from(source: Source, graph: Graph) -> Graph:
    """The table replaces any that the graph has. It may list more nodes, but only a goal may be left out."""
    known = {_plain(name): name for name in graph.nodes} | {name: name for name in graph.nodes}
    builder, given, unknown = GraphBuilder(), set[str](), list[TypedNode]()
    for entry in _entries(source):
        if name := known.get(tidy_name(entry.name)) or known.get(_plain(entry.name)):
            with builder.at(f"line {entry.line.number}"):
                builder.h(builder.node(name), entry.h)
            given.add(name)
        else:
            unknown.append(entry)
    if not given:
        raise MazeError("no line gives a node of the graph and its h, as in 'Arad 366'")
    lacking = [name for name in graph.nodes if name not in given and name not in graph.goals]
    for entry in (entry for entry in unknown if suggestion(entry.name, lacking)):
        raise entry.line.error(f"{quoted(entry.name)} is no node of the graph{suggestion(entry.name, lacking)}")
    if lacking:
        source.warn(None, f"h is 0 for {some(list(map(quoted, lacking)), 3)}, which the table of h leaves out")
    return replace(graph, h=builder.build().h, warnings=(*graph.warnings, *source.warnings))


def _entries(source: Source) -> list[TypedNode]:
    if is_literal(source):
        tables = [value for value in literal.values_of(source)[0].values() if isinstance(value, dict)]
        if len(tables) != 1:
            raise MazeError("there should be one dict here, such as {'Arad': 366}")
        return [TypedNode(source.lines[0], str(name), str(h)) for name, h in tables[0].items()]
    rows = outline_of(rows_of(lines_of(source))).rows
    is_on_its_side = len(rows) == 2 and "n" not in rows[0].shape and rows[1].shape == "n" * len(rows[0].fields)
    if is_on_its_side:
        return list(map(TypedNode, [rows[1].line] * len(rows[1].fields), rows[0].fields, rows[1].fields))
    titles = list(itertools.takewhile(_is_a_title, rows))
    source.skip([row.line for row in titles if "w" in row.shape])
    entries = [entry for row in rows[len(titles) :] for entry in nodes_in(row)]
    for line in (entry.line for entry in entries if not entry.h):
        raise line.error(f"{quoted(line.text.strip())} is not a name and its h, as in 'Arad 366'")
    return entries


def _is_a_title(row: Row) -> bool:
    """Or a header with unknown names, or a count."""
    return not row.header and ((row.shape[-1] == "w" and "n" not in row.shape) or row.shape == "n")


def _plain(name: str) -> str:
    """Two files often spell a name differently: RIMNICU_VILCEA and Rimnicu Vilcea."""
    return tidy_name(name).casefold().replace("_", "").replace(" ", "")
