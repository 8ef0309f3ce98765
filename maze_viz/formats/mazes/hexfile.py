"""A-Maze-ing's output: a hex digit of walls per cell, then the entry, the exit and a shortest path."""

import re
from dataclasses import dataclass, replace

import numpy as np

from maze_viz.core.settings import Settings
from maze_viz.errors import MazeError
from maze_viz.formats.mazes import hcmus
from maze_viz.formats.mazes.chars import CharGrid, text_of
from maze_viz.formats.source import Line, Source, cell_in
from maze_viz.text import counted, quoted, some
from maze_viz.worlds.maze.grid import ALL_SIDES, EAST, NORTH, SOUTH, WEST, Bytes, Cell, Grid, cells_where
from maze_viz.worlds.maze.limits import MAX_SIDE
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.notation import COMPASS, compass, step
from maze_viz.worlds.maze.optimum.proof import prove
from maze_viz.worlds.maze.task import RouteTask

_DIGITS = "0123456789ABCDEF"
_NORTH_WALLED = _DIGITS[1::2]
_ROW = r"[0-9a-f]+"
_CELL = re.compile(r"\s*[\[(]?\s*-?\d+\s*[,;]\s*-?\d+\s*[\])]?")


@dataclass(frozen=True)
class HexFile:
    """The file as written, which may contradict itself."""

    walls: Bytes
    entry: Cell
    exit: Cell
    path: str | None

    def contradictions(self) -> list[str]:
        walls, found = self.walls, []
        across = cells_where((walls[:, :-1] & EAST > 0) != (walls[:, 1:] & WEST > 0))
        down = cells_where((walls[:-1] & SOUTH > 0) != (walls[1:] & NORTH > 0))
        pairs = [f"{x, y}-{x + 1, y}" for x, y in across[:4]] + [f"{x, y}-{x, y + 1}" for x, y in down[:4]]
        if pairs:
            total = counted(len(across) + len(down), "wall")
            found.append(f"neighbours disagree about {total}, such as {some(pairs[:3])}; set each wall in both cells")
        height, width = walls.shape
        for name, (x, y) in (("entry", self.entry), ("exit", self.exit)):
            if not (0 <= x < width and 0 <= y < height):
                found.append(f"the {name} {x, y} is outside the {width}x{height} grid; cells count from 0,0")
        return found

    def open_border(self) -> list[Cell]:
        border = np.zeros_like(self.walls)
        for edge, side in ((border[0], NORTH), (border[:, -1], EAST), (border[-1], SOUTH), (border[:, 0], WEST)):
            edge |= side
        return cells_where(border & ~self.walls)

    def maze(self) -> Maze:
        """A cell that is closed on all sides is solid."""
        floor = self.walls != ALL_SIDES
        for x, y in (self.entry, self.exit):
            floor[y, x] = True
        return Maze(Grid(floor, self.walls), self.entry, (self.exit,))

    def path_fault(self, maze: Maze) -> str | None:
        if self.path is None:
            return None
        cell = self.entry
        for letter in self.path:
            if letter not in COMPASS:
                return f"the stored path holds {quoted(letter)}, which is not N, E, S or W"
            if (ahead := step(maze, cell, letter)) is None:
                return f"the stored path walks into a wall at {cell}"
            cell = ahead
        if cell != self.exit:
            return f"the stored path stops at {cell}, not at the exit"
        least = len(shortest_path(maze))
        return (
            None if len(self.path) == least else f"the stored path has {len(self.path)} moves and the shortest {least}"
        )


def resembles(source: Source) -> bool:
    """Rows of hex digits and then a cell. A footer that is cut short still shows what the file was meant to be."""
    first = source.find(_ROW)
    below = [line.text for line in source.lines[first : 2 * MAX_SIDE] if line.text] if first is not None else []
    cells = [index for index, text in enumerate(below) if len(text) < 40 and _CELL.fullmatch(text)]
    is_bits = all(not text.strip("01") for text in below[:3])  # A grid of 0 and 1, with its start and end under it.
    return 1 <= len(cells) <= 2 and not is_bits and not any(map(hcmus.is_row, below[cells[-1] + 2 :][:3]))


