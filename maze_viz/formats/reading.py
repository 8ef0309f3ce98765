"""From a file to a maze or a graph."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.formats import image
from maze_viz.formats.chars import CharGrid
from maze_viz.formats.grids.second_opinion import LOOSE_FORMATS, second_opinion
from maze_viz.formats.source import Source
from maze_viz.formats.table import FORMATS, Format, detect
from maze_viz.maze import Cell
from maze_viz.maze.generators.shape import FORTY_TWO, Shape
from maze_viz.maze.grid import cells_where
from maze_viz.maze.limits import check_size
from maze_viz.text import printable
from maze_viz.world import World


@contextmanager
def about(name: PathLike | None) -> Iterator[None]:
    """Put a file's name in front of the errors raised inside."""
    try:
        yield
    except MazeError as error:
        raise MazeError(printable(f"{name}: {error}" if name else str(error))) from error


def read_file(
    path: PathLike, format_name: str | None = None, scenario: int | None = None, legend: str | None = None
) -> tuple[World, Format]:
    with about(path):
        world, file_format = read_source(Source.open(Path(path), scenario, legend), format_name)
        return replace(world, source=str(path)), file_format


def read_source(source: Source, format_name: str | None = None) -> tuple[World, Format]:
    file_format = detect(source, format_name)
    if source.scenario is not None and file_format.name != "scenario":
        raise MazeError("this is not a scenario file, so --scenario does not apply")
    first: World | MazeError
    try:
        first = file_format.read(source)
        first = replace(first, warnings=(*source.warnings, *first.warnings))
    except MazeError as error:
        first = error
    if (
        not format_name
        and file_format.name in LOOSE_FORMATS
        and (grid := second_opinion(source, file_format.name, first))
    ):
        return grid, FORMATS["grid"]
    if isinstance(first, MazeError):
        raise first
    return first, file_format


def read_mask(path: PathLike) -> Shape:
    """Where a picture is light, or a sketch is not #."""
    with about(path):
        source = Source.open(Path(path))
        if image.recognise(source):
            return image.light_pixels(source)
        if not source.lines:
            raise MazeError("the file is empty")
        return ~CharGrid(source.lines).mask("#")


def read_pattern(name: PathLike) -> tuple[Cell, ...]:
    """'42', or the dark or # cells of a file."""
    if str(name) == "42":
        return FORTY_TWO
    closed = ~read_mask(name)
    with about(name):
        check_size(*closed.shape[::-1])
        if not closed.any():
            raise MazeError("the pattern has no # or dark cells")
    return tuple(cells_where(closed))
