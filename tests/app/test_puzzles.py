"""Puzzles and the user's own problems in the window."""

import shutil
from pathlib import Path

import pytest

import maze_viz
from maze_viz import load, solve
from maze_viz.animations.search import SearchAnimation
from maze_viz.app.application import App
from maze_viz.draw.scene import Display
from maze_viz.worlds.kinds import complete_run
from maze_viz.worlds.puzzle.model import Puzzle
from maze_viz.worlds.puzzle.table import PUZZLES
from tests.support.driver import driven

CODE = """
open('ran', 'w').close()
class Count:
    start = 0
    def is_goal(self, state): return state == 3
    def successors(self, state): return [(state + 1, 1, 'up'), (state - 1 + 0 // (state + {}), 1, 'down')]
problem = Count()
"""


def opened(window, name):
    return window(maze=Puzzle(PUZZLES[name].example))


def start(ui):
    return ui.workspace.world.name(ui.workspace.world.problem.start)


def drag(ui, *shares, role="start"):
    rect = next(each.rect for each in ui.parts.view.layout.projections[0].panels if each.role == role)
    ui.drag_points([(rect.left + round(x * rect.width), rect.top + round(y * rect.height)) for x, y in shares])


def test_new_queens_climb_and_a_click_moves_one_or_answers(window):
    ui = window()
    ui.keys("Ctrl+N")
    ui.press("New puzzle…")
    ui.press("Queens")
    assert ui.scene.title.startswith("Hill climbing") and len(ui.scene.panes[0].board.around.marked) == 8

    def click(name):
        squares = ui.parts.view.layout.projections[0].squares
        ui.drag_points([next(rect for place, rect in squares.items() if str(place) == name).center])

    ui.keys("→", "Q")
    assert not ui.scene.panes[0].board.around.marked
    click("1 6 7 4 5 6 7 6")
    assert ui.scene.caption.startswith("1 6 7 4 5 6 7 6 has h = 18, but another node waits with h = 12")
    click("5 1 7 4 5 6 7 6")
    assert ui.parts.quiz.right == 0 and ui.scene.caption.startswith("Right")
    ui.keys("Esc", "Esc", "Home")
    click("1 6 7 4 5 6 7 6")
    assert ui.workspace.world.problem.start == (1, 6, 7, 4, 5, 6, 7, 6)


@pytest.mark.parametrize("name", [name for name in PUZZLES if name != "queens"])
def test_new_offers_each_puzzle_and_its_route_is_played(window, name):
    ui, row = window(), PUZZLES[name]
    ui.keys("Ctrl+N")
    ui.press("New puzzle…")
    ui.press(row.label)
    result = solve(ui.workspace.world)
    ui.keys("End")
    ui.until(lambda: ui.scene.caption == f"Cost {result.optimum}: the cheapest possible")
    for move in range(len(result.actions), 0, -1):
        caption, state, _ = ui.scene.panes[0].board.walk
        assert caption == f"Move {move} of {result.cost}: {'gap ' * (name == 'sliding')}{result.actions[move - 1]}"
        assert ui.workspace.world.name(state) == result.path[move]
        ui.keys("←")
    assert (ui.scene.panes[0].board.walk, ui.player.position) == (None, result.expanded)
    ui.keys("Ctrl+Z")
    assert ui.workspace.world.kind == "maze"


@pytest.mark.parametrize(
    ("name", "shares", "after"),
    [
        ("sliding", [(0.5, 0.5)], "2 8 3 / 1 _ 4 / 7 6 5"),
        ("sliding", [(0.1, 0.1), (0.9, 0.1)], "3 8 2 / 1 6 4 / 7 _ 5"),
        ("jugs", [(0.75, 0.1)], "0 5"),
        ("missionaries", [(0.1, 0.8)], "3 2 left"),
        ("missionaries", [(0.1, 0.2)], "2 2 left"),
        ("hanoi", [(0.15, 0.5), (0.85, 0.5)], "3 2 / _ / 1"),
        ("pancakes", [(0.5, 0.6)], "4 1 3 2"),
        ("pancakes", [(0.5, 0.1), (0.5, 0.9)], "1 4 2 3"),
        ("vacuum", [(0.5, 0.8)], "1 1 1 at 1"),
        ("vacuum", [(0.1, 0.3), (0.9, 0.3)], "1 0 1 at 3"),
    ],
)
def test_the_start_is_set_with_the_mouse_and_undone(window, name, shares, after):
    ui = opened(window, name)
    before = start(ui)
    drag(ui, *shares)
    assert (start(ui), ui.workspace.document.unsaved) == (after, True)
    assert after in ui.scene.narration
    ui.keys("Ctrl+Z")
    assert (start(ui), ui.workspace.document.unsaved) == (before, False)


