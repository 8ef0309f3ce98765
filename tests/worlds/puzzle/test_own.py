"""The user's own problems, in each spelling, and with the usual mistakes."""

import itertools
import random
from pathlib import Path
from types import SimpleNamespace

import networkx as nx
import pytest

from maze_viz import MazeError, solve
from maze_viz.api.options import as_world
from maze_viz.core.algorithms import ALGORITHMS, Promise
from maze_viz.errors import never_cancel
from maze_viz.explain.guarantee import guarantee
from maze_viz.worlds.kinds import complete_run
from tests.support.examples import TIMES

GENERAL = [name for name, row in ALGORITHMS.items() if row.is_general]


def spellings(space, start, goal, h):
    def moves(state):
        return [(onward, cost, f"to {min(onward)}") for _, onward, cost in space.out_edges(state, data="weight")]

    def cost(state, action, onward):
        return space[state][onward]["weight"]

    aima = {
        "initial": start,
        "actions": lambda state: [action for *_, action in moves(state)],
        "result": lambda state, action: frozenset([int(action[3:])]),
        "h": lambda node: h(node.state),
    }
    return [
        SimpleNamespace(start=start, is_goal=goal.__eq__, successors=moves, heuristic=h),
        SimpleNamespace(**aima, goal_test=goal.__eq__, path_cost=lambda so_far, *move: so_far + cost(*move)),
        SimpleNamespace(**aima, is_goal=goal.__eq__, action_cost=cost),
        SimpleNamespace(
            getStartState=lambda: start,
            isGoalState=goal.__eq__,
            getSuccessors=lambda state: [(onward, action, cost) for onward, cost, action in moves(state)],
        ),
    ]


@pytest.mark.parametrize("algorithm", GENERAL)
def test_each_spelling_agrees_with_networkx(algorithm):
    for seed in range(10 * TIMES):
        rng, space = random.Random(seed), nx.DiGraph()
        space.add_nodes_from(states := [frozenset([number]) for number in range(8)])
        for arc in itertools.product(states, repeat=2):
            if rng.random() < 0.25:
                space.add_edge(*arc, weight=rng.choice([0, 0.5, 1, 2, 7]))
        true = nx.shortest_path_length(space, target=states[-1], weight="weight")
        for problem in spellings(space, states[0], states[-1], lambda state, true=true: true.get(state, 0) / 2):
            result = solve(problem, algorithm=algorithm, cooling=0.9)
            assert (result.proven, result.optimum) == (True, true.get(states[0]))
            may_fail = ALGORITHMS[algorithm].promise is Promise.NOTHING
            assert result.found == (states[0] in true) or (may_fail and not result.found)
            if result.found:
                assert nx.path_weight(space, result.path, "weight") == result.cost
                assert result.actions == [f"to {min(state)}" for state in result.path[1:]]
                assert result.cost == result.optimum or algorithm not in ("ucs", "astar", "idastar", "rbfs", "dfbnb")


def problem_file(successors="return [(state + 1, 1)]", start="0", more="", name="problem"):
    lines = ["class Count:", f"    start = {start}", "    def is_goal(self, state): return state == 3"]
    Path("count.py").write_text(
        "\n".join([*lines, "    def successors(self, state):", f"        {successors}", more, f"{name} = Count()"])
    )
    return "count.py"


