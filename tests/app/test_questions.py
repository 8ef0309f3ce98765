"""A file with several readings is asked about, with a preview. Text that is being typed is never lost."""

import shutil
from pathlib import Path

import pygame
import pytest

from maze_viz.app.dialogs.graph_text import GraphText
from maze_viz.app.dialogs.reading import ReadingForm
from maze_viz.files import home_folder
from tests.support.commands import FIXTURES
from tests.support.driver import driven
from tests.support.graphs import EXAM, typed
from tests.support.mazes import sketch, sketch_file

ROADS = ["Ashby Brill 5", "Brill Corfe 5", "Corfe Dunmow 1", "Dunmow Ashby 2"]


def asked(ui, *rows):
    ui.drop(sketch_file(*rows))
    ui.until(lambda: isinstance(ui.dialog, ReadingForm))
    return ui.dialog


@pytest.mark.parametrize(("answer", "cost"), [("Two-way", 3), ("One-way", 10)])
def test_a_road_list_gets_one_question(window, answer, cost):
    form = asked(ui := window("SE"), *ROADS)
    assert {label: graph.is_undirected for label, graph in form.previews.items()} == {"Two-way": True, "One-way": False}
    ui.press(f"Read it as: {answer}")
    ui.press("Open")
    ui.drag_points([start := ui.point("Ashby")])
    assert ui.point("Ashby") == pytest.approx(start, abs=25)  # The goal must not move away from the next click.
    ui.click("Corfe")
    ui.keys("End")
    assert (ui.dialog, ui.scene.caption) == (None, f"Cost {cost}: the cheapest possible")
    assert "one-way" not in ui.notices


def test_cancelling_the_question_opens_nothing(window):
    asked(ui := window("SE"), *ROADS)
    ui.keys("Esc")
    assert ui.maze.drawing == sketch("SE").drawing


def test_one_answer_may_lead_to_another_question(window):
    form = asked(ui := window("SE"), "0 1 0 0", "0 0 1 0", "0 0 0 1", "0 0 0 0")
    assert [world.kind for world in form.previews.values()] == ["graph", "maze"]
    ui.keys("→", "Enter", "Enter")
    assert ui.maze.drawing == sketch(".#..", "..#.", "...#", "....").drawing


def test_a_lesson_of_the_user_s_is_asked_about_too(window):
    Path("lessons").mkdir()
    sketch_file(*ROADS, name="lessons/roads.txt")
    (ui := window("SE")).drop("lessons")
    ui.keys("Enter")
    ui.until(lambda: isinstance(ui.dialog, ReadingForm))
    ui.keys("Enter")
    assert ui.graph.is_undirected


def test_the_editor_shows_and_keeps_comments(window):
    ui = window(maze=typed("# Exam 2", *EXAM))
    ui.keys("Ctrl+T")
    assert ui.dialog.area.text.startswith("# Exam 2\n")
    ui.type("# Ask about ties")
    ui.keys("Ctrl+Enter")
    assert ui.workspace.document.unsaved
    ui.keys("Ctrl+T")
    assert {"# Exam 2", "# Ask about ties"} <= set(ui.dialog.area.text.splitlines())


def test_text_that_is_not_applied_survives_a_kill(tmp_path):
    with driven(maze=typed(*EXAM)) as ui:
        ui.keys("Ctrl+T")
        ui.type("S -> half a li")
        text, folder = ui.dialog.area.text, ui.parts.recovery.folder
        ui.until(lambda: any("half a li" in path.read_text("utf-8") for path in folder.glob("*.typed")))
        shutil.copytree(folder, tmp_path / "at the kill", ignore=shutil.ignore_patterns("*.lock", "*.part"))
    shutil.rmtree(folder)
    shutil.copytree(tmp_path / "at the kill", folder)
    with driven() as ui:
        ui.press("Recover")
        assert (ui.dialog.area.text, ui.graph) == (text, typed(*EXAM))
        ui.keys("Ctrl+Enter")
        assert ui.graph.edges[-1] == ("S", "half a li", 1, False)
        ui.until(lambda: not list(folder.glob("*.typed")))


def test_the_stored_fixture_of_typed_text_comes_back(window):
    (folder := home_folder() / "recovered").mkdir(parents=True)
    shutil.copy(FIXTURES / "stored" / "graph-1.graph", folder / "old.graph")
    shutil.copy(FIXTURES / "stored" / "typed-1.typed", folder / "old.typed")
    (ui := window()).press("Recover")
    assert ui.dialog.area.text == "# Übung\nS -> G: 4\nG -> "


@pytest.mark.parametrize("leave", ["quit", "drop"])
def test_leaving_the_editor_another_way_asks_first(window, leave):
    ui = window(maze=typed(*EXAM))
    ui.keys("Ctrl+T")
    ui.type("S -> X")
    for answer in ("Cancel", "Discard"):
        ui.post(pygame.QUIT) if leave == "quit" else ui.drop(sketch_file("S.E"))
        ui.until(lambda: not isinstance(ui.dialog, GraphText))
        assert ui.app.running and ui.dialog.title == "Discard the text?"
        ui.press(answer)
    assert not ui.app.running if leave == "quit" else (ui.dialog, ui.maze.width) == (None, 3)
