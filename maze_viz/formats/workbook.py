"""A LABERINTO matrix, or a graph's table, on the first sheet of an .xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import takewhile, zip_longest

from maze_viz.errors import MazeError
from maze_viz.formats import matrix
from maze_viz.formats.graphs import tables
from maze_viz.formats.source import Line, Source
from maze_viz.graphs.model import MAX_EDGES, Graph
from maze_viz.maze import Maze
from maze_viz.maze.limits import MAX_FILE_BYTES, MAX_SIDE
from maze_viz.world import World

_MARGIN = 64  # Room for a title and empty cells beside the largest maze.
_MAX_SHEET_BYTES = 4 * MAX_FILE_BYTES  # The largest maze takes about 150 MB of XML.
_MAX_OTHER_BYTES = MAX_FILE_BYTES // 8  # Styles and strings are held in memory whole.
_FILLS = {"1": "2B3245", "2": "F8821A", "9": "4C8DFF"}
_TOO_BIG = f"the sheet is past the limit of {MAX_SIDE}x{MAX_SIDE} cells, or of {MAX_EDGES:,} edges"


def recognise(source: Source) -> bool:
    return source.data.startswith(b"PK\x03\x04")


def read(source: Source) -> World:
    table = table_of(source)
    if tables.holds_a_graph(table[:200]):
        return _graph(table, source)
    if len(table) > MAX_SIDE + _MARGIN:
        raise MazeError(_TOO_BIG)
    return matrix.from_table(table, source, ragged=True)


def read_graph(source: Source) -> Graph:
    return _graph(table_of(source), source)


def _graph(table: list[tuple[Line, list[str]]], source: Source) -> Graph:
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        if sum("worksheets/" in name and name.endswith(".xml") for name in archive.namelist()) > 1:
            source.warn(None, "only the first sheet is read")
    return tables.from_table(table, source)


def table_of(source: Source) -> list[tuple[Line, list[str]]]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl remarks on styles, which do not matter here.
            _check_unpacked_size(source.data)
            table = list(_rows(source))
    except MazeError:
        raise
    except Exception as error:  # A damaged archive fails in zipfile, zlib, XML or openpyxl, each in its own way.
        raise MazeError("this is not a readable .xlsx workbook; save it again as .xlsx or .csv") from error
    if not any(any(fields) for _, fields in table):
        raise MazeError("the first sheet is empty; move the maze there")
    while not any(table[-1][1]):
        table.pop()
    return table


def write(maze: Maze) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Maze")
    sheet.sheet_format.defaultRowHeight, sheet.sheet_format.customHeight = 18, True
    for column in range(1, maze.width + 1):
        sheet.column_dimensions[get_column_letter(column)].width = 3.43  # 24 pixels, as are 18 points.
    cells = {}
    for code in "0129":
        cells[ord(code)] = cell = WriteOnlyCell(sheet, int(code))
        if code in _FILLS:
            cell.fill = PatternFill("solid", _FILLS[code])
    for row in matrix.codes_of(maze).tolist():
        sheet.append([cells[code] for code in row])
    book.save(data := io.BytesIO())
    return data.getvalue()


def _check_unpacked_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for part in archive.infolist():
            is_sheet = "worksheets/" in part.filename and part.filename.endswith(".xml")
            limit = _MAX_SHEET_BYTES if is_sheet else _MAX_OTHER_BYTES
            if part.file_size > limit and "media/" not in part.filename:
                raise MazeError(f"a part of the workbook unpacks past the limit of {limit >> 20} MB")
            if is_sheet:
                _check_row_lengths(archive, part)


def _check_row_lengths(archive: zipfile.ZipFile, sheet: zipfile.ZipInfo) -> None:
    """openpyxl holds a whole row in memory, so one that never ends must be refused first."""
    with archive.open(sheet) as file:
        while len(chunk := file.read(2**21)) == 2**21:
            if b"row>" not in chunk and b"row " not in chunk:
                raise MazeError(_TOO_BIG)


def _rows(source: Source) -> Iterator[tuple[Line, list[str]]]:
    rows = list(_fields(source, formulas=True))
    if any(field.startswith("=") for fields in rows for field in fields):
        written, rows = rows, list(_fields(source, formulas=False))
        for number, (formulas, values) in enumerate(zip(written, rows, strict=True), 1):
            for column, (formula, value) in enumerate(zip_longest(formulas, values)):
                if formula and not value:
                    raise Line(number, "").error("a formula has no stored value; type the number instead", column)
    for number, fields in enumerate(rows, 1):
        data = list(takewhile(lambda field: not matrix.COMMENT.match(field), fields))
        if any(data) or len(data) == len(fields):  # A row with only a comment is no row.
            yield Line(number, ""), data


def _fields(source: Source, formulas: bool) -> Iterator[list[str]]:
    from openpyxl import load_workbook

    with closing(load_workbook(io.BytesIO(source.data), read_only=True, data_only=not formulas)) as book:
        sheet = book.worksheets[0]
        sheet.reset_dimensions()  # The stated size is often wrong.
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            fields = ["" if value is None else str(value).strip() for value in values]
            while fields and not fields[-1]:
                fields.pop()
            most_rows = (2 * MAX_EDGES if len(fields) <= _MARGIN else MAX_SIDE) + _MARGIN  # An edge list is narrow.
            if len(fields) > MAX_SIDE + _MARGIN or (fields and number > most_rows) or number > 2**20:
                raise MazeError(_TOO_BIG)
            if number <= most_rows:
                yield fields
