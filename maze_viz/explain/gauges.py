"""The one number that governs some searches at a step: a bound, a limit, a level or a temperature."""

import math
from typing import NamedTuple

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.text import number


class Gauge(NamedTuple):
    name: str
    value: str


def gauge(run: Run, playhead: Playhead) -> Gauge | None:
    """After the step just taken."""
    match run.algorithm.family:
        case Family.BOUNDING:
            return Gauge("bound", number(bound_at(run, playhead, playhead.applied)))
        case Family.RECURSIVE:
            return Gauge("limit", number(limit_of(playhead)))
        case Family.BEAM:
            return Gauge("level", f"{level_of(playhead):,}")
        case Family.ANNEALING:
            return Gauge("temperature", f"{temperature_at(run, steps_in_round(playhead)):.3g}")
    return None


def bound_at(run: Run, playhead: Playhead, facts: int) -> float:
    """Of branch and bound, after so many facts."""
    best = run.timeline.best_so_far(playhead.round, facts) if playhead.round else None
    return run.rules.bound if best is None else run.timeline.g.data.item(best)


def limit_of(playhead: Playhead) -> float:
    """Of the node that recursive best-first search has just entered. It is the lowest f that was left waiting."""
    return float(playhead.timeline.value.data.take(playhead.passed_over).min(initial=math.inf))


def level_of(playhead: Playhead) -> int:
    return 0 if playhead.node is None else int(playhead.timeline.depth.data[playhead.node])


def ends_a_level(playhead: Playhead) -> bool:
    """Whether beam search has just expanded the last node of a level."""
    is_expansion = any(fact.event == "expanded" for fact in playhead.facts)
    return is_expansion and level_of(playhead) not in playhead.timeline.depth.data.take(playhead.passed_over)


def steps_in_round(playhead: Playhead) -> int:
    return playhead.position - (playhead.round.first_step if playhead.round else 0)


def temperature_at(run: Run, step: int) -> float:
    """That of a round's step, counted from 1. Before the first, it is the first's."""
    return run.rules.temperature * run.rules.cooling ** max(0, step - 1)