@pytest.mark.parametrize(
    ("mistake", "error"),
    [
        ({"successors": "return [(1 // state, 1)]"}, "count.py, line 5: ZeroDivisionError"),
        ({"successors": "return [(state + 1, 1)"}, "count.py, line 5: SyntaxError"),
        ({"more": "import nothing_of_this_name"}, "count.py, line 6: ModuleNotFoundError"),
        ({"more": "raise SystemExit(4)"}, "count.py, line 6: SystemExit"),
        ({"successors": "return [([state], 1)]"}, "the state [0] cannot be hashed"),
        ({"start": "[0, 0]"}, "the start [0, 0] cannot be hashed"),
        ({"successors": "return [(state + 1, -2)]"}, "the cost -2 from 0 to 1 is negative"),
        ({"successors": "return [(state + 1, float('nan'))]"}, "is not finite"),
        ({"successors": "return [state + 1]"}, "give (state, cost)"),
        ({"successors": "return [(state + 1, 'up', 1)]"}, "give (state, cost)"),
        ({"successors": "return [(1, 2)]", "start": "(0, 0)"}, "without its cost"),
        ({"successors": "pass"}, "successors gives None"),
        ({"successors": "while True: yield state, 1"}, "successors does not end"),
        ({"successors": "while True: state += 1"}, "count.py, line 5: successors does not end"),
        ({"more": "    def heuristic(self, state): pass"}, "the heuristic gives None"),
        ({"more": "    def heuristic(self, state): return -1"}, "the heuristic gives -1"),
        ({"successors": "return [(object(), 1)]"}, "give it __eq__ and __hash__"),
        ({"successors": "return {0: [(3, 2), (1, 3)], 1: [(3, -5)]}[state]"}, "the cost -5 from 1 to 3 is negative"),
        ({"name": "problme"}, "nothing is named problem; did you mean 'problme'?"),
        ({"more": "del Count.is_goal"}, "Count is no problem; it has no is_goal"),
    ],
)
def test_a_mistake_gets_one_clear_line(cli, monkeypatch, mistake, error):
    monkeypatch.setattr("maze_viz.worlds.puzzle.guard.SECONDS", 1)
    assert error in cli("solve", "--problem", problem_file(**mistake)).error


def test_each_command_takes_a_problem_and_its_printing_spoils_nothing(cli):
    where = (
        problem_file("print('at', state); return [(state + 1, 2, 'up')]", more="print('hello')", name="mine") + ":mine"
    )
    row = cli("solve", "--problem", where, "--json", "--trace").json
    assert (row["mode"], row["cost"], row["actions"]) == ("problem", 6, ["up"] * 3)
    assert row["path"] == row["order"] == ["0", "1", "2", "3"]
    assert [row["cost"] for row in cli("compare", "--problem", where, "--json").rows] == [6] * 5
    assert cli("record", "--problem", where, "-o", "run.png").out.endswith("Wrote run.png: 1 frame\n")
    assert "too many for a graph" in cli("convert", "--problem", where, "all.graph").err


def test_a_file_of_code_never_runs_by_being_opened(cli):
    problem_file(more="open('ran', 'w').close()")
    assert all(
        cli(*command).status == 2 for command in (["solve", "count.py"], ["check", "count.py"], ["compare", "."])
    )
    assert "give it with --problem" in cli("solve", "count.py").error
    assert not Path("ran").exists()


def test_two_states_may_have_one_name_and_two_moves_one_end():
    moves = {0: [(1, 5, "dear"), (1, 2, "cheap"), (1, 2, "as cheap")], 1: [(2, 1, "on")], 2: []}
    result = solve(
        SimpleNamespace(start=0, is_goal=(2).__eq__, successors=moves.get, name=lambda state: "x"), algorithm="dfs"
    )
    assert (result.path, result.cost, result.actions) == ([0, 1, 2], 3, ["cheap", "on"])


def test_a_fault_that_only_the_audit_meets_leaves_h_unchecked():
    problem = SimpleNamespace(start=0, is_goal=bool, successors={0: [(1, 1)]}.__getitem__, h=lambda state: 0)
    run = complete_run(as_world(problem))
    assert run.verdict.text == "Cost 1: the cheapest possible"
    assert (
        "not checked, because of an error: in successors: KeyError: 1" in guarantee(run, run.audit(never_cancel)).detail
    )


def test_a_board_kept_as_a_large_number_is_not_taken_for_an_endless_descent():
    board = 1 << 1024
    problem = SimpleNamespace(start=board, is_goal=(board + 3).__eq__, successors=lambda state: [(state + 1, 1)])
    assert solve(problem, algorithm="bfs").verdict == "Cost 3: the cheapest possible"


def test_a_set_is_named_in_order():
    world = as_world(
        SimpleNamespace(start=(frozenset(["wolf", "goat", "cabbage"]), "left"), is_goal=bool, successors=list)
    )
    assert world.name(world.problem.start) == "({cabbage, goat, wolf}, left)"


def test_what_is_no_problem_is_refused():
    with pytest.raises(MazeError, match="needs start, is_goal and successors"):
        solve(object())
