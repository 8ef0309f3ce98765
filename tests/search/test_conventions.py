"""Every combination of rules, against a plain implementation, on mazes and on problems that are no grid."""

import itertools
import math
import random
from types import SimpleNamespace

import networkx as nx
import pytest

from maze_viz import solve
from maze_viz.search import best_first, bidirectional, deepening, deepening_with_memory
from maze_viz.search.facts import CutOff
from maze_viz.search.paths import PathOrder
from maze_viz.search.problem import Node
from maze_viz.search.rules import CHILDREN, GOAL_TESTS, REPEATS, TIES, Rules
from tests.support import oracle, textbook
from tests.support.mazes import random_maze, sketch

ALGORITHMS = ("dfs", "bfs", "ucs", "gbfs", "astar", "weighted-astar")
NAMES = ["S", "a2", "A10", "b", "B", "C", "d", "Goal", "z9"]  # Two of them differ only in case.


def random_graph(rng):
    """With one-way edges, loops, free moves, sums that are not exact, and a heuristic that may be anything."""
    names = rng.sample(NAMES, rng.randint(3, len(NAMES)))
    costs = rng.choice([(1,), (0, 1, 2, 5), (0.1, 0.2, 0.3)])
    edges = {name: [(to, rng.choice(costs)) for to in rng.sample(names, rng.randint(1, 3))] for name in names}
    h = {name: rng.choice(costs) * rng.randint(0, 3) for name in names}
    goals = rng.sample(names[rng.random() < 0.9 :], rng.choice([0, 1, 1, 1, 2]))
    return SimpleNamespace(
        start=names[0], goals=goals, is_goal=goals.__contains__, successors=edges.get, heuristic=h.get, edges=edges
    )


class Jugs:
    """Measure some litres with two jugs. A state is what each holds, and pouring costs the litres poured."""

    start = 0, 0

    def __init__(self, rng):
        self.sizes, self.wanted = (rng.randint(2, 3), rng.randint(4, 5)), rng.randint(1, 4)

    def is_goal(self, state):
        return self.wanted in state

    def heuristic(self, state):
        return min(abs(self.wanted - litres) for litres in state)

    def successors(self, state):
        (a, b), (full_a, full_b) = state, self.sizes
        right, left = min(a, full_b - b), min(b, full_a - a)
        states = dict.fromkeys([(full_a, b), (a, full_b), (0, b), (a, 0), (a - right, b + right), (a + left, b - left)])
        return [(to, max(abs(to[0] - a), abs(to[1] - b))) for to in states if to != state]


def combinations():
    return itertools.product(GOAL_TESTS, TIES, CHILDREN, (None, 2, 4))


def outcome_of(search, most):
    order, ending = [], "no route"
    try:
        while True:
            report = next(search)
            if isinstance(report, tuple) and report[0] == "expanded":
                if len(order) == most:
                    return order, "stopped", None
                order.append(report[1].state)
            elif isinstance(report, tuple) and report[0] == "found":
                ending = report[2].replace("start", "generated")
    except StopIteration as stop:
        return order, ending, stop.value
    except CutOff:
        return order, "cut off", None


@pytest.mark.parametrize("repeats", REPEATS)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_combination_on_problems_that_are_no_grid(algorithm, repeats):
    rng, search = random.Random(algorithm + repeats), getattr(best_first, algorithm.replace("-", "_"))
    for rules in combinations():
        for problem in (random_graph(rng), random_graph(rng), random_graph(rng), Jugs(rng)):
            expected = textbook.search(problem, algorithm, repeats, *rules, most=14)
            assert outcome_of(search(problem, Rules(repeats, *rules)), 14) == expected, (rules, vars(problem))


@pytest.mark.parametrize("repeats", REPEATS)
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_combination_on_mazes(algorithm, repeats, monkeypatch):
    monkeypatch.setattr("maze_viz.core.limits.MOST_TREE_EXPANSIONS", 12)
    rng = random.Random(algorithm + repeats)
    for goal_test, ties, children, depth_limit in combinations():
        count_goal = rng.random() < 0.5
        maze = random_maze(rng.random(), largest=4, stops=0, teleport_forced=False, teleport_heuristic="ignore")
        problem = SimpleNamespace(
            start=maze.start,
            is_goal=maze.ends.__contains__,
            successors=lambda cell, maze=maze: oracle.moves(maze, cell).items(),
            heuristic=oracle.to_nearest_end(maze).get,
        )
        on_a_grid, most = children.replace("name", "given"), 12 if repeats in ("tree", "path") else math.inf
        order, ending, path = textbook.search(
            problem, algorithm, repeats, goal_test, ties, on_a_grid, depth_limit, most
        )
        order += path[-1:] if ending == "taken" and count_goal else []
        rules = {"goal_test": goal_test, "ties": ties, "children": children, "depth_limit": depth_limit}
        result = solve(maze, algorithm=algorithm, repeats=repeats, count_goal=count_goal, trace=True, **rules)
        assert (result.order, result.expanded, result.path) == (order, len(order), path or []), rules
        assert ("cut off" in result.verdict.lower()) == (ending == "cut off")


