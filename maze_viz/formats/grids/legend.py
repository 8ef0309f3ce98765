"""What each symbol of a grid means, and the maze that follows."""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from maze_viz.errors import MazeError
from maze_viz.formats.grids.header import readings_of_points
from maze_viz.formats.grids.layout import Header, Layout, shown
from maze_viz.maze import Cell, Grid, Maze
from maze_viz.maze.limits import MAX_STOPS, check_items
from maze_viz.maze.model import DEFAULT_BONUS
from maze_viz.text import choose, listed, quoted, some

Legend = Mapping[str, str]  # The role of each symbol.

ROLES = ("wall", "floor", "start", "end", "waypoint", "bonus", "teleport", "terrain")
_ALIASES = {"walls": "wall", "goal": "end", "exit": "end", "finish": "end", "path": "floor", "cost": "terrain"}
_NAMES = {"space": " ", "comma": ",", "": " "}
_OBVIOUS = {"#": "wall", "█": "wall", ".": "floor", " ": "floor", "·": "floor", "•": "floor", "S": "start", "E": "end"}
_IN_A_SENTENCE = {
    "start": "the start",
    "end": "the end",
    "waypoint": "waypoints",
    "bonus": "bonuses",
    "teleport": "teleports",
}
_EXAMPLE = "write it as 'wall=X floor=. start=S end=F'"


