"""The exact solvers against each other and against brute force."""

import itertools
import math
import random
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import generate, solve
from maze_viz.errors import Cancelled, never_cancel
from maze_viz.worlds.maze.optimum import cutting, integer_program
from maze_viz.worlds.maze.optimum import proof as proving
from maze_viz.worlds.maze.optimum.held_karp import held_karp
from maze_viz.worlds.maze.optimum.tour import Best, Tour, first_order
from maze_viz.worlds.maze.task import RouteTask
from tests.support import oracle
from tests.support.examples import examples
from tests.support.mazes import mazes, sketch


@pytest.mark.parametrize("rules", [{}, {"teleport_one_way": True}, {"teleport_one_way": True, "teleport_forced": True}])
@examples(120)
@given(data=st.data())
def test_highs_equals_held_karp(rules, data):
    task = RouteTask(data.draw(mazes(largest=12, stops=6, mode="mixed", **rules)))
    with pytest.MonkeyPatch.context() as patch:
        by_held_karp = proving.prove(task)
        patch.setattr(proving, "HELD_KARP_MOST", 0)
        by_highs = proving.prove(task)
    assert by_highs.proven
    assert by_highs.cost == pytest.approx(by_held_karp.cost)


def random_tour(seed, stops, symmetric):
    """Shortest ways in a random graph, on which local search and the relaxation fail far more often than on grids."""
    rng = random.Random(seed)
    distance = np.array([[rng.randint(1, 60) for _ in range(stops + 2)] for _ in range(stops + 2)], float)
    distance = distance + distance.T if symmetric else distance
    for middle in range(stops + 2):
        distance = np.minimum(distance, distance[:, [middle]] + distance[[middle]])
    required = np.array([False, *(rng.random() < 0.6 for _ in range(stops)), False])
    return Tour(distance, np.array([0, *(-rng.randint(0, 40) for _ in range(stops)), 0], float) * ~required, required)


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_the_integer_program_on_hard_matrices(seed, symmetric):
    tour = random_tour(seed, 12, symmetric)
    best = Best(first_order(tour), tour.cost(first_order(tour)), -math.inf)
    cutting.solve_exactly(tour, best, time.monotonic() + 600, never_cancel)
    assert best.proven
    assert best.cost == tour.cost(held_karp(tour)) == tour.cost(best.order)


@pytest.mark.parametrize("seed", range(4))
def test_cuts_on_parity_raise_the_bound_and_rule_out_no_route(seed):
    """Two triangles, joined by two corridors. The relaxation takes half of each side, which no route can."""
    rng = random.Random(seed)
    sides, corridors = [(1, 2), (1, 3), (2, 3), (4, 5), (4, 6), (5, 6)], [(0, 1), (2, 5), (3, 6), (4, 7)]
    apart = 30 - 30 * np.eye(8)
    for a, b in sides + corridors:
        apart[a, b] = apart[b, a] = 10 if (a, b) in sides else 1
    required = np.array([False, *(rng.random() < 0.5 for _ in range(6)), False])
    tour = Tour(apart, np.array([0, *[-50.0] * 6, 0]) * ~required, required)
    program, bounds = integer_program.Program(tour, never_cancel), []
    for tighten in (program.add_cuts, lambda: program.add_cuts() or program.add_blossoms()):
        while program.run(time.monotonic() + 600) and tighten():
            pass
        bounds.append(program.highs.getObjectiveValue())
    assert bounds[0] + 1 < bounds[1] <= tour.cost(held_karp(tour))
    rows = program.highs.getLp()
    for order in (order for count in range(7) for order in itertools.permutations(range(1, 7), count)):
        program.suggest(list(order))
        sums = np.array(program.highs.getSolution().row_value)
        assert ((rows.row_lower_ <= sums) & (sums <= rows.row_upper_)).all()


def test_an_order_that_is_proven_before_the_solver_starts_keeps_its_waypoints(monkeypatch):
    monkeypatch.setattr(proving, "HELD_KARP_MOST", 0)
    assert solve(sketch("*.S.E")).optimum == 6


@pytest.mark.parametrize("seed", range(20))
def test_held_karp_equals_trying_every_order(seed):
    tour = random_tour(seed, 5, symmetric=False)
    orders = (order for count in range(6) for order in itertools.permutations(range(1, 6), count))
    required = set(np.flatnonzero(tour.required))
    assert tour.cost(held_karp(tour)) == min(tour.cost(order) for order in orders if required <= set(order))


def test_with_no_time_nothing_is_called_cheapest():
    maze = generate(20, 20, seed=1, perfect=False, waypoints=30)
    rushed, proven = solve(maze, time_limit=0), solve(maze)
    assert (rushed.proven, rushed.optimum) == (False, None)
    assert rushed.lower_bound <= proven.optimum <= rushed.cost == oracle.price(maze, rushed.path)
    assert "cheapest" not in rushed.verdict


def test_time_running_out_in_the_solver_keeps_the_best_order_and_a_true_bound(monkeypatch):
    maze = generate(20, 20, seed=1, perfect=False, waypoints=30)
    best = solve(maze).optimum
    monkeypatch.setattr(integer_program.Program, "run", lambda self, deadline: False)
    rushed = solve(maze)
    assert not rushed.proven
    assert rushed.lower_bound <= best <= rushed.cost < solve(maze, plan="greedy").cost


def test_a_proof_can_be_cancelled_at_any_point():
    task = RouteTask(generate(12, 12, seed=2, perfect=False, waypoints=20))
    calls = itertools.count()
    proving.prove(task, lambda: next(calls))
    for moment in range(0, next(calls), 17):
        calls = itertools.count()

        def check_cancel(calls=calls, moment=moment):
            if next(calls) >= moment:
                raise Cancelled

        with pytest.raises(Cancelled):
            proving.prove(task, check_cancel)
