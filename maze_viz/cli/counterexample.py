from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from maze_viz.api.options import method_from
from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, Force, SearchFlags, Seed, To, search_flags
from maze_viz.cli.solve import print_run
from maze_viz.formats import write_file
from maze_viz.formats.config import seed_from
from maze_viz.runs.run import Run
from maze_viz.teaching.counterexample import find_counterexample
from maze_viz.text import counted


@search_flags(without=FILE_FLAGS)
def counterexample(
    flags: SearchFlags,
    out: Annotated[
        Path | None, Option("--out", "-o", metavar="FILE", help="Write the maze; .maze keeps its settings.")
    ] = None,
    to: To = None,
    force: Force = False,
    seed: Seed = "0",
) -> int:
    """Find a small maze on which an algorithm misses the optimum."""
    with method_from(flags.plugin) as method:
        output.warn(None, method.algorithm(flags.settings()).warnings(flags.settings()))
        with output.progress_bar("Trying mazes") as progress:
            finding = find_counterexample(flags.settings(), method, seed_from(seed or "") or 0, progress)
        if finding.maze is None:
            output.say(f"No counterexample in {counted(finding.tried, 'random maze')}")
            return output.FAILED
        print_run(
            Run.complete(
                replace(finding.maze, title=f"Counterexample, found in {counted(finding.tried, 'try', 'tries')}"),
                method,
            )
        )
    if out:
        to = to or ("sketch" if out.suffix.lower() == ".txt" else None)
        output.warn(out, write_file(finding.maze, out, to, force=force))
        output.say(f"Wrote {out}")
    return output.DONE
