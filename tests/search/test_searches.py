"""Every algorithm, in every mode, against independent answers."""

import itertools
import json
import math
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import solve
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC, Promise
from maze_viz.core.evolution import Evolution
from maze_viz.core.method import Method
from maze_viz.core.settings import DISTANCE_HEURISTICS, MODES, PLANS, TELEPORT_HEURISTICS
from maze_viz.search.ties import Rounding
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.runs.run import MazeRun
from tests.support import oracle
from tests.support.commands import FIXTURES
from tests.support.examples import examples
from tests.support.mazes import mazes, open_field, sketch, sketch_file

CASES = json.loads((FIXTURES / "routes.json").read_text("utf-8"))
OPTIMAL = [name for name, row in ALGORITHMS.items() if row.promise is Promise.CHEAPEST]
FEWEST = [name for name, row in ALGORITHMS.items() if row.promise is Promise.FEWEST_MOVES]
heuristics = st.fixed_dictionaries(
    {"heuristic": st.sampled_from(DISTANCE_HEURISTICS), "teleport_heuristic": st.sampled_from(TELEPORT_HEURISTICS)}
)


@pytest.mark.parametrize("case", CASES, ids=[case["fault"] for case in CASES])
def test_known_faults(case, cli):
    done = cli("solve", sketch_file(*case["sketch"]), "--json", *case["options"].split())
    assert done.json["cost"] == pytest.approx(case["cost"], abs=1e-4)
    assert done.status == (case["cost"] is None)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
@examples(40)
@given(maze=mazes(), plan=st.sampled_from(PLANS), options=heuristics)
def test_a_route_is_legal_and_priced_right(algorithm, mode, maze, plan, options):
    maze = maze.using(algorithm=algorithm, mode=mode, plan=plan, **options)
    if maze.missing:
        return
    run = MazeRun.complete(maze, Method(evolution=Evolution(generations=10, population=10)))
    outcome, best = run.timeline.outcome, oracle.optimum(maze)
    assert run.proof.proven
    assert run.proof.cost == pytest.approx(best)
    if outcome.cost is not None:
        assert outcome.cost == pytest.approx(oracle.price(maze, run.graph.cells(outcome.route)))
        assert ("the cheapest possible" in run.verdict.text) == (outcome.cost < best + 1e-6)
        return
    assert run.verdict.text.startswith("No route" if best is None else ("Gave up", "Stuck", "The beam lost", "It "))
    directed = oracle.items(maze)[2] and (maze.settings.teleport_forced or maze.settings.teleport_one_way)
    excused = ALGORITHMS[algorithm].promise is Promise.NOTHING or (
        directed and (run.plan == "greedy" or algorithm == "tremaux")
    )
    is_at_its_limit = algorithm == "rbfs" and "stopped after 100,000 expansions" in run.verdict.text
    assert best is None or excused or is_at_its_limit


@pytest.mark.parametrize("algorithm", OPTIMAL)
@examples(120)
@given(mazes(stops=3))
def test_the_optimal_searches_equal_brute_force(algorithm, maze):
    assert solve(maze, algorithm=algorithm).cost == pytest.approx(oracle.optimum(maze))


@pytest.mark.parametrize("algorithm", FEWEST)
@examples(200)
@given(mazes(stops=0, teleport_forced=False, largest=9))
def test_the_breadth_first_searches_take_the_fewest_moves(algorithm, maze):
    depths = nx.single_source_shortest_path_length(oracle.graph(maze), maze.start)
    assert len(solve(maze, algorithm=algorithm).path) - 1 == min(
        (depths[e] for e in maze.ends if e in depths), default=-1
    )


@given(mazes(stops=0, largest=10), st.sampled_from([1, 1.1, 2, 5]))
def test_weighted_astar_stays_within_its_weight(maze, weight):
    result = solve(maze, algorithm="weighted-astar", weight=weight)
    assert result.found == (oracle.optimum(maze) is not None)
    assert not result.found or result.cost <= weight * oracle.optimum(maze) + 1e-9


