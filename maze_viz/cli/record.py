from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from maze_viz.api.options import method_from, step_range
from maze_viz.api.runs import runs_of
from maze_viz.cli import output
from maze_viz.cli.flags import SearchFlags, Theme, search_flags
from maze_viz.errors import MazeError
from maze_viz.text import counted, pair

if TYPE_CHECKING:
    from maze_viz.animations.animation import Animation
    from maze_viz.export import Options


@search_flags()
def record(
    flags: SearchFlags,
    out: Annotated[
        Path, Option("--out", "-o", metavar="OUT", help="A .gif, .mp4, .png, .pdf, .html or .svg file, or a table.")
    ],
    file: Annotated[str | None, Argument(metavar="FILE")] = None,
    size: Annotated[str, Option(metavar="WxH", help="Of a frame, in pixels.")] = "1280x720",
    theme: Theme = "dark",
    steps: Annotated[str | None, Option(metavar="FROM:TO", help="Only these steps.")] = None,
    fps: Annotated[float | None, Option(help="Steps a second. Default 10, or faster to fit 20 s.")] = None,
    duration: Annotated[float | None, Option(metavar="SECONDS", help="Stretch or group steps to fit.")] = None,
    overlay: Annotated[str, Option(metavar="NAME", help="g, h, f, order, tree or overestimates.")] = "none",
    inspector: Annotated[bool, Option("--inspector", help="Show the inspector beside the board.")] = False,
    narration: Annotated[bool | None, Option(help="Default: on for PNG, PDF and --inspector.")] = None,
    row_column: Annotated[bool, Option("--row-column", help="Spell cells as (row, column), not (x, y).")] = False,
    tree: Annotated[bool, Option("--tree", help="Show the search tree beside or below the board.")] = False,
    figure: Annotated[bool, Option("--figure", help="The board, or the tree, alone and in greys, for print.")] = False,
    quiz: Annotated[bool, Option("--quiz", help="In HTML, ask for each next step.")] = False,
    versus: Annotated[
        list[str] | None,
        Option(
            metavar="ALGORITHM[:VARIANT]",
            help="Race it; up to four times. A variant is a heuristic, plan, course or rule.",
        ),
    ] = None,
) -> int:
    """Export a run for slides. OUT's ending picks the format."""
    from maze_viz.animations.search import SearchAnimation
    from maze_viz.export import Options, exporter_for

    exporter_for(out)
    options = Options(
        pair("size", size),
        theme,
        step_range(steps),
        fps,
        duration,
        overlay,
        inspector,
        narration,
        row_column,
        tree,
        figure,
        quiz,
    )
    world = flags.open(file := flags.only_input(file))
    if out.exists() and not flags.problem and out.samefile(file):
        raise MazeError(f"{out}: this is the {world.kind} itself; give the recording another name")
    with method_from(flags.options) as method:
        runs = runs_of(world, method, versus or ())
        output.warn(file, dict.fromkeys(warning for run in runs for warning in run.warnings))
        output.say(write_animation(SearchAnimation(runs), out, options))
        outcome = runs[0].finish()
    return output.DONE if outcome.cost is not None else output.FAILED


def write_animation(animation: "Animation", out: Path, options: "Options") -> str:
    """Export with a progress bar, and say what was written."""
    from maze_viz.export import export, exporter_for

    with output.progress_bar(f"Recording {out.name}") as progress:
        source = export(animation, out, options, progress)
    output.warn(out, source.warnings)
    noun = "figure" if options.figure else {"figure": "figure", "table": "row"}.get(exporter_for(out).holds[0], "frame")
    return f"Wrote {out}: {counted(source.frames_written, noun)}" + (
        f", {source.seconds:g} s" if source.seconds else ""
    )
