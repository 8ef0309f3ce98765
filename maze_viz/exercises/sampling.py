"""How often a method succeeds: many runs, each with its own seed, and from a random board if the puzzle has those."""

import statistics
from collections.abc import Callable
from typing import NamedTuple

from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.worlds.rival import Rival

MOST_SAMPLES = 10_000
HEADINGS = ("Solved", "Success rate", "Mean steps if solved", "Mean steps if not")


class Tally(NamedTuple):
    algorithm: str
    samples: int
    solved: int
    success_rate: float
    steps_solved: float | None  # The means. None if there is no such run.
    steps_failed: float | None

    def cells(self) -> list[str]:
        """As text, under `HEADINGS`."""
        means = ("–" if mean is None else f"{mean:,.2f}" for mean in (self.steps_solved, self.steps_failed))
        return [f"{self.solved:,}", f"{self.success_rate:.1%}", *means]


def tally(world: World, rival: Rival, samples: int, progress: Callable[[float], None] = lambda share: None) -> Tally:
    """Every rival meets the same boards."""
    if not 1 <= samples <= MOST_SAMPLES:
        raise MazeError(f"{samples:,} samples is not between 1 and {MOST_SAMPLES:,}")
    seed = dict(rival.changes).get("seed", world.settings.seed or "0")
    steps: dict[bool, list[int]] = {True: [], False: []}
    for sample in range(samples):
        run = rival.with_setting("seed", None).run(world.using(seed=f"{seed} {sample}").with_random_start(), None)
        steps[run.finish().cost is not None].append(_steps(run))
        progress((sample + 1) / samples)
    means = (round(statistics.fmean(steps[key]), 2) if steps[key] else None for key in (True, False))
    return Tally(rival.name, samples, len(steps[True]), len(steps[True]) / samples, *means)


def _steps(run: Run) -> int:
    """A local search's are its moves or draws, and the last step of each of its rounds makes neither."""
    timeline = run.timeline
    return timeline.length - len(timeline.rounds) if run.algorithm.is_local else timeline.expansions()
