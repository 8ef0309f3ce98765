import time
from typing import Annotated

from typer import Option

from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, SearchFlags, search_flags
from maze_viz.cli.running import searching
from maze_viz.core.verdict import judge
from maze_viz.formats import about
from maze_viz.text import choose
from maze_viz.worlds.maze import notation
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.optimum.proof import prove
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.task import RouteTask

METHODS = ("righthand", "tremaux", "bfs")
_ALIASES = {"right-hand": "righthand", "trémaux": "tremaux"}


@search_flags(only=FILE_FLAGS)
def runner(
    flags: SearchFlags,
    file: Annotated[str, Option("-i", "--input", metavar="FILE", help="The maze.")],
    method: Annotated[str, Option("-method", "--method", metavar="NAME", help=f"{', '.join(METHODS)}.")] = "righthand",
    path: Annotated[str | None, Option("-p", "--path", metavar="PATH", help="Check this path instead.")] = None,
    baseline: Annotated[
        str | None, Option("-baseline", "--baseline", metavar="NAME", help="Compare with this method.")
    ] = None,
    canonical: Annotated[bool, Option("--canonical", help="Write runs out: FF, not 2F.")] = False,
) -> int:
    """Print or check a turn-by-turn path, as in McMaster's Maze Runner."""
    methods = [choose("method", name, METHODS, _ALIASES) for name in (method, baseline) if name is not None]
    began = time.perf_counter()
    maze = flags.open_maze(file, "runner").using(mode="normal", diagonal=False, course="standard")
    milliseconds = [1000 * (time.perf_counter() - began)]
    with about(file):
        RouteTask(maze)

    if path is not None:
        fault = notation.fault_in(maze, path)
        output.say("incorrect path" if fault else "correct path")
        output.note(fault)
        return output.DONE

    paths = []
    for name in methods:
        began = time.perf_counter()
        if (letters := _instructions(maze.using(algorithm=name))) is None:
            return output.FAILED
        paths.append(letters)
        milliseconds.append(1000 * (time.perf_counter() - began))
    if baseline is None:
        output.say((notation.canonical if canonical else notation.factorised)(paths[0]))
        return output.DONE
    labels = (
        "loading the maze",
        f"exploring with the method, {methods[0]}",
        f"exploring with the baseline, {methods[1]}",
    )
    for label, spent in zip(labels, milliseconds, strict=True):
        output.say(f"Time spent {label}: {spent:.2f} ms")
    output.say(f"Speedup: {len(paths[1]) / len(paths[0]) if paths[0] else 1:.2f}")
    return output.DONE


def _instructions(maze: Maze) -> str | None:
    run = MazeRun(maze, None)
    with searching(run):
        outcome = run.finish()
    if outcome.cost is None:
        output.note(judge(outcome, prove(run.task)).text, str(maze.source))
        return None
    return notation.instructions(run.graph.cells(outcome.route))
