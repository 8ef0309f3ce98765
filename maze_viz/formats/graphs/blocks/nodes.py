"""Rows that give a node its h or its position."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.graphs.costs import plain_word
from maze_viz.formats.source import Line
from maze_viz.text import quoted, suggestion
from maze_viz.worlds.graph.builder import GraphBuilder

_COLUMNS = {
    "h": r"h|hn|hvalue|.*heuristi[ck].*|sld|straightline.*|estimate",
    "x": r"x|xcoord\w*|lon|lng|long|longitude",
    "y": r"y|ycoord\w*|lat|latitude",
    "name": r"(node|name|city|state|vertex|place|town|label)(name|id)?|id",
}
_IN_ORDER = {1: ("name",), 2: ("name", "h"), 3: ("name", "x", "y"), 4: ("name", "x", "y", "h")}


class TypedNode(NamedTuple):
    line: Line
    name: str
    h: str = ""
    x: str = ""
    y: str = ""
    heading: str = ""  # Any that announces it. Without one, it could be an edge that has lost a name.


def node_columns(fields: Sequence[str]) -> dict[str, int]:
    """Where the name, h, x and y are, if these fields are the header of a table of nodes."""
    words = [plain_word(each) for each in fields[:20]]
    columns = {
        role: found[0]
        for role, pattern in _COLUMNS.items()
        if (found := [index for index, word in enumerate(words) if re.fullmatch(pattern, word)])
    }
    if words[:1] == ["id"] and set(columns) == {"name", "h"} and len(words) == 3:  # As in 'id,city,h'.
        columns["name"] = 3 - columns["h"]
    has_values = "h" in columns or {"x", "y"} <= columns.keys()
    is_named = "name" in columns or words[:1] == [""]
    return {"name": 0} | columns if has_values and is_named and not re.search(r"\d", "".join(fields)) else {}


def nodes_in(row: Row) -> list[TypedNode]:
    return [node._replace(heading=row.header.line.text if row.header else row.section) for node in _nodes_in(row)]


def _nodes_in(row: Row) -> Iterator[TypedNode]:
    fields = row.fields
    if row.header:
        columns = node_columns(row.header.fields)
        if len(fields) > len(row.header.fields):
            fields = _with_one_name(row)
        if len(fields) > len(row.header.fields):
            raise row.line.error(f"the row has {len(fields)} fields, not {len(row.header.fields)}")
        values = {role: fields[index] for role, index in columns.items() if index < len(fields)}
        if not values.get("name"):
            raise row.line.error("a node has no name")
        # Latitude grows upward, and y downward.
        is_latitude = "y" in values and plain_word(row.header.fields[columns["y"]]).startswith("lat")
        yield TypedNode(row.line, **values | ({"y": f"-{values['y']}".removeprefix("--")} if is_latitude else {}))
    elif row.section == "names" or set(row.shape) == {"w"}:
        has_commas = re.search("[,;]", row.line.text)
        yield from (TypedNode(row.line, name) for name in (fields if has_commas else row.words))
    elif re.fullmatch("(w+n){2,}", row.shape):
        spans = (found.span() for found in re.finditer("w+", row.shape))
        yield from (TypedNode(row.line, " ".join(fields[first:stop]), fields[stop]) for first, stop in spans)
    elif row.section == "h" and re.fullmatch("(.n)+", row.shape):
        yield from (TypedNode(row.line, name, h) for name, h in zip(fields[::2], fields[1::2], strict=True))
    elif len(fields := _with_one_name(row)) in _IN_ORDER and "w" not in row.shape[len(row.shape) - len(fields) + 1 :]:
        yield TypedNode(row.line, **dict(zip(_IN_ORDER[len(fields)], fields, strict=True)))
    else:
        raise row.line.error(f"{quoted(row.line.text)} is not a node; write 'name h' or 'name x y'")


def add_nodes(nodes: Sequence[TypedNode], linked: Sequence[str], builder: GraphBuilder) -> None:
    """`linked` has the nodes that the edges name."""
    with_h = {node.name.casefold() for node in nodes if node.h}
    lacking, known = [name for name in linked if name.casefold() not in with_h], {*map(str.casefold, linked)}
    for name in linked:
        builder.node(name)
    for node in nodes:
        with builder.at(f"line {node.line.number}"):
            if node.h and node.name.casefold() not in known and (nearest := suggestion(node.name, lacking[:200])):
                raise MazeError(f"{quoted(node.name)} is in no edge{nearest}")
            if node.h and not node.heading and 2 * len(with_h) < len(linked) - 1:
                raise MazeError(f"{quoted(node.line.text.strip())} is not an edge; write 'from to cost', or 'h(A) = 4'")
            builder.node(node.name)
            if node.h:
                builder.h(node.name, node.h)
            if node.x or node.y:
                builder.position(node.name, node.x, node.y)


def _with_one_name(row: Row) -> tuple[str, ...]:
    """The words before the first number are one name, such as Rimnicu Vilcea."""
    length = 1 if row.is_delimited else max(1, row.shape.find("n"))
    return (" ".join(row.fields[:length]), *row.fields[length:])
