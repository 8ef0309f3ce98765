"""A maze typed by hand."""

import re
import string
from collections import Counter
from contextlib import suppress

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.formats import grids
from maze_viz.formats.grids.guessing import doubtful_item, looks_like_ground
from maze_viz.formats.grids.layout import Layout
from maze_viz.formats.mazes.chars import CharGrid, costs_of, draw_costs, looks_like_words, text_of
from maze_viz.formats.source import Line, Source, without_leading_blanks
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.limits import check_items
from maze_viz.worlds.maze.model import DEFAULT_BONUS, Maze

_GROUND = "#. 23456789*+"
_PAD_LETTERS = "abcdfhijklmnopqrtuvwxyzgse"  # Those that could be taken for a start or end come last.
_REMEDY = "a sketch holds # . S E 2-9 * + and pairs of lower-case letters"


def resembles(source: Source) -> bool:
    if not grids.is_drawn_as(source, walls="#", others=_GROUND + "SE"):
        return False
    if (layout := grids.layout_of(source)) and _is_another_grid(layout):
        return False
    rows = (line.text[:500] for line in source.lines[:200] if line.text.strip("-=_~ "))
    text = "".join(row for row in rows if not looks_like_words(row))
    if re.search("[,;:]", text):
        return False
    has_ground = 2 * sum(map(text.count, "#.*+")) >= len(re.sub(r"[\sa-zSE2-9]", "", text))
    if not (has_ground and re.search("[#.*+]", text)):  # Then only reading it can tell.
        with suppress(MazeError):
            return not read(Source(source.data)).missing
        return False
    return "." in text or "E" in text or _has_start(source)


def _is_another_grid(layout: Layout) -> bool:
    """Whether the file's structure gives a sketch's items, ends or terrain another meaning."""
    ends = sorted(layout.counts.get(letter, 0) for letter in "EBG")
    has_count = any(re.fullmatch("[2-9 ]+", line.text) for line in layout.skipped) and layout.height > 1
    has_ground = bool(doubtful_item(layout)) or any(looks_like_ground(layout, symbol) for symbol in "*+")
    has_ground &= not any(re.fullmatch("[#.*+SE]*S[#.*+SE]*", line.text) for line in layout.skipped)  # A short row.
    return (
        layout.is_reshaped
        or has_ground
        or (ends[-1] >= 4 and ends[-2] == 1)
        or (has_count and not any(map(str.isdigit, layout.symbols)))
    )


def _has_start(source: Source) -> bool:
    """Whether there is a start mark outside any title."""
    with suppress(MazeError):
        if source.lines and _read_rows(source.lines, Source(b"")).start:
            return True
    rows = [line.text for line in source.lines]  # It has a title or a fault.
    if len(rows) > 1 and any("#" in row for row in rows):
        rows = [row for index, row in enumerate(rows) if index > 10 or not _is_heading(row)]
    text = "".join(rows)
    return "S" in text or "A" in text or text.count("s") == 1 or (text.count("a"), text.count("b")) == (1, 1)


def read(source: Source) -> Maze:
    if not source.lines:
        raise MazeError("the file is empty")
    try:
        return _read_rows(source.lines, source)
    except MazeError as error:
        fault = error
    for first, line in enumerate(source.lines[: min(len(source.lines) - 1, 10)], 1):
        rest = without_leading_blanks(source.lines[first:])
        if line.text and not _is_foreign(line, rest):
            break
        trial = Source(b"")
        try:
            maze = _read_rows(rest, trial)
        except MazeError as error:
            fault = error if looks_like_words(line.text) else fault
            continue
        # A row with a slip in it must not pass for a title, so one with wall or floor at both ends never does.
        if not maze.missing and (looks_like_words(line.text) or not set(line.text[:1] + line.text[-1:]) <= set("#.")):
            source.after_title(first)
            source.warnings += trial.warnings
            return maze
    raise fault


def write(maze: Maze) -> bytes:
    chars = draw_costs(maze.grid)
    marks = [(cell, "+") for cell, _ in maze.bonuses] + [(cell, "*") for cell in maze.waypoints]
    marks += [(cell, "E") for cell in maze.ends] + ([(maze.start, "S")] if maze.start else [])
    taken = {cell for cell, _ in marks}
    free_pairs = [pair for pair in maze.teleports if taken.isdisjoint(pair)]
    marks += [(pad, letter) for letter, pair in zip(_PAD_LETTERS, free_pairs, strict=False) for pad in pair]
    for (x, y), mark in marks:
        chars[y, x] = ord(mark)
    return text_of(chars)


def _is_heading(row: str) -> bool:
    """Whether a line is prose or a Markdown heading: it has words, no walls and no start."""
    prose = "#" not in row or (row.count("#") <= 6 and row.lstrip("#").startswith(" "))
    return prose and looks_like_words(row) and not re.search(r"(^|[ .#])S[a-z]?E?([ .#]|$)", row[:500])


def _is_foreign(line: Line, rest: list[Line]) -> bool:
    """Whether a line holds a character that no sketch does, or a letter without a partner."""
    counts = Counter(line.text[:500])
    for char in counts.keys() - set(_GROUND + "SEABG"):
        if char not in string.ascii_lowercase or counts[char] + sum(row.text.count(char) for row in rest) != 2:
            return True
    return False


def _read_rows(rows: list[Line], source: Source) -> Maze:
    marks = CharGrid(rows)
    tally = np.bincount(marks.chars.ravel(), minlength=256)
    count = {char: int(tally[ord(char)]) for char in string.ascii_letters}
    lone = "".join(char for char in string.ascii_lowercase if count[char] == 1)
    pads = [char for char in string.ascii_lowercase if count[char] == 2]
    if count["S"]:  # The whole file may have been put in capitals; then A and B are not CS50's marks.
        capitals = [char for char in string.ascii_uppercase if count[char] == 2 and char not in "SEG"]
        if capitals and not pads and count["E"]:
            source.warn(None, f"the pairs of {', '.join(capitals)} are taken as teleports")
            pads = capitals
    starts, ends = ("".join(char for char in kind if char not in pads) for kind in ("SA", "EBG"))
    if not any(count[char] for char in starts):
        starts = "s" if "s" in lone else "a" if "a" in lone and "b" in lone else ""
    if not any(count[char] for char in ends):
        ends = next((char for char in ("b" if starts == "a" else "eg") if char in lone), "")

    marks.allow(_GROUND + starts + ends + "".join(pads), _REMEDY)
    check_items(marks.count("+"), marks.count("*"), 0)
    pairs = (marks.cells(letter) for letter in pads)
    return Maze(
        Grid(costs_of(marks)),
        start=marks.only(starts, "start"),
        ends=tuple(marks.cells(ends)),
        bonuses=tuple((cell, DEFAULT_BONUS) for cell in marks.cells("+")),
        waypoints=tuple(marks.cells("*")),
        teleports=tuple((first, second) for first, second in pairs),
    )
