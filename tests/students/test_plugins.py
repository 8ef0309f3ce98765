from pathlib import Path

import pytest

from maze_viz import load, solve
from maze_viz.students import grading, plugin
from tests.support.commands import FIXTURES, in_subprocess
from tests.support.mazes import sketch, sketch_file

GOOD = FIXTURES / "plugins" / "astar.py"
TEST = "if neighbour not in cost_so_far or g + cost < cost_so_far[neighbour]:"
PRIORITY = "g + cost + problem.heuristic(neighbour)"


def changed(old, new):
    source = GOOD.read_text("utf-8")
    assert old in source
    return sketch_file(source.replace(old, new), name="student.py")


def test_a_correct_search_passes(cli):
    done = cli("grade", GOOD, "--json")
    assert done.status == 0
    assert {"passed": True, "failure": None, "maze": None, "function": "search"}.items() <= done.json.items()


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        (TEST, "if neighbour not in cost_so_far:", "dearer route"),
        (PRIORITY, "problem.heuristic(neighbour)", "dearer route"),
        (PRIORITY, "g + cost + 2 * problem.heuristic(neighbour)", "dearer route"),
        ("g + cost", "g + 1", "dearer route"),
        ("route[::-1]", "route", "illegal move: the route begins at"),
        ("route[::-1]", "[problem.start, route[0]]", "illegal move: the route goes from"),
        ("route[::-1]", "route[:0:-1]", "illegal move: the route stops at"),
        ("problem.successors(cell)", "problem.successors(cell)[:1]", "missed route"),
        ("while frontier:", "while True:", "crash: student.py crashed at line 8: IndexError"),
        ("return None", "return True", "crash: student.py crashed: TypeError: search returned True"),
        (TEST, "if True:", "time-out"),
    ],
)
def test_a_classic_mistake_is_named_and_shrunk(cli, monkeypatch, old, new, failure):
    monkeypatch.setattr(grading, "SECONDS", 0.5 if failure == "time-out" else 60)
    done = cli("grade", changed(old, new), "--json")
    assert (done.status, done.json["passed"]) == (1, False)
    assert done.json["failure"].startswith(failure)
    maze = load(sketch_file(done.json["problem"]))
    if maze.kind == "maze":
        assert maze.width * maze.height <= 30
        assert sketch(*done.json["maze"].split()).grid == maze.grid
    else:
        assert len(maze.nodes) <= 5
    if failure == "dearer route":
        assert solve(maze, plugin="student.py").cost > solve(maze).cost


def test_what_is_expected_can_be_less(cli):
    counting_moves = changed("g + cost", "g + 1")
    assert cli("grade", counting_moves, "--expect", "fewest-moves").status == 0
    greedy = changed(PRIORITY, "problem.heuristic(neighbour)")
    assert "longer route" in cli("grade", greedy, "--expect", "fewest-moves").out
    assert cli("grade", greedy, "--expect", "any").status == 0


def test_a_file_that_does_not_load_fails_with_its_line(cli):
    assert "line 2: SyntaxError" in cli("grade", sketch_file("", "def search(:", name="a.py"), "--json").json["failure"]
    assert "line 2: SyntaxError" in cli("solve", sketch_file("SE"), "--plugin", "a.py").error
    nothing = cli("grade", sketch_file("x = 1", name="a.py"))
    assert nothing.status == 1 and nothing.out.startswith("Unmarked: a.py\n  note: defines neither")
    assert "no such file" in cli("grade", "b.py").error


def test_calls_to_successors_are_the_steps():
    result = solve(sketch("Sa#aE*", teleport_forced=True), plugin=GOOD, trace=True)
    assert (result.algorithm, result.cost) == ("plugin", 5)
    assert result.order == [(0, 0), (3, 0), (4, 0), (5, 0), (5, 0), (4, 0)]


def test_a_heuristic_is_used_by_the_built_in_searches(cli):
    maze = sketch("S9E", "...")
    hasty = sketch_file("def heuristic(cell, goal):", "    return 99 * (abs(cell[0] - goal[0]) + cell[1])", name="h.py")
    assert (solve(maze).cost, solve(maze, plugin=hasty).cost) == (4, 10)
    assert "dearer route" in cli("grade", hasty).out
    broken = sketch_file("def heuristic(cell, goal):", "    pass", name="h.py")
    assert "returned None" in solve(maze, plugin=broken).verdict


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("while True: print('x' * 1000)", "timed out at line 2"),
        ("10 ** 10 ** 10", "timed out"),
        ("while True: problem.successors(problem.start)", "still going after 20,400 expansions"),
        ("return search(problem)", "RecursionError"),
        ("input()", "EOFError"),
        ("raise SystemExit", "crashed at line 2: SystemExit"),
        ("import os; os._exit(0)", "ended without an answer"),
        ("problem.successors((9, 9))", "outside the maze"),
    ],
)
def test_a_misbehaving_search_s_fault_is_named(monkeypatch, body, verdict):
    monkeypatch.setattr(plugin, "SECONDS", 0.3 if verdict.startswith("timed") else 60)
    result = solve(sketch("SE"), plugin=sketch_file("def search(problem):", f"    {body}", name="a.py"))
    assert result.verdict.startswith("Time-out: a.py" if verdict.startswith(("timed", "still")) else "Crash: a.py")
    assert verdict in result.verdict


def test_printing_does_not_spoil_json():
    noisy = changed(
        "    while frontier:", "    print('hello')\n    __import__('os').write(1, b'raw')\n    while frontier:"
    )
    done = in_subprocess("solve", sketch_file("S.E"), "--plugin", noisy, "--json")
    assert (done.json["cost"], done.err) == (2, "note: student.py printed: hello\n")


def test_opening_a_maze_never_runs_code(cli):
    script = sketch_file("open('ran', 'w')", name="a.py")
    assert "unknown key 'plugin'" in cli("solve", sketch_file("maze-viz 1", "plugin: a.py", "grid:", "SE")).error
    with pytest.raises(ValueError, match="no dict or list of edges"):
        load(script)
    assert not Path("ran").exists()
