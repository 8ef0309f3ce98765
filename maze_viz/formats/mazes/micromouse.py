"""Micromouse mazes: posts, `---` and `|`, four characters by two lines a cell."""

import re

import numpy as np

from maze_viz.formats.mazes.chars import CharGrid, char_array, draw, text_of, with_walls
from maze_viz.formats.source import Line, Source, check_row
from maze_viz.worlds.maze.grid import Grid, thin_walls
from maze_viz.worlds.maze.limits import check_size
from maze_viz.worlds.maze.model import Maze

_TOP = r"(?=.*---)[o+](?:(?:---|   )[o+])++"
_POSTS = re.compile(r"[o+](?:(?:---|   )[o+])++", re.I)
_CELLS = re.compile(r"(?:[| ][ SG]{3})*+[| ]", re.I)


def resembles(source: Source) -> bool:
    return source.find(_TOP) is not None


def read(source: Source) -> Maze:
    first = source.expect(_TOP, "the first row should be posts and walls, as in o---o---o")
    top = source.lines[first]
    if first and source.lines[first - 1].text.lstrip().startswith("|"):
        raise source.lines[0].error("this is not a row of posts and walls, as in o---o---o")
    indent = len(top.text) - len(top.text.lstrip())
    rows = [Line(line.number, line.text[indent:]) for line in source.after_title(first)]
    last = max(
        index for index, row in enumerate(rows) if (row.text[:1] in ("o", "O", "+") and "---" in row.text) or not index
    )
    if below := [row for row in rows[last + 1 :] if row.text]:
        if "|" in below[0].text:
            raise below[0].error("the last row of posts is missing; the file may be cut short")
        source.skip(below, "note")
    rows, length = rows[: last + 1], len(rows[0].text)
    check_row(top, length // 4)
    check_size(length // 4, len(rows) // 2)
    for index, row in enumerate(rows):
        pattern, example = (_CELLS, "| S     |") if index % 2 else (_POSTS, "o---o   o")
        if len(row.text) > length or not pattern.fullmatch(row.text.ljust(length)):
            raise row.error(f"this should be a row of {length} characters like '{example}'")

    chars = char_array([row.text for row in rows], length)
    walls, _ = thin_walls(chars[1::2, ::4] == ord("|"), chars[::2, 2::4] == ord("-"))
    cells = np.maximum.reduce([chars[1::2, column::4] for column in (1, 2, 3)])  # A mark may be off centre.
    marks = CharGrid([Line(row.number, line.tobytes().decode()) for row, line in zip(rows[1::2], cells, strict=True)])
    start = marks.only("Ss", "start") or (0, len(cells) - 1)
    return Maze(Grid(np.ones_like(walls), walls), start, tuple(marks.cells("Gg")))


def write(maze: Maze) -> bytes:
    cells = draw(maze.grid, " ", " ", [*((end, "G") for end in maze.ends), (maze.start, "S")])
    return text_of(with_walls(maze.grid, cells, "o", 3))
