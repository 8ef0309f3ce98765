"""Runs side by side. They are compared by work done and route found, never by wall time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from maze_viz.core.run import Run
from maze_viz.core.verdict import Standing
from maze_viz.text import number

HEADINGS = ("Cost", "Gap", "Expanded", "Largest frontier", "Most held")


class Score(NamedTuple):
    cost: float | None
    gap: float | None
    expanded: int
    largest_frontier: int
    standing: Standing
    fault: str = ""
    generated: int = 0
    most_held: int | None = None

    def cells(self) -> tuple[str, ...]:
        """As text, under `HEADINGS`."""
        cost = self.fault or self.standing.value if self.cost is None else number(self.cost)
        gap = ("–" if self.cost is None else "?") if self.gap is None else f"+{number(self.gap)}" if self.gap else "0"
        gap = "–" if self.standing is Standing.SOLVED else gap
        held = "–" if self.most_held is None else f"{self.most_held:,}"
        return cost, gap, f"{self.expanded:,}", f"{self.largest_frontier:,}", held

    def result(self) -> str:
        """'cost 62 (+30)', or why there is no route."""
        cost, gap, *_ = self.cells()
        return cost if self.cost is None else f"cost {cost}" if gap in "0–" else f"cost {cost} ({gap})"


def score(run: Run) -> Score:
    timeline, verdict = run.timeline, run.verdict
    assert timeline.outcome is not None and verdict is not None, "the run has finished"
    counts = timeline.expansions(), timeline.largest_frontier
    judged = verdict.standing, verdict.fault
    return Score(timeline.outcome.cost, verdict.gap, *counts, *judged, timeline.generated, run.most_held)


def first_difference(runs: Sequence[Run]) -> int | None:
    """The first position at which the runs, as far as they are recorded, have not expanded the same places."""
    shared = min(run.timeline.length for run in runs)
    places = np.array([run.place_keys(run.timeline.step_states(0, shared)) for run in runs])
    differing = np.flatnonzero((places != places[0]).any(axis=0))
    if len(differing):
        return int(differing[0]) + 1
    one_ended = any(run.timeline.finished and run.timeline.length == shared for run in runs)
    return shared + 1 if one_ended and any(run.timeline.length > shared for run in runs) else None
