"""The card never promises what a run then breaks."""

import random

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.method import Method
from maze_viz.core.settings import DISTANCE_HEURISTICS, PLANS, TELEPORT_HEURISTICS
from maze_viz.errors import never_cancel
from maze_viz.explain.guarantee import guarantee
from maze_viz.search.rules import REPEATS
from maze_viz.worlds.maze.pricing import price
from maze_viz.worlds.maze.runs.run import MazeRun
from tests.support import oracle
from tests.support.examples import examples
from tests.support.mazes import conventions, mazes, random_maze, sketch

options = st.fixed_dictionaries(
    {
        "heuristic": st.sampled_from(DISTANCE_HEURISTICS),
        "teleport_heuristic": st.sampled_from(TELEPORT_HEURISTICS),
        "plan": st.sampled_from(PLANS),
        "weight": st.sampled_from([1, 1.1, 2]),
    }
)


class Table:
    """A heuristic as a plug-in would give it, without the process."""

    name, algorithm, gives_heuristic, takes_items = "table", None, True, False

    def __init__(self, maze, h):
        self.values = [h.get((x, y), 0) for y in range(maze.height) for x in range(maze.width)]

    def estimate(self, graph, targets):
        return self.values
        yield


def card_of(run):
    return guarantee(run, run.audit(never_cancel) if run.can_audit else None)


def check_legs(run, card):
    graph, outcome = oracle.graph(run.maze), run.timeline.outcome
    for leg in run.timeline.legs if card.headline.startswith(("Finds", "Each")) else ():
        start, targets = run.graph.cell(leg.start), run.graph.cells(leg.targets)
        weight = None if "fewest" in card.headline else "weight"
        lengths = nx.single_source_dijkstra_path_length(graph, start, weight=weight)
        least = min(lengths.get(target, np.inf) for target in targets)
        if leg.route is None:
            assert least == np.inf or (card.headline.endswith("if it ends") and "stopped after" in outcome.reason)
        elif weight or not run.maze.settings.teleport_forced:
            length = price(run.graph, leg.route, {}) if weight else len(leg.route) - 1
            assert length <= least * (run.maze.settings.weight if card.headline.startswith("Each") else 1) + 1e-6
    if card.cheapest and outcome.cost is not None:
        assert outcome.cost == pytest.approx(oracle.optimum(run.maze))


def check(run):
    """Reads the card's own words, as a student would."""
    maze, card, outcome, best = run.maze, card_of(run), run.timeline.outcome, oracle.optimum(run.maze)
    if run.has_legs:
        check_legs(run, card)
        return card
    assert bool(card.cheapest) == card.headline.startswith("Finds the cheapest route")
    if card.headline.endswith("if it ends") and "stopped after" in outcome.reason:
        return card
    if card.headline.startswith(("Finds", "Costs", "Its g")) or "finds a route if there is one" in card.detail:
        assert (outcome.cost is None) == (best is None)
    if best is None:
        return card
    if card.cheapest:
        assert outcome.cost == pytest.approx(best)
    if card.headline.startswith("Costs at most"):
        assert outcome.cost <= maze.settings.weight * best + 1e-6
    if card.headline.startswith("Its g is at most"):
        worth = -sum(maze.active_bonuses.values())
        assert outcome.cost + worth <= maze.settings.weight * (best + worth) + 1e-6
    if card.headline.startswith("Finds the fewest moves") and not (maze.has_stops or maze.settings.teleport_forced):
        moves = nx.single_source_shortest_path_length(oracle.graph(maze), maze.start)
        assert len(outcome.route) - 1 == min(moves.get(end, np.inf) for end in maze.ends)
    return card


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "genetic"])
@examples(100)
@given(mazes(), options, st.just({}) | conventions)
def test_a_promise_is_kept_under_every_convention(short_trees, algorithm, maze, chosen, rules):
    check(MazeRun.complete(maze.using(algorithm=algorithm, **chosen, **rules)))


@pytest.mark.parametrize("repeats", REPEATS)
def test_an_admissible_but_inconsistent_heuristic_is_enough_only_where_the_card_says(short_trees, repeats):
    rng, missed, promised = random.Random(1), 0, 0
    for seed in range(150):
        maze = random_maze(seed, largest=5, stops=0, mode="normal", diagonal=True).using(repeats=repeats)
        true = nx.multi_source_dijkstra_path_length(oracle.graph(maze).reverse(), maze.ends)
        table = Table(maze, {cell: cost * rng.choice([0, 1]) for cell, cost in true.items()})
        run = MazeRun.complete(maze, Method(table))
        card = check(run)
        promised += bool(card.cheapest) and not card.checks[1].holds
        missed += bool(run.verdict.gap)
    needs_more = repeats in ("seen", "closed", "replace")
    assert (missed > 0, promised > 0) == (needs_more, not needs_more)


def test_each_condition_is_stated_with_the_numbers_that_break_it():
    def checks(maze, h=None):
        run = MazeRun.complete(maze, Method(h and Table(maze, h)))
        return [(each.holds, each.evidence) for each in card_of(run).checks]

    field = sketch("S..", "...", "..E")
    conditions = [each.condition for each in card_of(MazeRun.complete(field)).checks]
    assert conditions == ["Admissible, h(n) ≤ h*(n):", "Consistent, h(n) ≤ c(n, m) + h(m):"]
    assert checks(field) == [(True, ""), (True, "")]
    assert checks(field, {(0, 0): 4}) == [(True, ""), (False, "From (0, 0) to (1, 0): 4 > 1 + 0")]
    assert checks(field.using(diagonal=True, heuristic="manhattan")) == [
        (False, "At (0, 0): 4 > 2.83"),
        (False, "From (0, 0) to (1, 1): 4 > 1.41 + 2"),
    ]
    assert checks(sketch("SE"), {(0, 0): 1.001})[0] == (False, "At (0, 0): 1.001 > 1")
    assert checks(sketch("SE"), {(0, 0): 1, (1, 0): 1})[1] == (False, "Every move passes, but h must be 0 at a goal")


@pytest.mark.parametrize(
    ("rules", "headline", "words"),
    [
        ({"repeats": "closed"}, "Finds the cheapest route", "needs a consistent h"),
        ({"repeats": "tree"}, "Finds the cheapest route", "needs an admissible h"),
        ({"goal_test": "generated"}, "May miss the cheapest route", "first goal that it generates"),
        ({"algorithm": "dfs", "repeats": "tree"}, "May miss the cheapest route", "may never end"),
        ({"depth_limit": 1}, "May miss every route", "depth 1"),
    ],
)
def test_the_card_names_the_real_condition(rules, headline, words):
    card = card_of(MazeRun.complete(sketch("S.E", **rules)))
    assert card.headline == headline
    assert words in card.detail


def test_a_tree_search_that_has_not_ended_promises_only_if_it_does(short_trees):
    assert card_of(MazeRun.complete(sketch("S.#E", repeats="tree"))).headline == "Finds the cheapest route, if it ends"
    assert "never end" not in card_of(MazeRun.complete(sketch("S.#E", repeats="tree", depth_limit=3))).detail
