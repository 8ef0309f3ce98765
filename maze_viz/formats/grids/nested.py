"""A grid as a list of rows in JSON or Python, which is parsed and never run."""

import json
import re
from collections.abc import Sequence
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.script import Script
from maze_viz.formats.graphs.text import MAX_GRAPH_BYTES
from maze_viz.formats.grids.header import POINT_NAMES
from maze_viz.formats.grids.layout import Header, Layout, tabulate
from maze_viz.formats.source import Line
from maze_viz.text import counted, listed

_GRID_NAME = re.compile("(?i)maze|grid|map|board|matrix|layout|cells|rows|data|lab|tiles|world|walls|field|level")
_OPENING = re.compile(r"""\[\s*(?:#.*\s*)*[\[("']""")


def find(lines: Sequence[Line]) -> Layout | None:
    if not _OPENING.search("\n".join(line.text[:300] for line in lines[:200])):
        return None
    values = _values("\n".join(line.text for line in lines))
    grids = {name: rows for name, value in values.items() if (rows := _rows(value))}
    # Lists of moves or of cells are tables too, but narrow ones.
    grids = {name: rows for name, rows in grids.items() if len(rows[0]) > 2} or grids
    if not grids or not (table := tabulate(rows := next(iter(grids.values())))):
        return None
    fault = None
    if odd := [index for index, row in enumerate(rows) if len(row) != len(rows[0])]:
        cells = counted(len(rows[odd[0]]), "cell")
        fault = MazeError(f"row {odd[0] + 1} of the list has {cells} and the first has {len(rows[0])}")
    if len(grids) > 1:
        fault = MazeError(f"{listed(list(grids)[:4], 'or')} could be the maze; keep one")
    return Layout(*table, [_line_of(lines)] * len(rows), "nested", _header(values), fault=fault)


def _values(text: str) -> dict[str, Any]:
    """By name. None of them if the text is neither JSON nor Python."""
    try:
        try:
            values = {"graph": json.loads(text)}
        except ValueError:
            values = Script(text).values(()) if len(text) <= MAX_GRAPH_BYTES else {}
    except (MazeError, RecursionError, MemoryError):
        return {}
    whole = values.get("graph")
    is_a_record = isinstance(whole, dict) and any(_GRID_NAME.search(str(name)) for name in whole)
    return {str(name): value for name, value in whole.items()} if isinstance(whole, dict) and is_a_record else values


def _rows(value: object) -> list[Sequence[str]]:
    if not isinstance(value, list | tuple) or not value:
        return []
    if all(isinstance(row, str) for row in value):
        return list(value) if len(value) > 1 and len(set(map(len, value))) == 1 else []
    if all(isinstance(row, list | tuple) and all(isinstance(cell, str | int | float) for cell in row) for row in value):
        return [list(map(str, row)) for row in value]
    return []


def _header(values: dict[str, Any]) -> Header:
    points, rows_first = {}, None
    for role, names in POINT_NAMES.items():
        for value in (value for name, value in values.items() if re.match(names, name, re.I)):
            match value:
                case [int(first), int(second)]:
                    points[role] = first, second
                case {"x": int(first), "y": int(second)}:
                    points[role], rows_first = (first, second), False
                case {"row": int(first), "col": int(second)} | {"row": int(first), "column": int(second)}:
                    points[role], rows_first = (first, second), True
    return Header(False, points, rows_first)


def _line_of(lines: Sequence[Line]) -> Line:
    """Where the list begins, for errors."""
    return next(line for line in lines if "[" in line.text)
