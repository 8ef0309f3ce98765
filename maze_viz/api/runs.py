"""The runs that some options ask for."""

from collections.abc import Sequence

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
