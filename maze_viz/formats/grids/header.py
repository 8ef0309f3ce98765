"""The lines above and below a grid, which may give its size, its start and its end."""

import re
from collections.abc import Sequence
from dataclasses import replace

from maze_viz.formats.grids.layout import Header, Layout
from maze_viz.formats.source import Line
from maze_viz.text import listed
from maze_viz.worlds.maze.grid import Cell, Grid

POINT_NAMES = {"start": "start|source|src|begin|entr|origin|init", "end": "end|goal|exit|target|dest|finish"}
_SIZE_WORDS = re.compile(r"(?i)\b(rows?|col(umn)?s?|width|height|size|dimensions?)\b\s*[:=]?|(?<=\d)\s*[x×]\s*(?=\d)")
_NUMBERS = re.compile(r"[\s,;()\[\]]*(?:[0-9]{1,6}(?![0-9])[\s,;()\[\]]*){1,6}")
_POINT = r"(?i)\s*(?:\w+\W+)?(?:{})\w*\D{{0,20}}([0-9]{{1,6}})\D{{1,12}}([0-9]{{1,6}})\W*"


def numbers_in(text: str) -> list[int]:
    """Those of a line that holds a few numbers and nothing else, but for a comment or words such as 'rows'."""
    text = _SIZE_WORDS.sub(" ", re.split(r"\s(?:#|//)\s*[^\W\d]{3}", text[:200])[0])
    return list(map(int, re.findall("[0-9]+", text))) if _NUMBERS.fullmatch(text) else []


def with_header(layout: Layout, outside: Sequence[Line]) -> Layout:
    """`outside` has the lines that are not rows of the grid."""
    points: dict[str, tuple[int, int]] = {}
    numeric: list[tuple[Line, list[int]]] = []
    used, rows_first, guesses = set[int](), None, list(layout.guesses)
    for line in outside:
        if numbers := numbers_in(line.text):
            numeric.append((line, numbers))
        for role, names in POINT_NAMES.items():
            if role not in points and (found := re.fullmatch(_POINT.format(names), line.text[:200])):
                points[role] = int(found[1]), int(found[2])
                used.add(line.number)

    size, rest = _split_off_size(numeric, layout)
    if size:
        lines = sorted({line.number for line, _ in size})
        guesses.insert(0, f"line{'s' * (len(lines) > 1)} {listed(list(map(str, lines)))} as the size")
        used.update(lines)
        if len(size) == 2 and layout.width != layout.height:
            rows_first = size[0][1] == layout.height
    elif numeric and _is_half_right(numeric[0][1], layout) and numeric[0][0].number < layout.rows[0].number:
        line, (first, second) = numeric[0]
        cause = f"the size is given as {first} by {second}, but there are {layout.height} rows of {layout.width} cells"
        return replace(layout, header=Header(True), fault=layout.fault or line.error(cause))
    if len(rest) in ((2, 4) if size else (4,)) and not points:
        values = [value for _, value in rest]
        points = dict(zip(POINT_NAMES, zip(values[::2], values[1::2], strict=True), strict=False))
        used.update(line.number for line, _ in rest)
    skipped = tuple(line for line in outside if line.text and line.number not in used)
    return replace(layout, header=Header(bool(size), points, rows_first), guesses=tuple(guesses), skipped=skipped)


def readings_of_points(header: Header, grid: Grid) -> dict[str, dict[str, Cell]]:
    """The ways to read the header's points that put them all on floor, by name. Several mean doubt."""
    fitting: dict[str, dict[str, Cell]] = {}
    for first in (0, 1):
        orders: dict[str, dict[str, Cell]] = {}
        for rows_first in sorted((False, True), key=lambda each: each != header.rows_first):
            cells = {
                role: (b - first, a - first) if rows_first else (a - first, b - first)
                for role, (a, b) in header.points.items()
            }
            if all(map(grid.cost, cells.values())) and cells not in orders.values():
                orders[f"{'(row, column)' if rows_first else '(x, y)'} from {first}"] = cells
        fitting |= orders if header.rows_first is None else dict(list(orders.items())[:1])
        if fitting and header.are_indices:
            break
    return fitting


_Numbers = list[tuple[Line, int]]


def _split_off_size(numeric: list[tuple[Line, list[int]]], layout: Layout) -> tuple[_Numbers, _Numbers]:
    """The numbers that give the size, and those after them. A count of mazes may come first."""
    sides = sorted((layout.width, layout.height))
    options = []
    for index, (first_line, first) in enumerate(numeric[:2]):
        if first_line.number > layout.rows[0].number or (index and len(numeric[0][1]) > 1):
            break
        numbers = [(line, value) for line, values in numeric[index:] for value in values]
        pair = sorted(value for _, value in numbers[:2])
        if sides in (pair, [2 * rooms + 1 for rooms in pair if rooms > 1]):
            options.append((numbers[:2], numbers[2:]))
        if len(first) == 1 and first[0] in sides:
            options.append((numbers[:1], numbers[1:]))
    if [len(values) for _, values in numeric] == [2, 2, 2] and sorted(numeric[2][1]) == sides:  # The size comes last.
        numbers = [(line, value) for line, values in numeric for value in values]
        options.append((numbers[4:], numbers[:4]))
    nothing: tuple[_Numbers, _Numbers] = [], [(line, value) for line, values in numeric for value in values]
    return min(options, key=lambda option: len(option[1]) % 2, default=nothing)


def _is_half_right(numbers: list[int], layout: Layout) -> bool:
    """A size with the right width and a wrong height, as when the file is cut short."""
    return len(numbers) == 2 and layout.width in numbers and min(numbers) > 1
