"""Turning options, from Python or the command line, into the values that the layers below take."""

import operator
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from maze_viz.algorithms import find_algorithm
from maze_viz.errors import MazeError
from maze_viz.files import PathLike, bundled
from maze_viz.formats import about
from maze_viz.formats.hints import as_flag, which_direction
from maze_viz.formats.reading import read_mask, read_pattern
from maze_viz.graphs import edits
from maze_viz.graphs.model import GRID_SETTINGS, Graph, refuse_grid_settings, tidy_name
from maze_viz.maze import Cell, Maze, Settings
from maze_viz.maze.generators import Recipe
from maze_viz.runs.method import Method
from maze_viz.runs.worlds import complete_run
from maze_viz.students.plugin import Plugin, Setup
from maze_viz.text import choose, number, quoted
from maze_viz.world import World


class SearchOptions(TypedDict, total=False):
    heuristic: str | None
    weight: float | None
    mode: str | None
    plan: str | None
    time_limit: float | None
    diagonal: bool | None
    order: str | None
    teleport_cost: int | None
    teleport_forced: bool | None
    teleport_one_way: bool | None
    teleport_heuristic: str | None
    state_heuristic: str | None
    course: str | None
    repeats: str | None
    goal_test: str | None
    ties: str | None
    children: str | None
    depth_limit: int | None
    count_goal: bool | None
    start: Cell | str | None
    end: Cell | str | None
    directed: bool | None
    undirected: bool | None
    plugin: PathLike | None
    function: str | None
    imports: Sequence[PathLike] | None
    cells: str | None


_NOT_SETTINGS = ("start", "end", "directed", "undirected", "plugin", "function", "imports", "cells")


def settings_from(settings: Settings, algorithm: str | None, options: Mapping[str, Any]) -> Settings:
    if unknown := options.keys() - SearchOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    rules = {name: value for name, value in options.items() if name not in _NOT_SETTINGS}
    return settings.updated(algorithm=None if algorithm is None else find_algorithm(algorithm).name, **rules)


def configured(world: World, algorithm: str | None, options: Mapping[str, Any]) -> World:
    if not isinstance(world, Maze | Graph):
        raise TypeError(f"expected a Maze or a Graph from load(), generate() or graph(), not {type(world).__name__}")
    settings = settings_from(world.settings, algorithm, options)
    if isinstance(world, Graph):
        with about(world.source):
            changed: World = _configured_graph(world, settings, options)
    else:
        changed = _configured_maze(world, settings, options)
    # A lesson's note is about the lesson as it comes.
    is_a_lesson = world.source is not None and Path(world.source).resolve().is_relative_to(bundled("maps"))
    return replace(changed, note="") if is_a_lesson and changed.drawing != world.drawing else changed


def _configured_graph(graph: Graph, settings: Settings, options: Mapping[str, Any]) -> Graph:
    refuse_grid_settings(name for name in GRID_SETTINGS if options.get(name) is not None)
    start, end = options.get("start"), options.get("end")
    directed = direction_from(options)
    graph = replace(
        graph if directed is None else edits.with_direction(graph, directed=directed),
        settings=settings,
        start=graph.start if start is None else graph.node("start", start),
        goals=graph.goals if end is None else tuple(graph.node("end", each) for each in _several(graph, end)),
    )
    if graph.is_direction_assumed and not graph.missing:
        _check_direction(graph)
        return replace(graph, is_direction_assumed=False)
    return graph


def direction_from(options: Mapping[str, Any]) -> bool | None:
    """Whether the edges of a list are one-way, if the options say."""
    directed, undirected = options.get("directed"), options.get("undirected")
    if directed and undirected:
        raise MazeError("--directed and --undirected cannot both hold; give one")
    return False if undirected else directed


def _check_direction(graph: Graph) -> None:
    """A list that does not say whether its edges are one-way is read so only where that changes no cost."""
    runs = [complete_run(each) for each in (graph, edits.undirected(graph))]
    for costs in ([run.proof.cost for run in runs if run.proof], [run.finish().cost for run in runs]):
        one_way, two_way = ("no route" if cost is None else f"a cost of {number(cost)}" for cost in costs)
        if one_way != two_way:
            raise which_direction(
                f"the list does not say whether its edges are one-way, which gives {one_way}, or two-way, which gives"
                f" {two_way}"
            )


def _several(graph: Graph, end: Any) -> Sequence[Any]:
    """One name, a list of them, or names with commas between."""
    if tidy_name(end) in graph.index:
        return [end]
    return end if isinstance(end, list) else str(end).split(",")


def _configured_maze(maze: Maze, settings: Settings, options: Mapping[str, Any]) -> Maze:
    if (directed := direction_from(options)) is not None:
        raise MazeError(f"{as_flag('directed', directed)} is for graphs, and this is a maze")
    start, end = options.get("start"), options.get("end")
    start, ends = (
        maze.start if start is None else pair("start", start),
        maze.ends if end is None else (pair("end", end),),
    )
    with about(maze.source):
        return replace(maze, settings=settings, start=start, ends=ends)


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
    if path is None and setup != Setup():
        raise MazeError("--function, --with and --cells are for a student's file; give it with --plugin")
    plugin = None if path is None else Plugin(path, setup=setup)
    try:
        yield Method(plugin)
    finally:
        if plugin:
            plugin.close()


@contextmanager
def prepared(world: World, algorithm: str | None, options: Mapping[str, Any]) -> Iterator[tuple[World, Method]]:
    world = configured(world, algorithm, options)
    with method_from(options) as method:
        yield world, method


def recipe_from(*, pattern: Any = None, mask: PathLike | None = None, **options: Any) -> Recipe:
    options["width"], options["height"] = pair("size", (options["width"], options["height"]))
    for door in ("entry", "exit"):
        if options.get(door) is not None:
            options[door] = pair(door, options[door])
    if isinstance(pattern, str | int | os.PathLike):
        pattern = read_pattern(str(pattern))
    cells = tuple(pair("pattern cell", cell) for cell in pattern or ())
    return Recipe(**options, pattern=cells, mask=None if mask is None else read_mask(mask))


def pair(name: str, value: Any) -> tuple[int, int]:
    """Two whole numbers, given as such or as '3,4' or '20x10'."""
    try:
        parts = map(int, re.split(r"[,xX×]", value.strip("()[] "))) if isinstance(value, str) else value
        first, second = map(operator.index, parts)
    except (TypeError, ValueError):
        example = "20x10" if name == "size" else "3,4"
        raise MazeError(f"the {name} {quoted(str(value))} is not two whole numbers, as in {example}") from None
    return first, second


def step_range(steps: Any) -> tuple[int | None, int | None]:
    """'10:50', ':50', '10:', or one step, '10'."""
    try:
        parts = steps.split(":") if isinstance(steps, str) else steps or (None, None)
        first, last = (None if part in (None, "") else int(part) for part in (parts if len(parts) > 1 else parts * 2))
    except (TypeError, ValueError):
        raise MazeError(f"the steps {quoted(str(steps))} are not FROM:TO, as in 10:50") from None
    return first, last
