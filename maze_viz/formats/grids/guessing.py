"""Working out a legend from what appears once, what fills the border, and what leaves the ends connected."""

import itertools
import re
import string
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from maze_viz.formats.grids.layout import Layout, shown
from maze_viz.formats.grids.legend import Doubt, Legend, as_text, find_ends, ground, symbols_of
from maze_viz.formats.hints import as_flag
from maze_viz.text import quoted, some
from maze_viz.worlds.maze.grid import Cell, Grid
from maze_viz.worlds.maze.regions import regions

# What people usually mean, the likeliest first.
_STARTS = [*"SsAPpIi2MmRr@^>", "start", "Start", "START", *"aOoB"]
_ENDS = [*"EeGgFfTt39$DdZzBbXxCc*!", "end", "End", "END", "goal", "Goal", "GOAL", "4"]
_REPEATED_ENDS = [*"EGFeg39"]
_HABIT = {  # Above zero for a wall.
    **dict.fromkeys([*"#█▓■⬛XxW%", "wall", "Wall", "WALL"], 2.0),
    **dict.fromkeys([*"1*+@|=wHB▒&", "-1"], 0.5),
    **dict.fromkeys("0-_oO░", -0.5),
    **dict.fromkeys(" .·•□⬜", -2.0),
}
# The points for each kind of evidence. A reading wins if it leads by `_LEAD`; habit alone gives 0 and 1 a lead of 2.
_CLOSED_BORDER, _LATTICE, _CONNECTED, _REACHES_MOST, _LEAD = 4.5, 4, 3, 2, 2.5
_MOST_KINDS_OF_GROUND = 4
_STRONG_HABIT = 3  # As between # and a dot. Between 1 and 0 it is 2.
_ITEMS = {"*": "waypoint", "+": "bonus"}
_SKETCH = {*"#. 23456789*+SEABGse"}


class _Evidence(NamedTuple):
    """What speaks for one reading."""

    legend: Legend
    score: float
    habit: float
    is_closed: bool  # Its walls go all round the grid.
    is_connected: bool  # Its start and end are.
    has_ends: bool
    fits_given: bool  # The cells that the user named are floor.


def guess(layout: Layout, stated: Legend, given: Sequence[Cell] = ()) -> Legend:
    """A role for every symbol. Raises `Doubt` if one has none that can be told, or two readings are plausible.

    `given` has any start and end that the user named.
    """
    if costs := _as_costs(layout, stated, is_a_maze=bool(given)):
        return costs
    legend = dict(stated)
    legend |= _marks(layout, legend)
    if (symbol := doubtful_item(layout)) and symbol not in stated:
        rest = {each: "wall" if each == "#" else _ITEMS.get(each, "floor") for each in layout.symbols} | legend
        ground_role = "floor" if "#" in layout.symbols else "wall"
        cause = f"{symbol} could be {ground_role} or a {_ITEMS[symbol]} here"
        raise Doubt(cause, {**rest, symbol: ground_role}, [{symbol: ground_role}, {symbol: _ITEMS[symbol]}])
    legend |= _items(layout, legend)
    open_ = [symbol for symbol in layout.symbols if symbol not in legend]
    likeliest = legend | {symbol: "wall" if _HABIT.get(symbol, 0) > 0 else "floor" for symbol in open_}
    if unknown := _without_a_role(layout, legend, open_):
        example = as_flag("legend", as_text(likeliest)) if len(likeliest) <= 8 else "--legend"
        cause = f"{some(list(map(quoted, unknown)), 3)} could mean anything here; give every role, as in {example}"
        raise Doubt(str(layout.fault or layout.error_at(unknown[0], cause)), likeliest)
    if layout.fault or layout.walls is not None or {*layout.symbols} == {*open_} == {"@", "-"}:  # Stanford's.
        return likeliest

    readings = [
        legend | dict(zip(open_, roles, strict=True))
        for roles in itertools.product(("floor", "wall"), repeat=len(open_))
    ]
    readings = [each for each in readings if _is_possible(each, stated)] or [likeliest]
    if len(readings) == 1:
        return readings[0]
    best, second = sorted((_evidence(layout, each, given) for each in readings), key=lambda each: -each.score)[:2]
    if not _beats(best, second):
        differing = [symbol for symbol in open_ if best.legend[symbol] != second.legend[symbol]]
        first, other = (_told({symbol: each.legend[symbol] for symbol in differing}) for each in (best, second))
        raise Doubt(f"this grid can be read with {first}, or with {other}", best.legend, [best.legend, second.legend])
    return best.legend


