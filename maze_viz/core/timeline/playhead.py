"""The state of a search at any step."""

from typing import Protocol

import numpy as np

from maze_viz.core.timeline.codes import CUTS_OFF, EXPANDS, JOINS, LEAVES
from maze_viz.core.timeline.notes import Leg
from maze_viz.core.timeline.ranking import Ranking
from maze_viz.core.timeline.search import Ints, RecordedFact, RecordedRound, SearchTimeline

# The bits of a state's status. Where the rules allow several nodes for a state, it may have more than one.
WAITING, EXPANDED, CUT_OFF = 1, 2, 4
FACTS_A_SNAPSHOT = 100_000  # At the least. A larger problem has fewer snapshots, since each holds all its states.
_SNAPSHOT_STATES = 5_000_000  # In all the snapshots together, at five bytes each.
NONE: Ints = np.zeros(0, np.int32)


class States(Protocol):
    """A run's states, numbered from 0."""

    @property
    def size(self) -> int:
        """More than the number of any state that has been met."""

    def name(self, state: int, /) -> str: ...


class Playhead:
    """Nodes are rows of the timeline. Tables by state have a row for each side: forward, and perhaps backward.

    Any number of facts is applied at once, with array operations. Going back replays from the start of the round, or
    in a long round from one of a few snapshots.
    """

    def __init__(self, timeline: SearchTimeline, states: States, sides: int = 1) -> None:
        self.timeline, self._states = timeline, states
        self.position = 0
        self.round: RecordedRound | None = None
        self.ranking: Ranking | None = None  # None if the search has no frontier that we know.
        self.waiting = NONE  # The frontier's nodes, oldest first.
        self.status = np.zeros((sides, states.size), np.uint8)
        self._last_expanded = np.full((sides, states.size), -1, np.int32)
        self.applied = 0  # The index of the next fact.
        self.part: int | None = None  # If it has stopped partway through a step: after how many of its facts.
        self._branch = NONE
        self._snapshots: dict[int, tuple[Ints, Ints, Ints]] = {}  # Of this round, by the index of the next fact.
        # About the step just taken.
        self.facts: list[RecordedFact] = []
        self.node: int | None = None  # The last one that it took.
        self.passed_over = NONE  # The nodes that were still waiting when that one was taken.
        self._expanded_before = -1  # The node last expanded for that one's state, before this step.

    @property
    def state(self) -> int | None:
        return None if self.node is None else int(self.timeline.state.data[self.node])

    @property
    def side(self) -> int:
        return 0 if self.node is None else int(self.timeline.side.data[self.node])

    @property
    def next_node(self) -> int | None:
        """The one that the next step takes, if this round has another step."""
        goes_on = self.position < self.timeline.length and not self.next_round and self.part is None
        return int(self.timeline.step_node.data[self.position]) if goes_on else None

    @property
    def next_side(self) -> int:
        """The side of the next step's node, or after a round's last step, of that one's."""
        node = self.next_node
        return self.side if node is None else int(self.timeline.side.data[node])

    @property
    def leg(self) -> Leg | None:
        return self.timeline.legs[self.round.leg] if self.round else None

    @property
    def at_end(self) -> bool:
        return self.timeline.finished and self.position == self.timeline.length and self.part is None

    @property
    def next_round(self) -> RecordedRound | None:
        """The round that begins with the next step, if one does."""
        ahead = self.timeline.round_at(self.position + 1)
        return None if ahead is self.round or self.at_end or self.part is not None else ahead

    @property
    def arrived(self) -> bool:
        """Whether the step just taken completed a leg."""
        over = self.at_end or (self.next_round and self.round and self.next_round.leg != self.round.leg)
        return bool(over and self.leg and self.leg.route)

    def seek(self, position: int, part: int | None = None) -> None:
        timeline = self.timeline
        position = max(0, min(position, timeline.length))
        own_round = timeline.round_at(position)
        if own_round is None or (position and (position, part) == (self.position, self.part)):
            return
        self._make_room()
        if own_round is not self.round or position <= self.position:
            self._rewind(own_round)
        self.position, self.part = position, part if position else None
        if not position:
            self._apply_until(own_round.opening.stop)
            return
        indices = timeline.facts_of_step(position - 1)
        self.facts, self.node = timeline.facts(indices[:part]), int(timeline.step_node.data[position - 1])
        if all(fact.node != self.node for fact in self.facts):  # So far it has only skipped or cut off others.
            self.node = self.facts[-1].node
        self._go_by_snapshots(own_round, indices.start)
        self._apply_until(indices.start)
        self._expanded_before = int(self._last_expanded[self.side, self.state])
        self._apply_until(indices.start + 1 + [fact.node for fact in self.facts].index(self.node))
        self.passed_over = self.waiting
        self._apply_until(indices.start + len(self.facts))

    def legs_done(self) -> list[Leg]:
        return self.timeline.legs[: self.round.leg + self.arrived] if self.round else []

    def trail(self) -> Ints:
        """The state of each step of this round so far."""
        return self.timeline.step_states(self.round.first_step if self.round else 0, self.position)

    def path(self, node: int | None = None) -> Ints:
        """The states from the root to a node, or else to the one just taken."""
        node = self.node if node is None else node
        return NONE if node is None else self.timeline.state.data.take(self._branch_to(node))

    @property
    def best_so_far(self) -> int | None:
        """The goal node that branch and bound would answer with now."""
        return self.timeline.best_so_far(self.round, self.applied) if self.round else None

    def cost_so_far(self) -> float:
        if self.leg is None:
            return 0
        if self.arrived:
            return self.leg.cost_after
        return self.leg.cost_before + (0 if self.node is None else float(self.timeline.g.data[self.node]))

    def earlier_g(self, state: int) -> float:
        """Before this step's children were added: the lowest g of a state's waiting or last expanded node."""
        timeline = self.timeline
        expanded = self._expanded_before if state == self.state else self._last_expanded[self.side, state]
        nodes = self.on_side(self.passed_over[timeline.state.data.take(self.passed_over) == state], self.side)
        nodes = np.append(NONE if state == self.state else nodes, [expanded])
        return float(timeline.g.data.take(nodes[nodes >= 0]).min(initial=np.inf))

    def expanded_g(self, state: int) -> float:
        """That of its last expansion, in the forward search."""
        return float(self.timeline.g.data[self._last_expanded[0, state]])

    def on_side(self, nodes: Ints, side: int) -> Ints:
        return nodes if len(self.status) == 1 else nodes.compress(self.timeline.side.data.take(nodes) == side)

    def node_of_each_state(self) -> Ints:
        """Per side and state: of its waiting nodes and its last expanded one, that of lowest g. -1 if it has none.

        Where the search has just ended, it is the node that it ended at.
        """
        chosen, g = self._last_expanded.copy(), self.timeline.g.data
        candidates = self.waiting
        while len(candidates):  # Of several writes to one state the last wins, so repeat until none is cheaper.
            present = chosen.take(self._places(candidates))
            candidates = candidates[(present < 0) | (g.take(candidates) < g.take(present))]
            chosen.put(self._places(candidates), candidates)
        found = np.array([fact.node for fact in self.facts if fact.event == "found"], np.int32)
        chosen.put(self._places(found), found)
        return chosen

    def _make_room(self) -> None:
        """For the states that have been met since the tables were made."""
        if self._states.size > self.status.shape[1]:
            more = (0, 0), (0, self._states.size * 3 // 2 - self.status.shape[1])
            self.status = np.pad(self.status, more)
            self._last_expanded = np.pad(self._last_expanded, more, constant_values=-1)
            self._snapshots.clear()

    def _rewind(self, to_round: RecordedRound) -> None:
        if to_round is not self.round:
            self._snapshots.clear()
        self.status.fill(0)
        self._last_expanded.fill(-1)
        self.round, self.applied = to_round, to_round.opening.start
        self.waiting = self.passed_over = self._branch = NONE
        self.facts, self.node = [], None
        self.ranking = Ranking(self.timeline, to_round.frontier, to_round.levels) if to_round.frontier else None

    def _go_by_snapshots(self, own_round: RecordedRound, stop: int) -> None:
        """Move on to the last snapshot before a fact, and take those on the way that are missing."""
        spacing = max(FACTS_A_SNAPSHOT, self.status.size)
        marks = range(own_round.opening.start + spacing, stop + 1, spacing)[: _SNAPSHOT_STATES // spacing]
        if (taken := max(self._snapshots.keys() & marks, default=0)) > self.applied:
            self.status[:], self._last_expanded[:], self.waiting = self._snapshots[taken]
            self.applied = taken
        for mark in marks:
            if mark > self.applied:
                self._apply_until(mark)
                self._snapshots[mark] = self.status.copy(), self._last_expanded.copy(), self.waiting

    def _apply_until(self, stop: int) -> None:
        if stop == self.applied:
            return
        timeline, status = self.timeline, self.status.ravel()
        effects = timeline.codes.effects_of(timeline.code.data[self.applied : stop])
        nodes, self.applied = timeline.subject.data[self.applied : stop], stop

        def having(effect: int) -> Ints:
            return nodes.take(np.flatnonzero((effects & effect).astype(bool)))

        places = self._places(expanded := having(EXPANDS))
        self._last_expanded.put(places, expanded)
        status.put(places, status.take(places) | EXPANDED)
        status[self._places(having(CUTS_OFF))] |= CUT_OFF

        status[self._places(self.waiting)] &= EXPANDED | CUT_OFF
        self.waiting = _without(np.concatenate([self.waiting, having(JOINS)]), having(LEAVES))
        status[self._places(self.waiting)] |= WAITING

    def _places(self, nodes: Ints) -> Ints:
        """Where some nodes' states are in the flattened tables."""
        sides, states = self.status.shape
        places = self.timeline.state.data.take(nodes)
        return places if sides == 1 else places + states * self.timeline.side.data.take(nodes).astype(np.int32)

    def _branch_to(self, node: int) -> Ints:
        """A node with its ancestors. Parents are followed only as far as the last branch, which is often near."""
        parents, known = self.timeline.parent.data.data, self._branch.data
        depth, new = int(self.timeline.depth.data[node]), []
        while depth >= 0 and not (depth < len(known) and known[depth] == node):
            new.append(node)
            node, depth = parents[node], depth - 1
        self._branch = np.concatenate([self._branch[: depth + 1], np.array(new[::-1], np.int32)])
        return self._branch


def _without(nodes: Ints, gone: Ints) -> Ints:
    """`nodes` are in rising order, and hold all of `gone`. For many, a table is quicker than a binary search."""
    if len(gone) < 1000:
        return np.delete(nodes, nodes.searchsorted(gone))
    stays = np.ones(nodes[-1] + 1, bool)
    stays.put(gone, False)
    return nodes.compress(stays.take(nodes))
