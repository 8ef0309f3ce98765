"""How many nodes a search holds at once: its frontier, and whatever else it must keep."""

from enum import Enum, auto

import numpy as np

from maze_viz.core.timeline.base import Column
from maze_viz.core.timeline.codes import JOINS, LEAVES
from maze_viz.core.timeline.search import Ints, SearchTimeline


class Keeps(Enum):
    """What a search holds beside its frontier."""

    STATES = auto()  # One node for each state that it has dealt with, to know it again.
    PATH = auto()  # The path to the node that it is expanding.
    NODE = auto()  # That node alone.
    UNTIL_FORGOTTEN = auto()  # Every node, until it says that it forgets it.


class Memory:
    """It reads each step once, when that is first asked about."""

    def __init__(self, timeline: SearchTimeline, keeps: Keeps) -> None:
        self._timeline, self._keeps = timeline, keeps
        self._now, self._most = Column(np.int32), Column(np.int32)  # Per step: at its end, and at most until then.
        self._carried = 0  # The count after the last fact that was read, without the path.
        self._is_kept = np.zeros(0, bool)  # Per state and side, in this round.

    def at(self, position: int) -> tuple[int, int]:
        """The nodes held after so many steps, and the most at any moment until then."""
        if not position:
            opening = len(self._timeline.rounds[0].opening) if self._timeline.rounds else 0
            return opening, opening
        while len(self._now.data) < position:
            self._read_until(position)
        return int(self._now.data[position - 1]), int(self._most.data[position - 1])

    def _read_until(self, position: int) -> None:
        """Or until the end of the round, since the next one begins with nothing."""
        timeline, first = self._timeline, len(self._now.data)
        own_round = timeline.round_at(first + 1)
        assert own_round is not None
        steps, opens = slice(first, min(position, timeline.steps_of(own_round).stop)), first == own_round.first_step
        if opens:
            self._carried, self._is_kept = 0, np.zeros(0, bool)
        begin = own_round.opening.start if opens else int(timeline.step_end.data[first - 1])
        ends = timeline.step_end.data[steps] - begin
        counts = self._carried + self._changes(slice(begin, begin + ends[-1])).cumsum(dtype=np.int32)
        self._carried = int(counts[-1])
        depths = timeline.depth.data.take(timeline.step_node.data[steps])
        besides = depths + 1 if self._keeps is Keeps.PATH else int(self._keeps is Keeps.NODE)
        self._now.extend(counts.take(ends - 1) + besides)
        peaks = np.maximum.reduceat(counts, np.append([0], ends[:-1]))
        peaks[0] = counts[len(own_round.opening) * opens : ends[0]].max()
        self._most.extend(np.maximum.accumulate(np.maximum(peaks + besides, self._most.data[-1:].sum())))

    def _changes(self, facts: slice) -> Ints:
        """What each fact adds to the count."""
        timeline, codes = self._timeline, self._timeline.code.data[facts]

        def being(*events: str) -> Ints:
            return np.array([event in events for event, _ in timeline.codes.meanings]).take(codes)

        if self._keeps is Keeps.UNTIL_FORGOTTEN:
            return being("added").astype(np.int8) - being("forgotten")
        effects = timeline.codes.effects_of(codes)
        changes: Ints = (effects & JOINS > 0).astype(np.int8) - (effects & LEAVES > 0)
        if self._keeps is Keeps.STATES:
            dealt_with = np.flatnonzero(being("expanded", "pruned", "found") & (effects & LEAVES > 0))
            nodes = timeline.subject.data[facts].take(dealt_with)
            keys = 2 * timeline.state.data.take(nodes) + timeline.side.data.take(nodes)
            keys, firsts = np.unique(keys, return_index=True)
            self._is_kept = np.pad(self._is_kept, (0, max(0, keys.max(initial=0) + 1 - len(self._is_kept))))
            changes[dealt_with.take(firsts[~self._is_kept[keys]])] += 1
            self._is_kept[keys] = True
        return changes
