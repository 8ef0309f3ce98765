"""A number for each cell, in which each of four bits is one of its sides. The file shows which bit is which."""

import itertools
import re

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.formats.grids import layout_of
from maze_viz.formats.grids.layout import Layout
from maze_viz.formats.grids.legend import Legend, build
from maze_viz.formats.source import Source
from maze_viz.text import listed
from maze_viz.worlds.maze.grid import Bytes, thin_walls
from maze_viz.worlds.maze.model import Maze

_VALUE = re.compile(r"(0x)?[0-9a-f]|1[0-5]", re.I)
_MOST_GAPS = 2


def resembles(source: Source) -> bool:
    """Whether the numbers have an order of bits in which all neighbours agree and the border is closed."""
    layout = layout_of(source)
    return layout is not None and not layout.fault and len(layout.symbols) > 3 and bool(_readings(layout))


def read(source: Source) -> Maze:
    layout = layout_of(source)
    if layout and layout.fault:
        raise layout.fault
    readings = _readings(layout) if layout else {}
    if not layout or not readings:
        raise MazeError("these are not numbers from 0 to 15 whose bits give the walls, with neighbours that agree")
    told, (walls, gaps) = next(iter(readings.items()))
    if any(not np.array_equal(walls, other) for other, _ in readings.values()):
        raise MazeError(f"the bits could be {listed(list(readings)[:2], 'or')}; save the maze in another format")
    cells = np.zeros_like(layout.codes)
    guesses = (*layout.guesses, f"the bits as {told}")
    rooms = Layout((" ",), cells, layout.rows, "thin", layout.header, walls, gaps, guesses, layout.skipped)
    floor: Legend = {" ": "floor"}
    return build(rooms, floor, floor, source.hints.cells)


def _readings(layout: Layout) -> dict[str, tuple[Bytes, tuple[tuple[int, int], ...]]]:
    if min(layout.codes.shape) < 2 or not all(map(_VALUE.fullmatch, layout.symbols)):
        return {}
    numbers = [int(each) if each.isdecimal() else int(each, 16) for each in layout.symbols]
    values = np.array(numbers, np.uint8)[layout.codes]
    readings = {}
    for bits in itertools.permutations((1, 2, 4, 8)):
        north, east, south, west = (values & bit > 0 for bit in bits)
        if not (np.array_equal(east[:, :-1], west[:, 1:]) and np.array_equal(south[:-1], north[1:])):
            continue
        upright, level = np.hstack([west[:, :1], east]), np.vstack([north[:1], south])
        for meaning, drawn in (("walls", (upright, level)), ("openings", (~upright, ~level))):
            walls, gaps = thin_walls(*drawn)
            if len(gaps) <= _MOST_GAPS:
                readings["{} to the north {}, east {}, south {} and west {}".format(meaning, *bits)] = walls, gaps
    return readings
