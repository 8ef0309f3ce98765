"""Grids of characters, as most text formats hold them."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maze_viz.formats.source import Line, check_row
from maze_viz.text import quoted, some
from maze_viz.worlds.maze.grid import EAST, SOUTH, Cell, Grid, cells_where
from maze_viz.worlds.maze.limits import check_items, check_size

Chars = NDArray[np.uint8]


def char_array(texts: Sequence[str], width: int) -> Chars:
    """Short rows are padded with spaces and long ones cut. What is not ASCII becomes '?'."""
    data = "".join(text[:width].ljust(width) for text in texts).encode("ascii", errors="replace")
    return np.frombuffer(data, np.uint8).reshape(len(texts), width)


class CharGrid:
    """One character a cell."""

    def __init__(self, rows: Sequence[Line], width: int | None = None) -> None:
        self.rows = rows
        if width is None and rows:
            longest = max(rows, key=lambda row: len(row.text))
            check_row(longest, width := len(longest.text))
        check_size(width or 0, len(rows))
        self.chars = char_array([row.text for row in rows], width or 0)

    def mask(self, chars: str) -> NDArray[np.bool_]:
        if len(chars) == 1:  # Much quicker on a large maze.
            return np.equal(self.chars, ord(chars))
        table = np.zeros(256, bool)
        table[list(chars.encode())] = True
        return table[self.chars]

    def count(self, chars: str) -> int:
        return int(self.mask(chars).sum())

    def cells(self, chars: str) -> list[Cell]:
        return cells_where(self.mask(chars))

    def stops(self, chars: str) -> list[Cell]:
        """As `cells`, for bonuses and waypoints, whose number has a limit."""
        check_items(0, self.count(chars), 0, dots=True)
        return self.cells(chars)

    def only(self, chars: str, what: str) -> Cell | None:
        """The one cell with such a mark, if any."""
        found = [(int(x), int(y)) for y, x in np.argwhere(self.mask(chars))[:4]]
        if len(found) > 1:
            raise self.rows[found[1][1]].error(f"more than one {what}, at {some(found, 3)}; keep one")
        return found[0] if found else None

    def allow(self, chars: str, remedy: str) -> None:
        """Refuse the first character that is not one of `chars`."""
        strange = ~self.mask(chars)
        if strange.any():
            y, x = divmod(int(strange.argmax()), strange.shape[1])
            char = self.rows[y].text[x]
            raise self.rows[y].error(f"{'a tab' if char.isspace() else quoted(char)} is not allowed here; {remedy}", x)

    def refuse_tabs(self) -> None:
        for row in self.rows:
            if "\t" in row.text:
                raise row.error("a tab stands for an unknown number of cells; use spaces", row.text.index("\t"))


def looks_like_words(text: str) -> bool:
    """Whether a line is prose: it has three letters in a row."""
    return bool(re.search(r"[^\W\d_]{3}", text[:500]))


def draw(grid: Grid, wall: str, floor: str, marks: Sequence[tuple[Cell | None, str]] = ()) -> Chars:
    """A character for each cell. Later marks cover earlier ones."""
    chars = np.where(grid.costs > 0, ord(floor), ord(wall)).astype(np.uint8)
    for cell, mark in marks:
        if cell:
            chars[cell[1], cell[0]] = ord(mark)
    return chars


def with_walls(grid: Grid, cells: Chars, post: str, wide: int) -> Chars:
    """Cells set in a lattice of posts, `-` and `|`, each `wide` characters across."""
    chars = np.full((2 * grid.height + 1, (wide + 1) * grid.width + 1), ord(" "), np.uint8)
    chars[::2] = ord("-")
    chars[1::2, :: wide + 1] = ord("|")
    chars[1::2, wide + 1 :: wide + 1][grid.exits & EAST > 0] = ord(" ")
    for column in range(1, wide + 1):
        chars[2::2, column :: wide + 1][grid.exits & SOUTH > 0] = ord(" ")
    chars[::2, :: wide + 1] = ord(post)
    chars[1::2, wide // 2 + 1 :: wide + 1] = cells
    return chars


def text_of(chars: NDArray[Any]) -> bytes:
    return b"".join(row.tobytes() + b"\n" for row in chars)


def costs_of(marks: CharGrid) -> Chars:
    costs = np.where(marks.mask("23456789"), marks.chars - np.uint8(ord("0")), np.uint8(1))
    costs[marks.mask("#")] = 0
    return costs


def draw_costs(grid: Grid) -> Chars:
    return np.where(grid.costs > 1, grid.costs + np.uint8(ord("0")), draw(grid, "#", "."))
