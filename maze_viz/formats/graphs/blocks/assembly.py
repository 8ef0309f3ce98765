"""Putting a graph together from the blocks of a file."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from maze_viz.core.world import Comment
from maze_viz.errors import MazeError
from maze_viz.formats.graphs.blocks.adjacency import Matrix, edges_of, find_matrix
from maze_viz.formats.graphs.blocks.edge_list import TypedEdge, edge_columns, read_edge_table
from maze_viz.formats.graphs.blocks.nodes import TypedNode, add_nodes, nodes_in
from maze_viz.formats.graphs.blocks.numbers import Sizes, check_count, counts_like_edges, ends_among
from maze_viz.formats.graphs.blocks.outline import outline_of, said_in_words
from maze_viz.formats.graphs.blocks.roles import roles_of
from maze_viz.formats.graphs.blocks.rows import Row
from maze_viz.formats.graphs.costs import NO_COSTS
from maze_viz.formats.graphs.spelling import Spelling
from maze_viz.formats.source import Line, Source
from maze_viz.formats.stored import SETTING_KEYS, TOP
from maze_viz.text import printable, quoted
from maze_viz.worlds.graph.builder import GraphBuilder
from maze_viz.worlds.graph.model import Graph, check_graph_size

_LIKE_A_MAZE = re.compile(r"([^\W\dw])(?: ?\1){3}|^\S*[#*+]{3}\S*$")


def matrix_in(rows: Sequence[Row], source: Source, *, is_expected: bool) -> Matrix | None:
    """Unless a matrix is expected, three rows of three numbers are edges, and a square with loops is a maze."""
    data = [row for row in rows if row.fields]
    if any(edge_columns(row.fields) for row in data[:12]):
        return None
    is_a_graph = source.hints.kind == "graph" or source.hints.format in ("edges", "adjacency")
    return find_matrix(data, least=3 if is_expected else 4) or (
        find_matrix(data, least=2 if source.hints.format == "adjacency" else 4, may_loop=True) if is_a_graph else None
    )


class Assembly:
    """Each step takes the rows that it can explain out of `self.left`."""

    def __init__(self, rows: Sequence[Row], matrix: Matrix | None, source: Source) -> None:
        check_graph_size(0, len(rows) // 3)
        self.source, self.matrix, self.builder = source, matrix, GraphBuilder(Spelling(source))
        taken = {row.line.number for row in matrix.rows} if matrix else set()
        self.outline = outline_of([row for row in rows if row.line.number not in taken])
        self.edges: list[TypedEdge] = []
        self.nodes: list[TypedNode] = []
        self.names: dict[str, str] = {}  # Those of the edges, by their lower case.
        self.left: list[Row] = []
        self.edge_rows = 0

    def graph(self) -> Graph:
        self._read_tables()
        self._read_free_rows()
        self.names |= {name.casefold(): name for edge in self.edges for name in (edge.source, edge.target) if name}
        if not self.names and not self.outline.has_edge_header:
            raise self._no_edges()
        self._read_h_of_known_nodes()
        titles = self._titles()
        directed = self._add_edges(titles)
        add_nodes(self.nodes, list(self.names.values()), self.builder)
        self._add_ends()
        self.source.skip(titles)
        return replace(self.builder.build_list(directed), comments=self._comments())

    def _read_tables(self) -> None:
        for header, group in itertools.groupby(self.outline.rows, lambda row: row.header):
            rows = list(group)
            if header is None:
                self.left += rows
            elif ends := edge_columns(header.fields, rows[:8]):
                self.edges += read_edge_table(header, ends, rows, self.builder, self.source)
            else:
                self.nodes += [node for row in rows for node in nodes_in(row)]
        self.edge_rows = len(self.edges)

    def _read_free_rows(self) -> None:
        has_edges = bool(self.edges or self.matrix)
        counts = [] if has_edges else counts_like_edges(self.left)
        vectors = [row for row in self.left if self._is_a_vector(row)]
        roles = roles_of([row for row in self.left if row not in counts and row not in vectors], has_edges=has_edges)
        self.edges += roles.edges
        self.edge_rows += roles.edge_rows
        self.nodes += [node for row in roles.nodes for node in nodes_in(row)]
        self.left = sorted([*counts, *roles.others], key=lambda row: row.line.number)
        order = list(dict.fromkeys(node.name for node in self.nodes))
        if self.matrix:
            order = list(self.matrix.across or self.matrix.down or self._names_for(len(self.matrix.values), order))
            self.names |= {name.casefold(): name for name in order}
            self.nodes += self.matrix.h
            self.edges += (in_matrix := edges_of(self.matrix, order, self.source))
            self.edge_rows += len(in_matrix)
        for row in vectors:
            linked = {name for edge in self.edges for name in (edge.source, edge.target) if name}
            order = order or (sorted(linked, key=int) if all(map(str.isdecimal, linked)) else [])
            if len(order) != len(row.words):
                raise row.line.error("these numbers are not one h for each node; write 'name h' on each line")
            self.nodes += [TypedNode(row.line, name, h) for name, h in zip(order, row.words, strict=True)]

    def _is_a_vector(self, row: Row) -> bool:
        """Whether it gives each node's h, in the order of the nodes."""
        is_as_wide = self.matrix is not None and len(row.fields) == len(self.matrix.values) > 2
        is_as_wide |= (
            not self.matrix and len(row.fields) > 4 and row is self.left[-1] and len(self.left[-2:][0].fields) == 3
        )
        return "w" not in row.shape and not row.mark and (is_as_wide or (row.section == "h" and len(row.fields) > 2))

    def _names_for(self, side: int, listed: list[str]) -> list[str]:
        """Those of a matrix with none: a list beside it, or numbers from 0, or from 1 if the file names the last."""
        singles = [row for row in self.left if row.shape == "w"]
        if len(listed) == side:
            return listed
        if len(singles) == side:
            self.left = [row for row in self.left if row not in singles]
            return [row.fields[0] for row in singles]
        pairs = [row for row in self.left if len(row.fields) == 2 and len(set(row.fields)) == 2]
        named = {each for row in (*pairs, *(row for _, row in self.outline.ends)) for each in row.fields}
        named |= {self.source.hints.start or "", self.source.hints.end or ""}
        first = int(str(side) in named and "0" not in named)
        self.source.warn(None, f"the nodes are numbered from {first}")
        return [str(first + index) for index in range(side)]

    def _read_h_of_known_nodes(self) -> None:
        """Where a name is a number or several words, only the edges show that a row is a node and its h."""

        def is_one(row: Row) -> bool:
            return row.shape[-1] == "n" and " ".join(row.fields[:-1]).casefold() in self.names

        rows = [row for row in self.left if is_one(row) and row.shape[0] == "w"]
        numbered = [row for row in self.left if is_one(row) and row.shape == "nn"]
        runs = [numbered[first : first + len(self.names)] for first in range(3)]
        rows += next((run for run in reversed(runs) if {row.fields[0] for row in run} == set(self.names)), [])
        self.left = [row for row in self.left if row not in rows]
        for row in self.outline.after_the_end:
            if is_one(row):
                rows.append(row)
            elif row.shape == "wwn":
                self.source.warn(row.line, "an edge after END OF INPUT is not read")
        self.nodes += [node for row in rows for node in nodes_in(row)]

    def _titles(self) -> list[Line]:
        """A row with a slip in it must not pass for one, so it may not stand among the edges or look like one."""
        lines = {edge.line.number for edge in self.edges}

        def is_prose(row: Row) -> bool:
            known = [each.casefold() in self.names for each in row.fields]
            is_like_an_edge = len(row.fields) < 5 and (
                known[:2] == [True, True] or (any(known[:2]) and "n" in row.shape)
            )
            is_like_an_edge |= any(known) and row.shape[-1] == "n" and len(row.fields) < 7
            is_like_an_edge |= len(row.fields) == 3 and known[0] and bool(re.search(r"\d", row.fields[2]))
            is_among_edges = {row.line.number - 1, row.line.number + 1} <= lines
            is_a_name = " ".join(row.fields).casefold() in self.names
            is_a_setting = bool(row.mark) and row.fields[0].lower() in SETTING_KEYS
            is_words = re.search(r"[^\W\d][\w*]", row.line.text) and not _LIKE_A_MAZE.search(row.line.text)
            return bool(is_words) and not (is_like_an_edge or is_among_edges or is_a_name or is_a_setting)

        prose = list(filter(is_prose, self.left))
        self.left = [row for row in self.left if row not in prose]
        return sorted([*self.outline.titles, *(row.line for row in prose)], key=lambda line: line.number)

    def _add_edges(self, titles: list[Line]) -> bool | None:
        """Returns whether the edges are one-way, but for those that say otherwise, or None if nothing says."""
        hints, edges = self.source.hints, [edge for edge in self.edges if edge.target]
        said = (None if hints.directed is None else not hints.directed), self.outline.two_way
        two_way = next((each for each in said if each is not None), said_in_words([*titles, *self.outline.comments]))
        has_costs, some_say = any(edge.cost for edge in edges), any(edge.two_way is not None for edge in edges)
        for edge in edges:
            with self.builder.at(f"line {edge.line.number}"):
                if has_costs and not edge.cost:
                    raise MazeError("this edge has no cost, and others have; give it one")
                if some_say and edge.two_way is None and two_way is None:
                    raise MazeError("this edge does not say whether it is one-way, and others do")
                cost = edge.cost if has_costs and hints.cost_from != NO_COSTS else 1
                is_two_way = some_say and (two_way if edge.two_way is None else edge.two_way)
                self.builder.edge(edge.source, edge.target, cost, two_way=bool(is_two_way))
        with_rows = len(self.names) if self.matrix else len({edge.source for edge in self.edges})
        is_adjacency = any(edge.is_outgoing for edge in edges) and not self.builder.is_like_roads(with_rows)
        if some_say or (two_way is None and (self.outline.is_swinburne or is_adjacency)):
            return True
        return None if two_way is None else not two_way

    def _add_ends(self) -> None:
        names = {*self.names.values(), *(node.name for node in self.nodes if node.name.casefold() not in self.names)}
        edge_lines = [row.line.number for row in self.matrix.rows] if self.matrix else []
        edge_lines = edge_lines or [edge.line.number for edge in self.edges] or [0]
        last_line = max([*edge_lines, *(node.line.number for node in self.nodes)])
        sizes = Sizes(
            names,
            self.edge_rows,
            len(self.nodes),
            range(min(edge_lines), max(edge_lines) + 1),
            last_line,
            bool(self.matrix),
        )
        for row in self.outline.counts:
            check_count(row, sizes)
        known = {name.casefold() for name in names}
        left = [
            replace(row, fields=(whole,)) if (whole := " ".join(row.fields)).casefold() in known else row
            for row in self.left
        ]
        for role, row in (*self.outline.ends, *ends_among(left, sizes, self.source)):
            whole = " ".join(filter(None, row.fields))
            parts = row.fields if known.issuperset(map(str.casefold, row.fields)) else row.words
            with self.builder.at(f"line {row.line.number}"):
                for name in [whole] if whole.casefold() in known else parts:
                    (self.builder.start if role == "start" else self.builder.goal)(name)

    def _comments(self) -> tuple[Comment, ...]:
        lines = [line for line in self.outline.comments if line.text.lstrip().startswith("#")]
        self.source.skipped += sum(not re.search(r"\w\w", line.text) for line in self.outline.comments)  # Or walls?
        for line in lines:
            fields = re.split(r"[\s,;]+", line.text.strip())
            if len(fields) == 3 and len(fields[0]) > 1 and (fields[0] in self.names or fields[1].startswith("#")):
                raise line.error(
                    f"{quoted(line.text)} could be a comment or an edge; if it is an edge, quote its names"
                )
        return tuple(Comment(printable(line.text.strip()), TOP) for line in lines)

    def _no_edges(self) -> MazeError:
        if not self.nodes:
            return MazeError("there are no edges; write 'from to cost' on each line")
        what = "a position" if self.nodes[0].x else "a number"
        return MazeError(f"each row is a name and {what}, so there are no edges; write 'from to cost' for each")