def doubtful_item(layout: Layout) -> str | None:
    """A * or + in what could be a sketch, if it could as well be a wall, or a route that was drawn in."""
    is_as_typed = layout.style == "plain" and not layout.header.has_size and not layout.fault
    if not is_as_typed or not all(each in _SKETCH for each in layout.symbols if layout.counts[each] != 2):
        return None
    for symbol in (symbol for symbol in _ITEMS if layout.counts.get(symbol, 0) > 2):
        count, pairs = layout.counts[symbol], touching(layout, symbol)
        if layout.border_is([symbol], "SEGAB") or (2 * pairs >= count >= 12 and looks_like_ground(layout, symbol)):
            continue  # It is clearly ground.
        is_like_wall = "#" not in layout.symbols and (pairs > 1 or count > 3)
        if is_like_wall or looks_like_ground(layout, symbol) or (pairs > 1 and _joins_the_ends(layout, symbol)):
            return symbol
    return None


def looks_like_ground(layout: Layout, symbol: str) -> bool:
    """Whether a sketch's item, such as *, is too many or too close together to be items."""
    count = layout.counts.get(symbol, 0)
    if count < 4 or layout.height < 2:
        return False
    if layout.border_is([symbol], [each for each in layout.symbols if layout.counts[each] == 1]):
        return count >= 8
    has_wall, has_floor = ({*layout.symbols} & {*usual} for usual in ("#█", ". "))
    if has_wall and has_floor:
        return False
    is_plain = layout.style == "plain" and not layout.header.has_size  # Only such a file can be a sketch.
    is_plain &= all(line.number < layout.rows[0].number for line in layout.skipped)
    return not is_plain or 2 * touching(layout, symbol) >= count or (count >= 8 and 6 * count >= layout.codes.size)


def touching(layout: Layout, symbol: str) -> int:
    """How many pairs of neighbours both have this symbol."""
    mask = layout.mask([symbol])
    return int(np.count_nonzero(mask[1:] & mask[:-1]) + np.count_nonzero(mask[:, 1:] & mask[:, :-1]))


def _joins_the_ends(layout: Layout, symbol: str) -> bool:
    region = regions(Grid(layout.mask([symbol, *"SEGAB"])))
    return bool({*region[layout.mask("SA")].tolist()} & {*region[layout.mask("EGB")].tolist()})


