"""The questions of a sheet. Each has its part of the sheet, and its part of the key."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from maze_viz.core.algorithms import ALGORITHMS, CLASSIC, Family
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.errors import never_cancel
from maze_viz.exercises import exam
from maze_viz.exercises.blocks import Blank, Block, Gap, Paragraph, Table
from maze_viz.exercises.words import h_in_words
from maze_viz.explain.markup import UNBROKEN
from maze_viz.explain.trace import trace_of
from maze_viz.text import listed, number
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.kinds import complete_run, make_run, practice_of

_YES_OR_NO = "yes", "no"
_MOST_ROWS, _MOST_COLUMNS, _ORDER_SHOWN = 14, 13, 5


class Question(NamedTuple):
    heading: str
    asked: list[Block]
    answer: list[Block]


def _table(runs: Sequence[Run], rng: Random) -> Iterator[Question]:
    """Of the first search. There are rows to spare, so that their number gives nothing away."""
    run = runs[0]
    fits = run.timeline.length <= _MOST_ROWS and practice_of(run.world.kind, "exercises").fits_a_table
    if run.algorithm.family is not Family.BEST_FIRST or not fits:
        return
    trace = trace_of(run)
    whole = trace.table(whole=True, tie=UNBROKEN)
    rows = [[row[whole[0].index(name)] for name in ("Step", "Taken", "Frontier")] for row in whole]
    blank = [[str(step), "", ""] for step in range(2, max(9, run.timeline.length + rng.randint(2, 3)))]
    how = Paragraph(f"Fill in the table for question 1. You may not need every row. {trace.key}")
    heading = f"The trace of {run.algorithm.label}"
    yield Question(heading, [how, Table([*rows[:3], *blank], (0.09, 0.25, 0.65))], [Table(rows)])


def _heuristic(runs: Sequence[Run], rng: Random) -> Iterator[Question]:
    world = runs[0].world
    if not practice_of(world.kind, "exercises").asks_about_h(world):
        return
    audit = make_run(world.using(algorithm="astar"), runs[0].proof).audit(never_cancel)
    asked: list[Block] = [
        Paragraph("Is h admissible? Is it consistent? Where it is not, name a node or an edge that shows it."),
        *(Blank("Admissible:"), Gap("Admissible:", [_YES_OR_NO[not audit.admissible]], _YES_OR_NO)),
        *(Blank("Consistent:"), Gap("Consistent:", [_YES_OR_NO[not audit.consistent]], _YES_OR_NO)),
    ]
    answer = h_in_words(audit)
    closed = _never_reopening(world, "astar")
    cost = closed.finish().cost
    if _graph_of(runs) and cost is not None and closed.proof and closed.proof.cost is not None:
        least = number(closed.proof.cost)
        rule = "A* tests a node when it takes it, never expands a state twice, and breaks ties alphabetically"
        asked += [
            Paragraph(f"Suppose that {rule}. What does its route cost, and what does the cheapest cost?"),
            *(Blank("The two costs:"), Gap("Its cost, and the cheapest:", [number(cost), least])),
        ]
        route = " → ".join(map(str, closed.route_places(closed.finish().route)))
        harm = "So the fault in h loses the cheapest route." if number(cost) != least else "So it finds the cheapest."
        answer.append(f"That A* takes {route}, which costs {number(cost)}. The cheapest costs {least}. {harm}")
    yield Question("The heuristic", asked, list(map(Paragraph, answer)))


def _never_reopening(world: World, algorithm: str) -> Run:
    return complete_run(world.using(course="standard", algorithm=algorithm, repeats="closed", ties="name"))


def _range(runs: Sequence[Run], rng: Random) -> Iterator[Question]:
    graph = _graph_of(runs)
    if not (graph and _has_a_table(graph)) or (name := exam.node_to_vary(graph, rng)) is None:
        return
    text = f"Leave every other value of h as it is. For which values of h({name}), from 0 up, is h admissible?"
    asked: list[Block] = [Paragraph(f"{text} For which is it consistent?")]
    answer: list[Block] = []
    for label, ends in zip(("Admissible", "Consistent"), exam.ranges_of_h(graph, name), strict=True):
        asked.append(Blank(f"{label}:"))
        if ends and ends[1] < math.inf:
            asked.append(Gap(f"{label} from, and to:", list(map(number, ends))))
        values = f"{number(ends[0])} ≤ h({name}) ≤ {number(ends[1])}" if ends else "for no value"
        if ends and ends[0] == ends[1]:
            values = f"only h({name}) = {number(ends[0])}"
        answer.append(Paragraph(f"{label}: {values}."))
    yield Question(f"The values of h({name})", asked, answer)


def _dominance(runs: Sequence[Run], rng: Random) -> Iterator[Question]:
    graph = _graph_of(runs)
    if not (graph and len(graph.nodes) < _MOST_COLUMNS):
        return
    one, other = exam.two_heuristics(graph, rng)
    first, second = exam.dominance(one, other)
    if not (first or second):
        return
    rows = [["Node", *one], ["h1", *map(number, one.values())], ["h2", *map(number, other.values())]]
    options = "h1 dominates", "h2 dominates", "neither dominates"
    verdict = options[2 if first and second else bool(second)]
    why = [f"{h} is higher at {listed(names)}" for h, names in (("h1", first), ("h2", second)) if names]
    how = "These two heuristics are admissible. One dominates if it is nowhere lower. Does h1, h2 or neither? Why?"
    asked: list[Block] = [Paragraph(how), Table(rows), Blank("Answer:"), Gap("Answer:", [verdict], options)]
    answer = f"Here {verdict}: {'; '.join(why)}{', and lower nowhere' * (len(why) == 1)}."
    yield Question("Dominance", asked, [Table(rows), Paragraph(answer)])


def _which(runs: Sequence[Run], rng: Random) -> Iterator[Question]:
    """The order is that of a search which the sheet does not trace, if there is one."""
    graph = _graph_of(runs)
    if not (graph and _has_a_table(graph)):
        return
    chosen = rng.choice([name for name in CLASSIC if name not in (run.algorithm.name for run in runs)] or CLASSIC)
    run = _never_reopening(graph, chosen)
    order = list(map(str, run.expanded_places()))[:_ORDER_SHOWN]
    could = {ALGORITHMS[name].label: exam.could_expand(graph, name, order) for name in CLASSIC}
    if len(order) < 3:
        return
    how = "Each takes a state at most once, tests it when it takes it, and may break a tie either way."
    text = (
        f"A search begins by taking {', '.join(order)}. Which of these could it be: {listed(list(could), 'or')}? {how}"
    )
    gaps = (Gap(f"{label}:", [_YES_OR_NO[not is_so]], _YES_OR_NO) for label, is_so in could.items())
    fitting = listed([label for label in could if could[label]], "or")
    answer = f"{', '.join(order)} could be {fitting}, and none of the others."
    yield Question("Which search?", [Paragraph(text), Blank("It could be:"), *gaps], [Paragraph(answer)])


def _graph_of(runs: Sequence[Run]) -> Graph | None:
    """Some questions need every node in sight."""
    return runs[0].world if isinstance(runs[0].world, Graph) else None


def _has_a_table(graph: Graph) -> bool:
    return graph.heuristic == "table" and bool(graph.h)


# Beside the order of each search, which is always asked.
QUESTIONS: dict[str, Callable[[Sequence[Run], Random], Iterator[Question]]] = {
    "table": _table,
    "heuristic": _heuristic,
    "range": _range,
    "dominance": _dominance,
    "which": _which,
}
