"""Graphs as tables: an edge list, or a matrix with names on both axes. Either may be text, CSV or a spreadsheet."""

import csv
import io
import math
import re
from collections.abc import Mapping, Sequence

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.text import lines_of
from maze_viz.formats.source import Line, Source
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.model import Graph, suggestion, tidy_name
from maze_viz.graphs.task import GraphMoves
from maze_viz.graphs.values import is_number, number_from, written
from maze_viz.text import counted, listed, quoted

Rows = Sequence[tuple[Line, Sequence[str]]]

_USUAL_NAMES = {
    "from": "from source src start origin u tail parent node1 city1 fromnode fromcity sourcenode startnode nodefrom",
    "to": "to target dst dest destination end v head child node2 city2 tonode tocity targetnode endnode nodeto"
    " neighbor neighbour",
    "cost": "cost weight distance dist length km miles time w value edgecost edgeweight",
}
_MAZE_CODE = re.compile(r"[0129]([.,]0*(e\+0+)?)?")
_NO_EDGE = (0, -1, math.inf)
_FORMULA = ("=", "+", "-", "@")


def recognise(source: Source) -> bool:
    return holds_a_graph(_rows(source.lines[:60], sample=True))


def read(source: Source) -> Graph:
    return from_table(_rows(lines_of(source)), source)


def write(graph: Graph) -> bytes:
    """A row for each direction, and each node's rows together, which keeps the order of its children."""
    moves, text = GraphMoves(graph), io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_MINIMAL)
    writer.writerow(_USUAL_NAMES)
    for node, name in enumerate(graph.nodes):
        for child, cost in moves.successors(node):
            writer.writerow([_guarded(name), _guarded(moves.name(child)), written(cost)])
    # Without a mark, Excel takes UTF-8 for the system's own code page.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def holds_a_graph(table: Rows) -> bool:
    """A maze is a table too, so numbers alone count only if several are no maze's codes."""
    rows = [fields for _, fields in _trimmed(table)[1]][:50]
    if not rows:
        return False
    if (_header(rows[0]) and len(rows) > 1) or _is_matrix(rows):
        return True
    cells = [each for fields in rows[1:] or rows for each in fields if each]
    if 3 * sum(bool(_MAZE_CODE.fullmatch(each)) for each in cells) > 2 * len(cells):
        return False
    names = {name for fields in rows for name in fields[:2]}
    are_edges = [len(fields) == 3 and is_number(fields[2]) for fields in rows]
    pairs = all(len(fields) == 2 for fields in rows) and len(rows) > 1
    if not all(
        (any(map(str.isalpha, name)) or is_number(name) or name.isdigit()) and "#" not in name for name in names
    ):
        return False
    if all(map(is_number, names)):
        strange = {each for fields in rows for each in fields if not _MAZE_CODE.fullmatch(each)}
        return len(strange) > 1 and all(are_edges[1:] or are_edges) and len(rows[0]) == 3
    return 2 * sum(are_edges) >= len(rows) or (pairs and len(names) > 2 and not any(map(_could_be_cells, names)))


def from_table(table: Rows, source: Source) -> Graph:
    titles, rows = _trimmed(table)
    for line, fields in titles[:1]:
        source.warn(line, f"{quoted(' '.join(filter(None, fields)))} taken as a title and skipped")
    if not rows:
        raise MazeError("there are no edges; write 'from to cost' on each line")
    builder = GraphBuilder()
    (_read_matrix if _is_matrix([fields for _, fields in rows]) else _read_edges)(rows, builder)
    return builder.build(pair_up=True)


def _could_be_cells(name: str) -> bool:
    return re.search(r"[^\w' -]|^[xX]{2,}|[xX]{2,}$|^[0129]+$", name) is not None


