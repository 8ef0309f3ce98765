"""The figures that books and papers publish."""

import itertools
import math

import pytest

from maze_viz import solve
from maze_viz.core.distances import costs_from
from maze_viz.exercises.growth import Experiment, branching_factor, measure
from maze_viz.worlds.kinds import kind_of, make_run
from tests.support.puzzles import spaced, typed

EIGHT = "puzzle: sliding", "start: 7 2 4 / 5 _ 6 / 8 3 1", "goal: _ 1 2 / 3 4 5 / 6 7 8"


def states(puzzle):
    return kind_of(puzzle).check(puzzle).facts["states that can be reached"]


def test_the_8_puzzle_of_russell_and_norvig():
    puzzle = typed(*EIGHT)
    assert [puzzle.h(name)(puzzle.problem.start) for name in ("misplaced", "manhattan")] == [8, 18]
    results = [solve(puzzle, heuristic=name) for name in ("manhattan", "linear-conflict")]
    assert [(each.cost, each.optimum, len(each.actions)) for each in results] == [(26, 26, 26)] * 2


def test_all_8_puzzles_by_reinefeld():
    problem = typed(*EIGHT).problem
    depths = costs_from(problem.goals, problem.predecessors)
    assert (len(depths), max(depths.values())) == (181_440, 31)
    for state, depth in itertools.islice(depths.items(), 0, None, 7):
        assert problem.misplaced(state) <= problem.manhattan(state) <= problem.linear_conflict(state) <= depth


@pytest.mark.parametrize(
    ("depth", "samples", "published"),
    [(6, 100, (128, 24, 19)), (14, 40, (6783, 678, 174)), (20, 20, (91_493, 9905, 1318))],
)
def test_nodes_generated_by_depth_in_the_4th_edition(depth, samples, published):
    """The book's instances are not published, so the means agree only within sampling error."""
    rivals = "bfs", "astar:misplaced", "astar:manhattan"
    experiment = Experiment.of(typed(*EIGHT, course="aima4"), rivals, str(depth), samples)
    instances = experiment.instances()[depth]
    means = [measure((depth, rival, instances)).generated for rival in experiment.rivals]
    assert means == pytest.approx(published, rel=0.15)


def test_the_effective_branching_factor():
    assert branching_factor(52, 5) == pytest.approx(1.92, abs=0.005)  # The book's example.
    assert (branching_factor(3 + 9 + 27, 3), branching_factor(4, 4)) == pytest.approx((3, 1))


@pytest.mark.parametrize(
    ("start", "moves", "published"),
    [
        ("14 1 9 6 / 4 8 12 5 / 7 2 3 0 / 10 11 13 15", 45, 546_344),
        ("0 1 9 7 / 11 13 5 3 / 14 12 4 2 / 8 6 10 15", 42, 540_860),
    ],
)
def test_korf_s_15_puzzles(start, moves, published):
    puzzle = typed("puzzle: sliding", f"start: {start}", f"goal: {spaced(range(16))}")
    run = make_run(puzzle.using(algorithm="idastar", repeats="path"), None)
    assert run.finish().cost == moves
    # Korf never makes the child that undoes the last move. Every node but a round's start has one.
    timeline = run.timeline
    undoing = timeline.expansions() - 1 - len(timeline.rounds)
    assert timeline.generated - undoing == pytest.approx(published, rel=0.001)


@pytest.mark.parametrize(
    ("lines", "moves", "count"),
    [
        (["puzzle: missionaries", "people: 3", "boat: 2"], 11, 16),
        (["puzzle: jugs", "sizes: 3 5", "goal: 4"], 6, 16),
        (["puzzle: jugs", "sizes: 12 8 3", "goal: 1"], 3, 314),
        *((["puzzle: hanoi", f"discs: {n}"], 2**n - 1, 3**n) for n in range(1, 7)),
    ],
)
def test_moves_and_states(lines, moves, count):
    result = solve(puzzle := typed(*lines))
    assert (result.cost, result.optimum, states(puzzle)) == (moves, moves, str(count))


@pytest.mark.parametrize(("count", "flips"), list(enumerate([0, 1, 3, 4, 5, 7, 8, 9], 1)))
def test_the_hardest_stack_of_pancakes(count, flips):
    problem = typed("puzzle: pancakes", f"start: {spaced(range(1, count + 1))}").problem
    depths = costs_from(problem.goals, problem.predecessors)
    assert (max(depths.values()), len(depths)) == (flips, math.factorial(count))
    assert solve(typed("puzzle: pancakes", f"start: {spaced(max(depths, key=depths.get))}")).cost == flips


def test_the_uniform_tree_is_searched_in_the_textbook_s_orders():
    tree = typed("puzzle: tree", "branching: 2", "goal: 11")
    assert solve(tree, algorithm="bfs", trace=True).order == list(map(str, range(1, 12)))
    limited = solve(tree, algorithm="dfs", depth_limit=3, trace=True)
    assert (limited.order, limited.path) == (["1", "2", "4", "5", "11"], ["1", "2", "5", "11"])
