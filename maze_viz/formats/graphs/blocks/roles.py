"""Telling the rows of edges from the rows of nodes, where no header does."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from maze_viz.formats.graphs.blocks.edge_list import TypedEdge
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.graphs.blocks.spaced_names import with_spaced_names
from maze_viz.formats.graphs.direction import is_two_way
from maze_viz.formats.stored import SETTING_KEYS
from maze_viz.text import quoted
from maze_viz.worlds.graph.values import is_number

_JOINED_ENDS = re.compile(r"(.+?)\s+(?:-|–|to)\s+(.+)|([^\s-]+)[ –-]([^\s-]+)")
_NODE_SECTIONS = ("nodes", "names", "h", "positions")


@dataclass
class Roles:
    edges: list[TypedEdge] = field(default_factory=list)
    edge_rows: int = 0
    nodes: list[Row] = field(default_factory=list)
    others: list[Row] = field(default_factory=list)  # Counts, a start and a goal, titles and slips.


def roles_of(rows: Sequence[Row], *, has_edges: bool) -> Roles:
    """`has_edges` says that a table or a matrix has given the edges already."""
    rows = _with_h_apart(with_spaced_names([_without_dash(row) for row in rows if set(row.fields) != {"-1"}]))
    if not has_edges and not any(_is_weighted(row) or (row.mark and row.shape not in ("w", "wn")) for row in rows):
        rows = [_with_ends_apart(row) for row in rows]
    strays = _strays(rows)
    nodes = {*_node_rows(rows, has_edges), *_numbered_nodes(rows)} - strays
    rest = [row for row in rows if row not in nodes and row not in strays and not (has_edges and "w" not in row.shape)]
    is_weighted = has_edges or any(map(_is_weighted, rest))
    edges = _listed(rest, is_weighted) | _adjacent(rest, is_weighted)
    roles = Roles(edge_rows=len(edges))
    for row in rows:
        if row in edges:
            roles.edges += edges[row]
        else:
            (roles.nodes if row in nodes else roles.others).append(row)
    return roles


def _without_dash(row: Row) -> Row:
    """As in 'A - B' and 'A to B'."""
    is_joined = len(row.fields) in (3, 4) and row.fields[1] in ("-", "–", "to") and not row.is_delimited
    return replace(row, fields=(row.fields[0], *row.fields[2:])) if is_joined else row


def _with_h_apart(rows: list[Row]) -> list[Row]:
    """As in 'A 7 B 3 C 4': a node, its h, and its children with their costs."""
    alike = [row for row in rows if re.fullmatch("(wn)+", row.shape) and not row.section and not row.mark]
    heads = {row.fields[0] for row in alike}
    children = [name for row in alike for name in row.fields[2::2]]
    if len(heads) < len(alike) or not children or not heads.issuperset(children):
        return rows
    parts = {
        row: [
            replace(row, fields=row.fields[:2], section="h"),
            replace(row, fields=row.fields[:1] + row.fields[2:], mark=":"),
        ]
        for row in alike
    }
    return [part for row in rows for part in parts.get(row, [row])]


def _with_ends_apart(row: Row) -> Row:
    """As in 'A-B 3' and 'A B: 3'. In a file with other edges, these would be names with a dash or a space."""
    found = _JOINED_ENDS.fullmatch(row.fields[0])
    if not found or row.shape not in ("w", "wn") or row.section in _NODE_SECTIONS:
        return row
    return replace(row, fields=(*filter(None, found.groups()), *row.fields[1:]), mark="")


def _is_weighted(row: Row) -> bool:
    return row.section not in _NODE_SECTIONS and bool(re.match(r"..n|wnw$|nww$", row.shape)) and not row.mark


def _strays(rows: Sequence[Row]) -> set[Row]:
    """Rows of words at the top or the foot that share none with the other rows, such as 'Author: Ann' or 'Sheet 3'."""
    counts = Counter(word.casefold() for row in rows for word in set(row.words))
    shapes = Counter(row.shape for row in rows)
    is_delimited = 2 * sum(row.is_delimited for row in rows) > len(rows)

    def is_stray(index: int) -> bool:
        row = rows[index]
        words = [word for word in row.words if not is_number(word)]
        is_apart = any(each.is_after_gap for each in rows[index : index + 2]) or is_delimited != row.is_delimited
        is_like_others = "n" in row.shape and not is_apart and shapes[row.shape] > 1
        is_like_data = is_like_others or row.mark not in ("", ":") or row.section in _NODE_SECTIONS
        is_alone = all(counts[word.casefold()] == 1 for word in words)
        return len(rows) > 2 and not is_like_data and is_alone and any(len(word) > 2 for word in words)

    top = itertools.takewhile(is_stray, range(min(12, len(rows) - 1)))
    foot = itertools.takewhile(is_stray, range(len(rows) - 1, 0, -1))
    return {rows[index] for index in (*top, *foot)}


def _node_rows(rows: Sequence[Row], has_edges: bool) -> list[Row]:
    """Those under a heading for nodes, and those of a name and numbers, unless numbers name nodes too."""
    free = [row for row in rows if row.section not in _NODE_SECTIONS]
    widest = max((len(row.fields) for row in free if row.shape[0] == "n"), default=0)
    sources = {row.fields[0] for row in free if row.shape[0] == "n" and (len(row.fields) == widest > 1 or row.mark)}
    found = [row for row in rows if row.section in _NODE_SECTIONS and _fits_a_node(row)]
    for shape in ("wn", "wn{2,3}"):
        alike = [row for row in free if re.fullmatch(shape, row.shape) and row.mark in ("", ":")]
        is_distinct = len({row.fields[0] for row in alike}) == len(alike) or shape == "wn"
        has_numbered_edges = not has_edges and widest == len(alike[0].fields) if alike else False
        if is_distinct and not (has_numbered_edges and any(row.fields[1] in sources for row in alike)):
            found += alike
    return found


def _fits_a_node(row: Row) -> bool:
    """A section of nodes may be followed by edges with no heading of their own."""
    is_an_edge = row.mark not in ("", ":") or (row.shape == "wwn" and row.is_delimited)
    return (
        not is_an_edge and (row.shape != "wwn" or row.section == "h") and (row.shape != "ww" or row.section == "names")
    )


def _numbered_nodes(rows: Sequence[Row]) -> list[Row]:
    """Rows 'number x y' look like edges. They are nodes if they are set apart, and list each node of the edges once."""
    triples = [row for row in rows if row.shape == "nnn" and not row.section]
    firsts = [row.fields[0] for row in triples]
    is_numbering = firsts in ([str(base + index) for index in range(len(firsts))] for base in (0, 1))
    if is_numbering and len(firsts) > 3 and 4 * sum(row.fields[1] in firsts for row in triples) <= len(firsts):
        return triples  # As edges, they would hardly meet.
    counts = [int(each) for row in rows[:3] if row.shape in ("n", "nn") for each in row.fields if each.isdigit()]
    cuts = [
        index
        for index, (above, row) in enumerate(itertools.pairwise(triples), 1)
        if row.line.number > above.line.number + 1 or row.mark != above.mark or index in counts
    ]
    for cut in cuts[:4]:
        for nodes, edges in ((triples[:cut], triples[cut:]), (triples[cut:], triples[:cut])):
            names = {row.fields[0] for row in nodes}
            is_complete = len(names) == len(nodes) and all(names.issuperset(row.fields[:2]) for row in edges)
            is_counted = len(nodes) in counts and len(edges) in counts
            if is_complete and (is_counted or not names.issuperset(row.fields[1] for row in nodes)):
                return nodes
    return []


def _listed(rows: Sequence[Row], is_weighted: bool) -> dict[Row, list[TypedEdge]]:
    """The rows of one edge each."""
    rows = [row for row in rows if not row.mark]
    has_numbered_nodes = any(row.shape == "nnn" for row in rows)
    edges = {}
    for row in rows:
        fields, shape = list(row.fields), row.shape
        two_way = is_two_way(fields[-1]) if len(fields) == 3 + is_weighted else None
        if two_way is not None:
            fields, shape = fields[:-1], shape[:-1]
        if shape in ("wnw", "nww") and not has_numbered_nodes:
            fields.append(fields.pop(shape.index("n")))
        if len(fields) == 2 + is_weighted and all(fields) and (not is_weighted or is_number(fields[2])):
            edges[row] = [TypedEdge(row.line, fields[0], fields[1], "".join(fields[2:]), two_way)]
    return edges


def _adjacent(rows: Sequence[Row], is_weighted: bool) -> dict[Row, list[TypedEdge]]:
    """The rows that give the edges out of a node, such as 'A: B 3, C 4', 'A -> B' and 'A B 3 C 4'."""
    heads = Counter(row.fields[0] for row in rows)
    is_outgoing = max(heads.values(), default=0) == 1  # Where a node has several rows, they are a list of edges.
    is_list = is_outgoing and not is_weighted

    settings = SETTING_KEYS if any(row.mark not in ("", ":") for row in rows) else {}  # They are for `.graph`.

    def is_bare(row: Row) -> bool:
        has_costs = re.fullmatch("w(wn){2,}", row.shape)
        return bool(
            has_costs or (is_list and len(row.fields) > 2 and 2 * len(heads.keys() & row.fields) > len(row.fields))
        )

    bare = {row for row in rows if not row.mark and is_bare(row)}
    # Beside bare rows, those with one child or none are of the same kind.
    short = {row for row in rows if bare and re.fullmatch("w(wn)?" if is_weighted else "ww?|nn?", row.shape)}
    chosen = [
        row for row in rows if (row.mark and row.fields[0].lower() not in settings) or row in bare or row in short
    ]
    are_pairs = _are_pairs([row for row in chosen if set(row.shape[1:]) == {"n"}], set(heads))
    edges, names = {}, set(heads)
    for row in chosen:
        head, two_way = row.fields[0], {"--": True, "->": False, "<-": False}.get(row.mark)
        children = _children(row, are_pairs, names) or [("", "")]
        ends = [(child, head, cost) if row.mark == "<-" else (head, child, cost) for child, cost in children]
        edges[row] = [TypedEdge(row.line, *each, two_way, is_outgoing) for each in ends]
    return edges


def _are_pairs(rows: Sequence[Row], heads: set[str]) -> bool:
    """Whether numbers such as those of '1: 2 5 3 4' are children and costs, or children alone."""
    if any(row.is_paired for row in rows) or any(row.mark not in ("", ":") and len(row.fields) == 3 for row in rows):
        return all(len(row.fields) % 2 for row in rows) or any(row.is_paired for row in rows)
    values = [row.fields[1:] for row in rows]
    if any(len(each) % 2 for each in values) or all(map(heads.issuperset, values)):
        return False
    if any("," in row.line.text for row in rows):
        return False
    if not all(heads.issuperset(each[::2]) for each in values):
        raise rows[0].line.error(
            "these numbers could be children, or children and costs; write '1: 2, 3' or '1: (2, 3)'"
        )
    return True


def _children(row: Row, are_pairs: bool, heads: set[str]) -> list[tuple[str, str]]:
    fields, shape = row.fields[1:], row.shape[1:]
    if any(re.search(r"->|--|→|<-", each) for each in fields):
        raise row.line.error("write one edge a line, as in 'A -> B: 3'")
    if re.fullmatch("(wn)+", shape) or (re.fullmatch("(.n)+", shape) and (are_pairs or row.is_paired)):
        return list(zip(fields[::2], fields[1::2], strict=True))
    if re.fullmatch("(nw)+", shape) and row.is_paired:
        return list(zip(fields[1::2], fields[::2], strict=True))
    if len(set(shape)) > 1 or (are_pairs and "n" in shape) or row.is_paired:
        raise row.line.error(f"{quoted(row.line.text)} is not understood; write a node's edges as 'A: B 3, C 4'")
    is_spaced = len(fields) == 1 and fields[0] not in heads and row.mark == ":"
    return [(child, "") for child in (row.words[len(row.fields[0].split()) :] if is_spaced else fields)]
