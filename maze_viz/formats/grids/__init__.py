"""Any grid of characters or numbers: its layout is worked out first, and then its legend."""

from collections import Counter
from weakref import WeakKeyDictionary

from maze_viz.errors import MazeError
from maze_viz.formats.grids import lines, nested, text
from maze_viz.formats.grids.guessing import guess
from maze_viz.formats.grids.layout import Layout
from maze_viz.formats.grids.legend import Legend, build, parse_legend, roles_in_notes
from maze_viz.formats.grids.margins import with_ring
from maze_viz.formats.mazes.chars import looks_like_words
from maze_viz.formats.source import Source
from maze_viz.worlds.maze.model import Maze

_layouts: WeakKeyDictionary[Source, Layout | MazeError | None] = WeakKeyDictionary()  # Several formats ask for one.


def layout_of(source: Source) -> Layout | None:
    """None if the file is no grid, or is past a limit."""
    if source not in _layouts:
        try:
            found = nested.find(source.lines) or lines.find(source.lines) or text.find(source.lines)
            _layouts[source] = found and with_ring(found, source.all_lines)
        except MazeError as error:
            _layouts[source] = error
    layout = _layouts[source]
    return None if isinstance(layout, MazeError) else layout


def resembles(source: Source) -> bool:
    layout = layout_of(source)
    if layout is None:
        return isinstance(_layouts[source], MazeError)
    return layout.height > 1 or layout.style == "thin"


def read(source: Source) -> Maze:
    layout = layout_of(source)
    if isinstance(error := _layouts[source], MazeError):
        raise error
    if layout is None:
        raise MazeError("there are no rows of equal length here" if source.lines else "the file is empty")
    stated, source.skipped = stated_legend(source, layout), len(layout.skipped)
    return build(layout, guess(layout, stated, source.hints.cells), stated, source.hints.cells)


def stated_legend(source: Source, layout: Layout) -> Legend:
    """From a note in the file, and from `--legend`. What they leave out is guessed."""
    return parse_legend(source.hints.legend, layout) if source.hints.legend else roles_in_notes(layout)


def is_drawn_as(source: Source, *, walls: str, others: str) -> bool:
    """Whether the file looks like a format that has these symbols, with one character for each cell.

    Other symbols for the ground speak against it. So do a size line, separators between the cells and a note on roles.
    """
    rows = [line.text[:500] for line in source.lines[:200] if not looks_like_words(line.text) or walls * 3 in line.text]
    counts = Counter("".join(row for row in rows if row.strip("-=_~ ")))
    if any(count > 2 and symbol not in walls + others for symbol, count in counts.most_common(2)):
        return False
    layout = layout_of(source)
    if layout is None or (layout.height < min(3, len(layout.skipped))):
        return True
    is_noted_otherwise = any((role == "wall") != (symbol in walls) for symbol, role in roles_in_notes(layout).items())
    is_spaced = layout.style == "thin" or (layout.style not in ("plain", "doubled") and not layout.fault)
    return not (layout.header.has_size or is_spaced or is_noted_otherwise)
