"""A grid whose legend is guessed or in doubt, for a user to look at and correct."""

from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.formats.grids import layout_of
from maze_viz.formats.grids.guessing import guess
from maze_viz.formats.grids.layout import Layout
from maze_viz.formats.grids.legend import Doubt, Legend, build, ground
from maze_viz.formats.grids.second_opinion import LOOSE_FORMATS
from maze_viz.formats.reading import read_file
from maze_viz.formats.source import Source
from maze_viz.formats.table import detect
from maze_viz.maze import Maze
from maze_viz.world import World


@dataclass(frozen=True)
class Draft:
    path: Path
    layout: Layout
    legend: Legend  # The likeliest.
    doubt: str = ""  # Why the file was refused, if it was.

    def maze(self, legend: Legend) -> Maze:
        return replace(build(self.layout, legend, legend), source=str(self.path))

    def ground(self, legend: Legend) -> Maze:
        """The walls alone, which any legend gives."""
        return Maze(ground(self.layout, legend))


def read_or_draft(path: Path) -> World | Draft:
    """As `read_file`, but a grid that needs a guess, or is refused for its symbols, comes as a draft."""
    try:
        world, file_format = read_file(path)
    except MazeError as error:
        if draft := _draft(path, refusal=str(error.__cause__ or error)):
            return draft
        raise
    was_guessed = file_format.name in ("grid", "sketch", "matrix") and any(
        each.startswith("read ") for each in world.warnings
    )
    return (was_guessed and _draft(path)) or world


def _draft(path: Path, refusal: str = "") -> Draft | None:
    try:
        source = Source.open(path)
        format_name = detect(source).name
        layout = layout_of(source) if format_name == "grid" or format_name in LOOSE_FORMATS else None
    except MazeError:
        return None
    if layout is None or layout.fault or (refusal and layout.height < 2):
        return None
    if format_name in ("graph", "edges", "literal", "hex") and layout.width <= 3 + 2 * (format_name != "literal"):
        return None  # A slip in a list of edges is better told than drawn.
    try:
        legend = guess(layout, {})
    except Doubt as doubt:
        legend = doubt.legend
    return Draft(path, layout, legend, refusal.partition("; give ")[0])
