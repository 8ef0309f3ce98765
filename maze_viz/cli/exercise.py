from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, SearchFlags, Seed, search_flags
from maze_viz.cli.progress import progress_bar
from maze_viz.core.settings import CONVENTIONS
from maze_viz.errors import MazeError
from maze_viz.formats.mazes.config import seed_from
from maze_viz.text import counted


@search_flags(only=(*FILE_FLAGS, *CONVENTIONS, "course", "heuristic", "weight", "width", "sideways", "order", "mode"))
def exercise(
    flags: SearchFlags,
    out: Annotated[Path, Option("--out", "-o", metavar="DIR", help="The folder for the sheets and keys.")],
    file: Annotated[str | None, Argument(metavar="[FILE]")] = None,
    algorithms: Annotated[
        str | None, Option("--algorithm", "-a", metavar="NAMES", help="With commas between. Default ucs,astar.")
    ] = None,
    kind: Annotated[
        str | None, Option(metavar="NAME", help="Of random problems: graph, the default, maze or puzzle.")
    ] = None,
    heuristic_kind: Annotated[
        str | None, Option(metavar="NAME", help="consistent, admissible (but not consistent) or overestimating.")
    ] = None,
    variants: Annotated[int, Option(metavar="N", help="How many different sheets.")] = 1,
    seed: Seed = "0",
    paper: Annotated[str, Option(metavar="NAME", help="a4 or letter.")] = "a4",
    latex: Annotated[bool, Option("--latex", help="Also write LaTeX sources.")] = False,
    title: Annotated[str, Option(metavar="TEXT", help="The course's, for the top of each sheet.")] = "",
    questions: Annotated[
        str | None, Option(metavar="NAMES", help="Of order, table, heuristic, range, dominance, which. Default all.")
    ] = None,
    moodle: Annotated[bool, Option("--moodle", help="Also write the questions as Moodle XML.")] = False,
    quiz: Annotated[bool, Option("--quiz", help="Also write a page on which to predict each search.")] = False,
    force: Annotated[bool, Option("--force", help="Replace the files of an earlier set.")] = False,
) -> int:
    """Make question sheets with their keys, from a file or at random."""
    from maze_viz.api.exercises import Exercises, write_exercises

    file = flags.only_input(file) if flags.problem else file
    if file and kind:
        raise MazeError("--kind is for random problems; leave it out, or leave out the file")
    given = vars(flags) | flags.options
    stray = [name for name in (*FILE_FLAGS, "heuristic", "mode") if given.get(name) is not None]
    if stray and not file:
        raise MazeError(f"--{stray[0].replace('_', '-')} is for a problem from a file; give one, or leave it out")
    source = flags.open(file) if file else flags.settings()
    problems = source, algorithms, kind or "graph", heuristic_kind, variants, seed_from(seed or "") or 0
    exercises = Exercises(*problems, paper, latex, title, questions, moodle, quiz)
    for name, owner in (("weight", "weighted-astar"), ("width", "beam"), ("sideways", "hill-climbing")):
        is_unused = flags.given[name] is not None and owner not in exercises.names
        output.warn(None, [f"--{name} applies only to {owner}"] * is_unused)
    with progress_bar("Making exercises") as progress:
        output.warn(out, write_exercises(exercises, out, force=force, progress=progress))
    output.say(f"Wrote {counted(variants, 'sheet')} and {counted(variants, 'key')} to {out}; print sheets.pdf")
    return output.DONE
