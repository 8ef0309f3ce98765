"""The greedy plan, and the verdicts on items that cannot all be visited."""

from dataclasses import replace

import pytest
from hypothesis import assume, given

from maze_viz import MazeError, solve
from tests.support import oracle
from tests.support.examples import examples
from tests.support.mazes import mazes, sketch


@pytest.mark.parametrize("algorithm", ["astar", "bfs", "gbfs"])
@examples(150)
@given(mazes(stops=3, teleport_forced=False))
def test_the_greedy_plan_is_the_taught_one(algorithm, maze):
    assume(maze.ends)
    bonuses, waypoints, _ = oracle.items(maze)
    route, order = [maze.start], []
    while True:
        left, worth = waypoints - set(route), {cell: bonuses[cell] for cell in bonuses.keys() - set(route)}
        to_end = oracle.to_nearest_end(maze)
        extra = dict.fromkeys(left or maze.ends, 0) | (
            {} if left else {cell: worth[cell] + to_end[cell] for cell in worth}
        )
        h = {cell: min(oracle.heuristic(maze, cell, to) + extra[to] for to in extra) for cell in oracle.graph(maze)}
        expanded, leg = oracle.on_paper(maze, algorithm, route[-1], extra, h.get)
        order, route = order + expanded, leg and route + leg[1:]
        if not route or (route[-1] in maze.ends and waypoints <= set(route)):
            result = solve(maze, algorithm=algorithm, plan="greedy", trace=True)
            assert (result.order, result.path) == (order, route or [])
            return


def test_the_gap_of_the_greedy_plan_is_stated():
    assert solve(sketch("*...S.*..E"), plan="greedy").verdict == "Cost 17: 4 more than the cheapest"


def test_a_stranded_plan_is_not_a_maze_without_a_route():
    result = solve(sketch("*...Sa#a*E"), plan="greedy", teleport_one_way=True)
    assert result.verdict == "Gave up: the plan is stranded at (8, 0). A route of cost 12 exists"


def test_an_unreachable_waypoint_is_named_and_an_unreachable_bonus_ignored():
    assert solve(sketch("S.E#*")).verdict == "No route: the waypoint (4, 0) cannot be reached"
    assert solve(sketch("S.E#+")).cost == 2


def test_waypoints_that_exclude_each_other():
    result = solve(sketch("aSb#a*c#b*d#cEd"), teleport_one_way=True)
    assert (result.found, result.proven) == (False, True)
    assert "no order" in result.verdict


def test_an_item_on_a_forced_pad_is_refused_with_the_reason():
    with pytest.raises(MazeError, match=r"\(1, 0\) lies on a forced"):
        solve(replace(sketch("Sa.aE"), waypoints=[(1, 0)]), teleport_forced=True)