def test_swapping_two_tiles_of_the_goal_leaves_no_route_and_says_so_at_once(window):
    ui = opened(window, "sliding")
    drag(ui, (0.1, 0.1), (0.5, 0.1), role="goal")
    assert (ui.player.position, ui.scene.third_line[:17]) == (0, "There is no route")


def test_scrambling_to_a_depth_and_setting_up(window):
    ui = opened(window, "sliding")
    ui.keys("Shift+G")
    ui.type("9")
    ui.keys("Enter", "G")
    assert solve(ui.workspace.world).optimum == 9
    ui = opened(window, "hanoi")
    ui.keys("Ctrl+T")
    ui.dialog.fields[0].box.text = "99"
    ui.keys("Enter")
    assert "from 1 to 12" in ui.dialog.error
    ui.dialog.fields[0].box.text = "4"
    ui.keys("Enter")
    assert start(ui) == "4 3 2 1 / _ / _"


def test_unsaved_work_is_recovered_saved_and_comes_back():
    with driven(maze=Puzzle(PUZZLES["pancakes"].example)) as ui:
        drag(ui, (0.5, 0.6))
    with driven() as ui:
        ui.press("Recover")
        ui.keys("Ctrl+S", "Enter")
        assert load("my.puzzle").problem == ui.workspace.world.problem
    with driven() as ui:
        assert (start(ui), ui.dialog) == ("4 1 3 2", None)


def test_predict_in_the_tree_a_race_and_the_graph(window):
    ui = opened(window, "missionaries")
    ui.keys("2", "→", "Q")
    for name, words in (("2 2 right", "tie"), ("3 2 right", "Right: 3 2 right.")):
        ui.drag_points([next(each.rect for each in ui.parts.view.layout.tree_nodes if str(each.place) == name).center])
        assert words in ui.parts.quiz.feedback
    ui.keys("Esc", "Esc", "V", "J")
    ui.settle()
    orders = [solve(ui.workspace.world, algorithm=name, trace=True).order for name in ("bfs", "astar")]
    assert ui.player.position == next(step for step, (a, b) in enumerate(zip(*orders, strict=False), 1) if a != b)
    ui.press("as-graph")
    assert (len(ui.graph.nodes), solve(ui.graph).cost) == (16, 11)


def test_the_experiment_on_growth(window):
    ui = opened(window, "pancakes")
    ui.press("growth")
    ui.keys("Enter")
    ui.until(lambda: ui.dialog)
    assert any(text.startswith("largest dominates gap") for text in ui.texts())
    ui.keys("Enter")
    assert Path("recordings/growth.png").is_file()


def test_a_dropped_program_runs_only_after_a_question_and_is_never_reopened():
    Path("count.py").write_text(CODE.format(99))
    with driven() as ui:
        ui.drop("count.py", answer=None)
        ui.keys("Esc")
        assert not Path("ran").exists()
        ui.drop("count.py", answer="As a problem")
        ui.keys("End", "Ctrl+S")
        ui.until(lambda: ui.scene.caption == "Cost 3: the cheapest possible")
        assert "does not apply to this problem" in ui.notices
    shutil.move("ran", "ran before")
    with driven() as ui:
        assert (ui.workspace.world.kind, ui.dialog, Path("ran").exists()) == ("maze", None, False)


def test_an_error_in_a_problem_is_shown_with_its_line(window):
    Path("count.py").write_text(CODE.format(1))
    ui = window()
    ui.drop("count.py", answer="As a problem")
    ui.keys("End")
    ui.until(lambda: "count.py, line 6: ZeroDivisionError" in ui.scene.caption)


def test_show_opens_the_window(monkeypatch):
    shown = []

    def frame(app, seconds):
        shown.append(app.parts.workspace.world)
        app.parts.quit_confirmed = True

    monkeypatch.setattr(App, "frame", frame)
    exec(CODE.format(99), names := {})
    maze_viz.show(names["problem"], algorithm="bfs")
    assert [(each.problem.given, each.settings.algorithm) for each in shown] == [(names["problem"], "bfs")]


def test_only_the_window_says_that_a_puzzle_has_no_overlays():
    animation = SearchAnimation([complete_run(Puzzle(PUZZLES["sliding"].example))])
    assert animation.scene(1, Display(overlay="f")).overlay_label == "a puzzle has no overlays"
    assert animation.scene(1, Display(overlay="f", slide=True)).overlay_label == ""
