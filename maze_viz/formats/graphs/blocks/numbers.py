"""Short rows beside the blocks: counts, which are checked, and a start and a goal with no words to say so."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.source import Source
from maze_viz.text import counted, quoted

_KINDS = ("nodes", "edges", "node rows")


@dataclass(frozen=True)
class Sizes:
    """What a count could be a count of, and where that stands."""

    names: Collection[str]
    edges: int
    node_rows: int = 0
    edge_lines: range = range(0)
    last_line: int = 0  # Of the last block.
    is_matrix: bool = False

    def fits(self, kind: str, text: str, *, is_paired: bool = False) -> bool:
        """`is_paired` is for a count of nodes beside a right count of edges, which makes it surer."""
        count = int(text) if text.isdecimal() and len(text) < 10 else -1
        if kind != "nodes":
            return 0 < count == (self.edges if kind == "edges" else self.node_rows)
        # Numbered nodes, from 0 or from 1, may include some that are in no edge.
        are_numbered = all(name.isdecimal() and len(name) < 10 for name in self.names)
        beyond = count - max(map(int, self.names), default=0) if are_numbered else -1
        return count == len(self.names) or 0 <= beyond <= (len(self.names) if is_paired else 1)


def counts_like_edges(rows: Sequence[Row]) -> list[Row]:
    """A first row 'n m' over m pairs of numbers, with any last row 'start goal'. Or 'n m start' over m triples."""
    top = next((index for index, row in enumerate(rows[:12]) if row.shape in ("nn", "nnn")), len(rows))
    data = [row for row in rows[top:] if not row.mark and row.section not in ("h", "positions")]
    if len(data) < 3 or not data[0].fields[1:] or not data[0].fields[1].isdecimal():
        return []
    first, *rest = data
    # Where nodes have names, numbers can only count.
    if first.shape == "nn" and all(row.shape == "ww" for row in rest):
        is_one_over = len(rest) == int(first.fields[1][:10]) + 1
        return [first, rest[-1]] if is_one_over else [first]
    count, width = int(first.fields[1][:10]), len(first.fields)
    alike = [row for row in rest if len(row.fields) == width]
    names = {name for row in alike[:count] for name in row.fields[:2]}
    is_counted = len(alike) == count or (width == 2 and len(alike) == count + 1)
    if (
        not is_counted
        or any(len(row.fields) > width and "w" not in row.shape for row in rest)
        or any("w" in row.shape for row in alike)
        or not Sizes(names, 0).fits("nodes", first.fields[0], is_paired=width == 2 and len(alike) == count)
    ):
        return []
    if width == 3 and first.fields[1] in names:
        raise first.line.error("this could be an edge, or the numbers of nodes and edges; add a header 'from to cost'")
    return [first, *alike[count:]]


def check_count(row: Row, sizes: Sizes) -> None:
    """Of a line such as 'Edges: 10'."""
    if not sizes.fits(row.section, row.fields[0]):
        found = sizes.edges if row.section == "edges" else len(sizes.names)
        raise row.line.error(f"this gives {row.fields[0]} {row.section}, but there are {found:,}")


def ends_among(rows: Sequence[Row], sizes: Sizes, source: Source) -> list[tuple[str, Row]]:
    """The start and the goals. Every other row must be counts, or mark the end."""
    unused = list(_KINDS)
    named: list[Row] = []
    for index, row in enumerate(rows):
        is_an_end_marker = set(row.fields) == {"0"} and len(row.fields) > 1
        lists_the_nodes = len(row.fields) > 2 and sorted(row.fields) == sorted(sizes.names)
        counts_the_graphs = row.fields == ("1",) and index == 0 and [each.shape for each in rows[1:2]] == ["nn"]
        if is_an_end_marker or lists_the_nodes or (counts_the_graphs and rows[1].line.number < sizes.edge_lines.start):
            continue
        kinds = _counted_by(row, sizes, unused) if row.line.number < sizes.last_line else ()
        unused = [kind for kind in unused if kind not in kinds]
        named += [replace(row, fields=row.fields[len(kinds) :])] if row.fields[len(kinds) :] else []
    for row in named:
        is_asked_for = (
            "w" in row.shape
            and source.hints.start in (None, row.fields[0])
            and source.hints.end in (None, row.fields[-1])
        )
        _check_is_apart(
            row, sizes, is_expected=len(unused) < len(_KINDS) or len(named) > 1 or sizes.is_matrix or is_asked_for
        )
    names = [replace(row, fields=(name,)) for row in named for name in row.fields]
    if len(names) > 2 and (len(named) != 2 or len(named[0].fields) > 1):
        raise named[-1].line.error(f"{quoted(named[-1].line.text)} is not understood; write 'start: A' and 'goal: B'")
    if names:
        goal = f", and {quoted(names[1].fields[0])} as a goal" if names[1:] else ""
        source.warn(named[0].line, f"{quoted(names[0].fields[0])} is taken as the start{goal}")
    return [("goal" if index else "start", row) for index, row in enumerate(names)]


def _counted_by(row: Row, sizes: Sizes, unused: list[str]) -> tuple[str, ...]:
    """What the first fields of a row count. Any others are a start and a goal, as in 'n m start goal'."""
    if len(row.fields) == 1:
        orders: list[tuple[str, ...]] = [(kind,) for kind in unused]
    else:
        orders = [("nodes", "edges")]
        if row.fields[1] == str(len(sizes.names)):  # The other way round, or the two sides of a matrix.
            orders += [("edges", "nodes"), ("nodes", "nodes")]
        orders = [*orders, ("nodes",)] if len(row.fields) == 3 else orders
    fits = partial(sizes.fits, is_paired=len(row.fields) > 1 and sizes.fits("edges", row.fields[1]))
    fitting = (kinds for kinds in orders if set(kinds) <= set(unused) and all(map(fits, kinds, row.fields)))
    return next(fitting, ())


def _check_is_apart(row: Row, sizes: Sizes, *, is_expected: bool) -> None:
    """A start and a goal look like an edge that has lost its cost, or like a wrong count."""
    text, lines = quoted(row.line.text.strip()), sizes.edge_lines
    are_nodes = {name.casefold() for name in sizes.names}.issuperset(map(str.casefold, row.fields))
    ends_the_list = row.line.number == lines.stop and len(row.fields) > 1 and not (is_expected and are_nodes)
    if len(row.fields) == 2 and (ends_the_list or row.line.number in lines) and not row.mark:
        raise row.line.error("this edge has no cost, and others have; give it one, or write 'start: A' and 'goal: B'")
    if len(row.fields) > 3 and "n" in row.shape:
        raise row.line.error(f"the row has {len(row.fields)} fields, not 3; quote a name that holds a space or a comma")
    if (
        "w" not in row.shape
        and len(row.fields) < 3
        and not (are_nodes and (is_expected or row.line.number > lines.stop))
    ):
        found = f"{counted(len(sizes.names), 'node')} and {counted(sizes.edges, 'edge')}"
        raise row.line.error(f"{text} is no edge, and no count either, since there are {found}")
    if row.line.number in lines or not are_nodes:
        raise row.line.error(f"{text} is not understood; write an edge as 'from to cost'")
