"""A maze and the state of its cells as lines of text."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from rich.console import Console, ConsoleOptions
from rich.segment import Segment
from rich.style import Style

from maze_viz.worlds.maze.grid import EAST, SOUTH, Bytes, Cell, Grid
from maze_viz.worlds.maze.model import Maze

PLAIN, WALL, SOLID, ROUTE, START, END, ITEM, EXPANDED, FRONTIER, CURRENT, TERRAIN = range(11)
_STYLES = [
    Style.parse(style)
    for style in (
        *(
            "none",
            "bright_black",
            "magenta",
            "bold bright_red",
            "bold black on dark_orange",
            "bold bright_white on blue",
        ),
        *("bold green", "blue", "bold cyan", "bold yellow", "yellow"),
    )
]
# By the walls that meet at a post: north 1, east 2, south 4, west 8.
_POSTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_ASCII = str.maketrans({**dict.fromkeys(_POSTS[1:], "+"), "│": "|", "─": "-", "█": "#", "•": "o", "·": "."})
_MARKS = {EXPANDED: ":", FRONTIER: "?", CURRENT: "@"}


@dataclass
class Picture:
    """A Rich renderable. Every state has its own character, so it reads without colour too."""

    grid: Grid
    maze: Maze | None = None
    route: Sequence[Cell] = ()
    states: Bytes | None = field(default=None, repr=False)  # EXPANDED, FRONTIER or CURRENT, else PLAIN.

    def size(self, roomy: bool = False) -> tuple[int, int]:
        """In columns and lines."""
        if self.grid.thin:
            return (4 if roomy else 2) * self.grid.width + 1, 2 * self.grid.height + 1
        return (2 if roomy else 1) * self.grid.width, self.grid.height

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Segment]:
        roomy = self.size(roomy=True)[0] <= options.max_width
        chars, kinds = self._cells()
        if self.grid.thin:
            chars, kinds = self._in_lattice(chars, kinds)
        if roomy:
            chars, kinds = _widened(chars, kinds, self.grid.thin)
        lines = np.ascontiguousarray(chars).view(f"U{chars.shape[1]}")[:, 0].tolist()
        for text, row_kinds in zip(lines, kinds, strict=True):
            text = text.translate(_ASCII) if options.ascii_only else text
            if console.color_system is None:
                yield Segment(text.rstrip())
            else:
                edges = [0, *(np.flatnonzero(np.diff(row_kinds)) + 1).tolist(), len(text)]
                yield from (Segment(text[a:b], _STYLES[row_kinds[a]]) for a, b in itertools.pairwise(edges))
            yield Segment.line()

    def _cells(self) -> tuple[np.ndarray, Bytes]:
        costs = self.grid.costs
        chars = np.array(list("█ 23456789")).take(costs)
        kinds = np.array([SOLID if self.grid.thin else WALL, PLAIN, *[TERRAIN] * 8], np.uint8).take(costs)
        if not self.grid.thin and len(self.grid.border_gaps()) > self.grid.height:  # Or nothing shows its extent.
            chars[costs == 1], kinds[costs == 1] = "·", WALL
        for kind, mark in _MARKS.items() if self.states is not None else ():
            chars[self.states == kind], kinds[self.states == kind] = mark, kind
        marks = [(cell, "•" if self.grid.cost(cell) == 1 else str(self.grid.cost(cell)), ROUTE) for cell in self.route]
        if maze := self.maze:
            marks += [
                (pad, "abcdefghijklmnpqrstuvwxyz"[i % 25], ITEM)
                for i, pair in enumerate(maze.active_teleports)
                for pad in pair
            ]
            marks += [(cell, "+", ITEM) for cell in maze.active_bonuses] + [
                (cell, "*", ITEM) for cell in maze.active_waypoints
            ]
            marks += [(cell, "E", END) for cell in maze.ends] + ([(maze.start, "S", START)] if maze.start else [])
        for (x, y), mark, kind in marks:
            chars[y, x], kinds[y, x] = mark, kind
        return chars, kinds

    def _in_lattice(self, cell_chars: np.ndarray, cell_kinds: Bytes) -> tuple[np.ndarray, Bytes]:
        exits = self.grid.exits
        upright = np.pad(exits & EAST == 0, ((0, 0), (1, 0)), constant_values=True)
        level = np.pad(exits & SOUTH == 0, ((1, 0), (0, 0)), constant_values=True)
        above, beside = np.pad(upright, ((1, 1), (0, 0))), np.pad(level, ((0, 0), (1, 1)))
        chars = np.full(self.size()[::-1], " ")
        chars[::2, ::2] = np.array(list(_POSTS)).take(
            above[:-1] + 2 * beside[:, 1:] + 4 * above[1:] + 8 * beside[:, :-1]
        )
        chars[1::2, ::2][upright], chars[::2, 1::2][level] = "│", "─"
        kinds = np.full(chars.shape, WALL, np.uint8)
        chars[1::2, 1::2], kinds[1::2, 1::2] = cell_chars, cell_kinds
        for (x, y), (next_x, next_y) in itertools.pairwise(self.route):
            between = y + next_y + 1, x + next_x + 1
            if max(abs(next_x - x), abs(next_y - y)) == 1 and chars[between] == " ":
                chars[between], kinds[between] = "•", ROUTE
        return chars, kinds


def _widened(chars: np.ndarray, kinds: Bytes, thin: bool) -> tuple[np.ndarray, Bytes]:
    """Characters are twice as tall as wide, so repeat columns: walls fill theirs, marks keep to one."""
    repeats = np.resize([1, 3], chars.shape[1]) if thin else np.full(chars.shape[1], 2)
    spare = np.ones(repeats.sum(), bool)
    spare[np.cumsum(repeats) - (repeats + 1) // 2 - (not thin)] = False
    chars, kinds = chars.repeat(repeats, axis=1), kinds.repeat(repeats, axis=1)
    over_terrain = spare & (kinds == ROUTE) & (chars != "•")
    chars[spare & (chars != "─") & (chars != "█")] = " "
    chars[over_terrain] = "•"
    return chars, kinds
