"""The plan `states`: one search over (cell, items left)."""

import math
import re
from dataclasses import replace

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from maze_viz import load, save, solve
from maze_viz.core.settings import STATE_HEURISTICS
from maze_viz.core.timeline.notes import wait_for
from maze_viz.errors import never_cancel
from maze_viz.explain.guarantee import guarantee
from maze_viz.worlds.maze.runs import item_heuristics, states
from maze_viz.worlds.maze.runs.item_heuristics import make_heuristic
from maze_viz.worlds.maze.runs.item_problem import ItemProblem
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.rival import Rival
from tests.support import oracle
from tests.support.commands import MAPS, SAMPLES, needs_samples
from tests.support.examples import examples
from tests.support.mazes import mazes, sketch, sketch_file

with_items = (
    st.sampled_from(["bonus", "intermediate", "mixed", "mixed"])
    .flatmap(lambda mode: mazes(stops=3, largest=6, mode=mode, plan="states"))
    .filter(lambda maze: maze.has_stops)
)


def state_graph(maze):
    """Every state that can be reached, as (cell, items left). Finishing leads to 'goal'."""
    bonuses, waypoints, _ = oracle.items(maze)
    first, graph = (maze.start, frozenset({*bonuses, *waypoints} - {maze.start})), nx.DiGraph()
    graph.add_nodes_from([first, "goal"])
    waiting = [first]
    while waiting:
        cell, left = state = waiting.pop()
        if cell in (maze.ends or waypoints) and not left & waypoints:
            graph.add_edge(state, "goal", weight=-sum(bonuses[each] for each in left))
        for to, cost in oracle.moves(maze, cell).items():
            waiting += [(to, left - {to})] * ((to, left - {to}) not in graph)
            graph.add_edge(state, (to, left - {to}), weight=cost)
    return graph, first


@pytest.mark.parametrize(
    ("algorithm", "heuristic"),
    [("ucs", None), *((name, each) for name in ("astar", "bidirectional-astar") for each in STATE_HEURISTICS)],
)
@examples(120)
@given(with_items)
def test_the_optimal_searches_equal_brute_force(algorithm, heuristic, maze):
    result = solve(maze, algorithm=algorithm, state_heuristic=heuristic)
    assert result.cost == pytest.approx(oracle.optimum(maze))
    assert not result.found or oracle.price(maze, result.path) == pytest.approx(result.cost)


@pytest.mark.parametrize("algorithm", ["bfs", "bidirectional-bfs", "iddfs"])
@given(with_items)
def test_breadth_first_search_takes_the_fewest_moves_whatever_the_bonuses(algorithm, maze):
    assume(not maze.settings.teleport_forced)
    (graph, first), result = state_graph(maze), solve(maze, algorithm=algorithm)
    assert len(result.path) == (nx.shortest_path_length(graph, first, "goal") if result.found else 0)
    assert result.found == nx.has_path(graph, first, "goal")


@pytest.mark.parametrize("heuristic", STATE_HEURISTICS)
@given(with_items, st.sampled_from(["chain", "ignore"]))
def test_each_heuristic_and_its_audit_agree_with_networkx(heuristic, maze, through_teleports):
    run = MazeRun(maze.using(state_heuristic=heuristic, teleport_heuristic=through_teleports), None)
    estimate, graph = wait_for(make_heuristic(heuristic, run.task, run.item_states), lambda: None), state_graph(maze)[0]
    true = nx.single_source_dijkstra_path_length(graph.reverse(), "goal")

    def h(state):
        if state == "goal":
            return 0
        return estimate.to_goal(
            run.graph.index(state[0]), sum(map(run.item_states.bit.get, run.graph.indices(state[1])))
        )

    admissible = all(h(state) <= cost + 1e-7 for state, cost in true.items())
    consistent = all(h(a) <= cost + h(b) + 1e-7 for a, b, cost in graph.edges(data="weight"))
    assert (run.audit(never_cancel).admissible, run.audit(never_cancel).consistent) == (admissible, consistent)
    assert consistent or (heuristic, through_teleports) == ("simple", "ignore")


@given(with_items)
def test_predecessors_are_the_successors_turned_round(maze):
    run = MazeRun(maze, None)
    problem = ItemProblem(run.task, run.item_states, item_heuristics.Zero())
    forward = {(a, b, cost) for a, _ in enumerate(problem.states.pairs) for b, cost in problem.successors(a)}
    reachable = len(run.item_states.pairs)
    assert {(a, b, cost) for b in range(reachable) for a, cost in problem.predecessors(b) if a < reachable} == forward


