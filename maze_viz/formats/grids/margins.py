"""The spaces round a grid. They are a margin, unless they are floor on which a route can go round the walls."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from maze_viz.formats.grids.layout import Layout, commonest_first
from maze_viz.formats.source import Line

_WIDEST_RING = 2  # More spaces than this come from a terminal or an editor that pads every line.


def with_ring(layout: Layout, lines: Sequence[Line]) -> Layout:
    """`lines` are all the file's, with the blank ones."""
    if layout.style != "plain" or layout.fault or not _is_open(layout):
        return layout
    rows = layout.rows
    left = min(len(row.text) - len(row.text.lstrip(" ")) for row in rows if row.text)
    if "." in layout.symbols or " " not in layout.symbols:  # Spaces are not the floor.
        return replace(layout, is_reshaped=layout.is_reshaped or left > 0)
    width, *others = {len(row.text) + row.padding for row in rows}
    right = width - left - layout.width
    above, below = (
        int(0 < number <= len(lines) and (lines[number - 1].text, lines[number - 1].padding) == ("", width))
        for number in (rows[0].number - 1, rows[-1].number + 1)
    )
    if others or not (above or below or (left and right)) or max(left, right) > _WIDEST_RING:
        cause = "the spaces before every row could be floor or a margin; remove them, or draw the floor with dots"
        return replace(layout, doubt=rows[0].error(cause)) if left else layout
    codes = np.pad(layout.codes, ((above, below), (left, right)), constant_values=layout.symbols.index(" "))
    places = [*rows[:above], *rows, *rows[-1:][:below]]
    symbols, codes = commonest_first(layout.symbols, codes)
    guesses = (*layout.guesses, "the spaces round the grid as floor")
    return replace(layout, symbols=symbols, codes=codes, rows=places, guesses=guesses, is_reshaped=True)


def _is_open(layout: Layout) -> bool:
    """Whether a route between two marks could leave the grid and come back."""
    marks = [symbol for symbol in layout.symbols if layout.counts[symbol] == 1]
    is_floor = layout.mask([" ", "."])
    is_floor[1:-1, 1:-1] = False
    return len(marks) > 1 and int(is_floor.sum()) > 2
