"""An adjacency matrix, with names on its top, its side, both or neither. A row is where its edges begin."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from maze_viz.formats.graphs.blocks.edge_list import TypedEdge
from maze_viz.formats.graphs.blocks.nodes import TypedNode, node_columns
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.source import Line, Source
from maze_viz.text import counted, quoted, suggestion
from maze_viz.worlds.graph.values import is_number

_MARKS = {"", "-", "–", "—", "x", ".", "_", "none", "null", "nan", "na", "n/a"}  # Of no edge.
_NO_LOOP = ("0", "-1", "∞", "x", "")  # What may stand on the diagonal, as `_kind` spells it.
_SENTINEL = re.compile(r"9{3,}|10{6,}|1e\+?\d+|2147483647")  # What programs write for infinity.


@dataclass(frozen=True)
class Matrix:
    rows: Sequence[Row]  # All that it takes up.
    across: Sequence[str]  # Its names, if it has any.
    down: Sequence[str]
    values: Sequence[tuple[Line, Sequence[str]]]
    h: Sequence[TypedNode] = ()  # From a last column.
    is_transposed: bool = False  # Its corner says 'to\from', so a column is where its edges begin.


def find_matrix(rows: Sequence[Row], *, least: int, may_loop: bool = False) -> Matrix | None:
    """`least` is the side of the smallest square of bare numbers that counts, since three could be three edges."""
    for index, row in enumerate(rows):
        above = rows[index - 1] if index else None
        is_new_block = not above or row.is_after_gap or above.shape != row.shape or (index == 1 and not may_loop)
        if is_new_block and (found := _named(rows[index:]) or _square(rows[index:], least, may_loop)):
            return found
    return None


def begins_a_matrix(rows: Sequence[Row]) -> bool:
    """Whether the first few wide rows have a matrix's empty diagonal. Most mazes do not, and need not be read on."""
    wide = [row.words for row in rows if 2 * len(row.words) > max(len(each.words) for each in rows)]
    has_names = len(set(wide[0])) == len(wide[0]) or not _is_value(wide[-1][0])
    diagonal = [_kind(value) for index, values in enumerate(wide) for value in values[index : index + 1]]
    return has_names or all(each in _NO_LOOP or _SENTINEL.fullmatch(each) for each in diagonal)


def edges_of(matrix: Matrix, names: Sequence[str], source: Source) -> list[TypedEdge]:
    """`names` are for a matrix that has none of its own."""
    across, down = matrix.across or matrix.down or names, matrix.down or matrix.across or names
    known = {name.casefold(): name for name in across} | {name: name for name in across}
    cells = []
    for name, (line, values) in zip(down, matrix.values, strict=True):
        if name.casefold() not in known:
            raise line.error(f"the row {quoted(name)} has no column{suggestion(name, across)}")
        if len(values) > len(across):
            raise line.error(f"the row has {counted(len(values), 'value')} for {len(across):,} columns")
        padded = [*values, *[""] * (len(across) - len(values))]
        cells += [
            TypedEdge(line, known.get(name) or known[name.casefold()], target, value)
            for target, value in zip(across, padded, strict=True)
        ]
    if len(down) < len(across) - 1:  # A goal, from which no edge leads, may be left out.
        raise matrix.values[-1][0].error(
            f"there are {len(down):,} rows for {len(across):,} columns; it may be cut short"
        )
    if matrix.is_transposed:
        cells = [cell._replace(source=cell.target, target=cell.source) for cell in cells]
    between = [cell for cell in cells if cell.source != cell.target]
    absent = _marks_of_no_edge(between, source)
    # Half a table of distances, with the other half left empty, may stand for both directions.
    order = {name.casefold(): index for index, name in enumerate(across)}
    halves = {order[cell.source.casefold()] < order[cell.target.casefold()] for cell in between if cell.cost}
    return [
        cell._replace(is_outgoing=len(halves) > 1)
        for cell in cells
        if _kind(cell.cost) not in absent and (cell.source != cell.target or _kind(cell.cost) not in _NO_LOOP)
    ]


def _marks_of_no_edge(cells: Sequence[TypedEdge], source: Source) -> set[str]:
    """0 means no edge only where nothing else does."""
    counts = Counter(_kind(cell.cost) for cell in cells)
    marks = {kind for kind in counts if kind in ("", "x", "-1", "∞")}
    sentinels = [kind for kind in counts if _SENTINEL.fullmatch(kind) and counts[kind] > 1]
    largest = max(filter(str.isdecimal, counts), key=lambda kind: (len(kind), kind), default="")
    if not sentinels and re.fullmatch("99|10{2,5}", largest) and "0" not in counts and 3 * counts[largest] > len(cells):
        sentinels = [largest]
    if len(sentinels) == 1 and not marks:
        source.warn(None, f"{sentinels[0]} is taken to mean no edge")
        marks = set(sentinels)
    if "0" in counts and marks and (len(marks) > 1 or "" in marks or counts["0"] >= counts[min(marks)]):
        line = next(cell.line for cell in cells if _kind(cell.cost) == "0")
        raise line.error("0 could be an edge that costs nothing, or no edge; mark every missing edge in one way")
    return marks or {"0"}