def parse(source: Source) -> HexFile:
    first, footer = source.find(_ROW), _footer(source.lines)
    if first is None or footer is None or footer <= first:
        raise MazeError("a hex maze is rows of hex digits, a blank line, then the entry x,y and the exit x,y")
    first = _first_row(source.lines[:footer], first)
    rows = [
        Line(line.number, line.text.strip().upper())
        for line in source.after_title(first)[: footer - first]
        if line.text
    ]
    for row in rows:
        if len(row.text) != len(rows[0].text):
            raise row.error(f"this row has {len(row.text)} cells and the first has {len(rows[0].text)}")
    digits = CharGrid(rows)
    digits.allow(_DIGITS, "a cell is one hex digit")
    values = np.zeros(256, np.uint8)
    values[list(_DIGITS.encode())] = range(16)
    entry, exit_, *rest = (line for line in source.lines[footer:] if line.text)
    path = "".join("".join(line.text for line in rest).split()).upper() if rest else None
    return HexFile(values[digits.chars], cell_in(entry, entry.text), cell_in(exit_, exit_.text), path)


def read(source: Source) -> Maze:
    file = parse(source)
    if contradictions := file.contradictions():
        raise MazeError(contradictions[0])
    maze = file.maze()
    if gaps := file.open_border():
        source.warn(None, f"the border is open at {some(gaps, 3)}; it is taken as closed")
    if fault := file.path_fault(maze):
        source.warn(None, fault)
    return maze


def write(maze: Maze) -> bytes:
    if maze.start is None or not maze.ends:
        raise MazeError("the hex format needs a start and an end; place them first")
    rows = text_of(np.frombuffer(_DIGITS.encode(), np.uint8)[wall_masks(maze)])
    (start_x, start_y), (end_x, end_y) = maze.start, maze.ends[0]
    return rows + f"\n{start_x},{start_y}\n{end_x},{end_y}\n{shortest_path(maze)}\n".encode("ascii")


def wall_masks(maze: Maze) -> Bytes:
    return np.uint8(ALL_SIDES) & ~maze.grid.exits


def shortest_path(maze: Maze) -> str:
    """The fewest straight moves to the first end, in NESW; empty if there is no route."""
    plain = replace(maze, ends=maze.ends[:1], settings=Settings(mode="normal"))
    if maze.grid.has_terrain:
        plain = replace(plain, grid=Grid(maze.grid.costs > 0, maze.grid.walls))
    task = RouteTask(plain)
    return compass(task.graph.cells(prove(task).route))


def _footer(lines: list[Line]) -> int | None:
    """The index of the entry's line: the first `x,y` of two, with no third after them."""
    filled = [index for index, line in enumerate(lines[:5000]) if line.text]
    cells = [index for index in filled if len(lines[index].text) < 40 and _CELL.fullmatch(lines[index].text)]
    return cells[0] if len(cells) == 2 and filled.index(cells[1]) == filled.index(cells[0]) + 1 else None


def _first_row(lines: list[Line], first: int) -> int:
    """Where the maze's rows begin, given the first line that is all hex digits.

    A line above it with one wrong character is a mistyped row, and is kept so that it is reported. A title such as
    2024 is all hex digits but lacks the top row's north walls, and is skipped.
    """
    texts = [line.text.strip().upper() for line in lines]
    while (
        first
        and len(texts[first - 1]) == len(texts[first]) > 1
        and sum(c not in _DIGITS for c in texts[first - 1]) == 1
    ):
        first -= 1
    top, second = [*filter(None, texts[first:]), ""][:2]
    if second and not second.strip(_NORTH_WALLED) and top.strip(_NORTH_WALLED) and not top.strip(_DIGITS):
        return texts.index(second, first + 1)
    return first