class Doubt(MazeError):
    """A grid that cannot be read without being told more. `legend` is the best that was found."""

    def __init__(self, message: str, legend: Legend, unknown: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.legend, self.unknown = legend, unknown


def parse_legend(text: str, layout: Layout) -> dict[str, str]:
    """Such as 'wall=0 floor=1,2 end=3'. Single characters need no commas: 'wall=+-|'."""
    parts = re.split(r"(?:^|[\s,;]+)([A-Za-z]{3,})\s*=", text.strip())
    if parts[0] or len(parts) == 1:
        raise MazeError(f"the legend {quoted(text)} is not a list of roles; {_EXAMPLE}")
    legend: dict[str, str] = {}
    absent = []
    for name, value in zip(parts[1::2], parts[2::2], strict=True):
        role = choose("role", name, ROLES, _ALIASES)
        for word in [","] if value.strip() == "," else value.split(","):
            word = word.strip()
            word = word[1:-1] if len(word) > 2 and word[0] == word[-1] in "\"'" else word
            is_whole = word in layout.symbols or word.lower() in _NAMES
            for symbol in [_NAMES.get(word.lower(), word)] if is_whole else word:
                if symbol not in layout.symbols:
                    absent.append(symbol)
                elif legend.setdefault(symbol, role) != role:
                    raise MazeError(f"the legend gives {shown(symbol)} two roles, {legend[symbol]} and {role}")
    if absent and len(legend) < len(layout.symbols):  # It may be a slip for one of the others.
        raise MazeError(
            f"the legend has {shown(absent[0])}, but the grid holds {some(list(map(shown, layout.symbols)), 8)}"
        )
    return legend


def roles_for(layout: Layout, symbol: str) -> list[str]:
    """Those that a symbol could have, by how often it appears."""
    count = layout.counts[symbol]
    fits = {"start": count == 1, "teleport": count == 2, "terrain": bool(re.fullmatch("[1-9]", symbol))}
    fits |= dict.fromkeys(("end", "waypoint", "bonus"), count <= min(MAX_STOPS, max(4, layout.codes.size // 3)))
    return [role for role in ROLES if fits.get(role, True)]


def as_flag(legend: Legend) -> str:
    by_role = {role: ",".join(map(shown, symbols_of(legend, role))) for role in ROLES}
    return "--legend '" + " ".join(f"{role}={symbols}" for role, symbols in by_role.items() if symbols) + "'"


def symbols_of(legend: Legend, role: str) -> list[str]:
    return [symbol for symbol in legend if legend[symbol] == role]


def ground(layout: Layout, legend: Legend) -> Grid:
    costs = [
        int(symbol) if legend.get(symbol) == "terrain" else legend.get(symbol) != "wall" for symbol in layout.symbols
    ]
    return Grid(np.array(costs, np.uint8)[layout.codes], layout.walls)


def find_ends(layout: Layout, legend: Legend, grid: Grid) -> tuple[Cell | None, list[Cell], list[str]]:
    """The start, the ends and the guesses: from marks, or else from the header, the border's gaps or the corners."""
    start, ends = next(iter(layout.cells(symbols_of(legend, "start"))), None), layout.cells(symbols_of(legend, "end"))
    guesses = []
    if layout.header.points and not (start and ends):
        readings = readings_of_points(layout.header, grid)
        if not readings:
            return start, ends, []
        order, cells = next(iter(readings.items()))
        if start and len(cells) == 1:
            cells = {"end": next(iter(cells.values()))}
        start, ends = start or cells.get("start"), ends or [cells[role] for role in cells if role == "end"]
        guesses.append(f"the {listed(list(cells))} from their numbers, as {order}")
    gaps = list(layout.gaps) if grid.thin else grid.border_gaps() if min(grid.width, grid.height) > 2 else []
    gaps = [cell for cell in gaps if cell != start and cell not in ends]
    if not start and not ends and len(gaps) == 2:
        if {gaps[0][0], gaps[1][0]} == {0, grid.width - 1}:  # From left to right, as in Maze Runner.
            gaps.sort()
        return gaps[0], gaps[1:], ["the two gaps in the border as the start and the end"]
    if len(gaps) == 1 and bool(start) != bool(ends):
        guesses.append(f"the gap in the border as the {'end' if start else 'start'}")
        return start or gaps[0], ends or gaps, guesses
    corners = (0, 0), (grid.width - 1, grid.height - 1)
    if not start and not ends and dict(legend) == {"@": "wall", "-": "floor"} and all(map(grid.cost, corners)):
        return corners[0], [corners[1]], ["the top left and bottom right corners as the start and the end"]
    return start, ends, guesses


def build(layout: Layout, legend: Legend, stated: Legend) -> Maze:
    """With one warning that says all that was guessed. `stated` is the part of the legend that the user gave."""
    if layout.fault:
        raise layout.fault
    _check_roles(layout, legend)
    grid = ground(layout, legend)
    has_marks = {"start", "end"} <= {*legend.values()}
    unsure = ""
    if layout.header.points and not has_marks and len(orders := readings_of_points(layout.header, grid)) != 1:
        unsure = f"could be {listed(list(orders), 'or')}" if orders else "are on a wall, or outside the grid"
        if not stated:
            raise Doubt(f"the start and end {unsure}; give {as_flag(legend)} with --start and --end", legend)
        layout = replace(layout, header=Header())
    start, ends, placed = find_ends(layout, legend, grid)
    guesses = [*layout.guesses, *_guessed(legend, stated), *placed]
    said = [f"read {', '.join(guesses)}"] if guesses else []
    if unsure:
        said.append(f"the numbers of the start and end {unsure}, so they are not used")
    if skipped := [line.number for line in layout.skipped]:
        said.append(f"skipped line{'s' * (len(skipped) > 1)} {some(skipped, 3)} as a title or a note")
    maze = Maze(
        grid,
        start,
        tuple(ends),
        bonuses=tuple((cell, DEFAULT_BONUS) for cell in layout.cells(symbols_of(legend, "bonus"))),
        waypoints=tuple(layout.cells(symbols_of(legend, "waypoint"))),
        teleports=tuple((a, b) for a, b in (layout.cells([pad]) for pad in sorted(symbols_of(legend, "teleport")))),
    )
    return replace(maze, warnings=("; ".join(said),) if said else ())


def _check_roles(layout: Layout, legend: Legend) -> None:
    def count(role: str) -> int:
        return sum(layout.counts[symbol] for symbol in symbols_of(legend, role))

    check_items(count("bonus"), count("waypoint"), 0)
    if count("start") > 1:
        first = symbols_of(legend, "start")
        raise layout.error_at(first[-1], "more than one start; keep one", nth=min(1, layout.counts[first[-1]] - 1))
    for symbol, role in legend.items():
        if role == "teleport" and layout.counts[symbol] != 2:
            raise layout.error_at(symbol, f"{shown(symbol)} cannot be a teleport, which has exactly two pads")
        if role == "terrain" and not re.fullmatch("[1-9]", symbol):
            raise layout.error_at(symbol, f"{shown(symbol)} cannot be terrain, whose cost is a digit from 1 to 9")


def _guessed(legend: Legend, stated: Legend) -> list[str]:
    told = {symbol: role for symbol, role in legend.items() if symbol not in stated and _OBVIOUS.get(symbol) != role}
    return [
        f"{listed(list(map(shown, symbols)))} as {_IN_A_SENTENCE.get(role, role)}"
        for role in ROLES
        if (symbols := symbols_of(told, role))
    ]
