"""The text of a file that holds a graph."""

import re

from maze_viz.errors import MazeError
from maze_viz.formats.source import Line, Source

MAX_GRAPH_BYTES = 8 * 2**20
_OPENING = re.compile(
    r"""^\s*(?:[\w.]+\s*(?::[^=\n]*)?=\s*)?(?:\{|(?:\w*Graph\()?dict\(|\w*Graph\(\{|\[\s*\[\s*\(|\[\s*(?:\{|[(\[]\s*["']))|^\s*(?:graph|edges)\s*=\s*\[""",
    re.M,
)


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


def is_literal(source: Source) -> bool:
    """Whether it is JSON, or Python that has a dict or a list of edges."""
    text = beginning(source)
    opening = _OPENING.search(text)
    return opening is not None and bool(re.search(r"\w", text[opening.end() :]))
