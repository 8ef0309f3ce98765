"""Asking which node a search takes next, and saying why another is wrong."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import CUT_OFF, EXPANDED
from maze_viz.core.timeline.ranking import Ranking
from maze_viz.core.world import Place
from maze_viz.errors import MazeError
from maze_viz.explain.local import draw_of
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.explain.trace import entry
from maze_viz.search.ties import name_key
from maze_viz.text import number

_GOAL_TAKEN = ("taken", "best so far")
_MOST_PASSED_OVER = 200  # Steps in a row that have nothing to ask.


class Choice(NamedTuple):
    """What was pointed at. A place on the board stands for all its nodes, and a box in the tree for one."""

    place: Place
    nodes: tuple[int, ...] | None = None  # Rows of the timeline, or None for all those of the place.


def check_can_ask(run: Run) -> None:
    if not run.algorithm.has_frontier or run.algorithm.family is Family.STUDENT:
        raise MazeError(f"{run.algorithm.label} has no frontier in a known order, so there is nothing to predict")


def question_at(run: Run, position: int) -> "Question | None":
    """About the step after a position. None if that step takes no node that can be seen waiting."""
    timeline = run.timeline
    timeline.pull(position + 1)
    if position >= timeline.length or timeline.round_at(position + 1) is not timeline.round_at(position):
        return None
    facts = timeline.facts(timeline.facts_of_step(position))
    node = next((fact.node for fact in facts if fact.event == "expanded" or fact.reason in _GOAL_TAKEN), None)
    question = None if node is None else Question(run, position, node)
    return question if question and question.is_right(Choice(question.answer)) else None


class Question:
    """Nothing that it says names the answer, since a wrong answer leaves it open."""

    def __init__(self, run: Run, position: int, node: int) -> None:
        self.run, self.position, self._node = run, position, node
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

    @cached_property
    def choices(self) -> list[Choice]:
        """The frontier by name, which gives nothing away. Nodes with the same label are one choice."""
        return [Choice(place, nodes) for place, all_there in self._waiting.items() for nodes in self._alike(all_there)]

    def label(self, choice: Choice) -> str:
        """One of `choices`, with its numbers."""
        return entry(self.run, self._playhead, self._waiting_of(choice)[0])

    def is_right(self, choice: Choice) -> bool:
        nodes = self._waiting_of(choice)
        if self.run.rules.draws_ties:
            return any(self._ranking.key(node)[0] == self._ranking.key(self._node)[0] for node in nodes)
        return self._node in nodes

    def _waiting_of(self, choice: Choice) -> list[int]:
        nodes = self._waiting.get(choice.place, [])
        return nodes if choice.nodes is None else sorted(set(choice.nodes).intersection(nodes))

    def _alike(self, nodes: list[int]) -> list[tuple[int, ...]]:
        by_label = dict[str, list[int]]()
        for node in nodes:  # Labels are slow to make, and most places have one node.
            by_label.setdefault(entry(self.run, self._playhead, node) if len(nodes) > 1 else "", []).append(node)
        return [tuple(alike) for alike in by_label.values()]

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
            return (
                f"{place} waits on the other side, and it is the {('forward', 'backward')[side[right]]} search's turn."
            )
        on_this_side = [node for node in on_this_side if level(node) == level(right)]
        if not on_this_side:
            depth = self.run.timeline.depth.data[nodes[0]]
            return f"{place} waits at depth {depth}, and the {self._ranking.levels} nodes go first."
        later = [node for node in on_this_side if key(node) > key(right)]
        if len(later) < len(on_this_side):
            facts = self.run.timeline.facts(self.run.timeline.facts_of_step(self.position))
            fate = next((fact for fact in facts if fact.node in on_this_side), None)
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
            tie, ties = (
                tie + f" and h = {number(h[right])}" * (ties == "lowest-h" and self.run.algorithm.takes != "h"),
                "oldest",
            )
        numbers = f": {number(h[right])} against {number(h[node])}" * (ties == "lowest-h")
        who = (
            "these rules take"
            if self.run.world.settings.course == "standard" or self.run.world.settings.conventions
            else "this course takes"
        )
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


class Quiz:
    """A round of questions, from some position of a run to its end."""

    def __init__(self, run: Run, position: int) -> None:
        check_can_ask(run)
        self.run, self.position = run, position
        self.question: Question | None = None  # None once it is over.
        self.chosen: Choice | None = None  # By the keyboard.
        self.feedback, self.tone = "", ""
        self.asked = self.right = self.skipped = self.hints = 0
        self._missed = self._hinted = False
        self._ask()
        if self.question is None:
            raise MazeError("this search takes no node from here on, so there is nothing to predict")

    @property
    def score(self) -> str:
        others = [f"{self.skipped} skipped"] * bool(self.skipped) + [f"{self.hints} with a hint"] * bool(self.hints)
        return ", ".join([f"{self.right} of {self.asked} right at the first try", *others])

    def answer(self, choice: Choice) -> None:
        if self.question is None:
            return
        if not self.question.is_right(choice):
            self.feedback, self.tone, self._missed = self.question.why_not(choice), "bad", True
            return
        self.right += not self._missed
        drawn = f" It ties, and the draw chose {self.question.answer}." * (choice.place != self.question.answer)
        self._go_on(f"Right: {choice.place}.{drawn}", "good")

    def hint(self) -> None:
        if self.question:
            self.hints += not self._hinted
            self.feedback, self.tone, self._hinted = self.question.hint, "caution", True

    def skip(self) -> None:
        if self.question:
            self.skipped += 1
            self._go_on(f"It was {self.question.answer}.", "")

    def choose(self, step: int) -> None:
        """Move the keyboard's choice through the frontier."""
        if self.question:
            choices = self.question.choices
            index = choices.index(self.chosen) + step if self.chosen else min(step, 0)
            self.chosen = choices[index % len(choices)]

    def stop(self) -> None:
        self.asked += self._missed
        self.question, self.chosen, self.feedback, self.tone = None, None, "", ""

    def _go_on(self, feedback: str, tone: str) -> None:
        self.asked, self.position = self.asked + 1, self.position + 1
        self.feedback, self.tone, self.chosen = feedback, tone, None
        self._missed = self._hinted = False
        self._ask()

    def _ask(self) -> None:
        for _ in range(_MOST_PASSED_OVER):
            self.question = question_at(self.run, self.position)
            if self.question or self.position >= self.run.timeline.length:
                return
            self.position += 1