@lru_cache(1024)
def _kind(value: str) -> str:
    """One spelling for each kind of value that may mean no edge."""
    if not is_number(value):
        return "x" if value and value.lower() in _MARKS else value
    number = float(value.replace(",", ".").replace("−", "-").replace("∞", "inf"))
    return {0: "0", -1: "-1", math.inf: "∞"}.get(number, value.lower().removesuffix(".0"))


def _is_value(field: str) -> bool:
    return is_number(field) or field.lower() in _MARKS


def _named(rows: Sequence[Row]) -> Matrix | None:
    """Distinct names along the top, which come again down the side."""
    if len(rows) < 3 or len(top := rows[0].words) < 2 or rows[0].is_paired or rows[0].mark not in ("", ":"):
        return None
    across = top if top[0].casefold() == rows[1].words[0].casefold() else top[1:]
    body = []
    for row in rows[1 : 1 + len(across)]:
        values, is_named_above = row.words[1:], row.words[0] in across
        if (row.is_after_gap and not is_named_above) or 2 * sum(map(_is_value, values)) < len(values) + (
            len(values) == 2
        ):
            break
        body.append(row)
    if len(body) < 2:
        return None
    down = [row.words[0] for row in body]
    is_numbered = list(across[: len(down)]) == down and (not is_number(top[0]) or len(body[0].words) > len(top))
    if top[0] and any(map(is_number, across)) and not is_numbered:
        return None  # The first row is an edge, or a maze's.
    if any(len(row.words) > len(across) + 1 for row in body) and any(map(is_number, across)):
        return None
    is_distinct = len(set(across)) == len(across) > 1 and len(set(down)) == len(down)
    if not is_distinct or 2 * len({*map(str.casefold, down)} & {*map(str.casefold, across)}) <= len(down):
        return None
    for row in (row for row in body if not row.is_delimited and len(row.words) <= len(across)):
        # Spaces do not show which cells are empty, but for those of a lower triangle.
        if len(body) < len(across) or any(map(is_number, across)) or max(len(each.words) for each in body) < 3:
            return None
        if [len(each.words) for each in body] != list(range(len(body[0].words), len(body[0].words) + len(body))):
            raise row.line.error(f"the row has {counted(len(row.words) - 1, 'value')} for {len(across):,} columns")
    side = len(across) - (across[-1] not in down and "h" in node_columns(["name", across[-1]]))
    h = [
        TypedNode(row.line, row.words[0], value, heading="h")
        for row in body
        for value in row.words[side + 1 : len(across) + 1]
    ]
    cells = [(row.line, row.words[1 : side + 1] + row.words[len(across) + 1 :]) for row in body]
    is_transposed = bool(re.fullmatch(r"(?i)(to|target|dest\w*)\W+(from|source|origin)", top[0]))
    return Matrix([rows[0], *body], across[:side], down, cells, h, is_transposed)


def _square(rows: Sequence[Row], least: int, may_loop: bool) -> Matrix | None:
    """As many rows as each has values, with no edge from a node to itself. Names may stand above or before them."""
    top = rows[0].words
    has_top = len(rows) > 2 and not any(map(_is_value, top[1:])) and len(set(top)) == len(top) > 2
    first = rows[has_top].words
    has_side = not has_top and not _is_value(first[0])
    side = len(first) - has_side
    body = rows[has_top : has_top + side]
    values = [row.words[has_side:] for row in body]
    if not any(is_number(value) for each in values for value in each) or any(
        " - " in row.fields[0] or row.is_paired for row in body
    ):
        return None
    if side < (3 if has_top or has_side else least) or len(body) < side or (has_top and len(top) - side not in (0, 1)):
        return None
    if not all(len(each) == side and all(map(_is_value, each)) for each in values):
        return None
    more = [row for row in rows[has_top + side :][:2] if len(row.words) == len(first) and _is_value(row.words[-1])]
    has_loops = any(_kind(each[index]) not in _NO_LOOP for index, each in enumerate(values))
    has_loops &= len({each[index] for index, each in enumerate(values)}) > 1 or not _SENTINEL.fullmatch(values[0][0])
    down = [row.words[0] for row in body] if has_side else []
    if len(more) > 1 or (has_loops and not may_loop) or len(set(down)) < len(down):  # One more row may be h.
        return None
    across = top[len(top) - side :] if has_top else ()
    return Matrix(rows[: has_top + side], across, down, list(zip((row.line for row in body), values, strict=True)))
