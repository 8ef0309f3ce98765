"""`compare --samples` without `--depths`: success rates."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from maze_viz.api.runs import warnings_of
from maze_viz.cli import output
from maze_viz.cli.flags import SearchFlags
from maze_viz.cli.progress import progress_bar
from maze_viz.errors import MazeError
from maze_viz.exercises.sampling import HEADINGS, Tally, tally
from maze_viz.formats import about
from maze_viz.text import counted
from maze_viz.worlds.rival import Rival


def run_samples(flags: SearchFlags, file: str, names: Sequence[str], samples: int, style: str) -> int:
    """`style` is 'csv', 'json', or empty for a table."""
    if flags.plugin:
        raise MazeError("--samples runs the built-in algorithms; leave out --plugin")
    world, tallies = flags.open(file), []
    rivals = list(dict.fromkeys(map(Rival.named, names or ("hill-climbing", "annealing"))))
    with about(file), redirect_stdout(sys.stderr):
        output.warn(file, warnings_of([rival.run(world, None) for rival in rivals], flags.options | {"seed": None}))
        for rival in rivals:
            with progress_bar(f"Sampling {rival.name}") as progress:
                tallies.append(tally(world, rival, samples, progress))
    if style:
        output.say_rows(style, Tally._fields, (each._asdict() for each in tallies))
    else:
        starts = "from random boards" if world.with_random_start() is not world else "with a seed each"
        output.say(f"{file} · {counted(samples, 'run')}, {starts}")
        output.say_table(("Algorithm", *HEADINGS), [(each.algorithm, *each.cells()) for each in tallies])
    return output.DONE
