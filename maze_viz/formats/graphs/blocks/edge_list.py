"""An edge list under a header, which names its columns."""

import csv
import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.graphs.costs import choose_costs, is_cost_word, plain_word, without_units
from maze_viz.formats.graphs.direction import is_about_direction, is_two_way, is_two_way_under
from maze_viz.formats.source import Line, Source
from maze_viz.text import quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.values import is_number

_PLACE = "(?:node|city|vertex|state|town|place|station|point)"
_ENDS = {
    "from": rf"(from|source|src|start|origin|tail|parent){_PLACE}?|{_PLACE}(from|1|a)|u",
    "to": rf"(to|target|dst|dest|destination|end|head|child|neighbou?r){_PLACE}?|{_PLACE}(to|2|b)|v",
}
_H = re.compile(r"(from|source|src|to|target|dst|dest)?(?:h|heuristic|hvalue)(from|source|src|to|target|dst|dest)?")
_CHANGES_ROUTES = re.compile(r"reverse|back|return|blocked|closed|direct|(?<!high)(?<!motor)(?<!rail)way")


class TypedEdge(NamedTuple):
    line: Line
    source: str
    target: str
    cost: str = ""
    two_way: bool | None = None  # None if its line does not say.
    is_outgoing: bool = False  # Its row gives the edges out of a node, as in an adjacency list or a matrix.


def end_named(heading: str) -> str | None:
    """'from' or 'to', if this is a usual name for an edge's end."""
    word = re.sub("(?<=.)(id|name)$", "", plain_word(heading[:100]))
    return next((end for end, pattern in _ENDS.items() if re.fullmatch(pattern, word)), None)


def edge_columns(fields: Sequence[str], below: Sequence[Row] = ()) -> tuple[int, int] | None:
    """Where the two ends are, if these fields are the header of an edge list."""
    if tuple(fields) == ("0", "1", "2") and below and all(row.shape == "wwn" for row in below):  # As pandas writes.
        return 0, 1
    if len(fields) < 2 or any(map(is_number, fields)):
        return None
    source, target = ([i for i, each in enumerate(fields[:100]) if end_named(each) == end] for end in _ENDS)
    if source and target:
        return source[0], target[0]
    # With other names for the ends, only a cost's name over numbers shows a header.
    for index in (index for index, each in enumerate(fields) if len(fields) > 2 and is_cost_word(each)):
        if below and all(len(row.fields) == len(fields) and row.shape[index] == "n" for row in below[:2]):
            others = [i for i, each in enumerate(fields) if i != index and plain_word(each) not in ("", "id")]
            first, second, *_ = [*others, 0, 0]
            return first, second
    return None


def read_edge_table(
    header: Row, ends: tuple[int, int], rows: Sequence[Row], builder: GraphBuilder, source: Source
) -> list[TypedEdge]:
    for row in rows:
        if len(row.fields) > len(header.fields):
            counts = f"{len(row.fields)} fields, not {len(header.fields)}"
            raise row.line.error(f"the row has {counts}; quote a name that holds a separator")
    table = [[*row.fields, *[""] * (len(header.fields) - len(row.fields))] for row in rows]
    sources, targets = ([unguard_name(values[index]) for values in table] for index in ends)
    columns = {name: [values[i] for values in table] for i, name in enumerate(header.fields) if i not in ends}
    two_way: list[bool | None] = [None] * len(rows)
    for name, values in list(columns.items()):
        if is_about_direction(name) or any(is_two_way(each) is not None for each in set(values)):
            for index, value in enumerate(columns.pop(name)):
                with builder.at(f"line {rows[index].line.number}"):
                    two_way[index] = is_two_way_under(name, value)
        elif found := _H.fullmatch(plain_word(name)):
            with builder.at(f"line {header.line.number}"):
                _add_h(name, found[1] or found[2], sources, targets, columns.pop(name), builder)
        elif _CHANGES_ROUTES.search(name.lower()) or {"closed", "blocked"} & {*map(str.lower, values)}:
            raise header.line.error(f"the column {quoted(name)} is not understood, and could change routes; remove it")
        elif plain_word(name) in ("", "id", "index", "edgeid", "no", "number") and not source.hints.cost_from:
            del columns[name]
    cost = choose_costs(columns, source)
    costs = without_units(columns[cost]) if cost else [""] * len(rows)
    for row in (row for row, *names in zip(rows, sources, targets, strict=True) if not all(names)):
        raise row.line.error(f"{quoted(row.line.text)} is not an edge; write 'from to cost'")
    return list(map(TypedEdge, [row.line for row in rows], sources, targets, costs, two_way))


def write_edges(graph: Graph) -> bytes:
    """A row for each direction, and each node's rows together, which keeps the order of its children.

    Names are quoted, so that two that differ only in letter case stay two.
    """
    text = io.StringIO("from,to,cost,direction\n")
    text.seek(0, io.SEEK_END)
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for name, moves in graph.children.items():
        for child, cost in moves:
            writer.writerow([guard_name(name), guard_name(child), cost, "one-way"])
    # Without a mark, Excel takes UTF-8 for the system's own code page.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def guard_name(name: str) -> str:
    """A spreadsheet must not run it as a formula, nor this reader take it for a comment."""
    return "'" + name if name.lstrip("'").startswith(("=", "+", "-", "@", "#", "//", "%")) else name


def unguard_name(name: str) -> str:
    return name[1:] if guard_name(name[1:]) == name else name


def _add_h(
    heading: str, end: str | None, sources: list[str], targets: list[str], values: list[str], builder: GraphBuilder
) -> None:
    """A plain 'h' belongs to the end whose every node has one value."""
    choices = [sources, targets] if end is None else [sources if end in ("from", "source", "src") else targets]
    tables = [{(name, h) for name, h in zip(names, values, strict=True) if h} for names in choices]
    fitting = [table for table in tables if end or len(dict(table)) == len(table)]
    if not fitting or fitting[0] != fitting[-1]:
        raise MazeError(f"the column {quoted(heading)} could belong to either end; name it h_from or h_to")
    for name, h in sorted(fitting[0]):
        builder.h(name, h)
