"""The chart beside a search that improves one answer over time."""

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.draw.chart import Chart, Series
from maze_viz.draw.shading import rounded_up


def chart_of(run: Run, playhead: Playhead, *, looks_ahead: bool) -> Chart | None:
    if run.algorithm.family is Family.GENETIC:
        return _fitness(run, playhead)
    return _h_over_time(run, playhead, looks_ahead) if run.algorithm.is_local and playhead.round else None


def _fitness(run: Run, playhead: Playhead) -> Chart:
    past = run.timeline.generations[playhead.round.first_step if playhead.round else 0 : playhead.position]
    best, mean = np.array([each.best_fitness for each in past]), np.array([each.mean_fitness for each in past])
    top = round(float(best.max()), 2) if past else 1
    series = Series("best", best, "bad", 0, top), Series("mean", mean, "good", 0, top)
    return Chart("Fitness", "generations", len(past), series)


def _h_over_time(run: Run, playhead: Playhead, looks_ahead: bool) -> Chart:
    """Of this leg, through all its restarts. The axes hold still if the whole run is known."""
    timeline, own_round = run.timeline, playhead.round
    assert own_round is not None
    rounds = [each for each in timeline.rounds if each.leg == own_round.leg]
    first, so_far = rounds[0].first_step, playhead.position - rounds[0].first_step
    is_known = looks_ahead and timeline.finished
    stop = timeline.steps_of(rounds[-1]).stop if is_known else playhead.position
    h = timeline.h.data.take(timeline.step_node.data[first:stop])
    span, finite = len(h) if is_known else rounded_up(so_far), h[np.isfinite(h)]
    series = Series("h", h[:so_far], "bad", float(finite.min(initial=0)), float(finite.max(initial=1)))
    if run.algorithm.family is Family.CLIMBING:
        return Chart("h, step by step", "steps", span, (series,))
    temperatures = run.rules.temperature * run.rules.cooling ** np.arange(so_far)
    return Chart("h as it cools", "draws", span, (series, Series("T", temperatures, "good", 0, run.rules.temperature)))
