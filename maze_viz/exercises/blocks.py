"""The parts of a page, which PDF, LaTeX and Moodle each lay out."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_viz.draw.vector import Drawing
from maze_viz.explain.markup import Rows


class Title(NamedTuple):
    text: str
    beside: str  # At the right margin.


class Heading(NamedTuple):
    text: str
    needs: float = 130  # The room in points for what must follow it on the same page.


class Paragraph(NamedTuple):
    text: str
    is_small: bool = False


class Figure(NamedTuple):
    name: str  # For its file, beside a LaTeX source.
    drawing: Drawing
    most_height: float  # In points.


class Table(NamedTuple):
    rows: Rows
    shares: Sequence[float] = ()  # Of the width, for a table that is to be filled in. Its rows have room to write.


class Blank(NamedTuple):
    """Ruled lines for an answer."""

    label: str
    lines: int = 1


class Gap(NamedTuple):
    """An answer that a computer can mark: numbers, or with `options`, choices. It is on no printed page."""

    label: str
    answers: Sequence[str]
    options: Sequence[str] = ()


Block = Title | Heading | Paragraph | Figure | Table | Blank | Gap
