"""Verdicts: right code passes in all its variants, and each classic mistake is caught."""

import base64
import csv
import html
import io
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from maze_viz import load, solve
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.method import Method
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.scene import Display
from maze_viz.draw.theme import find_theme
from maze_viz.students.plugin import Plugin
from maze_viz.worlds.kinds import complete_run
from tests.support.commands import FIXTURES, MARKUP
from tests.support.examples import TIMES
from tests.support.graphs import EXAM
from tests.support.mazes import sketch, sketch_file
from tests.support.submissions import CHEAPER, EARLY, ONCE, RECURSIVE, WHOLE_ROUTE, best_first, on_a_grid

CASES = FIXTURES / "students"


@pytest.mark.parametrize("seed", range(TIMES))
@pytest.mark.parametrize(
    "case",
    list(csv.DictReader((CASES / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")),
    ids=lambda case: case["file"],
)
def test_the_cases(cli, case, seed):
    done = cli("grade", CASES / case["file"], *case["options"].split(), "--seed", seed, "--json")
    assert ["pass" if row["passed"] else "fail" for row in done.rows] == case["verdicts"].split()
    assert done.status == ("fail" in case["verdicts"])
    assert all(row["function"] != "heuristic" and "routes are legal" in row["checked"] for row in done.rows)


RIGHT = [
    ("dfs", {"tie": "-next(count)"}),
    ("dfs", {**ONCE, **EARLY}),
    ("dfs", {"keep": "child not in route", "skip": "False"}),
    ("bfs", {**ONCE, **EARLY, "children": "problem.successors(state)[::-1]"}),
    ("bfs", {"when_taken": "problem.successors(state) is not None and problem.is_goal(state)"}),
    ("ucs", {**CHEAPER, "tie": "child"}),
    ("gbfs", {**ONCE, **EARLY}),
    ("gbfs", {"tie": "new_g"}),
    ("astar", {**CHEAPER, "tie": "(-new_g, child)"}),
    ("astar", {"keep": "child not in closed", "tie": "-next(count)"}),
]
WRONG = [
    ("dfs", {"priority": "depth"}, "wrong order: at step 3 it expanded"),
    ("dfs", {"priority": "h"}, "wrong order"),
    ("dfs", {"skip": "False"}, "time-out"),
    ("bfs", {"priority": "-depth"}, "wrong order|longer route"),
    ("bfs", {"priority": "new_g"}, "wrong order|longer route"),
    ("ucs", {"priority": "cost"}, "wrong order|dearer route"),
    ("ucs", {"priority": "new_g + h"}, r"with g = \d+ while \(\d, \d\) waited with g = \d+"),
    ("gbfs", {"priority": "new_g + h"}, "with h = "),
    ("astar", {"priority": "new_g + 1.02 * h"}, "wrong order|dearer route"),
    ("astar", {"priority": "new_g + 0.9 * h"}, "with f = "),
    ("astar", {"priority": "new_g + problem.heuristic(state)"}, "with f = "),
    ("astar", ONCE, "wrong order|dearer route"),
    ("astar", EARLY, "dearer route"),
]


@pytest.mark.parametrize(("algorithm", "variant"), RIGHT)
def test_a_right_variant_passes(graded, algorithm, variant):
    (row,) = graded(best_first(algorithm, **variant), "--as", algorithm)
    assert (row["failure"], row["passed"]) == (None, True)
    assert row["problems"] > 200 and "each expansion" in row["checked"]


@pytest.mark.parametrize(("algorithm", "mistake", "failure"), WRONG)
def test_a_classic_mistake_is_caught_on_a_small_problem(graded, algorithm, mistake, failure):
    (row,) = graded(best_first(algorithm, **mistake), "--as", algorithm)
    assert re.search(failure, row["failure"])
    world = load(sketch_file(row["problem"]))
    assert len(world.nodes) <= 5 if world.kind == "graph" else world.width * world.height <= 16


@pytest.mark.parametrize(
    ("course", "algorithm", "right", "wrong"),
    [
        ("cs188", "dfs", {"tie": "-next(count)"}, {**ONCE, "tie": "-next(count)"}),
        ("cs188", "astar", {"skip": "best.get((state, 0), 1e18) <= g or best.update({(state, 0): g})"}, {}),
        ("aima4", "bfs", {**ONCE, **EARLY}, ONCE),
    ],
)
def test_a_course_asks_for_its_exact_order(graded, course, algorithm, right, wrong):
    flags = "--as", algorithm, "--course", course
    assert graded(best_first(algorithm, **right), *flags)[0]["failure"] is None
    assert re.search("where .* (expands|stops)|dearer", graded(best_first(algorithm, **wrong), *flags)[0]["failure"])


def test_code_that_is_right_for_one_call_passes(graded):
    (row,) = graded(RECURSIVE, "--as", "dfs")
    assert row["passed"] and "run afresh" in row["notes"][-1]


def test_what_fails_at_the_top_level_is_skipped_and_said(graded):
    (row,) = graded("import no_such_plotter\n" + best_first("ucs") + "size = int(input())\nraise SystemExit")
    assert row["passed"] and "line 1 failed with ModuleNotFoundError" in row["notes"][0]


def test_berkeley_s_spelling_with_the_course_s_modules(graded):
    Path("course").mkdir()
    sketch_file("def first(choices):", "    return choices[0]", name="course/util.py")
    source = """import util
def tinyMazeSearch(problem):
    return ["South"]
def depthFirstSearch(problem):
    return [util.first(problem.getSuccessors(problem.getStartState()) or [(0, "Up")])[1]] * 9
dfs = depthFirstSearch
"""
    (row,) = graded(source, "--with", "course", "--function", "dfs")
    assert row["function"] == "depthFirstSearch" and re.match(
        "illegal move: the action '.*' is not possible", row["failure"]
    )
    assert [(row["verdict"], *row["notes"]) for row in graded(source)] == [
        ("unmarked", "it needs the module 'util'; install it, or give --with DIR")
    ]


@pytest.mark.parametrize(
    ("changes", "note"),
    [
        ({"names": "column, row", "answer": "route, len(route)"}, "cells as (x, y) and 1 as wall"),
        ({"is_floor": "maze[row][column] == 1", "answer": "list(seen), [list(cell) for cell in route]"}, "0 as wall"),
        ({"is_floor": "maze[row, column] == 0"}, "NumPy"),
    ],
)
def test_a_trial_shows_how_a_grid_function_wants_its_maze(graded, changes, note):
    (row,) = graded(on_a_grid(**changes))
    assert (row["failure"], row["passed"]) == (None, True) and note in row["notes"][0]


def test_a_flag_overrides_the_trial(graded):
    assert not graded(on_a_grid(names="column, row"), "--cells", "row-column")[0]["passed"]


def test_a_grid_function_is_animated_by_the_cells_that_it_reads():
    result = solve(sketch("S#E", "..."), plugin=sketch_file(on_a_grid(), name="a.py"), trace=True)
    assert (result.cost, list(dict.fromkeys(result.order))) == (4, [(0, 1), (1, 1), (0, 0), (2, 1), (2, 0)])


def test_a_read_cell_is_not_said_to_be_expanded_and_its_cost_counts_from_the_start():
    plugin = Plugin(sketch_file(on_a_grid(), name="a.py"))
    animation = SearchAnimation([complete_run(sketch("S#E", "..."), Method(plugin))])
    plugin.close()
    for step in (1, 2):
        scene = animation.scene(step, Display(narration=True, tree=True))
        assert scene.narration == f"The code reads ({step - 1}, 1)."
        assert scene.panes[0].counters == [(str(step), "steps"), (str(step), "cost so far")]
        assert [key.label for key in scene.legend[:3]] == ["Reading", "Not read yet", "Read"]
        FramePainter((1280, 720), find_theme("dark")).draw(scene)


def test_solve_counts_a_grid_function_s_steps_and_no_expansions(cli):
    done = cli("solve", sketch_file("S#E", "..."), "--plugin", sketch_file(on_a_grid(), name="a.py"))
    assert done.out.endswith(" steps)\n") and "expanded" not in done.out


def test_a_search_that_cannot_be_called_is_never_passed(graded):
    source = "def heuristic(a, b):\n    return 0\ndef astar(graph, queue, start, goal):\n    pass\n"
    (row,) = graded(source)
    assert row["verdict"] == "unmarked" and "astar(graph, queue, start, goal) takes neither" in row["notes"][0]
    rows = graded(source + best_first("ucs"))
    assert [(row["function"], row["verdict"]) for row in rows] == [("astar", "unmarked"), ("search", "passed")]


def test_whole_routes_are_checked_and_scored_against_the_optimum(graded):
    in_order = WHOLE_ROUTE.format(stops="maze.waypoints")
    maze = sketch_file("*.S..*.E*", name="line.txt")  # In reading order the waypoints cost 2 + 8 + 1.
    other = sketch_file("S.*", "*.E", name="two.txt")  # Here 2 + 3 + 2, where 1 + 3 + 1 would do.
    (row,) = graded(in_order, "--mode", "intermediate", "--on", maze, "--on", other)
    assert (row["passed"], row["problems"], row["cheapest"], row["mean_gap"]) == (True, 2, 1, 1)
    assert solve(load(other), plugin="student.py").verdict == "Cost 7: 2 more than the cheapest"
    assert graded(in_order, "--mode", "bonus")[0]["mean_gap"] > 1
    assert (
        "leaves out the waypoint"
        in graded(WHOLE_ROUTE.format(stops="maze.waypoints[1:]"), "--mode", "mixed")[0]["failure"]
    )


def test_marking_on_the_lecturer_s_own_graph(graded):
    graph = sketch_file(*EXAM, name="exam.graph")
    (row,) = graded(best_first("astar"), "--as", "astar", "--on", graph)
    assert row["passed"] and "not consistent" in row["notes"][0]
    assert row["checked"] == (
        "its routes are legal, and found wherever there is one, and each expansion is one that A* could make"
    )
    assert "wrong order" in graded(best_first("ucs"), "--as", "astar", "--on", graph)[0]["failure"]
    blind = best_first("dfs", tie="-next(count)").replace("problem.heuristic(child)", "0")
    assert "costs 7 and the cheapest 6" in graded(blind, "--on", graph)[0]["failure"]


def test_a_class_from_a_folder_to_a_marks_sheet(cli):
    for folder in (f"class/=b {MARKUP}/src", "class/empty"):
        Path(folder).mkdir(parents=True)
    shutil.copy(CASES / "two_in_one.py", f"class/=b {MARKUP}/src")
    shutil.copy(CASES / "ucs_early_goal.py", "class/a.py")
    sketch_file("def draw(): pass", name=f"class/=b {MARKUP}/plot.py")
    sketch_file("import os", "def search(problem):", "    os._exit(0)", name="class/heapq.py")
    sketch_file("def search(:", name="class/typo.py")
    done = cli("grade", "class", "--csv", "--out", "feedback")
    assert done.status == 1
    assert [(row["student"], row["function"], row["verdict"]) for row in csv.DictReader(done.out.splitlines())] == [
        (f"'=b {MARKUP}", "bfs", "passed"),
        (f"'=b {MARKUP}", "dfs", "failed"),
        ("a", "search", "failed"),
        ("empty", "", "unmarked"),
        ("heapq", "search", "failed"),
        ("typo", "", "failed"),
    ]
    (marked_up,) = Path("feedback").glob("b-*.html")
    assert html.escape(f"=b {MARKUP}") in marked_up.read_text("utf-8")
    assert f"=b {MARKUP}<" not in marked_up.read_text("utf-8") and "<i>" not in marked_up.read_text("utf-8")
    page = Path("feedback/a.html").read_text("utf-8")
    assert "dearer route" in page.lower()
    assert Image.open(io.BytesIO(base64.b64decode(re.search('base64,(.*?)"', page)[1]))).size == (720, 720)
    saved = load(next(Path("feedback").glob("a-1-*")))
    assert solve(saved, plugin="class/a.py").cost > solve(saved).cost


@pytest.mark.parametrize(
    ("source", "flags", "failure"),
    [
        ("def beam_search(problem):\n    return None", (), "missed route"),
        (
            best_first("bfs").replace("def search", "def bfs_mine").replace("while frontier", "while 1"),
            (),
            "IndexError",
        ),
        (
            best_first("bfs", when_taken="state == problem.goal")
            .replace("problem.heuristic(child)", "0")
            .replace("-1]", "~0]"),
            ("--as", "gbfs"),
            "wrong order",
        ),
        (WHOLE_ROUTE.format(stops="maze.waypoints[:3]"), ("--mode", "intermediate"), "leaves out the waypoint"),
        (on_a_grid(is_floor="maze[row, column] == 0", answer="route[::-1]"), (), "it is backwards"),
    ],
    ids=["a stub", "no route", "no heuristic of its own", "few waypoints", "backwards"],
)
def test_what_excuses_right_code_does_not_excuse_wrong_code(graded, source, flags, failure):
    assert failure in graded(source, *flags)[0]["failure"]
