"""A grid as a list of rows in JSON or Python, which is parsed and never run."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.script import Script
from maze_viz.formats.graphs.text import MAX_GRAPH_BYTES
from maze_viz.formats.grids.header import POINT_NAMES
from maze_viz.formats.grids.layout import Header, Layout, commonest_first, tabulate
from maze_viz.formats.source import Line
from maze_viz.text import counted, listed, quoted
from maze_viz.worlds.maze.limits import check_size

_GRID_NAME = re.compile(
    "(?i)maze|grid|map|board|matrix|layout|cells|rows|data|lab|tiles|world|walls|field|level|obstacle|block|barrier"
)
_OPENING = re.compile(r"""\[\s*(?:#.*\s*)*[\[("'{\]]""")
_WALL_LIST = re.compile("(?i)walls?|obstacles?|blocked|blocks|barriers")


def find(lines: Sequence[Line]) -> Layout | None:
    if not _OPENING.search("\n".join(line.text[:300] for line in lines[:200])):
        return None
    values = _values("\n".join(line.text for line in lines))
    if listed_walls := _from_wall_list(values, _line_of(lines)):
        return listed_walls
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
    for symbol in (symbol for symbol in table[0] if symbol.lower() in ("nan", "none")):
        fault = MazeError(f"a cell of the list is {symbol}, which is neither wall nor floor; give it a value")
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
    if all(
        isinstance(row, list | tuple) and all(isinstance(cell, str | int | float | None) for cell in row)
        for row in value
    ):
        return [list(map(str, row)) for row in value]
    return []


def _from_wall_list(values: dict[str, Any], line: Line) -> Layout | None:
    """A size and the blocked cells. Pairs are in the order of the size's names, unless they fit only swapped."""
    by_name = {name.lower(): value for name, value in values.items()}
    walls = next(
        (value for name, value in by_name.items() if _WALL_LIST.fullmatch(name) and isinstance(value, list)), None
    )
    match by_name:
        case {"width": int(width), "height": int(height)} | {"w": int(width), "h": int(height)}:
            rows_first = False
        case {"rows": int(height), "cols": int(width)} | {"rows": int(height), "columns": int(width)}:
            rows_first = True
        case {"size": [int(width), int(height)]} | {"size": int(width as height)}:
            rows_first = False
        case _:
            return None
    points = [_point(each) for each in walls or ()]
    if walls is None or None in points or (len(walls), 2) == (height, width):
        return None
    check_size(width, height)
    header = _header(values)
    for name, value in by_name.items():
        if re.search("weight|cost|terrain|portal|teleport", name) and isinstance(value, list | dict) and value:
            raise MazeError(f"{quoted(name)} could change routes, and is not understood; draw it in a grid instead")
    pairs = [*(point[0] for point in points if point), *header.points.values()]
    named = {point[1] for point in points if point} - {None}
    rows_first = bool(named.pop()) if named else rows_first
    if not all(a < (height if rows_first else width) and b < (width if rows_first else height) for a, b in pairs):
        rows_first = not rows_first
    codes = np.zeros((height, width), np.uint8)
    for a, b in pairs[: len(points)]:
        x, y = (b, a) if rows_first else (a, b)
        if not (0 <= x < width and 0 <= y < height):
            raise MazeError(f"the wall at {a}, {b} is outside the {width}x{height} grid; cells count from 0")
        codes[y, x] = 1
    header = replace(header, rows_first=rows_first if header.rows_first is None else header.rows_first)
    return Layout(*commonest_first(".#", codes), [line] * height, "nested", header)


def _point(value: object) -> tuple[tuple[int, int], bool | None] | None:
    """Two numbers, and whether they are (row, column) if their names show it."""
    match value:
        case [int(first), int(second)]:
            return (first, second), None
        case {"x": int(first), "y": int(second)}:
            return (first, second), False
        case {"row": int(first), "col": int(second)} | {"row": int(first), "column": int(second)}:
            return (first, second), True
    return None


def _header(values: dict[str, Any]) -> Header:
    points, rows_first = {}, None
    for role, names in POINT_NAMES.items():
        for value in (value for name, value in values.items() if re.match(names, name, re.I)):
            if point := _point(value):
                points[role], rows_first = point[0], rows_first if point[1] is None else point[1]
    diagonal = any("diagonal" in name.lower() and value is True for name, value in values.items())
    return Header(False, points, rows_first, diagonal, are_indices=True)


def _line_of(lines: Sequence[Line]) -> Line:
    """Where the list begins, for errors."""
    return next(line for line in lines if "[" in line.text)
