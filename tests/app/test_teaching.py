"""The inspector, races, counterexamples, lessons and plug-ins, through the real loop."""

import shutil
from pathlib import Path

import pygame

from maze_viz import solve
from maze_viz.app.dialogs.gallery import course
from maze_viz.draw.theme import find_theme
from maze_viz.exercises import counterexample
from tests.support.commands import FIXTURES
from tests.support.mazes import SWAMP, sketch_file


def pixels(ui, rect):
    return pygame.image.tobytes(ui.parts.window.get_surface().subsurface(rect), "RGB")


def test_the_inspector_is_the_same_after_stepping_back(window):
    ui = window(*SWAMP)
    ui.keys("→", "→")
    ui.settle()
    forward = ui.scene
    ui.keys("→", "→", "←", "←")
    assert (ui.scene.inspection, ui.scene.caption) == (forward.inspection, forward.caption)
    assert [row.place for row in ui.app.screen.frontier_rows] == [(1, 0), (0, 2), (1, 1)]
    assert forward.inspection.guarantee.headline == "Finds the cheapest route"


def test_the_frontier_is_linked_to_the_board_on_hover(window):
    ui = window(*SWAMP)
    ui.keys("→")
    ui.rest()
    row, cell = ui.app.screen.frontier_rows[1].rect, ui.parts.view.layout.projections[0].cell_rect((0, 2))
    plain_row, plain_cell = pixels(ui, row), pixels(ui, cell)
    ui.hover(row.center)
    assert pixels(ui, cell) != plain_cell
    ui.hover(cell.center)
    assert pixels(ui, row) != plain_row
    assert ui.workspace.search.describe(0, (0, 2)) == "(0, 2) · cost 1 · g 1 · h 5 · f 6"


def test_overlays_and_the_audit(window):
    ui = window("S..", "...", "..E", diagonal=True, heuristic="manhattan")
    labels = []
    for _ in range(7):
        ui.keys("O")
        labels.append(ui.scene.overlay_label)
    assert labels[:6] == [
        "g = cost so far",
        "h = estimate of the rest",
        "f = g + h",
        "order of the latest expansion",
        "lines of equal f",
        "dark lines: to each parent",
    ]
    ui.settle()
    assert ui.colour((1, 1)) == find_theme("dark")["overestimate"] != ui.colour((2, 1))
    assert [check.holds for check in ui.scene.inspection.guarantee.checks] == [False, False]
    view = ui.parts.view.layout.projections[0]
    assert sorted(ui.scene.panes[0].board.bad_moves(view).tolist()) == [[0, 4], [1, 5], [3, 7], [4, 8]]


def test_alt_click_jumps_to_the_step_that_expanded_a_cell(window):
    ui = window(*SWAMP)
    ui.keys("End")
    ui.click((2, 0), held="Alt")
    assert ui.scene.caption.startswith("Expand (2, 0)")
    ui.click((3, 2), held="Alt")
    assert "(3, 2) is never expanded" in ui.notices
    assert ui.workspace.document.unsaved is False


def test_a_race_is_edited_live_and_ends_in_a_table(window):
    ui = window(*SWAMP)
    ui.keys("→", "→", "→", "V")
    assert ui.player.position == 3
    ui.keys("J")
    ui.settle()
    assert [pane.board.current for pane in ui.scene.panes] == [(0, 0), (1, 1)]
    ui.keys("End")
    assert [row[:4] for row in ui.scene.table[1:]] == [
        ("A* · Manhattan distance", "6", "0", "7"),
        ("Greedy best-first · Manhattan distance", "28", "+22", "5"),
    ]
    ui.click((2, 1), pane=1)
    ui.settle()
    assert ui.scene.table[2][1] == "14"
    ui.press("line-up")
    ui.keys("↓", "→", "↓", "→", "→", "↑", "↑", "→", "↓", "→", "↑", "→", "↓", "→", "→", "Enter")
    assert [pane.title for pane in ui.scene.panes] == [
        "A* · Manhattan distance",
        "A* · Euclidean distance",
        "Depth-first",
        "Breadth-first",
    ]
    ui.keys("Z")
    assert len({each.size for each in ui.parts.view.layout.projections}) == 1


def test_the_panes_of_a_race_share_one_colour_scale(window):
    ui = window("S" + "." * 69, *["." * 70] * 40, "." * 30 + "E")
    ui.keys("1", "V", "O", "End")
    ui.settle()
    surface, panes = ui.parts.window.get_surface(), ui.parts.view.layout.projections
    dearest = find_theme("dark")["scale_high"]
    has_dearest = [
        (pygame.surfarray.array3d(surface.subsurface(pane.rect)) == dearest).all(axis=2).any() for pane in panes
    ]
    assert has_dearest == [True, False]


