"""An adjacency matrix with names on both axes. A row is where its edges begin."""

import math
from collections.abc import Sequence

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.rows import Rows
from maze_viz.graphs.builder import GraphBuilder
from maze_viz.graphs.model import suggestion, tidy_name
from maze_viz.graphs.values import is_number, number_from
from maze_viz.text import counted, quoted

_BLANKS = ("", "0", "-1", "-", "–", "—", "x", "X")


def is_matrix(rows: Sequence[Sequence[str]]) -> bool:
    """Distinct names along the top, which come again down the side."""
    if len(rows) < 3:
        return False
    across, down = _column_names(rows), [fields[0] for fields in rows[1:]]
    is_numbered = not is_number(rows[0][0]) and all(map(is_number, across)) and list(across[: len(down)]) == down
    if rows[0][0] and any(map(is_number, across)) and not is_numbered:
        return False  # The first row is an edge, or a maze's.
    distinct = len(set(across)) == len(across) > 1 and len(set(down)) == len(down)
    values = [each for fields in rows[1:4] for each in fields[1:] if each not in _BLANKS]
    return (
        distinct
        and 2 * len({*map(str.casefold, down)} & {*map(str.casefold, across)}) > len(down)
        and 2 * sum(map(is_number, values)) >= len(values)
    )


def read_matrix(rows: Rows, builder: GraphBuilder) -> None:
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
                if value not in _BLANKS and number_from("cost", value) not in (0, -1, math.inf):
                    builder.edge(name, target, value)


def _column_names(rows: Sequence[Sequence[str]]) -> Sequence[str]:
    """Where spaces part the fields, the empty corner is not there."""
    return rows[0] if rows[0][0] == rows[1][0] else rows[0][1:]
