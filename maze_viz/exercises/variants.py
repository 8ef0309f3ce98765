"""Problems that are worth asking, and differ from one another but take about as many steps."""

import itertools
import math
import random
import statistics
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from maze_viz.core.algorithms import ALGORITHMS, Promise
from maze_viz.core.run import Run
from maze_viz.core.settings import Settings
from maze_viz.core.timeline.playhead import EXPANDED
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.search.rules import TREE_LIKE, is_lower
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
    """Without end, unless no more can be found. With no `h_kind`, the kinds of h take turns."""
    practice = practice_of(kind, "exercises")
    streams = [
        _distinct(practice.random_problems(settings, each, rng), algorithms, _is_worth_asking, check_cancel)
        for each in ([h_kind] if h_kind else rng.sample(practice.kinds_of_h, len(practice.kinds_of_h)))
    ]
    samples = [list(itertools.islice(stream, math.ceil(_SAMPLE / len(streams)))) for stream in streams]
    steps = statistics.median_low(steps for sample in samples for _, steps in sample)
    yield from _in_turn(_of_about(steps, itertools.chain(*each)) for each in zip(samples, streams, strict=True))


def variants_of(
    world: World, algorithms: Sequence[str], h_kind: str | None, rng: random.Random, check_cancel: Callable[[], None]
) -> Iterator[World]:
    """First the problem itself, and then others that are like it. With no `h_kind`, their kinds of h take turns."""
    practice = _practice(world)
    first, own = practice.variants(world, h_kind, rng)
    runs = _runs(first, algorithms, MOST_STEPS)
    if runs is None:
        raise MazeError(f"a search takes more than {MOST_STEPS} steps on this problem, too many to work by hand")
    yield first
    streams = [] if not h_kind and practice.has_h(world) else [own]
    for kind in () if streams else rng.sample(practice.kinds_of_h, len(practice.kinds_of_h)):
        with suppress(MazeError):  # It may have no h of that kind.
            streams.append(practice.variants(world, kind, rng)[1])
    others = (_distinct(each, algorithms, _all_answer, check_cancel, MOST_STEPS) for each in streams or [own])
    yield from (
        each for each in _in_turn(_of_about(_steps(runs), each) for each in others) if each.drawing != first.drawing
    )


def _in_turn(streams: Iterable[Iterator[World]]) -> Iterator[World]:
    return map(next, itertools.cycle(streams))


def _all_answer(runs: Sequence[Run]) -> bool:
    """A search that promises nothing may fail, which is worth a question too."""
    return all(run.finish().route or run.algorithm.promise is Promise.NOTHING for run in runs)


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
    is_too_short = any(run.timeline.length < _FEWEST_STEPS or len(run.finish().route) in (1, 2) for run in runs)
    if len(orders) < len(runs) or is_too_short or not _all_answer(runs):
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
        runs.append(run := make_run(as_on_a_sheet(world, name), None))
        run.timeline.pull(most_steps + 1)
        if run.timeline.length > most_steps:
            return None
    return runs


def as_on_a_sheet(world: World, algorithm: str) -> World:
    """Iterative deepening is the textbook's there, since the one that remembers states is hard to do by hand."""
    world = world.using(algorithm=algorithm)
    remembers = algorithm == "iddfs" and ALGORITHMS[algorithm].rules(world.settings).repeats not in TREE_LIKE
    return world.using(repeats="path") if remembers else world


def _steps(runs: Sequence[Run]) -> int:
    return sum(run.timeline.length for run in runs)
