"""A search's facts, stored as columns and grouped into steps.

A step is one expansion, with the skips and cut-offs that came before it and the facts about its children. Taking the
goal is a step too, and so are the skips and cut-offs that empty a frontier, but those need not count as expansions.
"""

import bisect
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_viz.core.evolution import Generation
from maze_viz.core.timeline.base import Column, Timeline
from maze_viz.core.timeline.codes import JOINS, LEAVES, Codes
from maze_viz.core.timeline.notes import Leg, Outcome
from maze_viz.search.facts import WITHOUT_NODE, Event
from maze_viz.search.frontier import Frontier

Ints = NDArray[Any]


@dataclass
class RecordedRound:
    """The steps that share one frontier: a leg, or one round of iterative deepening within it."""

    first_step: int
    leg: int
    bound: float | None
    frontier: Frontier | None  # An empty one that orders nodes as the search's did.
    opening: range  # The facts that add its first nodes, before its first step.
    levels: str = ""  # As in `Round`.


class RecordedFact(NamedTuple):
    event: Event
    reason: str
    state: int
    node: int  # A row of the node columns, or -1 for an event in `WITHOUT_NODE`.


class SearchTimeline(Timeline):
    """What was recorded, and questions about it. `recorder.SearchRecorder` fills it.

    States must be whole numbers. Nodes get rows in the order in which they were first reported.
    """

    def __init__(self) -> None:
        super().__init__()
        self.outcome: Outcome | None = None
        # Set by a caller that will read only the outcome, the legs and `expansions`. It saves a large maze's memory.
        self.may_only_count = False
        self.legs: list[Leg] = []
        self.rounds: list[RecordedRound] = []
        self.generations: list[Generation] = []
        self.codes = Codes()
        # Per fact.
        self.code = Column(np.uint8)
        self.subject = Column(np.int32)  # Its node's row, or a dropped child's state.
        # Per step.
        self.step_end = Column(np.int32)  # The index after its last fact.
        self.step_node = Column(np.int32)  # The last node that it took.
        self._uncounted: list[int] = []  # The steps that are not counted as expansions.
        # Per node.
        self.state = Column(np.int32)
        self.parent = Column(np.int32)
        self.depth = Column(np.int32)
        self.g = Column(np.float64)
        self.h = Column(np.float64)
        self.side = Column(np.uint8)  # 1 in the backward half of a bidirectional search, and otherwise 0.
        self.value, self.age = Column(np.float64), Column(np.int32)  # Empty unless the search keeps values.
        self._children_not_kept = 0  # Those of the steps that were only counted.
        self._trail_bytes = 0  # Of the generations.

    @property
    def nbytes(self) -> int:
        return self._trail_bytes + sum(each.nbytes for each in vars(self).values() if isinstance(each, Column))

    def expansions(self, position: int | None = None) -> int:
        """How many of the first steps count as expansions. By default, of all steps."""
        position = self.length if position is None else position
        return position - bisect.bisect_left(self._uncounted, position)

    @property
    def generated(self) -> int:
        """The children that were made, whether or not they were kept. A round's first nodes are no children."""
        counts = np.bincount(self.code.data, minlength=len(self.codes.meanings)).tolist()
        children = sum(
            count
            for (event, reason), count in zip(self.codes.meanings, counts, strict=False)
            if event in ("added", "reopened", "dropped") or reason in ("over the bound", "generated")
        )
        return int(children) + self._children_not_kept - sum(len(each.opening) for each in self.rounds)

    def step_states(self, first: int, stop: int) -> Ints:
        """The state that each of some steps took."""
        return self.state.data.take(self.step_node.data[first:stop])

    def order(self, position: int | None = None, first: int = 0) -> Ints:
        """The state of each step from `first` to a position that counts as an expansion. By default, of all steps."""
        position = self.length if position is None else position
        uncounted = self._uncounted[first - self.expansions(first) : position - self.expansions(position)]
        return np.delete(self.step_states(first, position), [step - first for step in uncounted])

    def steps_of(self, own_round: RecordedRound) -> range:
        """As far as they are recorded."""
        after = bisect.bisect_right(self.rounds, own_round.first_step, key=lambda each: each.first_step)
        return range(own_round.first_step, self.rounds[after].first_step if after < len(self.rounds) else self.length)

    def visited(self) -> Ints:
        """The state of each node that was taken, whatever then became of it."""
        return self.state.data.take(self.subject.data[np.isin(self.code.data, list(self.codes.takes))])

    def is_a_copy(self, node: int) -> bool:
        """Whether it waits in place of a node that was expanded."""
        copies = self.subject.data[self.code.data == self.codes.get(("revalued", "backed up"), -1)]
        return node in copies

    def best_so_far(self, own_round: RecordedRound, facts: int) -> int | None:
        """Of branch and bound: the last goal node among the first so many facts."""
        if (code := self.codes.get(("found", "best so far"))) is None:
            return None
        found = np.flatnonzero(self.code.data[own_round.opening.start : facts] == code)
        return int(self.subject.data[own_round.opening.start + found[-1]]) if len(found) else None

    @cached_property
    def largest_frontier(self) -> int:
        """Of a finished run, between steps. It is worked out afterwards, since counting would slow every search."""
        assert self.finished
        largest = 0
        for each, after in zip(self.rounds, [*self.rounds[1:], None], strict=False):
            ends = np.append(self.step_end.data[each.first_step : after and after.first_step], [each.opening.stop])
            effects = self.codes.effects_of(self.code.data[each.opening.start : ends.max()])
            sizes = ((effects & JOINS > 0).view(np.int8) - (effects & LEAVES > 0)).cumsum(dtype=np.int32)
            largest = max(largest, int(sizes.take(ends - each.opening.start - 1).max()) if len(sizes) else 0)
        return largest

    def round_at(self, position: int) -> RecordedRound | None:
        """The round that holds the step just taken, or the first one at position 0."""
        index = bisect.bisect_right(self.rounds, max(0, position - 1), key=lambda each: each.first_step)
        return self.rounds[index - 1] if index else None

    def facts_of_step(self, step: int) -> range:
        """The indices of a step's facts. Steps count from 0, so position k comes after step k - 1."""
        own_round = self.round_at(step + 1)
        assert own_round is not None
        first = own_round.opening.stop if step == own_round.first_step else self.step_end.data[step - 1]
        return range(first, self.step_end.data[step])

    def facts(self, indices: range) -> list[RecordedFact]:
        facts, states = [], self.state.data
        some = slice(indices.start, indices.stop)
        for code, subject in zip(self.code.data[some].tolist(), self.subject.data[some].tolist(), strict=True):
            event, reason = self.codes.meanings[code]
            state, node = (subject, -1) if event in WITHOUT_NODE else (int(states[subject]), subject)
            facts.append(RecordedFact(event, reason, state, node))
        return facts
