"""From a file to a maze or a graph."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.formats.choosing import Reading, choose_reading
from maze_viz.formats.hints import Hints, as_flag
from maze_viz.formats.mazes import image
from maze_viz.formats.mazes.chars import CharGrid
from maze_viz.formats.source import Source
from maze_viz.formats.table import Format
from maze_viz.text import printable
from maze_viz.worlds.graph import edits
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.maze.generators.shape import FORTY_TWO, Shape
from maze_viz.worlds.maze.grid import Cell, cells_where
from maze_viz.worlds.maze.limits import check_size


@contextmanager
def about(name: PathLike | None) -> Iterator[None]:
    """Put a file's name in front of the errors raised inside."""
    try:
        yield
    except MazeError as error:
        is_named = not name or str(error).startswith(f"{Path(name).name}, line")
        raise MazeError(printable(str(error) if is_named else f"{name}: {error}")) from error


def read_file(path: PathLike, hints: Hints | None = None, encoding: str | None = None) -> tuple[World, Format]:
    """`encoding` is for the files that only this program writes."""
    with about(path):
        world, file_format = read_source(replace(Source.open(Path(path), hints), encoding=encoding))
        return replace(world, source=str(path)), file_format


def read_source(source: Source) -> tuple[World, Format]:
    reading = choose_reading(source)
    return world_of(reading, source.hints), reading.format


def world_of(reading: Reading, hints: Hints) -> World:
    """What a reading gave, with what the hints add to it."""
    world = reading.outcome
    if hints.scenario is not None and reading.format.name != "scenario":
        raise MazeError("this is not a scenario file, so --scenario does not apply")
    if isinstance(world, MazeError):
        raise world
    if not isinstance(world, Graph):
        for name in ("directed", "h_file", "cost_from", "ignore_case"):
            if (value := getattr(hints, name)) is not None:
                raise MazeError(f"{as_flag(name, value).split()[0]} is for graphs, and this is a {world.kind}")
        return world
    if hints.h_file:
        from maze_viz.formats.graphs.h_file import with_h_from

        with about(f"its table of h, {hints.h_file}"):
            world = with_h_from(Source.open(hints.h_file), world)
    return world if hints.directed is None else edits.with_direction(world, directed=hints.directed)


def read_mask(path: PathLike) -> Shape:
    """Where a picture is light, or a sketch is not #."""
    with about(path):
        source = Source.open(Path(path))
        if image.declares(source):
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