def _as_costs(layout: Layout, stated: Legend, *, is_a_maze: bool) -> Legend | None:
    """A grid of several digits, each the cost of entering its cell. It may have marks, and walls such as # or -1."""
    free = [symbol for symbol in layout.symbols if symbol not in stated]
    digits = [symbol for symbol in free if re.fullmatch("[1-9]", symbol)]
    repeated = [symbol for symbol in digits if layout.counts[symbol] > 1]
    is_varied = (
        len(repeated) > 2 or sum(map(str.isdecimal, free)) > 4 or (len(repeated) == 2 and "0" not in layout.symbols)
    )
    if not is_varied or layout.walls is not None or not {*layout.symbols}.isdisjoint(" .") or layout.fault:
        return None
    if layout.width < 4 and layout.style == "separated" and not (is_a_maze or stated or {*free} - {*digits} & {*"SEG"}):
        return None  # Three numbers a row are edges, unless the user says what they mean.
    legend = {**stated, **dict.fromkeys(digits, "terrain")}
    legend |= {symbol: "wall" for symbol in free if symbol.lower() in ("#", "x", "-1", "w", "inf")}
    legend |= {"0": "wall"} if "0" in free else {}
    legend |= {symbol: role for symbol, role in _marks(layout, legend).items() if symbol.isalpha()}
    for symbol in (symbol for symbol in free if symbol not in legend):
        cause = "is past the limit of 9 for a cell's cost" if symbol.isdigit() else "is no cost from 1 to 9, nor a wall"
        raise Doubt(str(layout.error_at(symbol, f"{quoted(symbol)} {cause}")), dict.fromkeys(free, "floor") | legend)
    for symbol in ("0", *repeated):
        if symbol in free and (symbol == "0" or len(repeated) == 2 or (symbol == "1" and layout.border_is([symbol]))):
            readings = [{**legend, symbol: role} for role in ("wall", "floor" if symbol == "0" else "terrain")]
            if len(repeated) == 2 and symbol != "0":
                readings = [legend, *({**legend, each: "wall"} for each in repeated)]
            raise Doubt(f"the numbers could be costs, and {symbol} could be a wall or not", readings[0], readings)
    return legend


def _marks(layout: Layout, legend: Legend) -> dict[str, str]:
    """The start and the end. Each appears once, though there may be a few ends with a usual letter."""
    counts = layout.counts
    plentiful = [symbol for symbol in layout.symbols if counts[symbol] > 1]
    lone = [symbol for symbol in layout.symbols if counts[symbol] == 1 and symbol not in legend]
    # In a tiny grid, the wall or the floor may appear once too.
    lone = [symbol for symbol in lone if symbol not in " ·•" and (len(plentiful) > 1 or symbol not in "#.01█")]
    few = [
        symbol for symbol in plentiful[2:] if symbol in _REPEATED_ENDS and symbol not in legend and counts[symbol] <= 4
    ]
    missing = [role for role in ("start", "end") if role not in legend.values()]
    marks: dict[str, str] = {}
    for role in reversed(missing):
        usual, choices = (_STARTS, lone) if role == "start" else (_ENDS, lone or few)
        if role == "end" and len(lone) == 1 and "start" in missing:
            choices = few if lone[0] in _STARTS else lone
        if symbol := next((each for each in usual if each in choices and each not in marks), None):
            marks[symbol] = role
    missing = [role for role in missing if role not in marks.values()]
    others = sorted(
        (each for each in lone if each not in marks and each != "." and len(each) == 1),
        key=lambda each: layout.cells([each])[0][::-1],
    )
    return marks | (dict(zip(others, missing, strict=False)) if len(others) <= len(missing) else {})


def _items(layout: Layout, legend: Legend) -> dict[str, str]:
    """Where the ground is a sketch's, so are the terrain, waypoints, bonuses and teleports."""
    roles = _ITEMS | dict.fromkeys("23456789", "terrain")
    roles |= {
        letter: "teleport" for letter in string.ascii_lowercase if layout.counts.get(letter) == 2 and letter != "o"
    }
    rest = [symbol for symbol in layout.symbols if symbol not in legend and symbol not in "#█ .·•"]
    is_a_sketch = all(symbol in roles for symbol in rest) and not {*legend} & {*"01"}
    if not is_a_sketch or not ({*layout.symbols} & {*" .·•"} or {"waypoint", "bonus"} & {*legend.values()}):
        return {}
    return {
        symbol: roles[symbol]
        for symbol in rest
        if layout.walls is not None
        or not looks_like_ground(layout, symbol)
        or (symbol.isdigit() and "#" in layout.symbols)
    }


