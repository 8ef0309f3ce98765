"""Thin walls drawn with +--+, with box-drawing characters or with underscores. Cells may have any size."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.formats.grids.header import with_header
from maze_viz.formats.grids.layout import Layout, tabulate
from maze_viz.formats.source import Line
from maze_viz.worlds.maze.grid import EAST, NORTH, SOUTH, WEST, Cell, thin_walls
from maze_viz.worlds.maze.limits import MAX_SIDE

_LEVEL, _UPRIGHT = EAST | WEST, NORTH | SOUTH
_ARMS = {"UP": NORTH, "DOWN": SOUTH, "LEFT": WEST, "RIGHT": EAST, "VERTICAL": _UPRIGHT, "HORIZONTAL": _LEVEL}
_POSTS = "+o.:*#"  # Where a drawing's corner is one of these, so are its other posts.
_ROUTE_DOTS = "•·"
_MOST_CHARACTERS = 9 * MAX_SIDE**2


def find(lines: Sequence[Line]) -> Layout | None:
    first = next(
        (index for index, line in enumerate(lines[:20]) if _is_level_line(line.text, lines[index + 1 : index + 6])),
        None,
    )
    if first is None:
        return None
    stop, corner = first + 1, lines[first].text.lstrip()[0]
    while stop < len(lines):
        # A corridor from side to side is blank.
        after = next((index for index in range(stop, min(stop + 4, len(lines))) if lines[index].text), stop)
        if not _is_drawn(lines[after].text, corner) or (after > stop and _is_a_second_top(lines, first, after)):
            break
        stop = after + 1
    rows = lines[first:stop]
    width = max(len(row.text) for row in rows)
    if len(rows) < 2 or width * len(rows) > _MOST_CHARACTERS:
        return None
    chars = np.array([row.text.ljust(width) for row in rows]).view("U1").reshape(len(rows), width)
    if corner in _POSTS:  # What lies beside the drawing, such as an arrow, is no wall.
        chars = np.ascontiguousarray(chars[:, rows[0].text.index(corner) : len(rows[0].text)])
    layout = _underscored(chars, rows) if "_" in rows[0].text else _boxed(chars, rows)
    if layout and stop < len(lines) and layout.fault is None and "|" in lines[stop].text:
        layout = replace(layout, fault=lines[stop].error("this is not a row of the drawing"))
    return layout and with_header(layout, [*lines[:first], *lines[stop:]])


@cache
def _arms(char: str) -> int:
    """The sides towards which a character draws a line."""
    name = unicodedata.name(char, "")
    if name.startswith("BOX DRAWINGS") and "DIAGONAL" not in name:
        return sum({_ARMS.get(word, 0) for word in name.split()})
    return {"-": _LEVEL, "=": _LEVEL, "–": _LEVEL, "—": _LEVEL, "|": _UPRIGHT}.get(char, 0)


def _is_level_line(text: str, below: Sequence[Line]) -> bool:
    """Whether a line could be the top of a drawing: mostly wall, with an upright line under it."""
    text = text.strip()[:500]
    ink = [char for char in text if _arms(char) or char in _POSTS + "_"]
    is_level = any(_arms(char) & _LEVEL or char == "_" for char in ink)
    below = [line for line in below[:5] if line.text]
    has_upright = any(_arms(char) & _UPRIGHT for line in below[:1] for char in {*line.text})
    has_upright |= bool(below) and text[:1] in _POSTS and any("|" in line.text for line in below[:3])
    return is_level and has_upright and len(ink) + text.count(" ") >= len(text) - 2


def _is_drawn(text: str, corner: str) -> bool:
    ink = sum(bool(_arms(char)) or char in "+_" or char == corner for char in text[:500])
    letters = sum(char.isalpha() and char != corner for char in text[:500])
    only_marks = text.startswith(" ") and len(text.split()) == len("".join(text.split()))
    return only_marks or (ink > 0 and not re.search(r"[^\W\d_]{3}", text[:500]) and 2 * letters < len(text))


def _is_a_second_top(lines: Sequence[Line], first: int, index: int) -> bool:
    """As when a file shows a maze and then its solution."""
    bottom = next(line.text.strip() for line in reversed(lines[:index]) if line.text)
    top = lines[index].text.strip()
    is_a_top = _is_level_line(top, lines[index + 1 : index + 6])
    return is_a_top and index - first > 3 and (top == lines[first].text.strip() or " " not in bottom + top)


def _boxed(chars: NDArray[Any], rows: Sequence[Line]) -> Layout | None:
    arms = _each(chars, _arms)
    corner = rows[0].text.lstrip()[0]
    has_level = ((arms & _LEVEL) > 0).any(axis=1)
    has_level |= (chars == corner).any(axis=1) & np.isin(chars, (corner, " ")).all(axis=1)  # Posts alone.
    posts = (chars == corner) & has_level[:, None] if corner in _POSTS else np.zeros_like(chars, bool)
    is_upright = posts | ((arms & _UPRIGHT) > 0)
    # A wall also ends only at a post, which box-drawing shows with a half line.
    xs = np.flatnonzero((is_upright | np.isin(arms, (EAST, WEST))).any(axis=0))
    ys = np.flatnonzero(has_level | np.isin(arms, (NORTH, SOUTH)).any(axis=1))
    if len(xs) < 2 or len(ys) < 2:
        return None
    across, down = math.gcd(*(xs - xs[0]).tolist()), math.gcd(*ys.tolist())
    if across < 2 or (down < 2 and corner in _POSTS):
        return None
    left = int(xs[0])
    # Our own drawings have no posts, so one with few walls shows the size of its cells only by its marks.
    marks = np.argwhere((arms == 0) & np.char.isalpha(chars)) - (0, left)
    if not posts.any() and across % 4 == 0 == down % 2 and len(marks) and (marks % (2, 4) == (1, 2)).all():
        across, down = 4, 2
    box = np.s_[: ys[-1] + 1, left : xs[-1] + 1]
    upright = (arms[box][down // 2 : -1 : down, ::across] & SOUTH) > 0
    level = (arms[box][::down, across // 2 :: across] & _LEVEL) > 0
    ink = (arms > 0) | posts | ((chars == corner) & (np.arange(len(chars)) % down == 0)[:, None])
    layout = _layout(np.where(ink, " ", chars)[box], upright, level, rows, (across, down))
    if layout and ys[-1] < len(rows) - 1 and is_upright[ys[-1] + 1].any():
        return replace(layout, fault=rows[-1].error("the last row of walls is missing; the file may be cut short"))
    return layout


def _underscored(chars: NDArray[Any], rows: Sequence[Line]) -> Layout | None:
    """An underscore is the wall under its cell, so each line but the first is a row of rooms."""
    xs = np.flatnonzero((chars == "|").any(axis=0))
    if len(xs) < 2 or (across := math.gcd(*(xs - xs[0]).tolist())) < 2:
        return None
    chars = chars[:, xs[0] : xs[-1] + 1]
    down = math.gcd(*np.flatnonzero((chars == "_").any(axis=1)).tolist()) or 1
    chars = chars[: (len(chars) - 1) // down * down + 1]
    upright, level = chars[down::down, ::across] == "|", chars[::down, across // 2 :: across] == "_"
    marks = np.where(np.isin(chars, list("|_.")), " ", chars)
    return _layout(np.roll(marks, -1, axis=0), upright, level, rows[1:], (across, down))


def _layout(
    marks: NDArray[Any], upright: NDArray[Any], level: NDArray[Any], rows: Sequence[Line], size: tuple[int, int]
) -> Layout | None:
    """`marks` is the drawing without its walls. One that stands in a gap belongs to the room beside it."""
    (across, down), height, width = size, len(upright), level.shape[1]
    walls, gaps = thin_walls(upright, level)
    if not height or not width or len(gaps) > max(4, (width + height) // 2):
        return None
    cells = [[" "] * width for _ in range(height)]
    clash: Cell | None = None
    for y, x in np.argwhere(~np.isin(marks, list(" " + _ROUTE_DOTS))).tolist():
        row, column = min(y // down, height - 1), min(x // across, width - 1)
        if cells[row][column] not in (" ", marks[y, x]):
            clash = clash or (x, y)
        cells[row][column] = str(marks[y, x])
    if not (table := tabulate(cells)):
        return None
    fault = clash and rows[clash[1]].error("a room holds two marks; leave one")
    places = [rows[min(row * down + down // 2, len(rows) - 1)] for row in range(height)]
    return Layout(*table, places, "thin", walls=walls, gaps=gaps, fault=fault)


def _each(chars: NDArray[Any], value_of: Any) -> NDArray[Any]:
    points = chars.view(np.uint32)
    table = np.zeros(int(points.max()) + 1, np.uint8)
    for point in np.flatnonzero(np.bincount(points.ravel())).tolist():
        table[point] = value_of(chr(point))
    return table[points]
