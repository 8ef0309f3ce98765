import math
import random
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from maze_viz.api import Result
from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, Json, SearchFlags, Seed, search_flags
from maze_viz.cli.progress import progress_bar
from maze_viz.cli.solve import print_run
from maze_viz.core.evolution import DEFAULT_GENERATIONS, Evolution
from maze_viz.core.method import Method
from maze_viz.core.run import Run
from maze_viz.files import unused
from maze_viz.formats.mazes.config import seed_from
from maze_viz.formats.mazes.laberinto_logs import append_result, read_ancestors
from maze_viz.formats.reading import about
from maze_viz.worlds.kinds import prove_world
from maze_viz.worlds.maze.runs.run import MazeRun


@search_flags(only=FILE_FLAGS)
def evolve(
    flags: SearchFlags,
    file: Annotated[str, Argument(metavar="FILE")],
    generations: Annotated[
        int | None, Option(help=f"Default {DEFAULT_GENERATIONS}, or no limit with --time-limit.")
    ] = None,
    population: Annotated[int, Option(help="Genomes alive at once.")] = Evolution.population,
    team_size: Annotated[int | None, Option(help=f"Of a tournament. Default {Evolution.team_size}.")] = None,
    mutation: Annotated[float | None, Option(help="The chance per gene. Default one gene per genome.")] = None,
    selection: Annotated[str, Option(metavar="NAME", help="tournament or roulette.")] = Evolution.selection,
    ancestors: Annotated[Path | None, Option(metavar="FILE", help="Genomes to start from, one a line.")] = None,
    seed: Seed = None,
    time_limit: Annotated[float | None, Option(metavar="SECONDS", help="Stop after this long.")] = None,
    keep_improving: Annotated[bool, Option("--keep-improving", help="Go on after the first arrival.")] = False,
    textbook: Annotated[bool, Option("--textbook", help="Use only the textbook operators.")] = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="Save a picture, and add to results_database.txt.")] = None,
    as_json: Json = False,
) -> int:
    """Solve a maze with a genetic algorithm."""
    genomes, warnings = read_ancestors(ancestors) if ancestors else ((), [])
    output.warn(ancestors, warnings + [f"only the first {population} genomes are used"] * (len(genomes) > population))
    chosen_seed = seed_from(seed or "")
    evolution = Evolution(
        DEFAULT_GENERATIONS if generations is None and time_limit is None else generations,
        population,
        min(Evolution.team_size, population) if team_size is None else team_size,
        mutation,
        selection,
        genomes,
        random.SystemRandom().randrange(10**6) if chosen_seed is None else chosen_seed,
        time_limit,
        keep_improving,
        textbook,
    )
    maze = flags.open_maze(file, "evolve").using(algorithm="genetic")
    with about(file):
        run = MazeRun(maze, prove_world(maze), Method(evolution=evolution))
    timeline, began = run.timeline, time.monotonic()
    with progress_bar("Evolving") as progress:
        while not timeline.finished:
            timeline.pull(deadline=time.monotonic() + 0.1)
            elapsed = time.monotonic() - began
            progress(max(timeline.length / (evolution.generations or math.inf), elapsed / (time_limit or math.inf)))
    seconds = time.monotonic() - began

    result = Result._of(run)
    if as_json:
        output.say_json({**result._as_json(), "generations": timeline.length, "seed": evolution.seed})
    else:
        print_run(run)
        output.say(f"Seed {evolution.seed}, {seconds:.1f} s")
    if out:
        _save(run, Path(file), out, seconds)
    return output.DONE if result.found else output.FAILED


def _save(run: Run, file: Path, folder: Path, seconds: float) -> None:
    from maze_viz.animations.search import SearchAnimation
    from maze_viz.export import Options, export

    picture, log = unused(folder / f"{file.stem.replace('%', '')}-best.png"), folder / "results_database.txt"
    export(SearchAnimation([run]), picture, Options(theme="light"))
    last_of_each_leg = [*(each.first_step - 1 for each in run.timeline.rounds[1:]), -1]
    genes = b"".join(run.timeline.generations[index].genes for index in last_of_each_leg)
    append_result(log, file.name, seconds, run.timeline.generations[-1].best_fitness, genes)
    output.note(f"wrote {picture} and added to {log}")
