"""The HCMUS search lab: a count, that many point lines, then the grid. Points are `row column`."""

import itertools
import re
from dataclasses import dataclass, replace

from maze_viz.errors import MazeError
from maze_viz.formats import grids
from maze_viz.formats.mazes.chars import CharGrid, draw, text_of
from maze_viz.formats.source import Line, Source, check_row, whole_number
from maze_viz.text import counted, quoted
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.limits import MAX_STOPS, MAX_TELEPORTS, check_items
from maze_viz.worlds.maze.model import Maze

_COUNT = r"[0-9]+(\.0*)?"
_WALLS, _STARTS, _MARKS = "xX", "S*", "+oO0123456789"


@dataclass(frozen=True)
class _Point:
    line: Line
    cells: tuple[Cell, ...]  # Two for a teleport.
    value: int = 0

    def swapped(self) -> "_Point":
        return replace(self, cells=tuple((y, x) for x, y in self.cells))


def resembles(source: Source) -> bool:
    first = source.find(_COUNT)
    below = [line.text for line in source.lines[first:]] if first is not None else []
    if not any(map(is_row, below)) or any(text.count("#") > 1 for text in below):
        return False
    points = [text for text in itertools.takewhile(lambda text: not is_row(text), below[1:]) if text]
    if len(points) == float(below[0]) or any(len(text.split()) == 3 for text in points):
        return True
    layout = grids.layout_of(source)  # The number may be the size of another grid, above its start and its end.
    return layout is None or not layout.header.has_size


def is_row(text: str) -> bool:
    """Whether a line can only be a row of this format's grid."""
    walls = text.count("x") + text.count("X")
    return walls > 2 or (walls > 0 and not text.strip(f" .{_WALLS}{_STARTS}{_MARKS}") and not text[0].isdigit())


def read(source: Source) -> Maze:
    first = source.expect(_COUNT, "the first line should be the number of points")
    lines = source.after_title(first)
    split = next((i for i, line in enumerate(lines) if "x" in line.text.lower()), None)
    if split is None:
        raise MazeError("there is no grid of x characters after the points")
    points = _read_points([line for line in lines[:split] if line.text], source)
    marks = _read_grid(lines[split:], source)
    grid = Grid(~marks.mask(_WALLS))
    start = marks.only(next((mark for mark in (*_STARTS, "s") if marks.count(mark)), ""), "start")
    ends = tuple(cell for cell in grid.border_gaps() if cell != start)
    points = _pair_numbered_pads(_oriented(points, marks, grid, source), marks)
    return _with_points(Maze(grid, start, ends), points, source)


def write(maze: Maze) -> bytes:
    points = [f"{y} {x} {value}" for (x, y), value in maze.bonuses]
    points += [f"{y} {x} 0" for x, y in maze.waypoints]
    points += [f"{a[1]} {a[0]} {b[1]} {b[0]}" for a, b in maze.teleports]
    marks = [(cell, "o" if kind == "pad" else "+") for kind, cell in maze.pieces() if kind not in ("start", "end")]
    chars = draw(maze.grid, "x", " ", [*marks, (maze.start, "S")])
    if chars[0, -1] == ord(" "):  # The first row sets the width, so it must not end in a space.
        chars[0, -1] = ord(".")
    return "\n".join([str(len(points)), *points, ""]).encode("ascii") + text_of(chars)


def _read_points(lines: list[Line], source: Source) -> list[_Point]:
    if len(lines) > 2 * (MAX_STOPS + 2 * MAX_TELEPORTS):
        check_items(0, len(lines), 0)
    points: list[_Point] = []
    promised = 0
    for line in lines:
        numbers = [whole_number(line, word) for word in re.split(r"[\s,;]+", line.text.strip(" \t,;"), maxsplit=5)]
        match numbers:
            case [count]:
                promised += count
            case [row, column]:
                points.append(_Point(line, ((column, row),)))
            case [row, column, value]:
                points.append(_Point(line, ((column, row),), value))
            case [row, column, other_row, other_column]:
                points.append(_Point(line, ((column, row), (other_column, other_row))))
            case _:
                raise line.error("a point is 'row column', 'row column value' or 'row column row column'")
    if promised != len(points):
        source.warn(lines[0], f"the count is {promised}, but the list of {counted(len(points), 'point')} is used")
    return points


