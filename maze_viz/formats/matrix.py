"""LABERINTO's maps: 0 floor, 1 wall, 2 start and 9 end, with spaces, tabs, commas or semicolons between."""

import re
from collections.abc import Sequence

from maze_viz.errors import MazeError
from maze_viz.formats.chars import CharGrid, Chars, draw
from maze_viz.formats.source import Line, Source, check_row
from maze_viz.maze import Grid, Maze
from maze_viz.maze.limits import MAX_SIDE, check_size
from maze_viz.text import quoted

_NUMBERS = re.compile(r"[-\d\s.,;\"']*\d[-\d\s.,;\"']*")
_CODES = {"": "0", **{code + tail: code for code in "0129" for tail in ("", ".0", ",0", ".00", ",00")}}


def recognise(source: Source) -> bool:
    rows = _data_lines(source)[:40]
    numeric = [row.text for row in rows if _is_numeric(row.text)]
    has_walls_or_floor = any("0" in text or "1" in text for text in numeric)
    return has_walls_or_floor and (2 * len(numeric) > len(rows) or (len(numeric) > 0 and _is_numeric(rows[-1].text)))


def read(source: Source) -> Maze:
    rows = _data_lines(source)
    if rows and re.fullmatch(r"sep=.?", rows[0].text, re.I):  # Excel's hint.
        rows = rows[1:]
    check_size(1, min(len(rows), 2 * MAX_SIDE) or 1)
    separator = next((mark for mark in ";\t," if any(mark in row.text for row in rows if _is_numeric(row.text))), None)
    table = [(row, _split(row, separator)) for row in rows]
    return from_table(table, source, ragged=separator == "\t")  # Trailing tabs are trimmed like any space.


def from_table(table: Sequence[tuple[Line, Sequence[str]]], source: Source, *, ragged: bool) -> Maze:
    """A maze from rows of fields. Empty rows and columns round the grid are margin; inside it they are floor."""
    filled = [index for index, (_, fields) in enumerate(table) if any(fields)]
    while filled and _is_title(table[filled[0]][1]):
        line, fields = table[filled.pop(0)]
        source.warn(line, f"{quoted(' '.join(filter(None, fields)))} taken as a title and skipped")
    if not filled:
        raise MazeError("there are no rows of 0, 1, 2 and 9")
    table = table[filled[0] : filled[-1] + 1]
    rows = [Line(line.number, _codes(line, fields)) for line, fields in table]
    for row in rows:
        if not ragged and len(row.text) != len(rows[0].text):
            raise row.error(f"this row has {len(row.text)} cells and the first has {len(rows[0].text)}")
    left = min(len(row.text) - len(row.text.lstrip()) for row in rows if row.text.strip())
    marks = CharGrid([Line(row.number, row.text[left:].rstrip()) for row in rows])
    return Maze(Grid(~marks.mask("1")), marks.only("2", "start (2)"), tuple(marks.cells("9")))


def codes_of(maze: Maze) -> Chars:
    return draw(maze.grid, "1", "0", [*((end, "9") for end in maze.ends), (maze.start, "2")])


def write(maze: Maze, separator: str = " ") -> bytes:
    return "".join(separator.join(row.tobytes().decode()) + "\n" for row in codes_of(maze)).encode("ascii")


def _data_lines(source: Source) -> list[Line]:
    """Without comments. A blank line in a file with tabs is a row of empty cells."""
    keep_blank = any("\t" in line.text for line in source.lines[:40])
    lines = (Line(line.number, line.text.partition("#")[0].rstrip()) for line in source.lines if line.text[:1] != "#")
    return [line for line in lines if line.text or keep_blank]


def _is_numeric(text: str) -> bool:
    return _NUMBERS.fullmatch(text[:60]) is not None


def _split(row: Line, separator: str | None) -> list[str]:
    fields = row.text.split(separator, 2 * MAX_SIDE)
    if len(fields) > 2 * MAX_SIDE:
        check_row(row, row.text.count(separator or " ") + 1)
    if len(fields) == 1 and fields[0].isdigit():
        check_row(row, len(fields[0]))
        return list(fields[0])  # No separators at all.
    return [field.strip(" \"'") for field in fields] if separator else fields


def _is_title(fields: Sequence[str]) -> bool:
    """Words with few codes among them. A row of codes with one slip is an error instead."""
    words = [field for field in fields if field]
    return 2 * sum(word in _CODES for word in words) <= len(words) and any(c.isalpha() for c in "".join(words))


def _codes(line: Line, fields: Sequence[str]) -> str:
    """One character a field, and a space for an empty one."""
    try:
        return "".join([_CODES[field] if field else " " for field in fields])
    except KeyError as error:
        column = fields.index(error.args[0])
        raise line.error(f"{quoted(error.args[0])} is not 0 (floor), 1 (wall), 2 (start) or 9 (end)", column) from None
