"""The native format, which holds everything: `key: value` lines, then a picture of the grid."""

import re
from typing import Any

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.formats import stored
from maze_viz.formats.mazes.chars import CharGrid, char_array, costs_of, draw_costs, text_of, with_walls
from maze_viz.formats.source import Line, Source, cell_in, check_row, whole_number, without_leading_blanks
from maze_viz.formats.stored import SETTING_KEYS, WORD_KEYS, SharedLines
from maze_viz.text import choose, quoted
from maze_viz.worlds.maze.grid import Grid, thin_walls
from maze_viz.worlds.maze.limits import check_size
from maze_viz.worlds.maze.model import Maze

VERSION = 3  # 2 added the conventions, and 3 the further algorithms and their options.
_SIGNATURE = r"maze-viz\s+\S+"
_ITEMS = ("start", "end", "bonus", "waypoint", "teleport")
_CELL = r"[-+]?\d+\s*,\s*[-+]?\d+"


def declares(source: Source) -> bool:
    return source.find(r"maze-viz\s+\d+") is not None


def read(source: Source) -> Maze:
    first = source.expect(_SIGNATURE, f"the first line should be 'maze-viz {VERSION}'")
    lines = stored.after_signature(source, first, VERSION)
    split = next((i for i, line in enumerate(lines) if line.text.strip().lower() == "grid:"), None)
    if split is None:
        raise MazeError("there is no 'grid:' line; the file may be cut short")
    header = _Header(lines[:split])
    marks, grid = _read_grid(without_leading_blanks(lines[split + 1 :]))
    if header.size and header.size != (grid.width, grid.height):
        stated = "x".join(map(str, header.size))
        raise lines[split].error(f"the grid is {grid.width}x{grid.height} but the size is given as {stated}")

    items = header.items
    starts = [*items["start"], *filter(None, [marks.only("Ss", "start")])]
    if len(starts) > 1:
        raise MazeError(f"there are two starts, {starts[0]} and {starts[1]}; keep one")
    return Maze(
        grid,
        start=starts[0] if starts else None,
        ends=(*items["end"], *marks.cells("Ee")),
        bonuses=tuple(items["bonus"]),
        waypoints=(*items["waypoint"], *marks.stops("*")),
        teleports=tuple(items["teleport"]),
        **header.shared.fields,
    )


def write(maze: Maze) -> bytes:
    size = ("size",), f"size: {maze.width}x{maze.height}"
    facts: list[stored.Fact] = []
    chars = draw_costs(maze.grid)
    for kind, (x, y) in maze.pieces():
        mark = {"start": "S", "end": "E", "waypoint": "*"}.get(kind)
        if mark and chars[y, x] == ord("."):
            chars[y, x] = ord(mark)
        elif mark:  # The cell already shows terrain or another mark.
            facts.append(((kind, f"{x},{y}"), f"{kind}: {x},{y}"))
    facts += [(("bonus", f"{x},{y}"), f"bonus: {x},{y} {value}") for (x, y), value in maze.bonuses]
    facts += [(("teleport", f"{x},{y}"), f"teleport: {x},{y} {u},{v}") for (x, y), (u, v) in maze.teleports]
    picture = with_walls(maze.grid, chars, "+", 1) if maze.grid.thin else chars
    lines = [f"maze-viz {VERSION}", *stored.lines_for(maze, above=[size], below=facts), "grid:", ""]
    return "\n".join(lines).encode("utf-8") + text_of(picture)


class _Header:
    def __init__(self, lines: list[Line]) -> None:
        self.shared = SharedLines()
        self.size: tuple[int, int] | None = None
        self.items: dict[str, list[Any]] = {kind: [] for kind in _ITEMS}
        for line in lines:
            if line.text.lstrip().startswith("#"):
                self.shared.comment(line.text)
            elif line.text:
                with line.blamed():
                    self._read(line)

    def _read(self, line: Line) -> None:
        key, colon, value = (part.strip() for part in line.text.partition(":"))
        if not colon:
            raise MazeError(f"{quoted(line.text)} is not 'key: value'")
        key = choose("key", key, [*WORD_KEYS, "size", *_ITEMS, *SETTING_KEYS])
        if key in WORD_KEYS:
            self.shared.words(key, value)
            return
        cell = re.match(_CELL, value) if key in self.items else None
        self.shared.fact((key, "".join(cell[0].split())) if cell else (key,))
        if key == "size":
            self.size = cell_in(line, value.lower().replace("x", ","))
            check_size(*self.size)
        elif key in self.items:
            self.items[key].append(_item(line, key, value))
        else:
            self.shared.setting(line, key, value)


def _item(line: Line, kind: str, value: str) -> object:
    if kind not in ("bonus", "teleport"):
        return cell_in(line, value)
    found = re.fullmatch(rf"({_CELL})\s+(.+)", value[:200])
    if not found:
        raise MazeError(f"write a {kind} as '{kind}: 3,4 {'-5' if kind == 'bonus' else '7,8'}'")
    return cell_in(line, found[1]), (whole_number if kind == "bonus" else cell_in)(line, found[2])


def _read_grid(rows: list[Line]) -> tuple[CharGrid, Grid]:
    if not rows:
        raise MazeError("there are no rows after 'grid:'; the file may be cut short")
    for row in rows:
        if len(row.text) != len(rows[0].text):
            raise row.error(f"this row has {len(row.text)} characters and the first has {len(rows[0].text)}")
    walls = None
    if rows[0].text.startswith("+"):
        walls = _read_walls(rows)
        rows = [Line(row.number, row.text[1::2]) for row in rows[1::2]]
    marks = CharGrid(rows)
    marks.allow("#. 23456789SEse*", "a cell is #, a dot, 2 to 9, S, E or *")
    return marks, Grid(costs_of(marks), walls)


def _read_walls(rows: list[Line]) -> np.ndarray:
    check_row(rows[0], len(rows[0].text) // 2)
    check_size(len(rows[0].text) // 2, len(rows) // 2)
    if len(rows) % 2 == 0:
        raise rows[-1].error("the last row of walls is missing")
    for index, row in enumerate(rows):
        if not re.fullmatch(r"\|(?:.[| ])*" if index % 2 else r"\+(?:[- ]\+)*", row.text):
            raise row.error("rows of thin walls alternate between '+-+ +' and '|. .|'")
    chars = char_array([row.text for row in rows], len(rows[0].text))
    return thin_walls(chars[1::2, ::2] == ord("|"), chars[::2, 1::2] == ord("-"))[0]
