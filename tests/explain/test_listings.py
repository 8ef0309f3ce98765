"""Followed literally, each listing gives exactly its animation, and the lines that are lit are those that ran."""

import itertools
import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz.core.algorithms import CLASSIC
from maze_viz.core.evolution import Evolution
from maze_viz.core.method import Method
from maze_viz.explain.pseudocode import listing, lit_listing
from maze_viz.search.rules import CHILDREN, GOAL_TESTS, REPEATS, TIES, TREE_LIKE
from maze_viz.worlds.kinds import complete_run
from maze_viz.worlds.maze.problem import MazeProblem
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.solvers.genetic import Breeder
from maze_viz.worlds.maze.solvers.genome import Evaluator
from tests.support import listings
from tests.support.examples import TIMES, examples
from tests.support.graphs import graphs
from tests.support.mazes import conventions, level, random_maze, sketch

MOST = 15


@pytest.fixture(autouse=True)
def shorter_trees(monkeypatch):
    monkeypatch.setattr("maze_viz.core.limits.MOST_TREE_EXPANSIONS", MOST)


def small_maze(rng, **settings):
    fixed = {"teleport_forced": False, "teleport_heuristic": "ignore", "heuristic": rng.choice(["manhattan", "octile"])}
    return random_maze(rng.random(), largest=5, stops=0, **fixed, **settings)


def lines_by_step(log, lines):
    """The lines that ran before the first step, and in each. A new step begins at the loop's head or a new round."""
    heads = {index for index, line in enumerate(lines) if line.strip().startswith(("while", "until"))}
    entries = {index for index, line in enumerate(lines) if line.endswith("end with its path")}  # Of a call.
    openers = {index for index, line in enumerate(lines) if line.strip().startswith("repeat")}
    first_tests = {index for index, line in enumerate(lines) if line.startswith(("if start", "if a jump"))}
    steps, complete = [set()], True
    for at, (kind, value) in enumerate(log):
        takes_next = value in heads and any(entry[0] == "take" for entry in log[at + 1 : at + 3])
        opens_round = value in openers and len(steps) > 1
        if kind == "line" and ((complete and takes_next) or opens_round or value in first_tests | entries):
            steps.append(set())
            complete = False
        if kind == "line":
            steps[-1].add(value)
        complete |= kind in ("expand", "best")
    return steps


def check(maze):
    run = complete_run(maze)
    timeline, lines = run.timeline, [line.text for line in listing(run)]
    most = MOST if run.rules.repeats in TREE_LIKE and not run.algorithm.is_local else math.inf
    result, log = listings.execute(lines, maze, run.algorithm.uses_h, most)

    def ours(*events):
        facts = (fact for step in range(timeline.length) for fact in timeline.facts(timeline.facts_of_step(step)))
        return run.route_places([fact.state for fact in facts if fact.event in events])

    def theirs(kind):
        return [value for each, value in log if each == kind]

    assert ours("expanded") == theirs("expand")
    assert sorted(ours("added", "reopened")) == sorted(theirs("add"))
    outcome = timeline.outcome
    if result == "stopped":
        assert "stopped after" in outcome.reason
        return
    if outcome.kind == "lost":
        assert result in (None, "gave up") or outcome.reason.startswith(result)
    else:
        assert result == (run.route_places(outcome.route) or (outcome.kind if outcome.reason else None))

    playhead, owners = run.playhead(), [index for index, line in enumerate(lines) for _ in line.split("\n")]
    lit = []
    for position in range(timeline.length + 1):
        playhead.seek(position)
        lit.append({owner for owner, (_, is_lit) in zip(owners, lit_listing(run, playhead), strict=True) if is_lit})
    assert lit == lines_by_step(log, lines), lines


def test_the_dfs_listing_takes_the_first_neighbour_first():
    maze = sketch("......", "..##..", ".S55E.", "......", algorithm="dfs")
    check(maze)
    assert MazeRun.complete(maze).timeline.outcome.cost == 11


@pytest.mark.parametrize("repeats", REPEATS)
@pytest.mark.parametrize("algorithm", [*CLASSIC, "weighted-astar"])
def test_best_first_under_every_convention(algorithm, repeats):
    rng = random.Random(algorithm + repeats)
    for goal_test, ties, children, limit in itertools.product(GOAL_TESTS, TIES, CHILDREN[:2], (None, 3)):
        rules = {"goal_test": goal_test, "ties": ties, "children": children, "depth_limit": limit}
        check(small_maze(rng, algorithm=algorithm, repeats=repeats, **rules))


