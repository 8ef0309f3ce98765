"""Writing a LABERINTO matrix as an .xlsx workbook, with square, coloured cells."""

import io

from maze_viz.formats.mazes import matrix
from maze_viz.worlds.maze.model import Maze

_FILLS = {"1": "2B3245", "2": "F8821A", "9": "4C8DFF"}


def write(maze: Maze, heading: str = "") -> bytes:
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
    if heading:
        sheet.append([heading])
    for row in matrix.codes_of(maze).tolist():
        sheet.append([cells[code] for code in row])
    book.save(data := io.BytesIO())
    return data.getvalue()
