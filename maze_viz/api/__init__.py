"""The public functions, which the commands use too. Options are keyword-only and named as the flags."""

import io
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Unpack

from maze_viz.api.options import SearchOptions, pair, prepared, recipe_from, step_range
from maze_viz.api.results import Recording, Result
from maze_viz.api.runs import runs_of
from maze_viz.errors import MazeError
from maze_viz.files import PathLike
from maze_viz.formats import read_file, write_file
from maze_viz.maze import Cell, Maze
from maze_viz.maze.generators import make

__all__ = ["Maze", "MazeError", "Recording", "Result", "generate", "load", "record", "save", "solve"]


def load(path: PathLike, *, format: str | None = None, scenario: int | None = None) -> Maze:
    """Read a maze in any format. Guesses and dropped items are listed in its `warnings`."""
    return read_file(path, format, scenario)[0]


def save(maze: Maze, path: PathLike, *, format: str | None = None, force: bool = False) -> None:
    """Write a maze, whole or not at all. A format that would lose part of it needs `force`."""
    for warning in write_file(maze, path, format, force=force):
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


def solve(maze: Maze, *, algorithm: str | None = None, trace: bool = False, **options: Unpack[SearchOptions]) -> Result:
    """Search a maze, and judge the route against the proven optimum.

    An option left out keeps the maze's own setting: A* unless its file chose otherwise.
    """
    with prepared(maze, algorithm, options) as (maze, method):
        (run,) = runs_of(maze, method)
        run.finish()
        return Result._of(run, trace)


def record(
    maze: Maze,
    path: PathLike | None = None,
    *,
    algorithm: str | None = None,
    versus: str | Sequence[str] = (),
    size: str | tuple[int, int] = (1280, 720),
    theme: str = "dark",
    steps: str | tuple[int | None, int | None] | None = None,
    fps: float | None = None,
    duration: float | None = None,
    overlay: str = "none",
    inspector: bool = False,
    narration: bool | None = None,
    row_column: bool = False,
    **options: Unpack[SearchOptions],
) -> Recording:
    """Export a run; the path's ending picks the format. With no path, the GIF stays in memory."""
    from maze_viz.export import FrameSource, Options, export, gif
    from maze_viz.render.search_animation import SearchAnimation

    settings = Options(
        pair("size", size), theme, step_range(steps), fps, duration, overlay, inspector, narration, row_column
    )
    with prepared(maze, algorithm, options) as (maze, method):
        runs = runs_of(maze, method, [versus] if isinstance(versus, str) else versus)
        animation = SearchAnimation(runs)
        notes = [*maze.warnings, *dict.fromkeys(warning for run in runs for warning in run.warnings)]
        if path is not None:
            return Recording._of(export(animation, Path(path), settings), Path(path), None, notes)
        source = FrameSource(animation, settings, False, lambda fraction: None)
        gif.stream(source, data := io.BytesIO())
        return Recording._of(source, None, data.getvalue(), notes)
