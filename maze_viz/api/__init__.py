"""The public functions, which the commands use too. Options are keyword-only and named as the flags."""

import io
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from maze_viz.api.options import as_world, prepared, recipe_from
from maze_viz.api.results import Recording, Result
from maze_viz.api.runs import runs_of, warnings_of
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.formats import Hints, read_file, write_file
from maze_viz.worlds.graph.from_python import graph_from
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.maze.generators import make
from maze_viz.worlds.maze.grid import Cell
from maze_viz.worlds.maze.model import Maze

__all__ = ["Graph", "Maze", "MazeError", "Recording", "Result", "generate", "graph", "load", "record", "save", "solve"]


def load(
    path: PathLike,
    *,
    format: str | None = None,
    scenario: int | None = None,
    legend: str | None = None,
    directed: bool | None = None,
    h_file: PathLike | None = None,
    cost_from: str | None = None,
    ignore_case: bool | None = None,
) -> World:
    """Read a maze, a graph or a puzzle in any format. Guesses and dropped items are listed in its `warnings`.

    A file with several readings is refused, with the options that choose between them. `legend` says what the symbols
    of a grid mean, as in 'wall=0 floor=1 end=3'.
    """
    hints = Hints(format, scenario, legend, directed, Path(h_file) if h_file else None, cost_from, ignore_case)
    return read_file(path, hints)[0]


def save(maze: Any, path: PathLike, *, format: str | None = None, force: bool = False) -> None:
    """Write a world, whole or not at all. A format that would lose part of it needs `force`."""
    for warning in write_file(as_world(maze), path, format, force=force):
        warnings.warn(f"{path}: {warning}", stacklevel=2)


def generate(
    width: int,
    height: int,
    *,
    generator: str = "backtracker",
    seed: int | str | None = None,
    entry: Cell | None = None,
    exit: Cell | None = None,
    perfect: bool = True,
    pattern: PathLike | Iterable[Cell] | None = None,
    mask: PathLike | None = None,
    blocks: bool = False,
    bonuses: int = 0,
    waypoints: int = 0,
    teleports: int = 0,
) -> Maze:
    """Make a maze. The same seed gives the same maze on every platform."""
    return make(recipe_from(**locals()))


def graph(
    edges: Any,
    *,
    start: Any = None,
    goals: Any = None,
    h: Mapping[Any, float] | Callable[[Any], float] | None = None,
    directed: bool | None = None,
) -> Graph:
    """Make a graph from (from, to, cost) triples, a dict of dicts or of lists, or a networkx graph.

    Edges are one-way unless `directed` is False or the networkx graph is undirected. Nodes are named by `str`.

    >>> solve(graph([("S", "A", 1), ("A", "G", 2), ("S", "G", 5)], start="S", goals="G")).path
    ['S', 'A', 'G']
    """
    return graph_from(edges, start, goals, h, directed)


def solve(maze: Any, *, algorithm: str | None = None, trace: bool = False, **options: Any) -> Result:
    """Search a maze, a graph, a puzzle or your own problem, and judge the route against the proven optimum.

    An option left out keeps the maze's own setting: A* unless its file chose otherwise.
    """
    with prepared(maze, algorithm, options) as (world, method):
        (run,) = runs_of(world, method)
        run.finish()
        return Result._of(run, trace, options)


def record(
    maze: Any,
    path: PathLike | None = None,
    *,
    algorithm: str | None = None,
    versus: str | Sequence[str] = (),
    **options: Any,
) -> Recording:
    """Export a run; the path's ending picks the format. With no path, the GIF stays in memory.

    It takes the search options, and size, theme, steps, fps, duration, overlay, inspector, narration, row_column, tree,
    title, bare, once, motion, figure and quiz.
    """
    from maze_viz.animations.search import SearchAnimation
    from maze_viz.export import FrameSource, Options, export, gif

    settings = Options.taken_from(options)
    if path is None and (settings.figure or settings.quiz):
        raise MazeError("a figure or a quiz needs a path, whose ending picks the format")
    with prepared(maze, algorithm, options) as (world, method):
        runs = runs_of(world, method, [versus] if isinstance(versus, str) else versus)
        animation = SearchAnimation(runs)
        notes = [*world.warnings, *warnings_of(runs, options)]
        if path is not None:
            return Recording._of(export(animation, Path(path), settings), Path(path), None, notes)
        source = FrameSource(animation, settings, False, lambda fraction: None)
        gif.stream(source, data := io.BytesIO())
        return Recording._of(source, None, data.getvalue(), notes)
