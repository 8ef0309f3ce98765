"""Graphs as people type them: a few blocks in any order, in text, CSV or a spreadsheet.

The blocks are counts, nodes with h or a position, edges, adjacency rows, a matrix, a start and goals, a title and an
end marker. `rows` splits the lines, `outline` and `roles` sort them into blocks, and `assembly` makes the graph.
Every line must belong to a block, or the file is refused.
"""

import re
from contextlib import suppress
from weakref import WeakKeyDictionary

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.blocks.adjacency import Matrix, begins_a_matrix
from maze_viz.formats.graphs.blocks.assembly import Assembly, matrix_in
from maze_viz.formats.graphs.blocks.edge_list import edge_columns
from maze_viz.formats.graphs.blocks.nodes import node_columns
from maze_viz.formats.graphs.blocks.rows import Row, rows_of
from maze_viz.formats.graphs.text import MAX_GRAPH_BYTES, beginning, is_literal, lines_of, whole_text
from maze_viz.formats.hints import Ambiguous
from maze_viz.formats.sheets import other_sheets
from maze_viz.formats.source import Line, Source
from maze_viz.worlds.graph.model import MAX_NODES, Graph

_SAMPLE = 60  # Lines that show what a file is.
_matrices: WeakKeyDictionary[Source, Matrix | None] = WeakKeyDictionary()  # Two formats ask for it.
# And like a comment or a rule.
_LIKE_WALLS = re.compile(r"(?!.*\w\w)(?:[#%](?=.*[^#%=*\s-]).{2,}|(?=.*\*)(?=.*-)[-* ]+)")


def resembles(source: Source) -> bool:
    """Whether it has rows of edges. A maze is rows of fields too, but of a few symbols that come again and again."""
    if starts_with_header(source) or (source.is_workbook and _has_node_header(source)):
        return True
    if (matrix := _matrix_of(source)) and (len(matrix.values) > 3 or matrix.across or matrix.down):
        return False
    rows = _top_rows(source, _SAMPLE)
    walls = sum(bool(_LIKE_WALLS.fullmatch(line.text[:200])) for line in source.lines[:_SAMPLE])
    fitting = [row for row in rows if _could_be_data(row)]
    names = [each for row in fitting for each in re.findall(r"\w+", " ".join(row.fields))]
    is_linked = (
        len(set(names)) < len(names)
        or any(len(row.fields) > 2 and "n" in row.shape for row in fitting)
        or len(fitting) > 2
    )
    is_varied = len(set(names)) > 2 or source.hints.kind == "graph"
    is_varied &= 3 * len({row.fields for row in fitting}) >= 2 * len(fitting)
    return is_linked and is_varied and 2 * len(fitting) >= len(rows) + 2 * walls and not is_literal(source)


def has_matrix(source: Source) -> bool:
    """Whether there is an adjacency matrix, or a square of numbers that could be one."""
    return not starts_with_header(source) and _matrix_of(source) is not None


def _matrix_of(source: Source) -> Matrix | None:
    if source not in _matrices:
        top = _top_rows(source, 12)
        side = max((len(row.words) for row in top), default=0)
        is_small = 1 < side <= MAX_NODES + 1 and len(source.data) <= MAX_GRAPH_BYTES and not is_literal(source)
        is_possible = is_small and (side < 13 or source.hints.kind == "graph" or begins_a_matrix(top))
        rows = _rows_in_brackets(source) or (_top_rows(source, 3 * side + _SAMPLE) if is_possible else [])
        try:
            _matrices[source] = matrix_in(rows, source, is_expected=True)
        except MazeError:
            _matrices[source] = Matrix(rows, rows[0].words, (), ())  # It has a slip, which reading will report.
    return _matrices[source]


def starts_with_header(source: Source) -> bool:
    """Whether it is a table with the usual names over its columns."""
    lines = [line for line in source.lines[:12] if re.fullmatch(r"[\w\s,;|\"'().\[\]/-]{3,500}", line.text)]
    rows = [row for line in lines for row in rows_of([line]) if not row.mark]
    return any(edge_columns(row.fields) and (len(source.lines) > 1 or len(row.fields) > 2) for row in rows)


