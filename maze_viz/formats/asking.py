"""Opening a file for someone who can be asked: what is in doubt comes back as a question or a draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats.choosing import choose_reading
from maze_viz.formats.grids import layout_of, stated_legend
from maze_viz.formats.grids.guessing import guess
from maze_viz.formats.grids.layout import Layout
from maze_viz.formats.grids.legend import Doubt, Legend, build, ground
from maze_viz.formats.hints import Ambiguous, Hints, which_direction
from maze_viz.formats.reading import about, world_of
from maze_viz.formats.source import Source
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.maze.grid import Cell
from maze_viz.worlds.maze.model import Maze

_GRIDS = ("grid", "sketch", "matrix", "xlsx", "runner", "pacman")  # The formats in which a symbol is a cell.


@dataclass(frozen=True)
class Draft:
    """A grid whose legend is guessed or in doubt, for a user to look at and correct."""

    path: Path
    layout: Layout
    legend: Legend  # The likeliest.
    given: Sequence[Cell]  # Any start and end that the user named.
    doubt: str = ""  # Why the file was refused, if it was.

    def maze(self, legend: Legend) -> Maze:
        return replace(build(self.layout, legend, legend, self.given), source=str(self.path))

    def ground(self, legend: Legend) -> Maze:
        """The walls alone, which any legend gives."""
        return Maze(ground(self.layout, legend))


@dataclass(frozen=True)
class Question:
    """A file with several readings. Each answer has a label, and leads to a world or to something more to ask."""

    path: Path
    cause: str
    answers: dict[str, "Opened"]


Opened = World | Draft | Question


def open_or_ask(path: Path, hints: Hints | None = None, *, previews_guesses: bool = True) -> Opened:
    """`previews_guesses` gives a draft also for a grid whose guessed legend is in no doubt."""
    with about(path):
        return _opened(Source.open(path), path, hints or Hints(), previews_guesses=previews_guesses)


def likeliest(opened: Opened) -> World:
    """For a preview: what the first answer to each question leads to."""
    while isinstance(opened, Question):
        opened = next(iter(opened.answers.values()))
    return replace(opened.ground(opened.legend), source=str(opened.path)) if isinstance(opened, Draft) else opened


def _opened(file: Source, path: Path, hints: Hints, *, previews_guesses: bool) -> Opened:
    source = Source(file.data, path, hints)
    reading = choose_reading(source)
    layout = layout_of(source) if reading.format.name in _GRIDS and not hints.legend else None
    has_preview = layout is not None and not layout.fault and layout.height > 1
    try:
        world = world_of(reading, hints)
        if isinstance(world, Graph) and world.is_direction_assumed:
            raise which_direction("the list does not say whether its edges are one-way")
    except MazeError as error:
        if isinstance(error, Ambiguous) and error.answers and not (has_preview and isinstance(error, Doubt)):
            return _question(source, path, error)
        if layout and has_preview and error is reading.outcome:
            return _draft(source, path, layout, str(error).partition("; give ")[0])
        raise
    if layout and has_preview and previews_guesses and any(each.startswith("read ") for each in world.warnings):
        return _draft(source, path, layout)
    return replace(world, source=str(path))


def _question(source: Source, path: Path, error: Ambiguous) -> Opened:
    answers: dict[str, Opened] = {}
    for label, hints in error.answers.items():
        try:
            answers[label] = _opened(source, path, replace(source.hints, **hints), previews_guesses=False)
        except MazeError as fault:
            last_fault = fault
    if not answers:
        raise last_fault
    return Question(path, error.cause, answers)


def _draft(source: Source, path: Path, layout: Layout, refusal: str = "") -> Draft:
    try:
        legend = guess(layout, stated_legend(source, layout), source.hints.cells)
    except Doubt as doubt:
        legend = doubt.legend
    return Draft(path, layout, legend, source.hints.cells, refusal)
