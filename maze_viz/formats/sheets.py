"""The sheets of an .xlsx workbook as lines of text, so that every reader of tables can read them."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import zip_longest

from maze_viz.errors import MazeError
from maze_viz.worlds.graph.model import MAX_EDGES
from maze_viz.worlds.maze.limits import MAX_FILE_BYTES, MAX_SIDE

_MOST_SHEETS = 4
_MARGIN = 64  # Room for a title and empty cells beside the largest maze.
_MAX_SHEET_BYTES = 4 * MAX_FILE_BYTES  # The largest maze takes about 150 MB of XML.
_MAX_OTHER_BYTES = MAX_FILE_BYTES // 8  # Styles and strings are held in memory whole.
_TOO_BIG = f"the sheet is past the limit of {MAX_SIDE}x{MAX_SIDE} cells, or of {MAX_EDGES:,} edges"


def first_sheet(data: bytes) -> list[str]:
    """A line for each row, with tabs between the cells."""
    lines = _sheet(data, 0)
    if not any(map(str.strip, lines)):
        raise MazeError("the first sheet is empty; move the maze or the graph there")
    return lines


def other_sheets(data: bytes) -> list[str]:
    """The lines of the next few, each after a blank one. There are none if they are all empty."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        count = sum(map(_is_sheet, archive.infolist()))
    lines = [line.rstrip() for index in range(1, min(count, _MOST_SHEETS)) for line in ["", *_sheet(data, index)]]
    return lines if any(lines) else []


def _sheet(data: bytes, index: int) -> list[str]:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl remarks on styles, which do not matter here.
            _check_unpacked_size(data)
            return ["\t".join(fields) for fields in _rows(data, index)]
    except MazeError:
        raise
    except Exception as error:  # A damaged archive fails in zipfile, zlib, XML or openpyxl, each in its own way.
        raise MazeError("this is not a readable .xlsx workbook; save it again as .xlsx or .csv") from error


def _is_sheet(part: zipfile.ZipInfo) -> bool:
    return "worksheets/" in part.filename and part.filename.endswith(".xml")


def _check_unpacked_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for part in archive.infolist():
            limit = _MAX_SHEET_BYTES if _is_sheet(part) else _MAX_OTHER_BYTES
            if part.file_size > limit and "media/" not in part.filename:
                raise MazeError(f"a part of the workbook unpacks past the limit of {limit >> 20} MB")
            if _is_sheet(part):
                _check_row_lengths(archive, part)


def _check_row_lengths(archive: zipfile.ZipFile, sheet: zipfile.ZipInfo) -> None:
    """openpyxl holds a whole row in memory, so one that never ends must be refused first."""
    with archive.open(sheet) as file:
        while len(chunk := file.read(2**21)) == 2**21:
            if b"row>" not in chunk and b"row " not in chunk:
                raise MazeError(_TOO_BIG)


def _rows(data: bytes, index: int) -> list[list[str]]:
    rows = list(_fields(data, index, formulas=True))
    if any(field.startswith("=") for fields in rows for field in fields):
        written, rows = rows, list(_fields(data, index, formulas=False))
        for number, (formulas, values) in enumerate(zip(written, rows, strict=True), 1):
            for column, (formula, value) in enumerate(zip_longest(formulas, values), 1):
                if formula and not value:
                    raise MazeError(
                        f"line {number}, column {column}: a formula has no stored value; type the number instead"
                    )
    return rows


def _fields(data: bytes, index: int, formulas: bool) -> Iterator[list[str]]:
    from openpyxl import load_workbook

    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=not formulas)) as book:
        sheet = book.worksheets[index]
        sheet.reset_dimensions()  # The stated size is often wrong.
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            fields = ["" if value is None else " ".join(str(value).split()) for value in values]
            while fields and not fields[-1]:
                fields.pop()
            most_rows = (2 * MAX_EDGES if len(fields) <= _MARGIN else MAX_SIDE) + _MARGIN  # An edge list is narrow.
            if len(fields) > MAX_SIDE + _MARGIN or (fields and number > most_rows) or number > 2**20:
                raise MazeError(_TOO_BIG)
            if number <= most_rows:
                yield fields
