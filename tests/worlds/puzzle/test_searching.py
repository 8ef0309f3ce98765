"""Random puzzles against networkx, and the limits of a search."""

import random

import networkx as nx
import pytest

from maze_viz import MazeError, load, save, solve
from maze_viz.core.algorithms import ALGORITHMS, Promise
from maze_viz.errors import never_cancel
from maze_viz.explain.guarantee import guarantee
from maze_viz.worlds.kinds import complete_run
from maze_viz.worlds.puzzle.scramble import Scrambler
from tests.support.examples import TIMES
from tests.support.puzzles import FINITE, random_puzzle, spaced, typed

GENERAL = [name for name, row in ALGORITHMS.items() if row.is_general]


@pytest.mark.parametrize("name", FINITE)
def test_routes_proofs_audits_and_guarantees_agree_with_networkx(name):
    for seed in range(12 * TIMES):
        rng = random.Random(seed)
        puzzle, space, start, true = random_puzzle(name, rng)
        puzzle = puzzle.using(heuristic=rng.choice(puzzle.heuristics))
        for algorithm in GENERAL:
            # These try every path, so they get only the near goals.
            if algorithm in ("rbfs", "dfbnb") and true.get(start, 99) > 6:
                continue
            result = solve(puzzle, algorithm=algorithm, cooling=0.9, bound=7 if algorithm == "dfbnb" else None)
            assert (result.proven, result.optimum) == (True, true.get(start))
            may_fail = ALGORITHMS[algorithm].promise is Promise.NOTHING
            assert result.found == (start in true) or (may_fail and not result.found)
            if result.found:
                assert (result.path[0], true[result.path[-1]]) == (start, 0)
                assert nx.path_weight(space, result.path, "weight") == result.cost
        run = complete_run(puzzle)
        audit, states = run.audit(never_cancel), puzzle.space()
        states.explore(10**6)
        h = {states.name(state): states.heuristic(state) for state in range(states.size)}
        if start in true:
            assert h.keys() == set(space)
            assert audit.admissible == all(h[state] <= cost for state, cost in true.items())
            assert audit.admissible or (puzzle.heuristic, puzzle.problem.cost) == ("largest", "flips")
            assert not guarantee(run, audit).cheapest or run.finish().cost == true[start]


@pytest.mark.parametrize("name", FINITE)
def test_generated_counts_every_child_and_a_graph_holds_every_state(name):
    for seed in range(8 * TIMES):
        puzzle, space, start, true = random_puzzle(name, random.Random(seed))
        result = solve(puzzle, algorithm="ucs", trace=True, count_goal=False)
        assert result.generated == sum(space.out_degree(state) for state in result.order)
        save(puzzle, "space.graph")
        graph = load("space.graph")
        assert {(*arc, edge.cost) for edge in graph.edges for arc in edge.arcs} == set(space.edges(data="weight"))
        if start in true:
            again = solve(graph, algorithm="ucs", trace=True, count_goal=False)
            assert (again.path, again.order, again.actions or []) == (result.path, result.order, result.actions)


@pytest.mark.parametrize("name", FINITE)
def test_a_scramble_needs_exactly_the_moves_asked_for(name):
    for seed in range(6):
        scrambler = Scrambler(random_puzzle(name, rng := random.Random(seed))[0])
        for depth in range(100):
            try:
                scrambled = scrambler.at_depth(depth, rng)
            except MazeError as error:
                assert str(error).endswith(f"its deepest start takes {depth - 1}" if depth else "it has no goal")
                break
            assert len(solve(scrambled, algorithm="bfs").actions) == depth


def test_a_deep_scramble_and_a_tree_s(monkeypatch):
    monkeypatch.setattr("maze_viz.worlds.puzzle.scramble.MOST_STATES", 100)
    for puzzle in (typed("puzzle: sliding", f"start: {spaced([*range(1, 16), 0])}"), typed("puzzle: tree", "goal: 2")):
        assert solve(Scrambler(puzzle).at_depth(14, random.Random(1))).optimum == 14


@pytest.mark.parametrize(("cost", "admissible"), [("flips", False), ("size", True)])
def test_the_audit_finds_out_when_the_largest_pancake_is_admissible(cost, admissible):
    run = complete_run(typed("puzzle: pancakes", "start: 3 1 4 2", f"cost: {cost}", heuristic="largest"))
    assert run.audit(never_cancel).admissible == admissible


@pytest.mark.parametrize("algorithm", GENERAL)
def test_the_wrong_parity_is_known_at_once(algorithm):
    result = solve(typed("puzzle: sliding", f"start: {spaced([*range(1, 14), 15, 14, 0])}"), algorithm=algorithm)
    assert (result.found, result.proven, result.expanded) == (False, True, 1 if algorithm == "hill-climbing" else 100)
    assert result.verdict.startswith("No route: the start and the goal differ in parity")


@pytest.mark.parametrize(
    ("options", "implied"),
    [
        ({}, "A* finds the cheapest route if h is admissible"),
        ({"course": "aima3"}, "A* finds the cheapest route if h is consistent"),
        ({"algorithm": "bfs"}, "Breadth-first finds the cheapest route"),
        ({"algorithm": "gbfs"}, "Greedy best-first may miss the cheapest route"),
        ({"algorithm": "weighted-astar"}, "Weighted A* costs at most 2 × the least if h is admissible"),
    ],
)
def test_past_its_limit_the_proof_says_what_the_guarantee_implies(monkeypatch, options, implied):
    monkeypatch.setattr("maze_viz.core.proof.MOST_STATES_PROVEN", 10)
    result = solve(typed("puzzle: hanoi", "discs: 4"), **options)
    assert (result.proven, result.optimum) == (False, None)
    assert 0 < result.lower_bound <= 15
    assert "not proven within 10 states" in result.verdict and result.verdict.endswith(implied)


@pytest.mark.parametrize("repeats", ["tree", "replace"])
def test_a_search_that_never_ends_runs_out_of_memory_and_says_how_far_it_got(repeats):
    result = solve(typed("puzzle: tree", "goal: 3", "memory: 50"), algorithm="dfs", repeats=repeats)
    assert result.verdict == (
        "Gave up: it ran out of memory, with 51 nodes held, after 25 expansions that reached depth 24. "
        "A route of cost 1 exists"
    )


def test_no_heuristic_needs_no_audit():
    assert complete_run(typed("puzzle: tree", "goal: 11")).audit(never_cancel).consistent


def test_depth_first_search_is_lost_in_the_endless_tree():
    result = solve(typed("puzzle: tree", "goal: 11"), algorithm="dfs", trace=True)
    assert result.verdict == "Gave up: it only goes deeper, so it was stopped at depth 997. A route of cost 3 exists"
    assert (result.order[:4], result.order[-1]) == (["1", "2", "4", "8"], "6.6 × 10^299")


def test_iterative_deepening_stops_where_there_is_no_route():
    result = solve(typed("puzzle: jugs", "sizes: 2 4", "goal: 3"), algorithm="iddfs", repeats="tree")
    assert result.verdict == "No route: no goal can be reached (so the search was stopped)"
    assert result.expanded == 5000
