"""Finding the rows of a grid among the lines of a file, and what parts their cells."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from maze_viz.formats.grids.header import numbers_in, with_header
from maze_viz.formats.grids.layout import MOST_SYMBOLS, Layout, commonest_first, tabulate
from maze_viz.formats.source import Line
from maze_viz.text import counted
from maze_viz.worlds.maze.limits import MAX_SIDE

_CELL = re.compile(r".?|[-+]?[0-9][0-9.,]*([eE][-+]?[0-9]+)?|[^\W\d]{2,8}")
_PADDED = re.compile(r"[^,;]*[,;]{2,}")  # A title or a blank row, as a spreadsheet saves it.
_NOTE = re.compile(r"(?i)\b(walls?|start|goal|exit|floor|path|free|open)\b")  # As in '# is a wall'.
_BRACKETS = " []{}"
_SELECTORS = dict.fromkeys(map(ord, "\ufe0e\ufe0f"))  # They follow a symbol such as ⬛ and take no room.


class _Block(NamedTuple):
    """The lines from `first` up to `stop` are the grid."""

    cells: Sequence[Sequence[str]]  # Of every line.
    first: int
    stop: int
    width: int  # The usual one.

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        return self.cells[self.first : self.stop]


def find(lines: Sequence[Line]) -> Layout | None:
    if not lines or len(lines) > 2 * MAX_SIDE + 200 or max(len(line.text) for line in lines) > 30 * MAX_SIDE:
        return None
    is_double_spaced = len(lines) > 4 and not any(a.text and b.text for a, b in itertools.pairwise(lines))
    if is_double_spaced:
        lines = [line for line in lines if line.text]
    plain = _block([line.text.translate(_SELECTORS) for line in lines], lines)
    separated = next(filter(None, (_separated(lines, separator) for separator in ("\t", ";", ",", None))), None)
    unpadded = [row for row in plain.rows if not _PADDED.fullmatch(str(row))] if plain else []
    plain_rows = sum(len(row) == plain.width or not numbers_in(str(row)) for row in unpadded) if plain else 0
    block = separated if separated and len(separated.rows) >= plain_rows else plain
    if block is None:
        return None
    rows, places = _without_blank_rows(block.rows, lines[block.first : block.stop])
    margin = min(_blanks_before(row) for row in rows if row)
    if not (table := tabulate([row[margin:] for row in rows])):
        return None
    layout = Layout(
        *table,
        places,
        "plain" if block is plain else "separated",
        is_reshaped=len(rows) < len(block.rows) or is_double_spaced,
    )
    # Editors trim the spaces at the end of a row, so where a space is a cell, rows may be short.
    may_be_short = any(" " in row[margin:] or (block is separated and "" in row[margin:]) for row in rows)
    may_be_short |= "\t" in places[0].text
    for index, (line, row) in enumerate(zip(places, rows, strict=True)):
        # A blank row is a corridor from side to side, unless it lies between two whole borders.
        parts_two = not row and not any(
            " " in each[margin:] or "" in list(each) for each in rows[index - 1 : index + 2]
        )
        if parts_two or len(row) > block.width or (len(row) < block.width and not may_be_short):
            cause = f"this row has {counted(len(row), 'cell')} and the others have {block.width}"
            layout = replace(layout, fault=line.error(cause if row else "a blank line parts two grids; keep one"))
            break
        if block is plain and "\t" in row:
            layout = replace(layout, fault=line.error("a tab stands for an unknown number of cells; use spaces"))
            break
    if block is plain:
        layout = _without_spacing(layout)
    elif not any(mark in places[0].text for mark in "\t;,") and not layout.symbols[0][-1].isdigit():
        layout = replace(layout, guesses=("the spaces as separators",))
    return with_header(layout, [*lines[: block.first], *lines[block.stop :]])


def _without_blank_rows(
    rows: Sequence[Sequence[str]], places: Sequence[Line]
) -> tuple[Sequence[Sequence[str]], Sequence[Line]]:
    """A blank line is a corridor only where blanks are floor. One between two grids stays, and is reported."""
    filled = [index for index, row in enumerate(rows) if any(row)]
    has_blank_floor = any(
        not cell.strip() for index in filled for cell in set(rows[index][_blanks_before(rows[index]) :])
    )
    gaps = [(above, below) for above, below in itertools.pairwise(filled) if below > above + 1]
    parts_two = any(len({*rows[above], *rows[below]}) == 1 for above, below in gaps)
    parts_two |= len(gaps) == 1 and len(filled) == 2 * (gaps[0][0] + 1) > 5 and not _has_one_pair_of_marks(rows)
    # Where marks show the ends, the sides have no gaps, so an empty line is no corridor between them.
    sides = {rows[index][side] for index in filled for side in (0, -1)}
    is_walled = len(sides) == 1 and " " not in sides and _has_one_pair_of_marks(rows if gaps else ())
    if not gaps or (has_blank_floor and not is_walled) or parts_two:
        return rows, places
    return [rows[index] for index in filled], [places[index] for index in filled]


def _has_one_pair_of_marks(rows: Sequence[Sequence[str]]) -> bool:
    return sum(count == 1 for count in Counter(itertools.chain(*rows)).values()) >= 2


def _separated(lines: Sequence[Line], separator: str | None) -> _Block | None:
    """None as the separator is any white space."""
    if separator and not any(separator in line.text for line in lines):
        return None
    cells = [_split(line.text, separator) for line in lines]
    # A spreadsheet pads a title or a blank row with empty cells. Where the grid itself has none, they are no floor.
    has_gaps = any("" in row and sum(map(bool, row)) > 1 and row.index("") < len(row) - 1 for row in cells)
    if not has_gaps:
        cells = [row if sum(map(bool, row)) > 1 else list(filter(None, row)) for row in cells]
    if 2 * sum(len(row) > 2 and not row[-1] and bool(row[-2]) for row in cells) > len(cells) and all(
        all(row[:-1]) for row in cells
    ):
        cells = [row[:-1] if row and not row[-1] else row for row in cells]  # Each row ends in a comma.
    block = _block(cells, lines)
    if block is None or block.width < 2:
        return None
    counts = Counter(cell for row in block.rows[:50] for cell in row)
    if (
        len(counts) > MOST_SYMBOLS
        or 5 * sum(n for cell, n in counts.items() if not _CELL.fullmatch(cell)) > counts.total()
    ):
        return None
    if separator:
        return block
    # Spaces are often the floor. They only part the cells if something else can be the floor.
    has_floor = not counts.keys().isdisjoint(".0-_") or sum(count >= 3 for count in counts.values()) >= 2
    has_floor |= sum(map(str.isdecimal, counts)) > 3  # Costs, or the bits of walls.
    is_regular = 5 * sum(len(row) == block.width for row in block.rows) >= 3 * len(block.rows)
    are_single = all(len(cell) == 1 or not cell.isalpha() or len(set(cell)) > 2 for cell in counts)
    return block if has_floor and is_regular and are_single and counts.total() > 3 else None


def _split(text: str, separator: str | None) -> list[str]:
    """Rows may be written as in a program: {1, 0, 1},"""
    if text.rstrip(",;").endswith(("]", "}")):
        text = text.rstrip(",;").rpartition("=")[2].strip(_BRACKETS)
    cells = text.split(separator)
    if separator:
        cells = [cell.strip(" \"'") for cell in cells]
        while cells and not cells[-1] and separator != ",":
            cells.pop()
    return cells if any(cells) or len(cells) > 1 else []


def _block(cells: Sequence[Sequence[str]], lines: Sequence[Line]) -> _Block | None:
    """From the first to the last line of the usual length, and then any beside those that have the same symbols."""
    counts = Counter(cell for row in cells[:: len(cells) // 50 + 1] for cell in row)
    common = {cell for cell, _ in counts.most_common(4)}
    candidates = [index for index, row in enumerate(cells) if row and not _is_prose(row, lines[index].text, common)]
    if not candidates:
        return None
    lengths = Counter(len(cells[index]) for index in candidates)
    width = max(lengths, key=lambda length: (lengths[length] * length, length))
    usual = [index for index in candidates if len(cells[index]) == width]
    # A line such as '5 5' can be as long as a row, and is told by its symbols.
    while len(usual) > 2 and _is_header(usual[0], cells, lines, usual[1:]):
        usual.pop(0)
    for end in (0, -1):  # A line such as ----- above or below is decoration.
        is_a_rule = len(usual) > 2 and len(rule := {*cells[usual[end]]}) == 1 and rule <= {*"-=_~"}
        if is_a_rule and not any(rule & {*cells[index]} or "|" in cells[index] for index in usual[1:-1]):
            usual.pop(end)
    symbols = set[str]().union(*(cells[index] for index in usual))
    first, stop = usual[0], usual[-1] + 1
    sides = {width, stop - first}

    def is_a_row(index: int) -> bool:
        numbers = numbers_in(lines[index].text)
        if (
            len(cells[index]) < width
            and numbers
            and (
                len(numbers) in (2, 4)
                or numbers[0] in sides | {1}
                or (len(cells[index]) == 1 < width - 2 and not isinstance(cells[index], str))
            )
        ):
            return 0 not in numbers and width == len(numbers) + 1 and sides.isdisjoint(numbers) and max(numbers) < 2
        strange = {*cells[index]} - symbols - {" ", ""}
        return (
            index in candidates
            and bool({*cells[index]} & common & symbols - {" ", ""})
            and len(strange) <= 2
            and all(each.isalpha() for each in strange)
            and (not strange or len(cells[index]) > 2 * len(strange))
        )

    while first and is_a_row(first - 1):
        first -= 1
    while stop < len(cells) and is_a_row(stop):
        stop += 1
    return _Block(cells, first, stop, width)


def _is_prose(row: Sequence[str], text: str, common: set[str]) -> bool:
    if isinstance(row, str):
        return bool(_NOTE.search(text[:300])) or any(
            len({*word} - common) >= 3 for word in re.findall(r"[^\W\d_]{4,}|^[^\W\d_]{3}\b", text[:300])
        )
    return 2 * sum(
        len(cell) > 1 and cell not in common and not _CELL.fullmatch(cell[0] + "0") for cell in row[:9]
    ) > len(row[:9]) or (len(row) > 0 and len(row[0]) > 2 and row[0] not in common and row[0].rstrip(":=").isalpha())


def _is_header(index: int, cells: Sequence[Sequence[str]], lines: Sequence[Line], others: list[int]) -> bool:
    numbers = numbers_in(lines[index].text)
    is_size = len(numbers) == 2 and len(others) in numbers and min(numbers) > 1
    if is_size and (isinstance(cells[index], str) or len(cells[index]) in numbers):
        return True
    # Under a size of 4 by 4, a fifth row of four numbers is the start and the end.
    size = numbers_in(lines[index - 1].text) if index else []
    return len(numbers) == 4 and sorted(size) == sorted((4, len(others))) and max(numbers) > 1


def _blanks_before(row: Sequence[str]) -> int:
    return next((index for index, cell in enumerate(row) if cell.strip()), len(row))


def _without_spacing(layout: Layout) -> Layout:
    """Some grids take two characters for a cell, to look square: '# # #' or '██████'."""
    if layout.width < 5 or layout.height < 3:
        return layout
    symbols = (*layout.symbols, " ")
    space = symbols.index(" ")
    codes = np.pad(layout.codes, ((0, 0), (0, layout.width % 2)), constant_values=space)
    left, right = codes[:, ::2], codes[:, 1::2]
    if "|" in symbols and (left == symbols.index("|")).all():
        cells = commonest_first(symbols, right[:, :-1])
        return Layout(*cells, layout.rows, "separated", guesses=("| as a separator",), fault=layout.fault)
    if (right == space).all():
        narrow = Layout(*commonest_first(symbols, left), layout.rows, "separated", fault=layout.fault)
        is_closed = narrow.border_is([each for each in narrow.symbols if each != " "])
        return replace(narrow, guesses=("every second space as a separator",)) if is_closed else layout
    # A mark fills half of its cell. Our own drawing puts a dot of the route beside it.
    half = np.isin(right, [index for index, each in enumerate(symbols) if each in " •o"])
    walls = np.unique(left[(left == right) & (left != space)]).tolist()
    if walls and ((left == right) | (~np.isin(left, walls) & half) | ((left == space) & ~np.isin(right, walls))).all():
        cells = commonest_first(symbols, np.where(left == space, right, left))
        return Layout(*cells, layout.rows, "doubled", guesses=("two characters as a cell",), fault=layout.fault)
    return layout