@pytest.mark.parametrize("algorithm", CLASSIC)
@examples(200)
@given(mazes(stops=0, largest=8), heuristics)
def test_the_order_is_the_one_on_paper(algorithm, maze, options):
    maze = maze.using(**options)
    h = oracle.to_nearest_end(maze)
    order, _ = oracle.on_paper(maze, algorithm, maze.start, maze.ends, h.get)
    assert solve(maze, algorithm=algorithm, trace=True).order == order


@pytest.mark.parametrize("algorithm", ["ucs", "gbfs", "astar"])
def test_solid_rock_round_a_maze_changes_nothing_however_much_there_is(algorithm):
    small = sketch("S.3.", ".#9.", "..2E", algorithm=algorithm, diagonal=True)
    large = replace(small, grid=Grid(np.pad(small.grid.costs, (0, 600))))
    ours, theirs = solve(large, trace=True), solve(small, trace=True)
    assert (ours.order, ours.path, ours.cost) == (theirs.order, theirs.path, theirs.cost)


def test_the_order_on_an_open_field():
    maze = sketch("S..", "...", "..E")
    assert solve(maze, algorithm="dfs", trace=True).order == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
    assert solve(maze, algorithm="bfs", trace=True).order[:6] == [(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2)]
    assert solve(maze, order="SENW", trace=True).order == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]


def test_rounding_noise_reopens_nothing():
    rows = ["S" + "." * 39, *["." * 30 + "#" + "." * 9] * 28, "." * 30 + "#" + "." * 8 + "E"]
    order = solve(sketch(*rows), diagonal=True, trace=True).order
    assert len(order) == len(set(order)) > 500


@pytest.mark.parametrize("near", [1, 1.25])
def test_values_that_straddle_a_rounding_boundary_still_tie(near):
    ties = Rounding()
    assert ties[near + 5e-10 - 1e-13] == ties[near + 5e-10 + 1e-13] != ties[near + 2e-9]
    assert ties[1e308] < ties[math.inf]


def test_a_forced_pad_is_in_the_route_but_never_expanded():
    result = solve(sketch("Sa.#aE"), algorithm="bfs", teleport_forced=True, teleport_cost=3, trace=True)
    assert result.path == [(0, 0), (1, 0), (4, 0), (5, 0)]
    assert result.order == [(0, 0), (4, 0), (5, 0)]
    assert result.cost == 5


@pytest.mark.parametrize(
    ("algorithm", "diagonal"), [*itertools.product(["iddfs", "idastar"], [False, True]), ("genetic", True)]
)
def test_the_repeating_searches_say_no_route_after_few_steps_on_an_open_field(algorithm, diagonal):
    side = 60 if algorithm != "genetic" else 6
    rows = ["S" + "." * side, *["." * (side + 1)] * side, "." * (side - 1) + "##", "." * (side - 1) + "#E"]
    result = solve(sketch(*rows), algorithm=algorithm, diagonal=diagonal)
    assert result.verdict.startswith("No route: the end is walled off")
    assert result.expanded <= 5000


def test_deepening_goes_on_past_that_patience_when_there_is_a_route():
    result = solve(sketch(*open_field(30, 30)), algorithm="iddfs")
    assert result.expanded > 5000
    assert result.cost == 58


def test_a_looping_walker_gives_up_and_names_the_route_that_exists():
    result = solve(sketch("S....", ".....", "..E..", ".....", "....."), algorithm="righthand")
    assert result.verdict == "Gave up: the walker goes round in a loop. A route of cost 4 exists"
    assert (result.found, result.optimum) == (False, 4)


@given(mazes(mode="normal", largest=9))
def test_tremaux_walks_no_passage_more_than_twice_and_answers_without_dead_ends(maze):
    result = solve(maze, algorithm="tremaux", trace=True)
    passages = [frozenset(pair) for pair in zip(result.order, result.order[1:], strict=False)]
    assert max(map(passages.count, passages), default=0) <= 2
    assert len(set(result.path)) == len(result.path)
    if result.found:
        marked_once = {passage for passage in passages if passages.count(passage) == 1}
        assert set(map(frozenset, itertools.pairwise(result.path))) == marked_once
    assert result.found == (result.optimum is not None)


def test_a_diagonal_costs_root_two_times_the_entry():
    assert solve(sketch("S9", "93"), end=(1, 1), diagonal=True).cost == pytest.approx(3 * math.sqrt(2))
