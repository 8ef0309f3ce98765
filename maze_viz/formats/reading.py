"""From a file to a maze or a graph."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.formats import image
from maze_viz.formats.chars import CharGrid
from maze_viz.formats.source import Source
from maze_viz.formats.table import Format, detect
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


def read_file(path: PathLike, format_name: str | None = None, scenario: int | None = None) -> tuple[World, Format]:
    with about(path):
        source = Source.open(Path(path), scenario)
        file_format = detect(source, format_name)
        if scenario is not None and file_format.name != "scenario":
            raise MazeError("this is not a scenario file, so --scenario does not apply")
        return replace(read_source(source, file_format), source=str(path)), file_format


def read_source(source: Source, file_format: Format | None = None) -> World:
    world = (file_format or detect(source)).read(source)
    return replace(world, warnings=(*source.warnings, *world.warnings))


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