def as_networkx(problem):
    return nx.DiGraph([(a, b, {"weight": cost}) for a, moves in problem.edges.items() for b, cost in moves])


@pytest.mark.parametrize(
    ("search", "repeats", "weight"),
    [
        (deepening.iddfs, "path", None),
        (deepening.idastar, "path", "weight"),
        (deepening_with_memory.iddfs_with_memory, "replace", None),
        (deepening_with_memory.idastar_with_memory, "replace", "weight"),
        (bidirectional.bidirectional_bfs, "replace", None),
        (bidirectional.bidirectional_astar, "replace", "weight"),
    ],
)
def test_the_other_algorithms_are_optimal_on_graphs(search, repeats, weight):
    rng = random.Random(1)
    for _ in range(300):
        problem = random_graph(rng)
        problem.goals[:] = problem.goals or [problem.start]
        graph = as_networkx(problem)
        to_goal = nx.multi_source_dijkstra_path_length(graph.reverse(), problem.goals, weight=weight)
        shares = {name: rng.random() for name in graph}  # Admissible, and seldom consistent.
        problem.heuristic = lambda name, to_goal=to_goal, shares=shares: to_goal.get(name, 9) * shares[name]
        problem.predecessors = lambda name, graph=graph: [(a, cost) for a, _, cost in graph.in_edges(name, "weight")]
        problem.heuristic_from_start = lambda name: 0
        path = outcome_of(search(problem, Rules(repeats)), math.inf)[2]
        length = path and (nx.path_weight(graph, path, weight) if weight else len(path) - 1)
        assert length == pytest.approx(to_goal.get(problem.start))


def test_the_textbook_iddfs_is_one_depth_limited_search_after_another():
    rng = random.Random(2)
    for _ in range(200):
        problem, order = random_graph(rng), []
        for limit in itertools.count():
            expanded, ending, path = textbook.search(
                problem, "dfs", "path", "taken", "oldest", "given", limit, math.inf
            )
            order += expanded
            if ending != "cut off":
                break
        assert outcome_of(deepening.iddfs(problem, Rules("path")), math.inf) == (order, ending, path)


@pytest.mark.parametrize("search", [deepening.iddfs, deepening.idastar])
def test_the_textbook_deepening_refuses_a_rule_that_would_lose_the_shortest_path(search):
    with pytest.raises(ValueError, match="needs repeats"):
        next(search(Jugs(random.Random(1)), Rules("closed")))


def test_long_paths_sort_as_their_lists_of_names():
    rng, nodes = random.Random(3), [Node("a", None, 0, 0, 0)]
    for _ in range(1500):
        parent = nodes[-rng.randint(1, min(4, len(nodes)))]
        nodes.append(Node(rng.choice("aAbc"), parent, 0, 0, parent.depth + 1))
    rng.shuffle(nodes)
    assert max(node.depth for node in nodes) > 300
    assert sorted(nodes, key=PathOrder(str).key) == sorted(nodes, key=lambda node: "".join(node.path()).lower())


def test_tree_search_gives_up_with_its_reason():
    result = solve(sketch("E..S."), algorithm="dfs", repeats="tree")
    assert (result.found, result.expanded) == (False, 100_000)
    assert result.verdict == (
        "Gave up: tree search may never end, so it was stopped after 100,000 expansions. A route of cost 3 exists"
    )


def test_the_verdict_tells_cut_off_from_no_route():
    assert solve(sketch("S..E"), depth_limit=2).verdict == "Cut off at depth 2. A route of cost 3 exists"
    assert solve(sketch("S..E"), depth_limit=3).verdict == "Cost 3: the cheapest possible"
    assert solve(sketch("S.#E"), depth_limit=2).verdict == "No route: the end is walled off"