def test_the_strong_heuristic_by_hand():
    def at_start(*rows, **changes):
        run = MazeRun.complete(replace(sketch(*rows, plan="states"), **changes))
        return run.timeline.h.data[0]

    assert at_start("*.S..*...E") == 2 + 5 + 4  # The nearest, the tree, and the way on to the end.
    # Taking none costs 2 + 13, the near one 4 + 3, and both 12.
    assert at_start(".....S.E", bonuses=(((4, 0), -10), ((0, 0), -3))) == 7


@needs_samples
@pytest.mark.parametrize(
    "path",
    [
        *(SAMPLES / "hcmus" / f"dotrann__level_{name}.txt" for name in ("2_input2", "2_input3", "3_input2")),
        SAMPLES / "other" / "berkeley__trickySearch.lay",
        MAPS / "bonus-orchard.maze",
    ],
    ids=lambda path: path.stem,
)
def test_the_strong_heuristic_needs_few_expansions(path):
    result = solve(load(path), plan="states")
    assert result.cost == result.optimum
    assert result.expanded < 3000


def test_json_holds_cells_and_the_usual_cost(cli):
    done = cli("solve", sketch_file("+S.E"), "--plan", "states", "--json", "--trace").json
    assert (done["cost"], done["path"]) == (-1, [[1, 0], [0, 0], [1, 0], [2, 0], [3, 0]])
    assert done["order"] == [*done["path"], [3, 0]]  # The last is the state after finishing.


def test_past_its_limit_it_says_how_large_the_space_is_and_points_to_the_solver(monkeypatch):
    monkeypatch.setattr(states, "MOST_STATES", 50)
    verdict = solve(maze := sketch("*.*.*", "..S..", "*.*.E"), algorithm="bfs", plan="states").verdict
    assert verdict.startswith("Gave up: it passed 50 states; 15 cells × 2^5 sets of items make up to 480. The solver")
    assert verdict.endswith(f"A route of cost {oracle.optimum(maze)} exists")


@pytest.mark.parametrize("limit", ["MOST_DISTANCES", "MOST_TREE_EDGES"])
def test_a_heuristic_that_would_take_too_long_gives_up_too(monkeypatch, limit):
    monkeypatch.setattr(item_heuristics, limit, 3)
    assert re.match("Gave up: .* The solver", solve(sketch("*.*.*", "..S..", "*.*.E"), plan="states").verdict)


def test_past_its_budget_the_audit_says_not_checked(monkeypatch):
    monkeypatch.setattr("maze_viz.core.audit.MOST_STATES_AUDITED", 5)
    run = MazeRun.complete(sketch("*.S.*E", plan="states"))
    card = guarantee(run, run.audit(never_cancel))
    assert (card.headline, card.cheapest, card.checks) == ("Heuristic not checked", None, ())


def test_an_unreachable_waypoint_has_an_infinite_h_and_no_route():
    run = MazeRun.complete(sketch("S.E#*", plan="states"))
    assert (run.timeline.h.data[0], run.verdict.text) == (math.inf, "No route: the waypoint (4, 0) cannot be reached")


def test_a_method_that_needs_the_grid_says_that_the_plan_does_not_apply():
    result = solve(sketch("*S.E"), algorithm="righthand", plan="states")
    assert result.warnings == ["--plan states does not apply to Right hand, so the greedy plan is used"]
    assert result.path == solve(sketch("*S.E"), algorithm="righthand", plan="greedy").path


def test_the_heuristics_can_race():
    maze = load(MAPS / "lessons" / "15-the-state-space.maze").using(state_heuristic="strong")
    runs = [Rival.named(name).run(maze, None) for name in ("astar", "astar:simple", "astar:zero", "astar:euclidean")]
    assert [run.maze.settings.item_heuristic for run in runs] == ["strong", "simple", "zero", "simple"]
    assert len({run.finish().cost for run in runs}) == 1
    assert runs[0].timeline.length < runs[1].timeline.length < runs[2].timeline.length
    assert solve(sketch("*.S.*E"), plan="states", heuristic="zero")._run.timeline.h.data.max() == 0


@pytest.mark.parametrize("changes", [{"plan": "states"}, {"state_heuristic": "simple"}])
def test_it_is_saved_in_the_current_version(scratch, changes):
    save(maze := sketch("*SE", **changes), "m.maze")
    assert (scratch / "m.maze").read_text("utf-8").startswith("maze-viz 3\n")
    assert load("m.maze") == maze


def test_a_state_is_named_by_its_cell_and_items():
    run = MazeRun(sketch("S" + "*" * 30 + "E", plan="states"), None)
    names = [run.item_states.set_name(left) for left in (0, 0b101, 0b1111011, 2**30 - 1, 0b10101010101)]
    assert names == ["{}", "{a, c}", "{a, b, d–g}", "{a–d2}", "{a, c, e, g, …}"]
