"""The runs that some options ask for."""

from collections.abc import Mapping, Sequence

from maze_viz.core.method import Method
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats import about
from maze_viz.worlds.kinds import make_run, prove_world
from maze_viz.worlds.rival import MOST_RUNS, Rival


def runs_of(world: World, method: Method, versus: Sequence[str] = ()) -> list[Run]:
    """The world's own method, then each rival, all against one proof."""
    if len(versus) >= MOST_RUNS:
        raise MazeError(f"a race has at most {MOST_RUNS} runs; give --versus at most {MOST_RUNS - 1} times")
    rivals = [Rival.named(name) for name in versus]
    with about(world.source):
        proof = prove_world(world)
        return [make_run(world, proof, method), *(rival.run(world, proof) for rival in rivals)]


def warnings_of(runs: Sequence[Run], options: Mapping[str, object]) -> list[str]:
    """The runs' own, and one for each option that was given and that none of them uses."""
    given = [name for name, value in options.items() if value is not None and value is not False]
    unused = [name for name in given if not any(run.uses(name) for run in runs)]
    own = (warning for run in runs for warning in run.warnings)
    return list(dict.fromkeys([*own, *(run.unused_note(name) for name in unused for run in runs)]))
