import itertools
import random

import pytest

from maze_viz.core.evolution import Evolution
from maze_viz.core.method import Method
from maze_viz.search.rules import Rules
from maze_viz.worlds.maze.moves import MoveGraph
from maze_viz.worlds.maze.problem import MazeProblem
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.solvers.genetic import Breeder, GuidedBreeder, genetic
from maze_viz.worlds.maze.solvers.genome import Evaluator
from tests.support.mazes import sketch

ROOM = "S..#....", "...#....", "........", "...#...E"


def forbidden(cell):
    raise AssertionError("the genetic solver must not use a heuristic or a search")


def problem(*rows):
    maze = sketch(*rows)
    graph = MoveGraph(maze)
    graph.successors = graph.predecessors = graph.moves = forbidden
    return MazeProblem(graph, graph.index(maze.start), frozenset(graph.indices(maze.ends)), forbidden, forbidden)


def evolved(**options):
    return MazeRun.complete(sketch(*ROOM, algorithm="genetic"), Method(evolution=Evolution(**options))).timeline


def test_genes_are_right_up_left_down_and_a_wall_stays_put():
    walked = Evaluator(problem(*ROOM)).judge(bytes([1, 0, 0, 0, 3, 2, 1]))
    assert list(walked.trail) == [0, 0, 1, 2, 2, 10, 9, 1]
    assert walked.fitness == 1 / (1 + 6 + 3)


def test_arriving_beats_not_arriving_and_shorter_beats_longer():
    judge = Evaluator(problem("S..E")).judge
    near, long, short = judge(bytes([0, 0])), judge(bytes([2] * 5000 + [0] * 3)), judge(bytes([0] * 9))
    assert near.fitness < long.fitness < short.fitness
    assert short.genes == bytes([0, 0, 0])


def test_loops_and_bumps_are_erased():
    assert Evaluator(problem(*ROOM)).without_loops(bytes([1, 0, 3, 2, 1, 3, 3, 0])) == bytes([3, 3, 0])


def test_textbook_crossover_has_one_point_and_mutation_is_per_gene():
    breeder = Breeder(Evaluator(problem(*ROOM)), Evolution(mutation=0.2))
    mother, father = breeder.born(bytes([1] * 30)), breeder.born(bytes([2] * 30))
    children = {breeder.cross(mother, father) for _ in range(600)}
    assert children == {bytes([1] * point + [2] * (30 - point)) for point in range(31)}
    assert 10_000 - breeder.mutate(bytes(10_000)).count(0) == pytest.approx(1500, rel=0.1)  # A quarter land on 0 again.


def test_guided_parents_cross_at_a_shared_cell():
    breeder = GuidedBreeder(Evaluator(problem(*ROOM)), Evolution())
    for mother, father in itertools.pairwise(breeder.founders()):
        assert breeder.evaluator.judge(breeder.cross(mother, father)).trail[-1] == father.trail[-1]


@pytest.mark.parametrize(("selection", "share"), [("tournament", 1), ("roulette", 2 / 3)])
def test_selection_favours_the_fit(selection, share):
    breeder = Breeder(Evaluator(problem("S..E")), Evolution(selection=selection, team_size=2))
    weak, fit = breeder.born(b""), breeder.born(bytes([0, 0]))
    assert sum(breeder.select([weak, fit]) is fit for _ in range(3000)) / 3000 == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize("textbook", [False, True])
def test_the_best_never_gets_worse_and_no_search_is_consulted(textbook):
    search = genetic(problem(*ROOM), Rules(), Evolution(textbook=textbook, keep_improving=True))
    best = [generation.best_fitness for generation in itertools.islice(search, 2, 62)]
    assert best == sorted(best)
    assert best[-1] > 1


def test_it_stops_on_arrival_unless_told_to_keep_improving():
    first, improved = evolved(), evolved(keep_improving=True, generations=40)
    assert [generation.arrived for generation in first.generations] == [False] * (first.length - 1) + [True]
    assert (improved.length, improved.outcome.cost) == (40, 10)


def test_an_ancestor_that_arrives_ends_it_at_once():
    timeline = evolved(textbook=True, ancestors=(bytes([3, 3, *[0] * 7, 3]),))
    assert (timeline.length, timeline.outcome.cost) == (1, 10)


def test_a_seed_decides_everything():
    random.seed(1)
    first = evolved(seed=5, generations=5, keep_improving=True).generations
    random.seed(2)
    assert first == evolved(seed=5, generations=5, keep_improving=True).generations
    assert first != evolved(seed=6, generations=5, keep_improving=True).generations