@pytest.mark.parametrize("algorithm", [*CLASSIC, "weighted-astar", "iddfs", "idastar"])
@examples(100)
@given(graphs(), conventions)
def test_on_graphs(algorithm, graph, rules):
    check(graph.using(algorithm=algorithm, **rules))


FURTHER = {
    "beam": [{"width": 1}, {}, {"width": 3}],
    "dfbnb": [{}, {"bound": 4.0}, {"bound": 9.5}],
    "rbfs": [{}],
    "hill-climbing": [{}, {"sideways": 2}],
    "annealing": [{"cooling": 0.8, "seed": "a"}, {"temperature": 5.0, "cooling": 0.9, "seed": "b"}],
}


@pytest.mark.parametrize("algorithm", FURTHER)
@examples(80)
@given(graphs(), conventions, st.integers(0, 5))
def test_the_further_algorithms_on_graphs(algorithm, graph, rules, pick):
    options = FURTHER[algorithm][pick % len(FURTHER[algorithm])]
    check(graph.using(algorithm=algorithm, **rules, **options))


@pytest.mark.parametrize("algorithm", FURTHER)
def test_the_further_algorithms_on_mazes(algorithm):
    rng = random.Random(algorithm)
    for options, ties, repeats, _ in itertools.product(FURTHER[algorithm], TIES, [None, *TREE_LIKE], range(2 * TIMES)):
        children = rng.choice(["given", "reversed", "h"])
        check(small_maze(rng, algorithm=algorithm, ties=ties, repeats=repeats, children=children).using(**options))


@pytest.mark.parametrize("algorithm", CLASSIC)
@examples(20)
@given(graphs(), conventions)
def test_exploring(algorithm, graph, rules):
    check(graph.using(algorithm=algorithm, explore=True, **rules))


@pytest.mark.parametrize("repeats", [None, *TREE_LIKE])
@pytest.mark.parametrize("algorithm", ["iddfs", "idastar"])
def test_deepening(algorithm, repeats):
    rng = random.Random(1)
    for ties, children, _ in itertools.product(TIES, CHILDREN[:2], range(4 * TIMES)):
        check(small_maze(rng, algorithm=algorithm, repeats=repeats, ties=ties, children=children))


@pytest.mark.parametrize("algorithm", ["bidirectional-bfs", "bidirectional-astar"])
def test_bidirectional(algorithm):
    rng = random.Random(1)
    for children, _ in itertools.product(CHILDREN[:2], range(60)):
        check(small_maze(rng, algorithm=algorithm, children=children, mode="normal", diagonal=False))


@pytest.mark.parametrize("ties", [None, "oldest", "newest", "name"])
def test_jump_point_search(ties):
    rng = random.Random(ties)
    for _ in range(12 * TIMES):
        maze = level(random_maze(rng.random(), largest=6, stops=0, mode="normal", diagonal=True))
        check(maze.using(algorithm="jps", ties=ties, heuristic=rng.choice(["manhattan", "octile"])))


@pytest.mark.parametrize("algorithm", ["righthand", "tremaux"])
def test_walkers(algorithm):
    rng = random.Random(1)
    for _ in range(200):
        check(small_maze(rng, algorithm=algorithm))


@pytest.mark.parametrize("seed", range(6))
def test_the_genetic_solver(seed):
    evolution = Evolution(generations=9, population=8, seed=seed, textbook=True)
    run = MazeRun.complete(sketch("S..#..", "...#..", ".....E", algorithm="genetic"), Method(evolution=evolution))
    ran, names = [], {"fittest_first": lambda genomes: sorted(genomes, key=lambda each: -each.fitness)}
    names["ran"] = lambda index: not ran.append(index)
    exec(listings.translate([line.text for line in listing(run)]), names)
    best = names["listing"](Breeder(Evaluator(MazeProblem(run.graph, run.task.start, run.task.ends)), evolution))
    assert [each.genes for each in best] == [each.genes for each in run.timeline.generations]

    playhead, until, last = run.playhead(), 1, len(listing(run)) - 1
    ends = [at + 1 for at, index in enumerate(ran) if index == until]  # A step ends with the test of its generation.
    for position, (first, stop) in enumerate(itertools.pairwise([0, *ends]), 1):
        playhead.seek(position)
        lit = {index for index, (_, is_lit) in enumerate(lit_listing(run, playhead)) if is_lit}
        assert lit == set(ran[first:stop]) | ({last} if playhead.at_end else set())
