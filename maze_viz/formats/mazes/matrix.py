"""LABERINTO's maps: 0 floor, 1 wall, 2 start and 9 end, with spaces, tabs, commas or semicolons between."""

import itertools
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from maze_viz.errors import MazeError
from maze_viz.formats import grids
from maze_viz.formats.grids.guessing import guess
from maze_viz.formats.grids.legend import Doubt, roles_in_notes
from maze_viz.formats.mazes.chars import CharGrid, Chars, draw, looks_like_words
from maze_viz.formats.source import Line, Source, check_row
from maze_viz.text import quoted
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.limits import MAX_SIDE, check_size
from maze_viz.worlds.maze.model import Maze

_NUMBERS = re.compile(r"(?:[-\d\s.,;\"']|(?<=\d)[eE][-+]?)+")
# A # begins a comment, unless it begins a spreadsheet's error such as #REF!, which must be reported.
COMMENT = re.compile(r"#(?!(?:DIV/0|NAME|NULL|NUM|REF|SPILL|VALUE)[!?]|N/A)")


def resembles(source: Source) -> bool:
    """Without its 2 or 9 it is only a grid of 0 and 1, in which either could be the wall."""
    rows = [row.text for row in _data_lines(source) if row.text]
    numeric = [text for text in rows if _is_numeric(text)]
    if 2 * len(numeric) <= len(rows) and not (rows and _is_numeric(rows[-1])):
        return False
    counts = {digit: sum(text.count(digit) for text in numeric) for digit in "0123456789"}
    if (
        not (counts["2"] or counts["9"])
        or (counts["2"] > 2 and counts["2"] * 8 > sum(counts.values()))
        or sum(counts[digit] for digit in "345678") > max(1, sum(counts.values()) // 50)
    ):
        return False
    # Rows of # are comments here, but walls elsewhere, so the numbers must outweigh them.
    walls = sum("#" in line.text and not looks_like_words(line.text) for line in source.lines)
    if walls >= len(numeric) and not any(re.search(r"\d\D+\d", text[:60]) for text in numeric):
        return False
    layout = grids.layout_of(source)
    if layout is None or layout.height < 2:
        return True
    with suppress(Doubt):  # Elsewhere, 0 is often the wall.
        if layout.border_is("0", "29") and guess(layout, {}).get("0") == "wall":
            return False
    return not layout.header.has_size and roles_in_notes(layout).get("0") != "wall" and layout.style != "nested"


def read(source: Source) -> Maze:
    rows = _data_lines(source)
    if rows and re.fullmatch(r"sep=.?", rows[0].text, re.I):  # Excel's hint.
        rows = rows[1:]
    separator = next((mark for mark in ";\t," if any(mark in row.text for row in rows if _is_numeric(row.text))), None)
    if len(rows) > 4 * MAX_SIDE:
        check_size(1, len(rows))
    table = _without_title([(row, _split(row, separator)) for row in rows], source)
    rows = [Line(line.number, _codes(line, fields)) for line, fields in table]
    filled = [row.text for row in rows if row.text.strip()]
    left = min(len(text) - len(text.lstrip()) for text in filled)
    # An empty row is floor only where the floor is left empty.
    has_empty_cells = separator and not any("0" in text for text in filled)
    if not has_empty_cells and not any(" " in text[left:].rstrip() for text in filled):
        rows = [row for row in rows if row.text.strip()]
    elif separator != "\t":
        rows = [row for row in rows if row.text]
    # Trailing tabs are trimmed like any space, so there a short row ends in empty cells.
    for row in (row for row in rows if len(row.text) != len(rows[0].text) and separator != "\t"):
        raise row.error(f"this row has {len(row.text)} cells and the first has {len(rows[0].text)}")
    marks = CharGrid([Line(row.number, row.text[left:].rstrip()) for row in rows])
    return Maze(Grid(~marks.mask("1")), marks.only("2", "start (2)"), tuple(marks.cells("9")))


def _without_title(table: list[tuple[Line, list[str]]], source: Source) -> list[tuple[Line, list[str]]]:
    """And without the empty rows round the grid."""
    filled = [index for index, (_, fields) in enumerate(table) if any(fields)]
    titles = list(itertools.takewhile(lambda index: _is_title(table[index][1]), filled))
    source.skip([Line(table[index][0].number, " ".join(filter(None, table[index][1]))) for index in titles])
    if len(titles) == len(filled):
        raise MazeError("there are no rows of 0, 1, 2 and 9")
    return table[filled[len(titles)] : filled[-1] + 1]


def codes_of(maze: Maze) -> Chars:
    return draw(maze.grid, "1", "0", [*((end, "9") for end in maze.ends), (maze.start, "2")])


def write(maze: Maze, separator: str = " ") -> bytes:
    return "".join(separator.join(row.tobytes().decode()) + "\n" for row in codes_of(maze)).encode("ascii")


def _data_lines(source: Source) -> list[Line]:
    """Without comments."""
    lines = (line for line in source.lines if not COMMENT.match(line.text.lstrip()))
    return [Line(line.number, COMMENT.split(line.text, 1)[0].rstrip()) for line in lines]


def _is_numeric(text: str) -> bool:
    return _NUMBERS.fullmatch(text[:60]) is not None and any(map(str.isdigit, text[:60]))


def _split(row: Line, separator: str | None) -> list[str]:
    fields = row.text.split(separator, 2 * MAX_SIDE)
    if len(fields) > 2 * MAX_SIDE:
        check_row(row, row.text.count(separator or " ") + 1)
    if len(fields) == 1 and fields[0].isdigit():
        check_row(row, len(fields[0]))
        return list(fields[0])  # No separators at all.
    return [field.strip(" \"'") for field in fields] if separator else fields


def _is_title(fields: Sequence[str]) -> bool:
    """Whether a line is mostly words, or an underline such as `-----`.

    A line that is mostly cell codes is a row, so a typing error in it is reported and not skipped.
    """
    words = [field for field in fields if field]
    text = "".join(words)
    return 2 * sum(_code(word) is not None for word in words) <= len(words) and (
        any(map(str.isalpha, text)) or not any(map(str.isdigit, text))
    )


def _codes(line: Line, fields: Sequence[str]) -> str:
    """One character a field, and a space for an empty one."""
    codes = list(map(_code, fields))
    if None in codes:
        column = codes.index(None)
        raise line.error(f"{quoted(fields[column])} is not 0 (floor), 1 (wall), 2 (start) or 9 (end)", column)
    return "".join(filter(None, codes))


@lru_cache(64)
def _code(field: str) -> str | None:
    """A spreadsheet may write 1 as 1.0 or 1,0, and NumPy as 1.000e+00."""
    try:
        return {0.0: "0", 1.0: "1", 2.0: "2", 9.0: "9"}.get(float(field.replace(",", "."))) if field else " "
    except ValueError:
        return None
