"""What each symbol of a grid means, and the maze that follows."""

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from maze_viz.core.settings import Settings
from maze_viz.errors import MazeError
from maze_viz.formats.grids.header import POINT_NAMES, readings_of_points
from maze_viz.formats.grids.layout import Layout, shown
from maze_viz.formats.hints import Ambiguous
from maze_viz.formats.source import check_prose
from maze_viz.text import choose, listed, quoted, some
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.limits import MAX_STOPS, check_items
from maze_viz.worlds.maze.model import DEFAULT_BONUS, Maze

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
_ROLE_WORDS = {
    "wall": "walls?|obstacles?|blocked|solid",
    "floor": "floor|free|open|empty|paths?|passages?|passable|walkable|corridors?",
    "start": "start|entrance|entry",
    "end": "end|goal|exit|finish|target",
}


class Doubt(Ambiguous):
    """A grid that cannot be read without being told more. `legend` is the best that was found.

    `readings` are the legends that fit, if the doubt is between a few.
    """

    def __init__(self, cause: str, legend: Legend, readings: Sequence[Legend] = ()) -> None:
        super().__init__(cause, {as_text(each): {"legend": as_text(each)} for each in readings})
        self.legend = legend


def roles_in_notes(layout: Layout) -> dict[str, str]:
    """What a line beside the grid says of its symbols, such as '0 = wall, 1 = path' or 'X is a wall'."""
    legend: dict[str, str] = {}
    for line, (role, words) in itertools.product(layout.skipped[:12], _ROLE_WORDS.items()):
        symbol = r"(?<![^\s,;(])['\"]?(-?\S)['\"]?"
        before = rf"{symbol}\s*(?:[=:–-]|is|are|means|marks|represents|for)\s*(?:an?|the)?\s*(?:{words})\b"
        after = rf"\b(?:{words})\s*(?:[=:]|is|are)\s*['\"]?(-?\S)['\"]?(?=$|[\s;)]|[,.](?!\s*\d))(?! *\d)"
        found = re.findall(before, line.text[:300], re.I) or re.findall(after, line.text[:300], re.I)
        legend |= {each: role for each in found if each in layout.symbols}
    return legend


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


def as_text(legend: Legend) -> str:
    """As `--legend` takes it."""
    by_role = {role: ",".join(map(shown, symbols_of(legend, role))) for role in ROLES}
    return " ".join(f"{role}={symbols}" for role, symbols in by_role.items() if symbols)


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


def build(layout: Layout, legend: Legend, stated: Legend, given: Sequence[Cell] = ()) -> Maze:
    """With one warning that says all that was guessed.

    `stated` is the part of the legend that was not guessed, and `given` any start and end that the user named.
    """
    if fault := layout.fault or layout.doubt:
        raise fault
    check_prose(layout.skipped)
    _check_roles(layout, legend)
    grid = ground(layout, legend)
    if layout.header.points and not {"start", "end"} <= {*legend.values()}:
        layout = _with_certain_points(layout, grid, given)
    start, ends, placed = find_ends(layout, legend, grid)
    guesses = [*layout.guesses, *_guessed(legend, stated), *placed]
    said = [f"read {', '.join(guesses)}"] if guesses else []
    if skipped := [line.number for line in layout.skipped]:
        said.append(f"skipped line{'s' * (len(skipped) > 1)} {some(skipped, 3)} as a title or a note")
    maze = Maze(
        grid,
        start,
        tuple(ends),
        bonuses=tuple((cell, DEFAULT_BONUS) for cell in layout.cells(symbols_of(legend, "bonus"))),
        waypoints=tuple(layout.cells(symbols_of(legend, "waypoint"))),
        settings=Settings(diagonal=layout.header.diagonal),
        teleports=tuple((a, b) for a, b in (layout.cells([pad]) for pad in sorted(symbols_of(legend, "teleport")))),
    )
    return replace(maze, warnings=("; ".join(said),) if said else ())


def _with_certain_points(layout: Layout, grid: Grid, given: Sequence[Cell]) -> Layout:
    """The numbers of the start and end must fit the grid in one way only, unless the user replaces them."""
    orders = readings_of_points(layout.header, grid)
    if len(orders) == 1:
        return layout
    if len(given) >= len(layout.header.points):
        points = dict(zip(POINT_NAMES, given, strict=False)) if all(map(grid.cost, given)) else {}
        return replace(layout, header=replace(layout.header, points=points, rows_first=False, are_indices=True))
    if not orders:
        raise MazeError("the start and end are on a wall, or outside the grid; mend them, or give --start and --end")
    answers = {order: {role: f"{x},{y}" for role, (x, y) in cells.items()} for order, cells in orders.items()}
    raise Ambiguous(f"the start and end could be {listed(list(orders), 'or')}", answers)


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
