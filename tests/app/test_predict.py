"""Predict and the exercise dialog, through the event loop."""

from pathlib import Path

import pytest

from maze_viz import load, solve
from tests.support.commands import MAPS
from tests.support.graphs import FORK, typed


def test_a_quiz_by_mouse_tree_and_keyboard(window):
    ui = window(maze=typed(*FORK))
    ui.keys("A", "Q")
    ui.click("S")
    assert [row.place for row in ui.app.screen.frontier_rows] == ["A", "B", "C"] and "next" not in ui.texts()
    ui.click("C")
    assert (ui.scene.caption, ui.player.position) == ("C has f = 9, but another node waits with f = 7.", 1)
    ui.keys("H")
    assert "Look for f = 7" in ui.scene.caption
    node = next(node for node in ui.parts.view.layout.tree_nodes if node.place == "B")
    ui.drag_points([node.rect.center])
    assert ui.scene.caption.startswith("Right: B. Which node")
    ui.keys("F5", "←", "Enter")
    assert ui.scene.caption == "Score: 2 of 3 right at the first try, 1 with a hint"
    assert ui.parts.view.presenting and not ui.parts.workspace.document.unsaved
    ui.keys("Esc")
    assert ui.scene.caption == "Cost 7: the cheapest possible"


@pytest.mark.parametrize("where", ["tree", "table", "keys"])
def test_only_the_bucharest_that_is_taken_next_is_right(window, where):
    ui = window(maze=load(MAPS / "lessons" / "romania-by-astar.graph"))
    ui.keys("A", *["→"] * 5, "Q")
    g = ui.parts.quiz.run.timeline.g.data

    def answer(cost):
        if where == "keys":
            for _ in ui.parts.quiz.question.choices:
                if not any(f"answer Bucharest [g {cost}," in text for text in ui.texts()):
                    ui.keys("→")
            return ui.keys("Enter")
        boxes = {g[node.row]: node.rect for node in ui.parts.view.layout.tree_nodes if node.place == "Bucharest"}
        rows = {g[row.nodes[0]]: row.rect for row in ui.app.screen.frontier_rows if row.place == "Bucharest"}
        assert boxes[450].size == boxes[418].size
        return ui.drag_points([(boxes if where == "tree" else rows)[cost].center])

    answer(450)
    assert ui.scene.caption == "Bucharest has f = 450, but another node waits with f = 418."
    answer(418)
    assert ui.scene.caption == "Score: 0 of 1 right at the first try"


def test_on_a_maze_a_click_answers_and_does_not_draw(window):
    ui = window("S..", ".#.", "..E")
    before, order = ui.maze, solve(ui.maze, trace=True).order
    ui.keys("End", "Q")
    ui.click((1, 1))
    assert ui.scene.caption == "(1, 1) is a wall."
    ui.press("Skip")
    ui.click(*order[1:])
    assert (ui.scene.caption, ui.maze) == ("Score: 4 of 5 right at the first try, 1 skipped", before)


def test_another_algorithm_ends_it_and_a_race_has_none(window):
    ui = window("S..E")
    ui.keys("Q", "Space", "2")
    assert ui.parts.quiz is None and "0 of 1 right" in ui.notices
    ui.keys("V", "Q")
    assert "needs one search" in ui.notices


def test_the_export_dialog_writes_tables_and_figures(window):
    ui = window(maze=typed(*FORK))
    for content, label in (("Table", "Markdown"), ("Figure", "SVG")):
        ui.keys("Ctrl+E")
        ui.press(f"Content: {content}")
        ui.press(f"Format: {label}")
        ui.keys("Enter")
        ui.settle()
    assert "| 2 | B [7=3+4] |" in next(Path("recordings").glob("*.md")).read_text("utf-8")
    assert ">h 5</text>" in next(Path("recordings").glob("*.svg")).read_text("utf-8")


def test_the_exercise_dialog(window):
    ui = window(maze=typed(*FORK))
    ui.keys("Shift+Q")
    ui.press("Problems: This graph")
    ui.keys("Enter")
    ui.until(lambda: "Saved 1 sheet" in ui.notices)
    assert Path("recordings/exercises/key-01.pdf").read_bytes().startswith(b"%PDF")
