"""Problems that are worth asking, and differ from one another but take about as many steps."""

import itertools
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from maze_viz.core.run import Run
from maze_viz.core.settings import Settings
from maze_viz.core.timeline.playhead import EXPANDED
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.search.rules import is_lower
from maze_viz.worlds.kinds import make_run, practice_of
from maze_viz.worlds.practice import Practice

HEURISTIC_KINDS = ("consistent", "admissible", "overestimating")
MOST_STEPS = 60  # Of one algorithm on a problem of the lecturer's own.
_FEWEST_STEPS, _STEPS_ON_A_PAGE = 3, 12
_TRIES = 6000  # For one more variant.
_SAMPLE = 7  # Problems whose median length sets that of all.


def random_problems(
    kind: str,
    settings: Settings,
    algorithms: Sequence[str],
    h_kind: str | None,
    rng: random.Random,
    check_cancel: Callable[[], None],
) -> Iterator[World]:
    """Without end, unless no more can be found."""
    candidates = practice_of(kind, "exercises").random_problems(settings, h_kind, rng)
    worthy = _distinct(candidates, algorithms, _is_worth_asking, check_cancel)
    sample = list(itertools.islice(worthy, _SAMPLE))
    yield from _of_about(statistics.median_low(steps for _, steps in sample), itertools.chain(sample, worthy))


def variants_of(
    world: World, algorithms: Sequence[str], h_kind: str | None, rng: random.Random, check_cancel: Callable[[], None]
) -> Iterator[World]:
    """First the problem itself, and then others that are like it."""
    world, candidates = _practice(world).variants(world, h_kind, rng)
    runs = _runs(world, algorithms, MOST_STEPS)
    if runs is None:
        raise MazeError(f"a search takes more than {MOST_STEPS} steps on this problem, too many to work by hand")
    yield world
    others = _distinct(
        candidates, algorithms, lambda runs: all(run.finish().route for run in runs), check_cancel, MOST_STEPS
    )
    yield from (each for each in _of_about(_steps(runs), others) if each.drawing != world.drawing)


def finds_a_cheaper_way(run: Run) -> bool:
    """Whether a child is ever cheaper than every node that waits for the same state, which has not been expanded."""
    timeline, playhead = run.timeline, run.playhead()
    for position in range(1, timeline.length + 1):
        playhead.seek(position)
        waiting = [
            node
            for node in playhead.passed_over.tolist()
            if not playhead.status[0, timeline.state.data[node]] & EXPANDED
        ]
        for fact in playhead.facts:
            if fact.event in ("added", "dropped") and playhead.node is not None and playhead.state is not None:
                g = timeline.g.data[playhead.node] + run.move_cost(playhead.state, fact.state)
                known = [timeline.g.data[node] for node in waiting if timeline.state.data[node] == fact.state]
                if known and is_lower(g, min(known)):
                    return True
    return False


def _is_worth_asking(runs: Sequence[Run]) -> bool:
    orders = {tuple(run.timeline.order().tolist()) for run in runs}
    if len(orders) < len(runs) or not all(
        run.timeline.length >= _FEWEST_STEPS and len(run.finish().route) > 2 for run in runs
    ):
        return False
    return _practice(runs[0].world).teaches(runs, finds_a_cheaper_way)


def _practice(world: World) -> Practice[Any]:
    return practice_of(world.kind, "exercises")


def _distinct(
    candidates: Iterator[World | None],
    algorithms: Sequence[str],
    is_good: Callable[[Sequence[Run]], bool],
    check_cancel: Callable[[], None],
    most_steps: int = _STEPS_ON_A_PAGE,
) -> Iterator[tuple[World, int]]:
    """The good ones, each once, with their steps."""
    seen, tries = set[object](), 0
    for world in candidates:
        check_cancel()
        if (tries := tries + 1) > _TRIES:
            raise MazeError("no more problems were found that suit these algorithms; ask for fewer of either")
        runs = world and _runs(world, algorithms, most_steps)
        if world and runs and (identity := _practice(world).identity(world)) not in seen and is_good(runs):
            seen.add(identity)
            tries = 0
            yield world, _steps(runs)


def _of_about(steps: int, problems: Iterator[tuple[World, int]]) -> Iterator[World]:
    misses = 0
    for world, own in problems:
        misses = 0 if abs(own - steps) <= max(1, steps // 10) else misses + 1
        if misses > _TRIES // 3:
            raise MazeError("no more variants were found that take about as many steps; ask for fewer")
        if not misses:
            yield world


def _runs(world: World, algorithms: Sequence[str], most_steps: int) -> list[Run] | None:
    """None if one takes too many steps."""
    runs = []
    for name in algorithms:
        runs.append(run := make_run(world.using(algorithm=name), None))
        run.timeline.pull(most_steps + 1)
        if run.timeline.length > most_steps:
            return None
    return runs


def _steps(runs: Sequence[Run]) -> int:
    return sum(run.timeline.length for run in runs)
