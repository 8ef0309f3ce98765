"""Pulling facts from a search, and writing them into the columns of its timeline."""

from collections.abc import Generator, Iterable
from operator import attrgetter
from typing import Any

import numpy as np

from maze_viz.core.evolution import Generation
from maze_viz.core.timeline.batch import EXPANDED, FACTS, FOUND, FactArrays, FactBatch
from maze_viz.core.timeline.codes import JOINS
from maze_viz.core.timeline.notes import Leg, Outcome, Pending
from maze_viz.core.timeline.search import Ints, RecordedRound, SearchTimeline
from maze_viz.search.facts import WITHOUT_NODE, Fact, GaveUp, Round
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node

Reports = Generator[Fact | Round | Leg | FactBatch | FactArrays | Generation | Pending | Outcome, None, None]

# Per kind of fact in a batch.
_BEGINS_STEP = np.array([event == "expanded" or reason == "taken" for event, reason in FACTS])
_HAS_NODE = np.array([event != "dropped" for event, _ in FACTS])
_MAKES_NODE = np.array([event in ("added", "reopened", "cut off") for event, _ in FACTS])
_NO_PARENT = np.array([-1])


class SearchRecorder(SearchTimeline):
    """The reports end with an `Outcome`, or by raising `GaveUp`."""

    def __init__(self, reports: Reports, count_goal: bool = True, *, keeps_values: bool = False) -> None:
        super().__init__()
        self._reports, self._count_goal, self._keeps_values = reports, count_goal, keeps_values
        # About the step that is still being recorded.
        self._last_taken: Fact | None = None
        self._side_now = 0
        self._batch_codes: Ints | None = None

    def _record(self, most: int) -> None:
        note = self._record_facts(self._reports, most)
        if isinstance(note, FactBatch):
            self._record_batch(note.as_arrays())
        elif isinstance(note, FactArrays) and self.may_only_count:
            self._count_batch(note)
        elif isinstance(note, FactArrays):
            self._record_batch(note)
        elif isinstance(note, Generation):
            self._record_generation(note)
        elif isinstance(note, Leg):
            self._end_step()
            self.legs.append(note)
        elif isinstance(note, Round):
            self._end_step()
            frontier = note.frontier and Frontier(note.frontier.priority, note.frontier.rules)
            opening = range(len(self.code.data), len(self.code.data))
            self.rounds.append(
                RecordedRound(self.length, len(self.legs) - 1, note.bound, frontier, opening, note.levels)
            )
            self._side_now = 0
        elif isinstance(note, Outcome):
            self._end_step()
            self.outcome, self.finished = note, True

    def _record_facts(self, reports: Iterable[Any], most: int) -> object:
        """Record until `most` steps have ended, or something comes that is no fact. Returns that."""
        code_of, takes, last_taken = self.codes, self.codes.takes, self._last_taken
        first_fact, rows, opening_end, note = len(self.code.data), len(self.state.data), None, None
        codes: list[int] = []
        subjects: list[int] = []
        new_nodes: list[Node] = []
        step_ends: list[int] = []
        step_nodes: list[int] = []
        try:
            for fact in reports:
                if type(fact) is not tuple:
                    note = fact
                    break
                event, node, reason = fact
                codes.append(code := code_of[event, reason])
                if event in WITHOUT_NODE:
                    subjects.append(node.state)
                    continue
                if node.row < 0:
                    node.row = rows + len(new_nodes)
                    new_nodes.append(node)
                subjects.append(node.row)
                if code in takes:
                    if last_taken is None:
                        opening_end = first_fact + len(codes) - 1
                    elif last_taken[0] in ("expanded", "found"):  # So this fact begins the next step.
                        if last_taken[0] == "found" and not self._count_goal:
                            self._uncounted.append(self.length + len(step_ends))
                        step_ends.append(first_fact + len(codes) - 1)
                        step_nodes.append(last_taken[1].row)
                    last_taken = fact
                    if len(step_ends) == most:
                        break
        except GaveUp as failure:
            note = Outcome([], reason=str(failure), kind=failure.kind)

        if codes:
            self._store_nodes(new_nodes)
            self._store_facts(codes, subjects, len(new_nodes))
            if self._last_taken is None:
                stop = len(self.code.data) if opening_end is None else opening_end
                self.rounds[-1].opening = range(self.rounds[-1].opening.start, stop)
            self._last_taken = last_taken
            self._store_steps(step_ends, step_nodes)
        return note

    def _store_nodes(self, nodes: list[Node]) -> None:
        self.parent.extend([node.parent.row if node.parent else -1 for node in nodes])
        for name in ("state", "depth", "g", "h", *(("value", "age") if self._keeps_values else ())):
            column = getattr(self, name)
            column.extend(np.fromiter(map(attrgetter(name), nodes), column.data.dtype, len(nodes)))

    def _store_facts(self, code_list: list[int], subject_list: list[int], new_nodes: int) -> None:
        codes, subjects = np.frombuffer(bytes(code_list), np.uint8), np.fromiter(subject_list, np.int32, len(code_list))
        self.side.extend(np.zeros(new_nodes, np.uint8))
        if self.codes.side.max() > 0:  # A node is on the side that was named last before it was added.
            named = np.append([self._side_now], self.codes.side.take(codes))
            sides = named.take(np.maximum.accumulate(np.where(named < 0, 0, np.arange(len(named)))))[1:]
            joins = self.codes.effects_of(codes) & JOINS > 0
            self.side.data[subjects[joins]] = sides[joins]
            self._side_now = sides[-1]
        self.code.extend(codes)
        self.subject.extend(subjects)

    def _store_steps(self, ends: Ints | list[int], nodes: Ints | list[int]) -> None:
        self.step_end.extend(ends)
        self.step_node.extend(nodes)
        self.length += len(ends)  # Last, so that another thread never sees half a step.

    def _end_step(self) -> None:
        """A search has ended, so its last step has too."""
        if self._last_taken:
            (event, node, reason), self._last_taken = self._last_taken, None
            counts = event == "expanded" or (event == "found" and self._count_goal and reason != "start")
            if not counts:
                self._uncounted.append(self.length)
            self._store_steps([len(self.code.data)], [node.row])

    def _record_batch(self, batch: FactArrays) -> None:
        """Whole steps from a tuned loop, whose node 0 is this round's start."""
        if self._batch_codes is None:
            self._batch_codes = np.array([self.codes[each] for each in FACTS], np.uint8)
        kinds, subjects = batch.kinds.astype(np.intp), batch.subjects  # Or each `take` would convert them.
        codes, begins_step = self._batch_codes.take(kinds), _BEGINS_STEP.take(kinds)
        own_round = self.rounds[-1]
        opens, start = not own_round.opening, len(self.state.data)
        if first_row := start if opens else self.subject.data[own_round.opening.start]:
            subjects += _HAS_NODE.take(kinds) * np.int32(first_row)
        firsts = begins_step.nonzero()[0]
        step_nodes = subjects.take(firsts)
        step_of_node = begins_step.cumsum().take(_MAKES_NODE.take(kinds).nonzero()[0])
        for column, some in zip((self.state, self.depth, self.g, self.h), batch.nodes.T, strict=True):
            column.extend(some)
        self.parent.extend(np.concatenate([_NO_PARENT, step_nodes]).take(step_of_node))
        self.side.extend(np.concatenate([_NO_PARENT, self.codes.side.take(codes.take(firsts))]).take(step_of_node) > 0)
        step_ends = len(self.code.data) + np.concatenate([firsts, [len(codes)]])[1:]
        self.code.extend(codes)
        self.subject.extend(subjects)
        if opens:
            own_round.opening = range(own_round.opening.start, own_round.opening.start + 1)
        if codes[-1] == self.codes["found", "taken"] and not self._count_goal:
            self._uncounted.append(self.length + len(step_ends) - 1)
        self._store_steps(step_ends, step_nodes)

    def _count_batch(self, batch: FactArrays) -> None:
        self.length += int(np.count_nonzero(batch.kinds == EXPANDED))
        self._children_not_kept += int(np.count_nonzero((_MAKES_NODE | ~_HAS_NODE).take(batch.kinds)))
        if batch.kinds[-1] == FOUND:
            self._uncounted += [] if self._count_goal else [self.length]
            self.length += 1

    def _record_generation(self, generation: Generation) -> None:
        """A generation is a step, which stands where its best genome stops."""
        survivors = {id(trail) for earlier in self.generations[-1:] for trail in earlier.trails}
        self._trail_bytes += 500 + sum(4 * len(trail) for trail in generation.trails if id(trail) not in survivors)
        self.generations.append(generation)
        best = Node(generation.trails[0][-1], None, generation.cost, 0, 0)
        self._record_facts([("expanded", best, "not waiting")], 1)

    def _stop(self, reason: str) -> None:
        self._reports.close()
        self.outcome, self.finished = Outcome([], reason=reason), True
