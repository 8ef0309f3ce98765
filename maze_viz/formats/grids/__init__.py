"""Any grid of characters or numbers: its layout is worked out first, and then its legend."""

from maze_viz.errors import MazeError
from maze_viz.formats import workbook
from maze_viz.formats.grids import lines, nested, text
from maze_viz.formats.grids.guessing import guess
from maze_viz.formats.grids.layout import Layout
from maze_viz.formats.grids.legend import build, parse_legend
from maze_viz.formats.source import Line, Source
from maze_viz.maze import Maze


def layout_of(source: Source) -> Layout | None:
    if workbook.recognise(source):
        return text.find([Line(line.number, "\t".join(fields).rstrip()) for line, fields in workbook.table_of(source)])
    return nested.find(source.lines) or lines.find(source.lines) or text.find(source.lines)


def recognise(source: Source) -> bool:
    layout = layout_of(source)
    return layout is not None and layout.height > 1


def read(source: Source) -> Maze:
    layout = layout_of(source)
    if layout is None:
        raise MazeError("there are no rows of equal length here" if source.lines else "the file is empty")
    return read_layout(layout, source.legend)


def read_layout(layout: Layout, legend: str | None = None) -> Maze:
    """`legend` is as `--legend`. What it leaves out is guessed."""
    stated = parse_legend(legend, layout) if legend else {}
    return build(layout, guess(layout, stated), stated)
