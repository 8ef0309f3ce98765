from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from maze_viz.animations.animation import Animation
from maze_viz.animations.search import SearchAnimation
from maze_viz.api.options import method_from
from maze_viz.api.runs import warnings_of
from maze_viz.cli import output
from maze_viz.cli.flags import SearchFlags, search_flags
from maze_viz.cli.progress import progress_bar
from maze_viz.cli.running import proven_runs
from maze_viz.errors import MazeError
from maze_viz.export import export, exporter_for
from maze_viz.export.options import Options
from maze_viz.export.quiz import QuizPage
from maze_viz.files import write_whole
from maze_viz.formats import about
from maze_viz.search.ties import name_key
from maze_viz.text import counted
from maze_viz.worlds.kinds import make_run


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
    if options.quiz and file and Path(file).is_dir():
        return _quiz_of_a_folder(flags, Path(file), out, options, has_rivals=bool(versus))
    world = flags.open(file := flags.only_input(file))
    if out.exists() and not flags.problem and out.samefile(file):
        raise MazeError(f"{out}: this is the {world.kind} itself; give the recording another name")
    with method_from(flags.options) as method:
        runs = proven_runs(world, method, versus or ())
        output.warn(file, warnings_of(runs, flags.options))
        output.say(write_animation(SearchAnimation(runs), out, options))
        return output.DONE if runs[0].has_succeeded else output.FAILED


def _quiz_of_a_folder(flags: SearchFlags, folder: Path, out: Path, options: Options, *, has_rivals: bool) -> int:
    """Its files, by name, as one page."""
    if out.suffix.lower() not in (".html", ".htm") or has_rivals or flags.plugin or any(options.steps):
        raise MazeError("a folder's quiz is written as .html, and takes no --versus, --plugin or --steps")
    page, files = QuizPage(options), sorted(folder.iterdir(), key=lambda path: name_key(path.name))
    files = [path for path in files if path.is_file() and path.suffix.lower() in (".maze", ".graph", ".puzzle")]
    if not files:
        raise MazeError(f"{folder}: there is no .maze, .graph or .puzzle file in this folder")
    with progress_bar(f"Recording {out.name}") as progress:
        for done, file in enumerate(files):
            progress(done / len(files))
            run = make_run(flags.open(str(file)), None)
            if run.algorithm.has_frontier:
                with about(str(file)):
                    page.add(run)
                output.warn(file, run.warnings)
            else:
                output.warn(file, [f"{run.algorithm.label} has nothing to predict"])
    if not page.questions:
        raise MazeError(f"{folder}: none of its searches has anything to predict")
    write_whole(out, page.encoded())
    output.say(f"Wrote {out}: {counted(len(page.questions), 'question')}")
    return output.DONE


def write_animation(animation: Animation, out: Path, options: Options) -> str:
    """Export with a progress bar, and say what was written."""

    with progress_bar(f"Recording {out.name}") as progress:
        source = export(animation, out, options, progress)
    output.warn(out, source.warnings)
    unit = "row" if "table" in exporter_for(out).holds else "frame"
    noun = "question" if options.quiz else "figure" if options.figure else unit
    length = f", {source.seconds:g} s" if source.seconds else ""
    return f"Wrote {out}: {counted(source.frames_written, noun)}{length}"