def _has_node_header(source: Source) -> bool:
    return any(node_columns(row.fields) for row in _top_rows(source, 3))


def read(source: Source, *, expects_matrix: bool = False) -> Graph:
    """Where a matrix is expected, three rows of three numbers are one."""

    def graph_from(rows: list[Row]) -> Graph:
        source.warnings, source.skipped = list(warnings), 0
        matrix = matrix_in(rows, source, is_expected=expects_matrix)
        if expects_matrix and not matrix:
            raise MazeError("there is no square of numbers here, with a row and a column for each node")
        return Assembly(rows, matrix, source).graph()

    lines, warnings = lines_of(source), source.warnings
    if expects_matrix and (rows := _rows_in_brackets(source)):
        return graph_from(rows)
    if source.is_workbook and (others := other_sheets(source.data)):
        # Further sheets are read if they add the nodes' h or positions, and not if they are another graph or notes.
        more = [Line(lines[-1].number + index, text) for index, text in enumerate(others, 1)]
        with suppress(MazeError):
            first = None
            with suppress(MazeError):
                first = graph_from(rows_of(lines, is_table=starts_with_header(source)))
            whole = graph_from(rows_of([*lines, *more], is_table=True))
            if first is None or set(first.edges) == set(whole.edges):
                return whole
        warnings = [*warnings, "only the first sheet is read"]
    try:
        return graph_from(rows_of(lines, is_table=starts_with_header(source)))
    except MazeError as error:
        # Tabs may only line the columns up, with spaces between some of the fields.
        if not (isinstance(error, Ambiguous) or source.is_workbook) and any("\t" in line.text for line in lines):
            with suppress(MazeError):
                return graph_from(rows_of(lines, tabs_as_spaces=True))
        raise


def _rows_in_brackets(source: Source) -> list[Row]:
    """Of a file that is one square of numbers as in a program, such as [[0, 3], [3, 0]] or a C array."""
    if len(source.data) > MAX_GRAPH_BYTES or not re.search(r"[\[{]\s*[\[{]", beginning(source)):
        return []
    text = re.sub(r"^[^=\[{]*(\[\w*\])*\s*=", "", whole_text(source))
    if not re.fullmatch(r"\s*[\[{]\s*[\[{][-\w\s.,\[\]{}]*;?", text):
        return []
    rows = re.findall(r"[\[{]([^\[\]{}]+)[\]}]", text)
    return [
        Row(Line(source.lines[0].number + index, row), tuple(re.findall(r"[-\w.]+", row)), is_delimited=True)
        for index, row in enumerate(rows)
    ]


def _top_rows(source: Source, count: int) -> list[Row]:
    """Up to the first line that cannot be split, or whose symbols only a maze has."""
    lines = source.lines[:count]
    if 2 * sum(not re.search(r"\w\W+\w", line.text[:200]) and len(line.text) > 200 for line in lines) > len(lines):
        return []
    try:
        return [row for row in rows_of(lines) if row.fields]
    except MazeError:
        return []


def _could_be_data(row: Row) -> bool:
    are_names = all(
        re.search(r"\w", each) and not re.search(r"^[xX]{2}|[xX]{2}$|^[*+@%]|[*%]$|#.", each) for each in row.fields[:2]
    )
    words, numbers = row.shape.count("w"), row.shape.count("n")
    is_wide_data = len(row.fields) < 2 * len(set(row.fields)) and 0 < words < numbers + 5 and 0 < numbers < words + 3
    is_a_list = len(set(row.fields)) == len(row.fields) and not numbers and max(map(len, row.fields)) < 3
    return are_names and bool(
        row.mark or 1 < len(row.fields) < 4 or (len(row.fields) > 3 and (is_wide_data or is_a_list))
    )
