"""An edge list: `from to cost` on each row, perhaps under a header."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.rows import Rows, columns_by_name, guard_name, unguard_name
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.model import Graph
from maze_viz.graphs.task import GraphMoves
from maze_viz.graphs.values import is_number, written
from maze_viz.text import listed, quoted

_MEANINGFUL = re.compile(r"h|.*(heuristic|direct|way).*", re.I)  # Columns that should not be passed over in silence.


def read_edges(rows: Rows, builder: GraphBuilder) -> None:
    with builder.at(f"line {rows[0][0].number}"):
        header, columns = _layout([fields for _, fields in rows], builder)
    widest = len(header) if columns_by_name(header) else 3
    has_costs = "cost" in columns and any(len(fields) > columns["cost"] for _, fields in rows)
    for line, fields in rows[bool(header) :]:
        with builder.at(f"line {line.number}"):
            values = {role: fields[index] if index < len(fields) else "" for role, index in columns.items()}
            if len(fields) > widest:
                raise MazeError(f"the row has {len(fields)} fields, not {widest}; quote a name that holds a separator")
            if not (values["from"] and values["to"]):
                raise MazeError(f"{quoted(' '.join(fields))} is not an edge; write 'from to cost'")
            if has_costs and not values["cost"]:
                raise MazeError("this edge has no cost, and others have; give it one")
            others = [each.lower() for index, each in enumerate(fields) if index not in columns.values()]
            ends = unguard_name(values["from"]), unguard_name(values["to"])
            builder.edge(*ends, values["cost"] if has_costs else 1, two_way="undirected" in others)  # As Gephi writes.


def write_edges(graph: Graph) -> bytes:
    """A row for each direction, and each node's rows together, which keeps the order of its children."""
    moves, text = GraphMoves(graph), io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("from", "to", "cost"))
    for node, name in enumerate(graph.nodes):
        for child, cost in moves.successors(node):
            writer.writerow([guard_name(name), guard_name(moves.name(child)), written(cost)])
    # Without a mark, Excel takes UTF-8 for the system's own code page.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _layout(rows: Sequence[Sequence[str]], builder: GraphBuilder) -> tuple[Sequence[str], dict[str, int]]:
    """The header, which is empty if there is none, and the column of each role."""
    first, *rest = rows
    if columns := columns_by_name(first):
        columns |= {} if "cost" in columns else _cost_column(first, rest, columns, builder)
        for index, name in enumerate(first):
            if _MEANINGFUL.fullmatch(name) and index not in columns.values():
                builder.warn(f"the column {quoted(name)} is not used")
        return first, columns

    in_order = {"from": 0, "to": 1, "cost": 2}
    if rest and all(len(row) == 2 and is_number(row[1]) and not is_number(row[0]) for row in rest):
        raise MazeError("each row has one name and one number, which is no edge; write 'from to cost'")
    if len(rows) == 3 and all(
        len(row) == 3 and row[i] == "0" and all(map(is_number, row)) for i, row in enumerate(rows)
    ):
        raise MazeError("this could be three edges or a matrix; add a header 'from,to,cost', or names on both axes")
    is_numbering = list(first) == ["0", "1", "2"] and not any(is_number(row[0]) for row in rest)  # As pandas writes.
    if rest and len(first) > 2 and (is_numbering or not re.search(r"\d", "".join(first[2:]))):
        builder.warn(f"{quoted(', '.join(first))} taken as a header for from, to and cost")
        return first, in_order
    if rest and len(first) == 2 and set(first).isdisjoint(name for row in rest for name in row):
        builder.warn(f"{quoted(', '.join(first))} taken as an edge; if it is a header, write 'from,to'")
    return (), in_order


def _cost_column(
    header: Sequence[str], rows: Sequence[Sequence[str]], columns: Mapping[str, int], builder: GraphBuilder
) -> dict[str, int]:
    """Where no column has a usual name for the cost, the only one that holds numbers."""
    numeric = [
        index
        for index, name in enumerate(header)
        if index not in columns.values()
        and name.lower() not in ("", "id", "index")
        and not _MEANINGFUL.fullmatch(name)
        and any(re.match(r"\W*\d", field) for row in rows for field in row[index : index + 1])
    ]
    if len(numeric) > 1:
        raise MazeError(f"{listed([quoted(header[i]) for i in numeric[:4]], 'or')} could be the cost; name one 'cost'")
    for index in numeric:
        builder.warn(f"the column {quoted(header[index])} is taken as the cost")
    return {"cost": numeric[0]} if numeric else {}
