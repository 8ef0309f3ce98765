"""What a step of local search decided, and the sentence for it."""

from typing import NamedTuple

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.explain.gauges import steps_in_round, temperature_at
from maze_viz.search.local import COLD, chance
from maze_viz.search.rules import TOLERANCE, exceeds, is_lower
from maze_viz.text import counted, number


class Draw(NamedTuple):
    """Of annealing."""

    child: int
    worse_by: float
    temperature: float
    chance: float
    dice: float  # A random number from 0 to 1. The move is made if it is below the chance.

    @property
    def is_taken(self) -> bool:
        return self.dice < self.chance

    @property
    def odds(self) -> tuple[str, str]:
        """The chance and the random number, with as many digits as tell them apart."""
        digits = next((n for n in range(2, 9) if f"{self.chance:.{n}g}" != f"{self.dice:.{n}g}"), 9)
        return f"{self.chance:.{digits}g}", f"{self.dice:.{digits}g}"


def draw_of(run: Run, playhead: Playhead) -> Draw | None:
    child = next((fact.node for fact in playhead.facts if fact.reason == "drawn"), None)
    if child is None or playhead.node is None:
        return None
    then, now = run.timeline.h.data[[child, playhead.node]].tolist()
    temperature = temperature_at(run, steps_in_round(playhead))
    return Draw(child, then - now, temperature, chance(then, now, temperature), run.timeline.value.data.item(child))


def decision(run: Run, playhead: Playhead) -> str:
    """'moves', 'stays', 'local minimum', 'plateau' or 'stops'. Nothing if the step expanded no node."""
    if playhead.node is None or playhead.facts[0].event != "expanded":
        return ""
    if run.algorithm.family is Family.ANNEALING:
        draw = draw_of(run, playhead)
        return "stops" if draw is None else "moves" if draw.is_taken else "stays"
    if playhead.next_node is not None:
        return "moves"
    h = run.timeline.h.data
    is_lowest = not len(playhead.waiting) or exceeds(h.take(playhead.waiting).min(), h[playhead.node])
    return "local minimum" if is_lowest else "plateau"


def where_it_is(run: Run, playhead: Playhead) -> str:
    assert playhead.node is not None and playhead.state is not None
    return f"At {run.states.name(playhead.state)}, h = {number(run.timeline.h.data.item(playhead.node))}."


def tell_the_problem(run: Run, playhead: Playhead) -> str:
    """For a quiz: all that the next move rests on, and not the move."""
    told, draw = where_it_is(run, playhead), draw_of(run, playhead)
    if draw is None:
        return told
    drawn = f"T = {draw.temperature:.3g}. It draws a child with h = {number(run.timeline.h.data.item(draw.child))}"
    return f"{told} {drawn}, and the random number {draw.odds[1]}."


def tell_the_move(run: Run, playhead: Playhead) -> str:
    tell = _annealing if run.algorithm.family is Family.ANNEALING else _climbing
    return f"{where_it_is(run, playhead)} {tell(run, playhead)}" if decision(run, playhead) else ""


def _climbing(run: Run, playhead: Playhead) -> str:
    assert playhead.ranking is not None and playhead.node is not None
    decided, children = decision(run, playhead), playhead.waiting
    again = " It begins again, from a random state." * bool(playhead.next_round and decided != "moves")
    if not len(children):
        return f"It has no children, so it is stuck.{again}"
    best, h = playhead.ranking.first(children, 1)[0], run.timeline.h.data
    told = f"Its one child has h = {number(h[best])}"
    if len(children) > 1:
        told = f"The lowest h of its {len(children):,} children is {number(h[best])}"
    if decided == "local minimum":
        return f"{told}, which is higher: a local minimum.{again}"
    if decided == "plateau":
        spent = f", after {counted(run.rules.sideways, 'sideways move')}" * bool(run.rules.sideways)
        return f"{told}, which is no lower{spent}: a plateau.{again}"
    tied = int(np.count_nonzero(h.take(children) <= h[best] + TOLERANCE))
    tie = f", {'drawn from' if run.rules.draws_ties else 'the first of'} {tied:,} that tie" * (tied > 1)
    if is_lower(h[best], h.item(playhead.node)):
        return f"{told}, so it moves: {_move(run, playhead, best)}{tie}."
    count = f"{_level_moves(playhead) + 1:,} of {run.rules.sideways:,}"
    return f"{told}, so it moves sideways ({count}): {_move(run, playhead, best)}{tie}."


def _level_moves(playhead: Playhead) -> int:
    """How many in a row have led to the node just taken."""
    timeline = playhead.timeline
    h = timeline.h.data.take(timeline.step_node.data[playhead.position - steps_in_round(playhead) : playhead.position])
    return int(np.count_nonzero(h <= h[-1] + TOLERANCE)) - 1


def _annealing(run: Run, playhead: Playhead) -> str:
    draw, temperature = draw_of(run, playhead), temperature_at(run, steps_in_round(playhead))
    if draw is None:
        return f"T is below {COLD}, so it has cooled." if temperature < COLD else "It has no children."
    told = f"It draws the move {_move(run, playhead, draw.child, ' ')}: h = {number(run.timeline.h.data[draw.child])}"
    if not exceeds(draw.worse_by, 0):
        return f"{told} is no worse, so it moves."
    likelihood, dice = draw.odds
    result = f"{dice} is below that, so it moves" if draw.is_taken else f"{dice} is not below that, so it stays"
    odds = f"exp(−{number(draw.worse_by)} / {temperature:.3g}) ≈ {likelihood}"
    return f"{told} is worse, so its chance is {odds}. The random number {result}."


def _move(run: Run, playhead: Playhead, child: int, space: str = "") -> str:
    """By its name, or else by where it leads."""
    assert playhead.state is not None
    state = run.timeline.state.data.item(child)
    name = run.move_name(playhead.state, state) if run.names_moves else ""
    return f"“{name}”" if name and space else name or f"to {run.states.name(state)}"
