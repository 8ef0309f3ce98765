"""Asking which node a search takes next, and saying why another is wrong."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.codes import SIDES
from maze_viz.core.timeline.playhead import CUT_OFF, EXPANDED
from maze_viz.core.timeline.ranking import Ranking
from maze_viz.core.timeline.search import RecordedFact
from maze_viz.core.world import Place
from maze_viz.explain.frontier import quiz_columns, values_of
from maze_viz.explain.gauges import bound_at
from maze_viz.explain.local import draw_of
from maze_viz.explain.phases import main_fact
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.search.rules import TREE_LIKE
from maze_viz.search.ties import name_key
from maze_viz.text import number

_GOAL_TAKEN = ("taken", "best so far")


class Choice(NamedTuple):
    """What was pointed at. A place on the board stands for all its nodes, and a box in the tree for one."""

    place: Place
    nodes: tuple[int, ...] | None = None  # Rows of the timeline, or None for all those of the place.


def question_at(run: Run, position: int) -> "Question | None":
    """About the step after a position. None if that step takes no node that can be seen waiting."""
    timeline = run.timeline
    timeline.pull(position + 1)
    if position >= timeline.length or timeline.round_at(position + 1) is not timeline.round_at(position):
        return None
    facts = timeline.facts(timeline.facts_of_step(position))
    node = next((fact.node for fact in facts if fact.event == "expanded" or fact.reason in _GOAL_TAKEN), None)
    question = None if node is None else Question(run, position, node, facts)
    return question if question and question.is_right(Choice(question.answer)) else None


class Question:
    """Nothing that it says names the answer, since a wrong answer leaves it open."""

    def __init__(self, run: Run, position: int, node: int, facts: list[RecordedFact]) -> None:
        """`facts` are those of the step that is asked about, which takes `node`."""
        self.run, self.position, self._node, self._facts = run, position, node, facts
        self._playhead = run.playhead()
        self._playhead.seek(position)
        self._draw = draw_of(run, self._playhead)  # Annealing has this, and no order.
        self.answer = run.places(run.timeline.state.data[[node]])[0]

    @property
    def text(self) -> str:
        rules, noun = self.run.rules, self.run.world.noun
        if self.run.algorithm.is_local:
            return f"Which {noun} is it at next?" + " Any of a tie will do." * rules.draws_ties
        counts = rules.goal_test == "taken" and not rules.explore
        return f"Which {noun} is expanded next?" + " The goal counts, when it is taken." * counts

    @property
    def _ranking(self) -> Ranking:
        assert self._playhead.ranking is not None
        return self._playhead.ranking

    @property
    def rules(self) -> str:
        """All that the answer rests on, beside the choices' numbers and what the algorithm is."""
        run, playhead, rules = self.run, self._playhead, self.run.rules
        sentences = (
            [f"T = {self._draw.temperature:.3g}, and the random number is {self._draw.odds[1]}."] if self._draw else []
        )
        if run.algorithm.family is Family.BIDIRECTIONAL:
            sentences.append(f"It is the {SIDES[playhead.next_side]} search's turn.")
        if playhead.ranking and len(playhead.waiting) > 1 and not rules.draws_ties:
            words = TIE_WORDS[playhead.ranking.frontier.rules.ties]
            sentences.append(
                "In a tie, take the earlier child." if run.algorithm.keeps_values else words.rule(run.order_by_name)
            )
        skipped = {"closed": "was expanded", "closed-reopen": "was expanded at no higher g"}.get(rules.repeats)
        sentences += [f"A node is skipped if its {run.noun} {skipped}."] * bool(skipped)
        is_by_depth = (
            run.algorithm.family is Family.DEEPENING and rules.repeats in TREE_LIKE and not run.algorithm.uses_h
        )
        limit = playhead.round.bound if is_by_depth and playhead.round else rules.depth_limit
        sentences += [] if limit is None else [f"At depth {number(limit)}, a node is cut off unless it is a goal."]
        if run.algorithm.family is Family.BOUNDING:
            sentences.append(f"The bound is {number(bound_at(run, playhead, playhead.applied))}.")
        return " ".join(sentences)

    @cached_property
    def choices(self) -> list[Choice]:
        """The frontier by name, which gives nothing away."""
        return [Choice(place, (node,)) for place, nodes in self._waiting.items() for node in nodes]

    def likely_choices(self, most: int) -> list[Choice]:
        """The right one, those that the usual mistakes lead to, and then those nearest their turn."""
        waiting, timeline = self._playhead.waiting, self.run.timeline
        if len(waiting) <= most:
            return self.choices
        nearest = self._ranking.first(self._playhead.on_side(waiting, self._playhead.next_side), most)
        lowest = (int(waiting[column.data.take(waiting).argmin()]) for column in (timeline.g, timeline.h))
        nodes = list(dict.fromkeys([self._node, *nearest[:3], *lowest, int(waiting[-1]), *nearest]))[:most]
        return [choice for choice in self.choices if choice.nodes and choice.nodes[0] in nodes]

    def label(self, choice: Choice) -> str:
        """One of `choices`, with its numbers."""
        return f"{choice.place} [{', '.join(self.numbers(choice))}]"

    def numbers(self, choice: Choice) -> list[str]:
        """Whatever could decide the order, such as 'f 7' and 'added 3'."""
        run, playhead, node = self.run, self._playhead, self._waiting_of(choice)[0]
        state, has_limit = run.timeline.state.data.item(node), run.rules.depth_limit is not None
        columns = dict.fromkeys(
            [*quiz_columns(run), *["depth"] * has_limit, *["g"] * (run.rules.repeats == "closed-reopen")]
        )
        words = [
            f"{name} {value}" for name, value in zip(columns, values_of(run, playhead, node, [*columns]), strict=True)
        ]
        if run.rules.repeats in ("closed", "closed-reopen") and playhead.status[0, state] & EXPANDED:
            words.append(f"was expanded at g {number(playhead.expanded_g(state))}")
        if run.algorithm.family is Family.BIDIRECTIONAL:
            words.append(SIDES[run.timeline.side.data[node]])
        if self._draw:
            words.append("move" if node == self._draw.child else "stay")
        is_a_goal = playhead.leg is not None and state in playhead.leg.targets and not run.searches_items
        is_found = any(fact.node == node and fact.event == "found" for fact in self._facts)
        return words + ["goal"] * ((is_a_goal or is_found) and "cut off" in self.rules)

    def is_right(self, choice: Choice) -> bool:
        """A tie is anyone's if it is drawn, or is broken by paths, which are not shown."""
        nodes, rules = self._waiting_of(choice), self.run.rules
        if self._node in nodes or not self._playhead.ranking:
            return self._node in nodes
        is_hidden = rules.draws_ties or self._ranking.frontier.rules.ties == "path"
        return is_hidden and any(
            self._rank(node) == self._rank(self._node) and not self._is_passed_over(node) for node in nodes
        )

    def why_right(self, choice: Choice) -> str:
        if self._node in self._waiting_of(choice):
            return f"Right: {choice.place}."
        how = "the draw chose" if self.run.rules.draws_ties else "the path that comes first leads to"
        return f"Right: {choice.place}. It ties, and {how} {self.answer}."

    def mistake(self, choice: Choice) -> str:
        """The kind that a wrong one of `choices` suggests."""
        node, takes, timeline = self._waiting_of(choice)[0], self.run.algorithm.takes, self.run.timeline
        if self._draw:
            return "Misjudging the chance of a move"
        if timeline.side.data[node] != timeline.side.data[self._node]:
            return "Losing track of whose turn it is"
        if self._is_passed_over(node):
            return "Expanding a node that is skipped, cut off or pruned"
        if self._rank(node) == self._rank(self._node):
            return "Breaking a tie wrongly"
        if self._ranking.level(node) != self._ranking.level(self._node):
            return "Taking a node from another level"
        for name in ("g", "h") if takes in ("g", "h", "f") and self.run.algorithm.uses_h else ():
            values = getattr(timeline, name).data
            if name != takes and values[node] == values.take(self._playhead.waiting).min():
                return f"Using {name} for {takes}"
        order = {"deepest": "the deepest node", "shallowest": "the shallowest node"}.get(takes, f"the lowest {takes}")
        return f"Missing {order}"

    def _rank(self, node: int) -> tuple[float, ...]:
        """All that orders a node, but for the rule for ties."""
        return int(self.run.timeline.side.data[node]), self._ranking.level(node), self._ranking.key(node)[0]

    def _is_passed_over(self, node: int) -> bool:
        """Whether this step takes it before the answer, and does not expand it."""
        return any(fact.node == node for fact in self._facts[: main_fact(self._facts)])

    def _waiting_of(self, choice: Choice) -> list[int]:
        nodes = self._waiting.get(choice.place, [])
        return nodes if choice.nodes is None else sorted(set(choice.nodes).intersection(nodes))

    @cached_property
    def _waiting(self) -> dict[Place, list[int]]:
        """The waiting nodes of each place, with the places in order of name."""
        nodes, by_place = self._playhead.waiting, dict[Place, list[int]]()
        for node, place in zip(nodes.tolist(), self.run.places(self.run.timeline.state.data[nodes]), strict=True):
            by_place.setdefault(place, []).append(node)
        return dict(sorted(by_place.items(), key=lambda item: name_key(str(item[0]))))

    @property
    def hint(self) -> str:
        if self._playhead.ranking is None:
            return "It moves if h is no worse, or if the random number is below exp(−d / T), where d is how much worse."
        ranking, takes, measure = self._ranking, self.run.algorithm.takes, self._measure(self._node)
        rule = f"the {takes} node" if takes in ("deepest", "shallowest") else f"the lowest {takes}"
        rule += f" of the {ranking.levels} nodes" * bool(ranking.levels)
        rule += " whose f is under the bound" * (self.run.algorithm.family is Family.BOUNDING)
        own = ranking.level(self._node), ranking.key(self._node)[0]
        tied = sum((ranking.level(node), ranking.key(node)[0]) == own for node in self._playhead.waiting.tolist())
        winner = TIE_WORDS[self.run.rules.ties].winner.format(by_name=self.run.order_by_name)
        winner = "the first child" if self.run.algorithm.keeps_values else winner
        tie = f" Of a tie, it takes {winner}." * (tied > 1 and not self.run.rules.draws_ties)
        return f"{self.run.algorithm.label} takes {rule}. Look for {measure}.{tie}"

    def why_not(self, choice: Choice) -> str:
        """It begins with the name of the place."""
        place, nodes = choice.place, self._waiting_of(choice)
        if not nodes:
            return f"{place} {self._absence(place)}."
        if draw := self._draw:
            how = "below" if draw.is_taken else "not below"
            return "{} is not next: the move's chance is {}, and the random number {} is {} that.".format(
                place, *draw.odds, how
            )
        key, level, right = self._ranking.key, self._ranking.level, self._node
        side = self.run.timeline.side.data
        on_this_side = [node for node in nodes if side[node] == side[right]]
        if not on_this_side:
            return f"{place} waits on the other side, and it is the {SIDES[side[right]]} search's turn."
        on_this_side = [node for node in on_this_side if level(node) == level(right)]
        if not on_this_side:
            depth = self.run.timeline.depth.data[nodes[0]]
            return f"{place} waits at depth {depth}, and the {self._ranking.levels} nodes go first."
        later = [node for node in on_this_side if key(node) > key(right)]
        if len(later) < len(on_this_side):
            fate = next((fact for fact in self._facts if fact.node in on_this_side), None)
            if fate and fate.event == "cut off":
                return f"{place} is taken first, but it is at the depth limit, so it is not expanded."
            if fate and fate.event == "pruned":
                return f"{place} is taken first, but its f is not under the bound, so it is pruned."
            return f"{place} is taken first, but skipped, since it was already expanded."
        node = min(later, key=key)
        if key(node)[0] != key(right)[0]:
            return f"{place} has {self._measure(node)}, but another node waits with {self._measure(right)}."
        ties, h = self.run.rules.ties, self.run.timeline.h.data
        tie = f"{place} and another node tie at {self._measure(right)}"
        if key(node)[1] == key(right)[1]:
            tie += f" and h = {number(h[right])}" * (ties == "lowest-h" and self.run.algorithm.takes != "h")
            ties = "oldest"
        numbers = f": {number(h[right])} against {number(h[node])}" * (ties == "lowest-h")
        settings = self.run.world.settings
        who = "these rules take" if settings.course == "standard" or settings.conventions else "this course takes"
        winner = "the first child" if self.run.algorithm.keeps_values else TIE_WORDS[ties].winner
        return f"{tie}, and {who} {winner.format(by_name=self.run.order_by_name)}{numbers}."

    def _measure(self, node: int) -> str:
        takes = self.run.algorithm.takes
        if takes in ("deepest", "shallowest"):
            return f"depth {self.run.timeline.depth.data[node]}"
        return f"{takes} = {number(float(self._ranking.priorities(np.array([node]))[0]))}"

    def _absence(self, place: Place) -> str:
        if absence := self.run.world.absence(place):
            return absence
        if place in self._waiting:
            return "has a node in the frontier, but not that one"
        if place in self._places_with[EXPANDED]:
            return "has been expanded, and is not in the frontier now"
        return (
            f"was {'pruned' if self.run.algorithm.prunes else 'cut off'}, and is not in the frontier now"
            if place in self._places_with[CUT_OFF]
            else f"is not in the frontier {'now' if self.run.algorithm.forgets else 'yet'}"
        )

    @cached_property
    def _places_with(self) -> dict[int, set[Place]]:
        status = self._playhead.status
        return {bit: set(self.run.places(np.flatnonzero((status & bit).any(axis=0)))) for bit in (EXPANDED, CUT_OFF)}
