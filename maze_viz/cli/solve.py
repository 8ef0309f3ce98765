from typing import Annotated

from typer import Argument, Option

from maze_viz.api import Result
from maze_viz.api.options import method_from
from maze_viz.api.runs import runs_of
from maze_viz.cli import output
from maze_viz.cli.flags import Json, SearchFlags, search_flags
from maze_viz.errors import MazeError
from maze_viz.runs.run import Run
from maze_viz.teaching.plans import plan_line, plan_title
from maze_viz.teaching.titles import convention_titles, joined, method_title, rule_titles
from maze_viz.text import counted


@search_flags()
def solve(
    flags: SearchFlags,
    files: Annotated[list[str], Argument(metavar="FILE...")],
    as_json: Json = False,
    trace: Annotated[bool, Option("--trace", help="Also give the expanded cells, in order.")] = False,
    animate: Annotated[bool, Option("--animate", help="Play the search in the terminal.")] = False,
) -> int:
    """Print the verdict and the maze with its route."""
    flags.settings()
    status = output.DONE
    with method_from(flags.plugin) as method:
        for file in files:
            try:
                (run,) = runs_of(flags.open(file), method)
                run.finish()
            except MazeError as error:
                output.error(str(error))
                if as_json:
                    output.say_json({"file": file, "error": str(error)})
                status = output.BAD_INPUT
                continue
            if method.plugin and method.plugin.output.strip():
                output.note(f"{method.plugin.name} printed: {method.plugin.output.strip()[:300]}")
            output.warn(file, run.warnings)
            result = Result._of(run, trace)
            if as_json:
                output.say_json(result._as_json())
            else:
                print_run(run, animate)
                if result.order is not None:
                    output.say("Order: " + " ".join(f"{x},{y}" for x, y in result.order))
            status = max(status, output.DONE if result.found else output.FAILED)
    return status


def print_run(run: Run, animate: bool = False) -> None:
    from maze_viz.terminal import playback

    console, maze = output.console(), run.maze
    if animate:
        output.note(playback.animate_search(console, run))
    output.say(
        joined(
            maze.source or maze.title,
            f"{maze.mode} mode",
            method_title(run),
            plan_title(run),
            *convention_titles(run),
            *rule_titles(maze),
        )
    )
    if run.plan:
        output.say(plan_line(run, run.algorithm.label))
    output.note(playback.print_picture(console, playback.solved(run)))
    assert run.verdict is not None
    steps = run.algorithm.step_name
    output.say(f"{run.verdict.text} ({counted(run.timeline.expansions(), steps.removesuffix('s'), steps)})")