def _read_grid(rows: list[Line], source: Source) -> CharGrid:
    width = len(rows[0].text)
    check_row(rows[0], width)
    lengths = [len(row.text) for row in rows[1:]]
    if 2 * lengths.count(width + 1) > len(lengths):
        source.warn(rows[0], "the first row is one short of the others, so its corner is taken as a gap")
        width += 1
    last = rows[-1]
    if 4 * last.text.lower().count("x") < len("".join(last.text.split())):
        raise last.error(f"{quoted(last.text)} is not a row of walls, as the grid's last row is; remove it")
    for row in (row for row in rows if not row.text and 2 * row.padding < width):
        raise row.error("an empty line is not a row of the grid; remove it, or fill it with dots")
    if longer := [row for row in rows if len(row.text) > width]:
        source.warn(longer[0], f"what lies past column {width}, the width of the first row, is skipped")
    marks = CharGrid(rows, width)
    marks.refuse_tabs()
    return marks


def _oriented(points: list[_Point], marks: CharGrid, grid: Grid, source: Source) -> list[_Point]:
    """Some files write `column row`."""
    marked = marks.mask(_MARKS)

    def on_marks(some: list[_Point]) -> int:
        return sum(grid.holds((x, y)) and bool(marked[y, x]) for point in some for x, y in point.cells)

    swapped = [point.swapped() for point in points]
    if all(grid.cost(cell) for point in points for cell in point.cells) or on_marks(swapped) <= on_marks(points):
        return points
    source.warn(None, "the points fit the grid as 'column row', so they are read that way")
    return swapped


def _pair_numbered_pads(points: list[_Point], marks: CharGrid) -> list[_Point]:
    """Two lines `row column id` are a teleport if the grid shows that digit at both."""
    by_id: dict[int, list[_Point]] = {}
    for point in points:
        x, y = point.cells[0]
        shown = marks.rows[y].text[x : x + 1] if x >= 0 and 0 <= y < len(marks.rows) else ""
        if len(point.cells) == 1 and shown == str(point.value):
            by_id.setdefault(point.value, []).append(point)
    pairs = {pads[0]: pads[1] for pads in by_id.values() if len(pads) == 2}
    return [
        _Point(point.line, point.cells + pairs[point].cells) if point in pairs else point
        for point in points
        if point not in pairs.values()
    ]


def _with_points(maze: Maze, points: list[_Point], source: Source) -> Maze:
    bonuses: dict[Cell, int] = {}
    waypoints: list[Cell] = []
    teleports: list[tuple[Cell, Cell]] = []
    for point in points:
        cell, kind = (point.cells[0], "teleport" if len(point.cells) == 2 else "bonus" if point.value else "waypoint")
        pads = [pad for pair in teleports for pad in pair]
        if misplaced := [each for each in point.cells if not maze.cost(each)]:
            place = "on a wall" if maze.grid.holds(misplaced[0]) else "outside the grid"
            source.warn(point.line, f"the {kind} is dropped, since its cell {misplaced[0]} is {place}")
        elif kind == "teleport" and len({*pads, *point.cells}) < len(pads) + 2:
            source.warn(point.line, "the teleport is dropped, since one of its cells already holds a pad")
        elif kind == "teleport":
            teleports.append((cell, point.cells[1]))
        elif point.value > 0:
            source.warn(
                point.line,
                f"the point is dropped: {point.value} is neither a bonus, which is negative, nor a pair's digit",
            )
        elif kind == "waypoint":
            waypoints.append(cell)
        elif cell in bonuses:
            source.warn(point.line, f"the bonus is dropped, since {cell} already holds one")
        else:
            bonuses[cell] = point.value
    check_items(len(bonuses), len(waypoints), len(teleports))
    return replace(maze, bonuses=tuple(bonuses.items()), waypoints=tuple(waypoints), teleports=tuple(teleports))
