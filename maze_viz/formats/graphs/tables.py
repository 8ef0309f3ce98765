"""Graphs as tables: an edge list, or a matrix with names on both axes. Either may be text, CSV or a spreadsheet."""

import re

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.adjacency import is_matrix, read_matrix
from maze_viz.formats.graphs.edge_list import read_edges
from maze_viz.formats.graphs.rows import Rows, columns_by_name, rows_of, trimmed
from maze_viz.formats.graphs.text import lines_of
from maze_viz.formats.source import Source
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.model import Graph
from maze_viz.graphs.values import is_number
from maze_viz.text import quoted

_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_MAZE_CODE = re.compile(r"[0129]([.,]0*(e\+0+)?)?")


def recognise(source: Source) -> bool:
    return holds_a_graph(rows_of(source.lines[:60]))


def has_header(source: Source) -> bool:
    """Such a table may hold names with arrows or braces, which would look like another format."""
    rows = trimmed(rows_of(source.lines[:12]))[1]
    return (
        len(rows) > 1
        and all(re.fullmatch(r"[\w ()]*", each) for each in rows[0][1])
        and bool(columns_by_name(rows[0][1]))
    )


def read(source: Source) -> Graph:
    return from_table(rows_of(lines_of(source), source), source)


def holds_a_graph(table: Rows) -> bool:
    """A maze is a table too, so numbers alone count only if several are no maze's codes."""
    rows = [fields for _, fields in trimmed(table)[1]][:50]
    if not rows:
        return False
    if (any(map(columns_by_name, rows[:2])) and (len(rows) > 1 or "cost" in columns_by_name(rows[0]))) or is_matrix(
        rows
    ):
        return True
    cells = [each for fields in rows[1:] or rows for each in fields if each]
    strange = [each for each in cells if not _MAZE_CODE.fullmatch(each)]
    if all(map(is_number, cells)):
        return len(set(strange)) > 1 and {len(fields) for fields in rows} in ({2}, {3}) and max(map(len, cells)) < 12
    names = {name for fields in rows for name in fields[:2]}
    if 3 * len(strange) < len(cells) or not all(
        is_number(name) or re.search(r"^[^#]*[^\W\d][^#]*$", name) for name in names
    ):
        return False
    edges = sum(len(fields) == 3 and is_number(fields[2]) for fields in rows)
    are_pairs = len(rows) > 2 and all(len(fields) == 2 for fields in rows) and not any(map(_could_be_cells, names))
    return 2 * edges >= len(rows) or are_pairs


def from_table(table: Rows, source: Source) -> Graph:
    titles, rows = trimmed(table)
    for line, fields in titles[:1]:
        source.warn(line, f"{quoted(' '.join(filter(None, fields)))} taken as a title and skipped")
    if not rows:
        raise MazeError("there are no edges; write 'from to cost' on each line")
    for line, fields in rows:
        # Where semicolons part the fields, a point usually parts thousands.
        for field in filter(_THOUSANDS.fullmatch, fields if ";" in line.text else ()):
            whole, decimal = field.replace(".", ""), field.rstrip("0").rstrip(".").replace(".", ",")
            raise line.error(f"the number {field} could be {whole} or {decimal}; write one of those")
    builder = GraphBuilder()
    (read_matrix if is_matrix([fields for _, fields in rows]) else read_edges)(rows, builder)
    return builder.build(pair_up=True)


def _could_be_cells(name: str) -> bool:
    return re.search(r"[^\w' -]|^[xX]{2,}|[xX]{2,}$", name) is not None