def _rows(lines: Sequence[Line], *, sample: bool = False) -> Rows:
    """The separator is the first that most lines have. Failing that, it is white space."""
    lines = [line for line in lines if line.text and not re.match(r"\s*(#|//|%|sep=.?$)", line.text)]
    texts = [re.sub(r'"[^"]*"', "", line.text[:2000]) for line in lines[:60]]
    separator = next((mark for mark in "\t;,|" if 2 * sum(mark in text for text in texts) > len(texts)), " ")
    rows = []
    for line in lines:
        text = line.text.partition(" #")[0].replace("\t", " ").strip() if separator == " " else line.text
        try:
            fields = next(csv.reader([text[:50_000] if sample else text], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise line.error(f"the row cannot be read: {error}") from error
        rows.append((line, fields))
    return rows


def _trimmed(table: Rows) -> tuple[Rows, Rows]:
    """The title rows, and the rest, without the empty rows and columns round them."""
    rows = [(line, [each.strip() for each in fields]) for line, fields in table if any(map(str.strip, fields))]
    for _, fields in rows:
        while not fields[-1]:
            fields.pop()
    typical = sorted(sum(map(bool, fields)) for _, fields in rows)[len(rows) // 2] if rows else 0
    first = 0
    while first < min(len(rows) - 1, 12) and _is_title(rows[first][1], typical):
        first += 1
    margin = min((next(i for i, each in enumerate(fields) if each) for _, fields in rows[first:]), default=0)
    return rows[:first], [(line, fields[margin:]) for line, fields in rows[first:]]


def _is_title(fields: Sequence[str], typical: int) -> bool:
    """One filled cell above rows of several, or a sentence above short rows."""
    filled = [each for each in fields if each]
    return (len(filled) == 1 < typical) or (
        len(filled) > 3 >= typical
        and not _header(fields)
        and all(fields)
        and not any(map(is_number, filled))
        and any(len(each) > 2 and each.islower() for each in filled)
    )


def _header(fields: Sequence[str]) -> dict[str, int]:
    """The columns, if their names are the usual ones."""
    words = [re.sub(r"\(.*\)|[\W_]|(?<=.)id$", "", each.lower()) for each in fields[:100]]
    columns = {}
    for role, names in _USUAL_NAMES.items():
        if found := [words.index(name) for name in names.split() if name in words]:
            columns[role] = found[0]
    is_edge = len(fields) > 2 and is_number(fields[2])  # Such as 'start end 5'.
    return columns if {"from", "to"} <= columns.keys() and not is_edge else {}


def _read_edges(rows: Rows, builder: GraphBuilder) -> None:
    (first_line, first), columns = rows[0], _header(rows[0][1])
    has_header = bool(columns) or (
        len(first) > 2 and len(rows) > 1 and not any(map(is_number, first[2:])) and not re.search(r"\d", first[2])
    )
    with builder.at(f"line {first_line.number}"):
        if columns and "cost" not in columns:
            columns |= _cost_column(rows, columns, builder)
        elif has_header and not columns:
            builder.warn(f"{quoted(', '.join(first))} taken as a header for from, to and cost")
    widest = len(first) if columns else 3
    columns = columns or {"from": 0, "to": 1, "cost": 2}
    has_costs = "cost" in columns and any(len(fields) > columns["cost"] for _, fields in rows)
    for line, fields in rows[has_header:]:
        with builder.at(f"line {line.number}"):
            values = {role: fields[index] if index < len(fields) else "" for role, index in columns.items()}
            if len(fields) > widest:
                raise MazeError(f"the row has {len(fields)} fields, not {widest}; quote a name that holds a separator")
            if not (values["from"] and values["to"]):
                raise MazeError(f"{quoted(' '.join(fields))} is not an edge; write 'from to cost'")
            if has_costs and not values["cost"]:
                raise MazeError("this edge has no cost, and others have; give it one")
            builder.edge(_unguarded(values["from"]), _unguarded(values["to"]), values["cost"] if has_costs else 1)


def _cost_column(rows: Rows, columns: Mapping[str, int], builder: GraphBuilder) -> dict[str, int]:
    """Where no column has a usual name for the cost, the only one that holds numbers."""
    header, first = rows[0][1], rows[min(1, len(rows) - 1)][1]
    numeric = [i for i, each in enumerate(first[: len(header)]) if is_number(each) and i not in columns.values()]
    numeric = [i for i in numeric if header[i].lower() not in ("", "id", "index")]
    if len(numeric) > 1:
        raise MazeError(f"{listed([quoted(header[i]) for i in numeric[:4]], 'or')} could be the cost; name one 'cost'")
    for index in numeric:
        builder.warn(f"the column {quoted(header[index])} is taken as the cost")
    return {"cost": numeric[0]} if numeric else {}


def _column_names(rows: Sequence[Sequence[str]]) -> Sequence[str]:
    """Where spaces part the fields, the empty corner is not there."""
    return rows[0] if rows[0][0] == rows[1][0] else rows[0][1:]


def _is_matrix(rows: Sequence[Sequence[str]]) -> bool:
    """Distinct names along the top, which come again down the side."""
    if len(rows) < 2 or len(rows[0]) < 2:
        return False
    across, down = _column_names(rows), [fields[0] for fields in rows[1:]]
    distinct = len(set(across)) == len(across) > 1 and len(set(down)) == len(down)
    values = [each for fields in rows[1:4] for each in fields[1:] if each.strip("-")]
    if any(map(is_number, across)) and rows[0][0]:  # Numbers can be names only beside an empty corner.
        return False
    return (
        distinct
        and 2 * len(set(down) & set(across)) > len(down)
        and 2 * sum(map(is_number, values)) >= len(values)
        and len(down) > 1
    )


def _read_matrix(rows: Rows, builder: GraphBuilder) -> None:
    with builder.at(f"line {rows[0][0].number}"):
        across = [builder.node(name) for name in _column_names([fields for _, fields in rows[:2]])]
    known, has_corner = set(across), rows[0][1][0] != rows[1][1][0]
    for line, (name, *values) in rows[1:]:
        with builder.at(f"line {line.number}"):
            if tidy_name(name) not in known:
                builder.warn(f"the row {quoted(name)} has no column{suggestion(name, across)}")
            if len(values) > len(across) or (len(values) < len(across) and not has_corner):
                raise MazeError(f"the row has {counted(len(values), 'value')} for {len(across):,} columns")
            for target, value in zip(across, values, strict=False):
                if value not in ("", "0", "-1", "-") and number_from("cost", value) not in _NO_EDGE:
                    builder.edge(name, target, value)


def _guarded(name: str) -> str:
    """A spreadsheet must not run it as a formula, nor this reader take it for a comment."""
    return "'" + name if name.lstrip("'").startswith((*_FORMULA, "#", "//", "%")) else name


def _unguarded(name: str) -> str:
    return name[1:] if _guarded(name[1:]) == name else name
