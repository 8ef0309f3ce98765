"""Courses, rules and a plug-in's heuristic in the window."""

import json
import shutil

from maze_viz import load, solve
from maze_viz.app.storage.preferences import Preferences
from maze_viz.app.ui.sidebar_rows import sidebar_rows
from maze_viz.files import home_folder
from maze_viz.worlds.rival import SETTINGS
from tests.support.commands import FIXTURES
from tests.support.driver import driven
from tests.support.mazes import ROOM, SWAMP, sketch, sketch_file


def sidebar_label(ui, action):
    rows = sidebar_rows(ui.parts)
    return next(button.label for row in rows if not isinstance(row, str) for button in row if button.action == action)


def counters(ui, pane=0):
    return {label: value for value, label in ui.scene.panes[pane].counters}


def test_the_course_is_one_control_and_gives_that_course_s_counts(window):
    ui = window(*ROOM)
    ui.menu("courses", under="more")
    ui.press("CS 188 project")
    ui.keys("2", "End")
    assert ui.scene.title == "Breadth-first · CS 188 project"
    assert counters(ui)["expanded"] == str(solve(sketch(*ROOM), algorithm="bfs", course="cs188").expanded)
    assert sidebar_label(ui, "courses") == "Course: CS 188 project"
    assert not ui.workspace.document.unsaved


def test_each_rule_has_a_sentence_and_says_when_it_does_not_apply(window):
    ui = window(*ROOM)
    ui.keys("U", "↓", "→")
    notes = [field.note() for field in ui.dialog.fields[1:]]
    assert (len(set(notes)), notes[0]) == (7, "Tree search: every child is added, and every node expanded.")
    assert (ui.scene.title, sidebar_label(ui, "courses")) == (
        "A* · Manhattan distance · tree search",
        "Course: Standard, changed",
    )
    ui.keys("Enter")
    ui.command("right hand")
    ui.keys("U")
    assert {field.note() for field in ui.dialog.fields[1:]} == {"This does not apply to Right hand."}
    assert ui.scene.title == "Right hand · some rules do not apply"
    ui.keys("↓", "←")
    assert ui.maze.settings.conventions == {}


def test_depth_first_ties_are_told_as_its_listing_has_them(window):
    ui = window(*ROOM, algorithm="dfs")
    ui.keys("U")
    assert "Of a node's children, the first goes first." in [field.note() for field in ui.dialog.fields[1:]]


def test_a_rule_of_both_rivals_is_not_told_as_the_last_ones(window):
    ui = window(*ROOM, algorithm="bfs", repeats="tree")
    ui.keys("V")
    assert ui.scene.title == "both: tree search"


def test_the_step_that_finds_the_goal_is_told_under_the_verdict(window):
    ui = window("S.E", algorithm="bfs", course="aima3")
    ui.keys("End")
    ui.settle()
    assert "Generates (2, 0)" in ui.scene.last_step
    assert {"Cost 2: the cheapest possible", ui.scene.last_step} <= {*ui.texts()}


def test_tree_search_races_graph_search(window):
    ui = window(*SWAMP)
    ui.keys("3", "Shift+V", "↓", "←", "←", *["↓"] * (1 + SETTINGS.index("repeats")), "→", "Enter", "End")
    ui.settle()
    assert [row[0] for row in ui.scene.table[1:]] == ["Uniform-cost", "Uniform-cost · tree search"]
    assert counters(ui, 1)["expanded"] == f"{solve(ui.maze, repeats='tree').expanded:,}" != counters(ui)["expanded"]


def test_the_course_is_saved_with_the_file_and_remembered_for_new_ones():
    with driven(*ROOM) as ui:
        ui.command("course: mit")
        ui.keys("Ctrl+S", "Enter")
    assert load("my.maze").settings.course == "mit"
    assert json.loads((home_folder() / "settings.json").read_text("utf-8"))["version"] == 3
    for keys in (("Ctrl+N", "Enter"), ("G", "End")):
        with driven(*SWAMP) as ui:
            assert ui.maze.settings.course == "standard"
            ui.keys(*keys)
            ui.settle()
            assert ui.maze.settings.course == "mit"
            ui.keys("Ctrl+Z")
    with driven(*SWAMP) as ui:
        ui.command("course: standard")
    assert json.loads((home_folder() / "settings.json").read_text("utf-8"))["course"] == "standard"


def test_the_stored_version_2_settings_open_whole(scratch):
    shutil.copy(FIXTURES / "stored" / "settings-2.json", "settings.json")
    assert Preferences.load(scratch) == (Preferences("light", 1280, 720, "", {"format": ".pdf"}, "aima4"), "")


def test_the_sidebar_names_a_plug_in_s_heuristic_and_h_goes_through_it(window):
    ui = window(*SWAMP)
    ui.drop(sketch_file("def heuristic(cell, goal):", "    return 0", name="mine.py"))
    ui.keys("V")
    seen = []
    for _ in range(7):
        ui.settle()
        seen.append(sidebar_label(ui, "next-heuristic").removeprefix("Heuristic: "))
        assert ui.scene.title.startswith(f"A* · {seen[-1]}")
        assert (ui.scene.inspection.table.rows[0].values[1] == "0") == (seen[-1] in ("mine.py", "Zero"))
        ui.keys("H")
    assert seen == ["mine.py", "Manhattan", "Euclidean", "Octile", "Chebyshev", "Zero", "mine.py"]