def test_a_counterexample_opens_and_undo_brings_the_maze_back(window, monkeypatch):
    ui = window(*SWAMP)
    ui.keys("4", "K")
    ui.settle()
    assert "more than the cheapest" in ui.scene.caption
    assert ui.maze.title == "Counterexample"
    monkeypatch.setattr(counterexample, "TRIES", 50)
    ui.keys("Ctrl+Z", "5", "K")
    ui.settle()
    assert "No counterexample in 50 random mazes" in ui.notices
    assert ui.maze.cost((1, 1)) == 9


def test_a_lesson_opens_with_its_settings_and_note(window):
    ui = window()
    ui.keys("V", "L", "↓", "↓", "↓", "↓", "Enter")
    assert (ui.scene.title, ui.scene.caption) == ("A* · Manhattan distance · diagonals", course()[4].lessons[0].note)
    ui.keys("Ctrl+S")
    assert ui.dialog.title == "Save as"


def test_a_lesson_that_is_not_opened_after_all_leaves_the_race_alone(window):
    ui = window(*SWAMP)
    ui.click((1, 0))
    ui.keys("V", "L", "Enter")
    ui.press("Cancel")
    assert len(ui.scene.panes) == 2


def test_a_dropped_plug_in_races_the_built_in_and_is_reloaded_when_saved(window):
    ui = window(*SWAMP)
    source = (FIXTURES / "plugins" / "astar.py").read_text("utf-8")
    ui.drop(sketch_file(source, name="mine.py"))
    ui.keys("End")
    ui.settle()
    assert [row[:2] for row in ui.scene.table[1:]] == [
        ("mine.py · offered Manhattan distance", "6"),
        ("A* · Manhattan distance", "6"),
    ]
    sketch_file(source.replace("heapq.heappop", "heappop"), name="mine.py")
    ui.until(lambda: "mine.py crashed at line 8: NameError" in ui.notices)
    sketch_file("def search(:", name="mine.py")
    ui.until(lambda: "line 1: SyntaxError" in ui.notices)
    sketch_file(source.replace("g + cost", "g + 1"), name="mine.py")
    ui.until(lambda: ui.scene.table and ui.scene.table[1][1] == "28")
    ui.keys("V", "Home", "→")
    ui.settle()
    assert ui.scene.inspection.table.rows[0].place == solve(ui.maze, plugin="mine.py", trace=True).order[1]
    ui.keys("2")
    assert ui.scene.title == "Breadth-first"


def test_a_note_does_not_hide_why_a_plug_in_took_no_step(window):
    ui = window(*SWAMP)
    ui.keys("L", "Enter")
    assert ui.scene.caption == ui.maze.note != ""
    ui.drop(sketch_file("def search(problem):", "    return 1 / 0", name="broken.py"))
    ui.until(lambda: len(ui.scene.panes) == 2)
    ui.keys("V")
    ui.until(lambda: "ZeroDivisionError" in ui.scene.caption)


def test_a_plug_in_that_loops_does_not_freeze_the_window(window):
    ui = window(*SWAMP)
    ui.drop(sketch_file("def search(problem):", "    open('begun', 'w')", "    while True: print('x')", name="loop.py"))
    ui.until(Path("begun").exists)
    ui.keys("V", "5", "End")
    ui.until(lambda: ui.scene.caption == "Cost 6: the cheapest possible")


def test_a_plug_in_s_steps_show_as_it_makes_them_and_it_can_be_cancelled(window, monkeypatch):
    monkeypatch.setattr("maze_viz.app.jobs.PATIENCE_SECONDS", 0)
    source = (
        "def search(problem):",
        "    for x in range(4):",
        "        problem.successors((x, 0))",
        "    while True: pass",
    )
    ui = window("S.....E")
    ui.drop(sketch_file(*source, name="stuck.py"))
    ui.keys("V", "End")
    ui.until(lambda: ui.player.position >= 2 and [wait.label for wait in ui.parts.waits] == ["Running stuck.py"])
    assert not ui.player.animation.finished
    ui.press("cancel-job")
    ui.settle()
    assert ui.scene.caption.startswith("Cancelled: stuck.py was stopped")


def test_each_search_of_a_file_is_offered_and_stays_chosen_after_a_reload(window):
    ui = window("S.E")
    ui.drop(shutil.copy(FIXTURES / "students" / "two_in_one.py", "two.py"))
    assert ui.scene.panes[0].title == "two.py: bfs · offered Manhattan distance"
    ui.press("more")
    ui.press("two.py: dfs")
    with Path("two.py").open("a", encoding="utf-8") as file:
        file.write("\n")
    ui.until(lambda: "Reloaded" in ui.notices)
    assert ui.scene.panes[0].title == "two.py: dfs · offered Manhattan distance"
