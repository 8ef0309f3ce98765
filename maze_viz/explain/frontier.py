"""The frontier at a step, in the order in which its nodes would be taken."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.codes import SIDES
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.core.timeline.search import Ints
from maze_viz.explain.gauges import level_of
from maze_viz.explain.table import Row, Table
from maze_viz.text import number

_MOST_ON_A_PATH = 8
_NUMBERS = {Family.BEAM: ("depth", "h"), Family.RECURSIVE: ("depth", "f"), Family.ANNEALING: ("h",)}
# Where the frontier is neither a stack nor any kind of queue.
_HEADINGS = {
    Family.STUDENT: "seen, not yet expanded",
    Family.BEAM: "this level, then the pool",
    Family.RECURSIVE: "the deepest first",
    Family.CLIMBING: "the children",
    Family.ANNEALING: "move, or stay",
}


def container(run: Run) -> str:
    """What the frontier acts as. Some rules for ties make it neither a stack nor a queue."""
    takes, rules = run.algorithm.takes, run.rules
    if takes == "deepest" and rules.ties in ("oldest", "newest"):
        return "stack"
    return "queue" if takes == "shallowest" and rules.ties == "oldest" else "priority queue"


def frontier_table(run: Run, playhead: Playhead, most: int, *, for_a_quiz: bool = False) -> Table:
    """Where a leg or a round ends, it holds what is left of that frontier, of which nothing is next.

    A beam's also has the nodes that the step has just pruned, under the cut.
    """
    heading, nodes = _HEADINGS.get(run.algorithm.family, container(run)), playhead.waiting
    if run.algorithm.family is Family.BIDIRECTIONAL:
        side = playhead.next_side
        heading, nodes = f"{SIDES[side]} {heading.split()[-1]}", playhead.on_side(nodes, side)

    next_node = playhead.next_node
    first = playhead.ranking.first(nodes, most) if playhead.ranking else nodes[:most].tolist()
    if next_node is not None and not playhead.ranking:  # A student's order is unknown, but not what comes next.
        first = list(dict.fromkeys([next_node, *first]))[:most]
    columns = quiz_columns(run) if for_a_quiz else deciding_numbers(run)
    pruned = [fact.node for fact in playhead.facts if fact.reason == "outside the beam"]
    rows = [_row(run, playhead, node, columns) for node in [*first, *pruned][:most]]
    return Table(
        f"Frontier · {'not read yet' if run.algorithm.shows_reads() else heading}",
        ("cell, items left" if run.searches_items else "cell" if run.noun == "cell" else "node", *columns),
        rows,
        len(nodes) + len(pruned),
        "next" if next_node is not None and rows else "",
        run.lists_paths,
        cut=_cut(run, playhead) if run.algorithm.family is Family.BEAM else None,
    )


def _cut(run: Run, playhead: Playhead) -> int:
    """How many of a beam's rows would stay if the pool were cut now: the rest of the level, and the best."""
    in_level = np.count_nonzero(run.timeline.depth.data.take(playhead.waiting) == level_of(playhead))
    return int(in_level) + run.rules.width


def order_before(playhead: Playhead, most: int) -> tuple[int, ...]:
    """The first nodes of the frontier when the last step began."""
    if playhead.node is None or playhead.ranking is None:
        return ()
    return playhead.node, *playhead.ranking.first(playhead.on_side(playhead.passed_over, playhead.side), most)


def without_its_order(table: Table, waiting: Ints) -> Table:
    """For a quiz."""
    rows = [row for row in table.rows if row.node in waiting]
    return replace(
        table,
        heading="Frontier · by name",
        rows=rows,
        total=min(table.total, len(waiting)),
        first_row_label="",
        hides_order=True,
        cut=None,
    )


def deciding_numbers(run: Run) -> tuple[str, ...]:
    """The numbers that decide the order, or that the bound is on."""
    algorithm = run.algorithm
    if own := _NUMBERS.get(algorithm.family):
        return own
    by_depth = ("depth", "f") if algorithm.uses_h else ("depth",)
    columns = {"deepest": by_depth, "shallowest": by_depth, "h": ("h",), "f": ("g", "h", "f")}.get(
        algorithm.takes, ("g",)
    )
    return (*columns, "h") if run.rules.ties == "lowest-h" and "h" not in columns else columns


def quiz_columns(run: Run) -> tuple[str, ...]:
    """With the order hidden, a tie needs each node's age too. 'added' counts from 1, in a round or among siblings."""
    has_ages = run.algorithm.family is not Family.ANNEALING and not run.rules.draws_ties
    return *deciding_numbers(run), *["added"] * has_ages


def values_of(run: Run, playhead: Playhead, node: int, columns: Sequence[str]) -> tuple[str, ...]:
    timeline = run.timeline
    values = {name: getattr(timeline, name).data[node] for name in ("depth", "g", "h")}
    values["f"] = f_values(run, playhead, np.array([node]))[0] if "f" in columns else 0
    if "added" in columns and playhead.round:
        first = timeline.subject.data[playhead.round.opening.start]
        values["added"] = 1 + (timeline.age.data[node] if run.algorithm.keeps_values else node - first)
    return tuple(number(float(values[column])) for column in columns)


def _row(run: Run, playhead: Playhead, node: int, columns: tuple[str, ...]) -> Row:
    state, numbers = run.timeline.state.data[node], values_of(run, playhead, node, columns)
    (place,) = run.places(np.array([state]))
    return Row(run.states.name(state), numbers, place, _way_to(run, node) if run.lists_paths else "", node)


def _way_to(run: Run, node: int) -> str:
    """'via Arad › Sibiu'. Of a long path, only the last few."""
    timeline, names = run.timeline, list[str]()
    backward = timeline.side.data[node]
    while (node := timeline.parent.data[node]) >= 0 and len(names) < _MOST_ON_A_PATH:
        names.append(run.states.name(timeline.state.data[node]))
    names += ["…"] * bool(node >= 0)
    if backward:
        return f"on to {' › '.join(names)}" if names else "a goal"
    return f"via {' › '.join(reversed(names))}" if names else "the start"


def f_values(run: Run, playhead: Playhead, nodes: np.ndarray) -> np.ndarray:
    """The nodes' priorities, or the g + h that a bound is on."""
    if run.algorithm.family in (Family.DEEPENING, Family.BOUNDING) or playhead.ranking is None:
        f: np.ndarray = run.timeline.g.data.take(nodes) + run.timeline.h.data.take(nodes)
        return f
    return playhead.ranking.priorities(nodes)
