from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from maze_viz.api.options import method_from
from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, Force, SearchFlags, Seed, To, search_flags
from maze_viz.cli.progress import progress_bar
from maze_viz.cli.solve import print_run
from maze_viz.core.settings import TUNING
from maze_viz.exercises.counterexample import find_counterexample
from maze_viz.formats import write_file
from maze_viz.formats.mazes.config import seed_from
from maze_viz.formats.writing import as_native
from maze_viz.text import counted
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.kinds import complete_run, kind_of


@search_flags(without=(*FILE_FLAGS, "seed", "explore", "restarts"))
def counterexample(
    flags: SearchFlags,
    out: Annotated[
        Path | None, Option("--out", "-o", metavar="FILE", help="Write it; .maze and .graph keep its settings.")
    ] = None,
    to: To = None,
    force: Force = False,
    seed: Seed = "0",
    graph: Annotated[bool, Option("--graph", help="Hunt among small graphs, not mazes.")] = False,
) -> int:
    """Find a small maze or graph on which an algorithm misses the optimum."""
    kind = "graph" if graph else "maze"
    if graph:
        flags.apply(Graph())  # It refuses the options that need a grid.
    with method_from(flags.options) as method:
        settings = flags.settings()
        algorithm = method.algorithm(settings)
        output.warn(None, algorithm.warnings(settings))
        if settings.algorithm == "jps" and not settings.diagonal:
            output.warn(None, ["without --diagonal, jump point search makes no jumps and runs as A*"])
        unused = [name for name in ("weight", *TUNING) if flags.given.get(name) and name not in algorithm.options]
        output.warn(None, [f"--{name} does not apply to {algorithm.label}" for name in unused])
        with progress_bar(f"Trying {kind}s") as progress:
            finding = find_counterexample(settings, method, seed_from(seed or "") or 0, progress, kind)
        if finding.world is None:
            output.say(f"No counterexample in {counted(finding.tried, f'random {kind}')}")
            return output.FAILED
        plain = replace(finding.world, title="", note="")
        if not kind_of(plain).terminal():
            output.say(*as_native(plain).decode().splitlines()[1:])
        title = f"Counterexample, found in {counted(finding.tried, 'try', 'tries')}"
        print_run(complete_run(replace(finding.world, title=title), method))
    if out:
        to = to or ("sketch" if out.suffix.lower() == ".txt" and not graph else None)
        output.warn(out, write_file(finding.world, out, to, force=force, may_replace=False))
        output.say(f"Wrote {out}")
    return output.DONE
