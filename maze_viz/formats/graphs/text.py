"""The text of a file that holds a graph."""

from maze_viz.errors import MazeError
from maze_viz.formats.source import Line, Source

MAX_GRAPH_BYTES = 8 * 2**20


def lines_of(source: Source) -> list[Line]:
    if len(source.data) > MAX_GRAPH_BYTES:
        raise MazeError(f"the file is past the limit of {MAX_GRAPH_BYTES >> 20} MB for a graph")
    return source.lines


def whole_text(source: Source) -> str:
    """With the blank lines at its top, so that a parser's line numbers are the file's."""
    lines = lines_of(source)
    return "\n" * (lines[0].number - 1 if lines else 0) + "\n".join(line.text for line in lines)


def beginning(source: Source) -> str:
    """Enough to recognise a format by."""
    return "\n".join(line.text[:300] for line in source.lines[:200])
