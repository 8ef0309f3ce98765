"""Turning options, from Python or the command line, into the values that the layers below take."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from maze_viz.core.algorithms import find_algorithm
from maze_viz.core.method import Method
from maze_viz.core.settings import GRID_SETTINGS, OPTIONS, Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.files import PathLike, bundled
from maze_viz.formats import about
from maze_viz.formats.graphs.settling import with_settled_direction
from maze_viz.formats.reading import read_mask, read_pattern
from maze_viz.students.setup import Setup
from maze_viz.text import choose, pair
from maze_viz.worlds.maze.generators import Recipe

OTHER_OPTIONS = ("start", "end", "directed", "undirected", "plugin", "function", "imports", "cells")


def as_world(given: Any) -> World:
    """A world as it is, and any other object as the user's own problem."""
    if isinstance(given, World):
        return given
    if isinstance(given, str | os.PathLike):
        raise TypeError("expected a world from load(), generate() or graph(), or a problem, not a file's name")
    from maze_viz.worlds.puzzle.own import own_problem

    return own_problem(given)


def settings_from(settings: Settings, algorithm: str | None, options: Mapping[str, Any]) -> Settings:
    if unknown := options.keys() - {*OPTIONS, *OTHER_OPTIONS}:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    rules = {name: value for name, value in options.items() if name in OPTIONS}
    return settings.updated(algorithm=None if algorithm is None else find_algorithm(algorithm).name, **rules)


def configured(world: World, algorithm: str | None, options: Mapping[str, Any]) -> World:
    settings = settings_from(world.settings, algorithm, options)
    with about(world.source):
        world.using(**{name: options.get(name) for name in GRID_SETTINGS})  # Even a default is refused without a grid.
        changed = replace(world, settings=settings).with_ends(options.get("start"), options.get("end"))
        changed = with_settled_direction(changed, direction_from(options))
    # A lesson's note is about the lesson as it comes.
    is_a_lesson = world.source is not None and Path(world.source).resolve().is_relative_to(bundled("maps"))
    return replace(changed, note="") if is_a_lesson and changed.drawing != world.drawing else changed


def direction_from(options: Mapping[str, Any]) -> bool | None:
    """Whether the edges of a list are one-way, if the options say."""
    directed, undirected = options.get("directed"), options.get("undirected")
    if directed and undirected:
        raise MazeError("--directed and --undirected cannot both hold; give one")
    return False if undirected else directed


def setup_from(function: str | None, imports: Sequence[PathLike] | PathLike | None, cells: str | None) -> Setup:
    folders = tuple(map(Path, [imports] if isinstance(imports, str | os.PathLike) else imports or ()))
    for folder in folders:
        if not folder.is_dir():
            raise MazeError(f"{folder}: --with needs a folder of modules")
    return Setup(function, folders, cells and choose("order of a cell's numbers", cells, ("row-column", "x-y")))


@contextmanager
def method_from(options: Mapping[str, Any]) -> Iterator[Method]:
    """The plug-in's process ends with the block."""
    setup, path = setup_from(*map(options.get, ("function", "imports", "cells"))), options.get("plugin")
    if path is None:
        if setup != Setup():
            raise MazeError("--function, --with and --cells are for a student's file; give it with --plugin")
        yield Method()
        return
    from maze_viz.students.plugin import Plugin

    with closing(Plugin(path, setup=setup)) as plugin:
        yield Method(plugin)


@contextmanager
def prepared(world: object, algorithm: str | None, options: Mapping[str, Any]) -> Iterator[tuple[World, Method]]:
    ready = configured(as_world(world), algorithm, options)
    with method_from(options) as method:
        yield ready, method


def recipe_from(*, pattern: Any = None, mask: PathLike | None = None, **options: Any) -> Recipe:
    options["width"], options["height"] = pair("size", (options["width"], options["height"]))
    for door in ("entry", "exit"):
        if options.get(door) is not None:
            options[door] = pair(door, options[door])
    if isinstance(pattern, str | int | os.PathLike):
        pattern = read_pattern(str(pattern))
    cells = tuple(pair("pattern cell", cell) for cell in pattern or ())
    return Recipe(**options, pattern=cells, mask=None if mask is None else read_mask(mask))
