import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Annotated

from typer import Argument, Option

from maze_viz.api import Result
from maze_viz.api.options import method_from
from maze_viz.api.results import place_key
from maze_viz.api.runs import warnings_of
from maze_viz.cli import output
from maze_viz.cli.flags import Json, SearchFlags, search_flags
from maze_viz.cli.running import proven_runs, searching
from maze_viz.core.run import Run
from maze_viz.core.settings import MODE_NAMES
from maze_viz.core.world import Place
from maze_viz.errors import MazeError
from maze_viz.explain.markup import TABLE_WRITERS
from maze_viz.explain.narration import narrate
from maze_viz.explain.plans import plan_line, plan_title
from maze_viz.explain.titles import convention_titles, method_title
from maze_viz.explain.trace import trace_of
from maze_viz.formats import about
from maze_viz.text import choose, counted, joined, number
from maze_viz.worlds.kinds import kind_of

_MOST_STEPS_TOLD = 200


@search_flags()
def solve(
    flags: SearchFlags,
    files: Annotated[list[str] | None, Argument(metavar="FILE...")] = None,
    as_json: Json = False,
    trace: Annotated[bool, Option("--trace", help="Also give the expanded cells or nodes, in order.")] = False,
    animate: Annotated[bool, Option("--animate", help="Play the search in the terminal.")] = False,
    table: Annotated[
        str | None, Option(metavar="STYLE", help=f"Print a row for each step: {', '.join(TABLE_WRITERS)}.")
    ] = None,
) -> int:
    """Print the verdict and the route: a maze is drawn, and any other is listed."""
    flags.settings()
    files = flags.inputs(files)
    style = table and choose("table style", table, TABLE_WRITERS, {"md": "markdown", "tex": "latex"})
    if style and (as_json or animate):
        raise MazeError(f"--table and --{'json' if as_json else 'animate'} cannot both be printed; give one")
    if style in ("latex", "csv") and len(files) > 1:
        raise MazeError(f"a {style} table is of one file; give one")
    status = output.DONE
    with method_from(flags.options) as method:
        for file in files:
            try:
                with redirect_stdout(sys.stderr):  # What the user's own problem prints is no part of the answer.
                    (run,) = proven_runs(flags.open(file), method)
                    run.timeline.may_only_count = not (trace or style or animate or run.rules.explore)
                    with about(file), searching(run):
                        steps = style and trace_of(run)
                        run.finish()
                        result = Result._of(run, trace, flags.options)
            except MazeError as error:
                output.error(str(error))
                if as_json:
                    output.say_json({"file": file, "error": str(error)})
                status = output.BAD_INPUT
                continue
            if method.plugin and method.plugin.output.strip():
                output.note(f"{method.plugin.name} printed: {method.plugin.output.strip()[:300]}")
            printed_below = "" if as_json or style else run.h_note
            output.warn(file, (each for each in warnings_of([run], flags.options) if each != printed_below))
            if as_json:
                output.say_json(result._as_json())
            elif style and steps:
                output.say(*TABLE_WRITERS[style](steps, _title(run)).splitlines())
            else:
                print_run(run, animate)
                if result.order is not None:
                    output.say(f"Order: {_in_a_line(run.expanded_places())}")
                    if result.visited != result.order:
                        output.say(f"Visited: {_in_a_line(run.places(run.timeline.visited()))}")
                if result.distances is not None:
                    output.say("g: " + "; ".join(f"{place} {number(g)}" for place, g in run.distances().items()))
            status = max(status, output.DONE if run.has_succeeded else output.FAILED)
    return status


def print_run(run: Run, animate: bool = False) -> None:
    console, terminal = output.console(), kind_of(run.world).terminal()
    if animate:
        output.note(terminal.animate_search(console, run) if terminal else _tell_steps(run))
    output.say(_title(run))
    if run.plan:
        output.say(plan_line(run, run.algorithm.label))
    if terminal:
        output.note(terminal.print_solved(console, run))
    elif route := run.finish().route:
        output.say("Route: " + " → ".join(map(run.task.name, route)))
        if any(names := run.actions() or []):
            output.say("Moves: " + ", ".join(name or "?" for name in names))
    assert run.verdict is not None
    steps = run.algorithm.step_name
    output.say(f"{run.verdict.text} ({counted(run.timeline.expansions(), steps.removesuffix('s'), steps)})")
    if run.h_note:
        output.say(run.h_note)


def _title(run: Run) -> str:
    world = run.world
    kind = f"{MODE_NAMES[world.mode]} mode" if world.mode in MODE_NAMES else world.mode
    return joined(
        world.source or world.title,
        kind,
        method_title(run),
        plan_title(run),
        *convention_titles(run),
        *world.rule_titles,
    )


def _tell_steps(run: Run) -> str | None:
    """A terminal cannot draw a graph, so it gets each step's sentence."""
    playhead, last = run.playhead(), min(run.timeline.length, _MOST_STEPS_TOLD)
    for position in range(last + 1):
        playhead.seek(position)
        output.say(f"{position}. {narrate(run, playhead)}")
    return f"only the first {last} steps are told" if last < run.timeline.length else None


def _in_a_line(places: Sequence[Place]) -> str:
    """'0,0 1,0', or 'Arad, Sibiu'"""
    return (" " if places and isinstance(places[0], tuple) else ", ").join(map(place_key, places))