def _without_a_role(layout: Layout, legend: Legend, open_: list[str]) -> tuple[str, ...]:
    """The two commonest symbols are wall and floor. Any other must be a usual one of those."""
    if layout.walls is not None:
        return tuple(symbol for symbol in open_ if symbol not in " .·•#█o")
    taken = len({"wall", "floor"} & {*legend.values()})
    ground_ = [symbol for symbol in open_[: 2 - taken] if layout.counts[symbol] > 1 or symbol in "#█. 01"]
    others = [symbol for symbol in open_ if symbol not in ground_]
    usual = [
        symbol for symbol in others if abs(_HABIT.get(symbol, 0)) * layout.counts[symbol] > (symbol.isalpha() + 0.5) * 2
    ]
    return tuple(others if len(open_) > _MOST_KINDS_OF_GROUND else (each for each in others if each not in usual))


def _is_possible(legend: Legend, stated: Legend) -> bool:
    """A space is never guessed to be a wall, and two kinds of ground are never the same thing."""
    roles = [role for role in legend.values() if role in ("wall", "floor")]
    is_varied = (
        len(set(roles)) == 2
        or roles == ["floor"]
        or (roles == ["wall"] and abs(_HABIT.get(symbols_of(legend, "wall")[0], 0)) > 1)
    )
    return is_varied and (legend.get(" ") != "wall" or " " in stated)


def _beats(best: _Evidence, second: _Evidence) -> bool:
    """Whether the best reading is certain. A route alone does not make it so, since a maze may have none."""
    lead, habit = best.score - second.score, best.habit - second.habit
    if best.is_closed or habit > _STRONG_HABIT:
        return lead >= (_LEAD if best.has_ends else 1)
    return habit > 0 and (best.fits_given or (best.has_ends and not second.is_connected))


def _evidence(layout: Layout, legend: Legend, given: Sequence[Cell]) -> _Evidence:
    walls, floors = symbols_of(legend, "wall"), symbols_of(legend, "floor")
    habit = _habit(walls) - _habit(floors)
    grid = ground(layout, legend)
    start, ends, _ = find_ends(layout, legend, grid)
    floor, region = grid.costs > 0, regions(grid)
    sizes = np.bincount(region[floor], minlength=floor.size)
    from_start, from_ends = ({int(region[y, x]) for x, y in cells} for cells in ([start] if start else [], ends))
    reached = sizes[list(from_start | from_ends)].sum()
    is_connected = bool(from_start & from_ends)
    marks = [each for each in legend if legend[each] in ("start", "end")]

    reaches_most = bool(marks or is_connected) and reached >= 0.8 * floor.sum()
    # An open field has one symbol all round it too. So where habit says that this is floor, more is asked of a maze.
    inside, has_gaps = floor[1:-1, 1:-1], not layout.border_is(walls, marks, most_gaps=0)
    is_whole = reached >= 0.9 * floor.sum() if is_connected else not has_gaps
    is_a_maze = habit > 0 or (is_whole and inside.sum() >= 7 and inside.mean() >= 0.35)
    is_shut_in = any(sizes[each] == 1 for each in from_start | from_ends) and habit < 3
    is_closed = is_a_maze and not is_shut_in and layout.border_is(walls, marks)
    # A generated maze has a room at every odd x and y, and a post at every even one.
    is_lattice = is_closed and min(floor.shape) >= 5 and floor[1:-1:2, 1:-1:2].all() and not floor[2:-1:2, 2:-1:2].any()
    evidence = (
        _CLOSED_BORDER * is_closed
        + _LATTICE * is_lattice
        + _CONNECTED * (is_connected + bool(layout.header.points and start and ends))
        + _REACHES_MOST * reaches_most
    )
    has_ends = bool(start and ends and (marks or is_connected or layout.header.points))
    fits_given = bool(given) and not marks and all(map(grid.cost, given))
    return _Evidence(legend, float(habit + evidence), habit, bool(is_closed), is_connected, has_ends, fits_given)


def _habit(symbols: Iterable[str]) -> float:
    return sum(_HABIT.get(symbol, 0) for symbol in symbols)


def _told(legend: Legend) -> str:
    walls = symbols_of(legend, "wall")
    return f"{some(list(map(shown, walls or legend)))} as {'wall' if walls else 'floor'}"
