from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from maze_viz.animations.animation import Animation
from maze_viz.animations.search import SearchAnimation
from maze_viz.api.options import method_from
from maze_viz.api.runs import runs_of, warnings_of
from maze_viz.cli import output
from maze_viz.cli.flags import SearchFlags, search_flags
from maze_viz.errors import MazeError
from maze_viz.export import export, exporter_for
from maze_viz.export.options import Options
from maze_viz.text import counted


@search_flags(also=fields(Options))
def record(
    flags: SearchFlags,
    out: Annotated[
        Path,
        Option("--out", "-o", metavar="OUT", help="A .gif, .mp4, .png, .pdf, .pptx, .html or .svg file, or a table."),
    ],
    file: Annotated[str | None, Argument(metavar="FILE")] = None,
    versus: Annotated[
        list[str] | None,
        Option(
            metavar="ALGORITHM[:VARIANT]",
            help="Race it; up to four times. A variant is a heuristic, plan, course or rule.",
        ),
    ] = None,
    **given: Any,
) -> int:
    """Export a run for slides. OUT's ending picks the format."""

    exporter_for(out)
    options = Options.taken_from(given)
    world = flags.open(file := flags.only_input(file))
    if out.exists() and not flags.problem and out.samefile(file):
        raise MazeError(f"{out}: this is the {world.kind} itself; give the recording another name")
    with method_from(flags.options) as method:
        runs = runs_of(world, method, versus or ())
        output.warn(file, warnings_of(runs, flags.options))
        output.say(write_animation(SearchAnimation(runs), out, options))
        return output.DONE if runs[0].has_succeeded else output.FAILED


def write_animation(animation: Animation, out: Path, options: Options) -> str:
    """Export with a progress bar, and say what was written."""

    with output.progress_bar(f"Recording {out.name}") as progress:
        source = export(animation, out, options, progress)
    output.warn(out, source.warnings)
    noun = "figure" if options.figure else "row" if "table" in exporter_for(out).holds else "frame"
    return f"Wrote {out}: {counted(source.frames_written, noun)}" + (
        f", {source.seconds:g} s" if source.seconds else ""
    )
