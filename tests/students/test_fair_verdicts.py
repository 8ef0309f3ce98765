"""Nothing wrong passes, nothing right fails, and a row names only the checks that were made."""

import csv
import re
from pathlib import Path

import pytest

from maze_viz.students import grading
from tests.support.commands import FIXTURES
from tests.support.examples import TIMES
from tests.support.mazes import sketch_file
from tests.support.submissions import CHEAPER, EARLY, ONCE, RECURSIVE, WHOLE_ROUTE, best_first, on_a_grid

MORE = FIXTURES / "students" / "more"
HEURISTIC = "def heuristic(a, b):\n    return abs(a[0] - b[0]) + abs(a[1] - b[1])\n"
BFS = best_first("bfs").replace("def search", "def bfs")
GRID_BFS = on_a_grid().replace("shortest_path", "bfs")
GRID_STACK = GRID_BFS.replace("for route in queue:", "while queue and (route := queue.pop()):")
OWN_H = "abs(child[0] - problem.goal[0]) + abs(child[1] - problem.goal[1])"


def verdicts(rows):
    return [(row["function"], row["verdict"]) for row in rows]


def starting_with(statement, source):
    """The source with a statement at the top of its function."""
    return re.sub(r"(def \w+\(.*\):\n)", rf"\1    {statement}\n", source, count=1)


@pytest.fixture
def small():
    """Flags for one small maze with a route, and one without."""
    return "--on", sketch_file("S.#.", "#...", "..#E", name="a.txt"), "--on", sketch_file("S.#E", name="b.txt")


