"""A search's steps, stored as columns."""

import bisect
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from maze_viz.runs.legs import Leg, LegEvents, Outcome
from maze_viz.search.problem import Entry, Generation, Round
from maze_viz.timeline.base import Column, Timeline


@dataclass(frozen=True)
class Stretch:
    """The steps that share one frontier: a leg, or one round of iterative deepening within it."""

    first_step: int
    roots: range  # Its first entries.
    leg: int
    bound: float | None


class SearchTimeline(Timeline):
    """Entries are numbered in the order in which they joined the frontier."""

    def __init__(self, events: LegEvents) -> None:
        super().__init__()
        self._events = events
        self._trail_bytes = 0
        self.outcome: Outcome | None = None
        self.legs: list[Leg] = []
        self.stretches: list[Stretch] = []
        self.generations: list[Generation] = []
        # Per step.
        self.expanded = Column(np.int32)
        self.entries_after = Column(np.int32)
        # Per entry.
        self.cell = Column(np.int32)
        self.parent = Column(np.int32)
        self.g = Column(np.float64)
        self.h = Column(np.float64)

    @property
    def nbytes(self) -> int:
        columns = (self.expanded, self.entries_after, self.cell, self.parent, self.g, self.h)
        return self._trail_bytes + sum(column.nbytes for column in columns)

    @cached_property
    def largest_frontier(self) -> int:
        """Of a finished run. It is worked out afterwards, since counting at each step would slow every search."""
        assert self.finished
        lasts = [*(stretch.first_step for stretch in self.stretches[1:]), self.length]
        return max(map(self._largest_frontier, self.stretches, lasts), default=0)

    def stretch_at(self, position: int) -> Stretch | None:
        """The stretch that holds the step just taken, or the first one at position 0."""
        index = bisect.bisect_right(self.stretches, max(0, position - 1), key=lambda stretch: stretch.first_step)
        return self.stretches[index - 1] if index else None

    def _largest_frontier(self, stretch: Stretch, last: int) -> int:
        """Sort each cell's entries and expansions by time. It is waiting whenever the last of them is an entry."""
        steps = slice(stretch.first_step, last)
        counts = np.diff(self.entries_after.data[steps], prepend=[stretch.roots.start, stretch.roots.stop])
        times = np.arange(len(counts)) * 2
        entered = (
            self.cell.data[stretch.roots.start :][: counts.sum()].astype(np.int64) << 32 | times.repeat(counts) + 1
        )
        events = np.sort(np.concatenate([entered, self.expanded.data[steps].astype(np.int64) << 32 | times[1:]]))
        change = events & 1
        change[1:] -= (events[:-1] & 1) * (events[1:] >> 32 == events[:-1] >> 32)
        return int(np.bincount((events & 0xFFFFFFFF) >> 1, change).cumsum().max())

    def _record(self, most: int) -> None:
        # Taking each step apart at once leaves the garbage collector nothing to go through.
        cells: list[int] = []
        counts: list[int] = []
        entries: list[Entry] = []
        for event in islice(self._events, most):
            if type(event) is not tuple:
                break
            cell, added = event
            cells.append(cell)
            counts.append(len(added))
            entries += added
        if cells:
            self._add_steps(cells, counts, entries)
        self._note(event)

    def _stop(self, reason: str) -> None:
        self._events.close()
        self.outcome, self.finished = Outcome([], reason=reason), True

    def _note(self, event: object) -> None:
        if isinstance(event, Leg):
            self.legs.append(event)
            self._begin(Round([(event.start, 0, event.estimate.at(event.start))]))
        elif isinstance(event, Round):
            self._begin(event)
        elif isinstance(event, Generation):
            survivors = {id(trail) for earlier in self.generations[-1:] for trail in earlier.trails}
            self._trail_bytes += 500 + sum(4 * len(trail) for trail in event.trails if id(trail) not in survivors)
            self.generations.append(event)
            self._add_steps([event.trails[0][-1]], [0], [])
        elif isinstance(event, Outcome):
            self.outcome, self.finished = event, True

    def _begin(self, start: Round) -> None:
        first = len(self.cell.data)
        self._add_entries(start.roots, np.full(len(start.roots), -1))
        stretch = Stretch(self.length, range(first, first + len(start.roots)), len(self.legs) - 1, start.bound)
        if self.stretches and self.stretches[-1].first_step == self.length:
            self.stretches[-1] = stretch
        else:
            self.stretches.append(stretch)

    def _add_steps(self, cells: list[int], counts: list[int], entries: list[Entry]) -> None:
        """Each step's cell, how many entries it added, and all those entries."""
        expanded, added = np.fromiter(cells, np.int32, len(cells)), np.fromiter(counts, np.intp, len(cells))
        self.entries_after.extend(len(self.cell.data) + added.cumsum())
        self._add_entries(entries, expanded.repeat(added))
        self.expanded.extend(expanded)
        self.length += len(cells)  # Last, so that a reader never sees half a step.

    def _add_entries(self, entries: list[Entry], parents: np.ndarray) -> None:
        self.parent.extend(parents)
        for column, values in zip((self.cell, self.g, self.h), zip(*entries, strict=True), strict=False):
            column.extend(np.fromiter(values, column.data.dtype, len(entries)))