@pytest.mark.parametrize(
    "case",
    list(csv.DictReader((MORE / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")),
    ids=lambda case: case["file"],
)
@pytest.mark.parametrize("seed", range(TIMES))
def test_a_shape_gets_its_right_verdict(cli, case, seed):
    rows = cli("grade", MORE / case["file"], *case["options"].split(), "--seed", seed, "--json").rows
    assert [row["verdict"] for row in rows] == [f"{verdict}ed" for verdict in case["verdicts"].split()]


@pytest.mark.parametrize(
    ("search", "name"),
    [
        ("class AStar:\n    def search(self, here, there):\n        pass", "AStar.search"),
        ("class AStar:\n    def run(self):\n        pass", "AStar.run"),
        ("class Robot:\n    def go(self):\n        pass", None),
        ("def go(grid, here, there):\n    pass", None),
        ("def main():\n    def astar(problem):\n        pass", None),
        ("async def astar(problem):\n    pass", "astar"),
        ("astar = lambda problem: None", "astar"),
        ("if __name__ == '__main__':\n    def a_star(problem):\n        pass", "a_star"),
        ("frontier = []\nwhile frontier:\n    pass", None),
        ("from mine import astar", None),
    ],
)
def test_a_heuristic_earns_no_pass_for_the_search_beside_it(graded, search, name):
    (row,) = graded(HEURISTIC + search)
    assert row["verdict"] == "unmarked" and (row["function"] == name or row["notes"][0].startswith(f"{name}("))


def test_a_heuristic_is_marked_when_it_is_the_work(graded, small):
    more = "def euclidean(a, b):\n    return 0\nif __name__ == '__main__':\n    print(heuristic((0, 0), (1, 1)))"
    assert verdicts(graded(HEURISTIC + more, *small)) == [("heuristic", "passed")]
    assert verdicts(graded(HEURISTIC, "--as", "astar")) == [(None, "unmarked")]
    assert verdicts(graded(HEURISTIC + "class AStar: pass", "--function", "heuristic", *small)) == [
        ("heuristic", "passed")
    ]


def test_a_search_that_cannot_be_run_has_its_row_beside_one_that_can(graded, small):
    others = "class Solver:\n    def ucs(self): pass\ndef dfs_mine(a, b, c, d): pass\ndef test_bfs(): pass"
    others += "\ndef animate_bfs(problem, screen): bfs(problem)"
    assert verdicts(graded(BFS + others, *small)) == [
        ("bfs", "passed"),
        ("Solver.ucs", "unmarked"),
        ("dfs_mine", "unmarked"),
    ]
    wrapped = BFS.replace("bfs", "_go") + "class S:\n    def solve(self, p): return _go(p)\n"
    assert verdicts(graded(wrapped + "def bfs(problem): return S().solve(problem)", *small)) == [("bfs", "passed")]


@pytest.mark.parametrize(
    ("name", "argument", "flags"),
    [
        ("bfs", "bonus_points", ()),
        ("bfs_mine", "rewards", ()),
        ("astar", "teleports", ()),
        ("solve", "bonus_points", ("--as", "bfs")),
        ("solve", "bonus_points", ("--expect", "fewest-moves")),
        ("solve", "bonus_points", ("--expect", "fewest-moves", "--mode", "bonus")),
        ("bfs", "bonus_points", ("--mode", "normal")),
    ],
)
def test_an_argument_for_items_switches_off_no_check(graded, name, argument, flags):
    source = GRID_STACK.replace("bfs(maze, start, end)", f"{name}(maze, start, end, {argument})")
    assert re.match("longer route|dearer route", graded(source, *flags)[0]["failure"])


def test_a_named_search_that_takes_items_is_checked_with_and_without_them(graded):
    (row,) = graded(GRID_BFS.replace("end)", "end, bonus_points)", 1))
    assert row["passed"] and row["routes"] > 50
    assert row["checked"].startswith("without items, its routes are legal and of the fewest moves, and each expansion")
    assert "; its routes through the items" in row["checked"]
    assert "leaves out the waypoint" in graded(GRID_BFS.replace("end)", "end, waypoints)", 1))[0]["failure"]


def test_a_plain_search_is_not_failed_for_calling_its_problem_a_maze(graded):
    (row,) = graded(best_first("ucs").replace("search", "solve").replace("problem", "maze"))
    assert (row["verdict"], row["checked"]) == ("passed", "its routes are legal and the cheapest")


@pytest.mark.parametrize(
    ("source", "flags", "unclaimed"),
    [
        (starting_with("maze = [row[:] for row in maze]", GRID_BFS), ("--as", "dfs"), "expansion"),
        (GRID_BFS, ("--course", "cs188"), "order"),
        (best_first("ucs"), ("--course", "cs188"), "order"),
        (best_first("ucs").replace("problem.heuristic(child)", OWN_H), ("--as", "astar"), "expansion"),
        (WHOLE_ROUTE.format(stops="maze.waypoints"), ("--mode", "bonus", "--as", "dfs"), "expansion"),
        (WHOLE_ROUTE.format(stops="maze.waypoints"), ("--mode", "intermediate", "--expect", "fewest-moves"), "fewest"),
    ],
    ids=["grid", "grid, course", "unnamed", "own heuristic", "whole", "waypoints"],
)
def test_a_check_that_was_asked_for_and_not_made_is_no_pass(graded, source, flags, unclaimed):
    (row,) = graded(source, *flags)
    assert row["verdict"] == "unmarked" and "could not be checked" in row["notes"][0]
    assert "legal" in row["checked"] and unclaimed not in row["checked"]


def test_a_heuristic_of_its_own_excuses_only_what_it_can_spoil(graded):
    right, wrong = (best_first("astar", **each).replace("problem.heuristic(child)", OWN_H) for each in ({}, EARLY))
    (row,) = graded(right)
    assert row["passed"] and re.search(r"the cheapest on \d+ of the problems$", row["checked"])
    assert "dearer route" in graded(wrong)[0]["failure"]


@pytest.mark.parametrize("repeats", [{}, CHEAPER, {"skip": "False"}], ids=["closed", "reopens", "tree"])
def test_the_order_of_a_star_is_checked_under_an_inconsistent_h(graded, repeats):
    edges = ("S -> A: 1", "S -> B: 4", "A -> B: 1", "B -> C: 6", "S -> D: 9", "C -> G: 9", "D -> G: 20")
    graph = sketch_file("start: S", "goal: G", *edges, "h(A) = 4", name="reopens.graph")
    (row,) = graded(best_first("astar", **repeats), "--as", "astar", "--on", graph)
    assert row["passed"] and "each expansion" in row["checked"] and "cheapest" not in row["checked"]


def test_an_inconsistent_h_does_not_excuse_a_search_that_needs_none(graded):
    early = best_first("ucs", **EARLY)
    graph = sketch_file("start: S", "goal: G", "S -> G: 9", "S -> A: 1", "A -> G: 1", "h(A) = 5", name="a.graph")
    assert "dearer route" in graded(early, "--as", "ucs", "--on", graph)[0]["failure"]


def test_testing_the_goal_first_does_not_hide_the_order(graded):
    source = starting_with("assert problem.is_goal(problem.goal)", best_first("bfs"))
    assert "wrong order" in graded(source, "--as", "dfs")[0]["failure"]


def test_a_search_that_was_not_tried_on_everything_does_not_pass(graded, monkeypatch):
    monkeypatch.setattr(grading, "SECONDS_IN_ALL", 0)
    (row,) = graded(best_first("ucs", **EARLY))
    assert row["verdict"] == "unmarked" and "too slow" in row["notes"][0]


def test_a_search_that_hangs_only_on_large_problems_does_not_pass(graded, monkeypatch):
    monkeypatch.setattr(grading, "SECONDS", 1)
    (row,) = graded(starting_with("while getattr(problem, 'width', 0) > 25: pass", BFS))
    assert row["verdict"] == "unmarked" and "on 600 states it ended in a time-out" in row["notes"][0]


def test_a_search_that_tries_every_path_is_said_to_be_checked_on_small_problems(graded):
    (row,) = graded(best_first("ucs", keep="child not in route", skip="False"))
    assert row["passed"] and re.search(r"but only below \d+ states", row["checked"])


@pytest.mark.parametrize(
    ("source", "algorithm"),
    [
        (RECURSIVE, "dfs"),
        (best_first("dfs"), "dfs"),
        (best_first("bfs", **ONCE, children="problem.successors(state)[::-1]"), "bfs"),
    ],
    ids=["recursive", "first child first", "bfs"],
)
def test_berkeley_accepts_successors_either_way_round(graded, source, algorithm):
    (row,) = graded(source, "--as", algorithm, "--course", "cs188")
    assert (row["failure"], row["passed"]) == (None, True) and "either way round" in row["checked"]


@pytest.mark.parametrize(
    "ending",
    [
        "raise ValueError('no route')",
        "assert False",
        "exit()",
        "__import__('sys').exit('no route')",
        "__import__('os')._exit(1)",
        "return float('inf')",
    ],
)
@pytest.mark.parametrize("source", [BFS, GRID_BFS], ids=["problem", "grid"])
def test_any_way_of_saying_that_there_is_no_route_is_right_only_if_there_is_none(graded, small, source, ending):
    assert verdicts(graded(f"{source}    {ending}\n", *small)) == [("bfs", "passed")]
    assert verdicts(graded(starting_with(ending, source), *small)) == [("bfs", "failed")]


def test_a_slow_machine_finds_the_same_layout(graded, small):
    """The wait is longer than a quick trial would allow. It is at the top level too, which is run for each trial."""
    wait = "__import__('threading').Event().wait(0.35)"
    (row,) = graded(f"{wait}\n" + starting_with(wait, on_a_grid(names="column, row")), *small)
    assert row["passed"] and "cells as (x, y)" in row["notes"][0]


def test_pauses_for_an_animation_take_no_time(graded, small):
    assert verdicts(graded("from time import sleep\n" + starting_with("sleep(3600)", BFS), *small)) == [
        ("bfs", "passed")
    ]


def test_a_helper_that_keeps_its_sets_is_loaded_afresh_too(cli):
    Path("class/a").mkdir(parents=True)
    sketch_file("seen = set()", name="class/a/memory.py")
    sketch_file("import memory", RECURSIVE.replace("seen=set()", "seen=memory.seen"), name="class/a/main.py")
    assert verdicts(cli("grade", "class", "--as", "dfs", "--json").rows) == [("search", "passed")]


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (BFS.replace("problem.start", "problem.initial"), "no attribute 'initial'"),
        ("def solve(maze):\n    return maze[0]", "another kind of argument"),
        (on_a_grid(is_floor="maze[row][column] != 'W'"), "none of the kinds of grid"),
        (on_a_grid(is_floor="maze[row][column].is_open"), "none of the kinds of grid"),
        (on_a_grid(answer="len(route) - 1"), "it returned 1, which cannot be read"),
        (on_a_grid(answer="'R' * len(route)"), "cannot be read as a route"),
        (on_a_grid(answer="['right'] * len(route)"), "cannot be read as a route"),
        (on_a_grid(answer="dict(zip(route[1:], route)), {}"), "cannot be read as a route"),
        (on_a_grid(answer="print(route)"), "may print its route"),
        ("ROWS = 5\n" + GRID_BFS.replace("len(maze) ", "ROWS "), "reads the global ROWS"),
        ("n = 0\n" + GRID_BFS.replace("len(maze) ", "n ") + "n = int(input())", "reads the global n"),
        (starting_with("input('Press Enter')", BFS), "waits for input"),
        (starting_with("open('settings.txt')", BFS), "needs a file"),
        ("input()\nfrom helpers import *\n" + starting_with("prepare()", BFS), "needs the module 'helpers'"),
        ("LIMIT = int(input())\n" + starting_with("LIMIT", BFS), "what was skipped when line 1 failed"),
        (starting_with("LIMIT", BFS) + "if __name__ == '__main__':\n    LIMIT = 9", "needs LIMIT"),
        (starting_with("LIMIT", BFS) + "def main():\n    global LIMIT\n    LIMIT = 9", "needs LIMIT"),
        (BFS + "print 'done'", "Python 2"),
        (BFS + "import os\nos._exit(0)", "top level did not finish"),
        ("def heuristic(a, b):\n    return abs(a.x - b.x)", "two (x, y) cells"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_where_the_fault_may_be_ours_there_is_no_verdict(graded, source, why):
    (row,) = graded(source)
    assert (row["verdict"], row["failure"]) == ("unmarked", None) and why in row["notes"][0]


@pytest.mark.parametrize(
    ("source", "failure"),
    [
        ("import no_such_plotter\n" + BFS.replace("closed.add", "closd.add"), "NameError"),
        (on_a_grid(is_floor="True"), "no legal move"),
        (on_a_grid(answer="None"), "missed route"),
        (on_a_grid(is_floor="maze[row][column] != 'x'", answer="route[::2]"), "illegal move"),
        (GRID_BFS.replace(" and cell not in seen", ""), "still going after reading cells"),
    ],
    ids=["a typo", "ignores walls", "never answers", "jumps", "never ends"],
)
def test_where_the_fault_is_plainly_theirs_it_fails(graded, source, failure):
    assert failure in graded(source)[0]["failure"]
