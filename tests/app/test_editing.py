import pygame
import pytest

from maze_viz.app import document
from maze_viz.app.state import Phase
from maze_viz.formats.mazes import sketch
from tests.support.mazes import sketch_file

FIELD = "S.....", "......", ".....E"


def rows(ui):
    return sketch.write(ui.maze).decode().split()


def test_a_fast_drag_leaves_no_gaps_and_is_one_undo_step(window):
    ui = window(*FIELD)
    ui.drag((1, 0), (4, 2), (4, 0))
    assert rows(ui) == ["S##.#.", "..###.", "...##E"]
    ui.drag((2, 0), (2, 1), button=3)
    assert rows(ui) == ["S#..#.", "...##.", "...##E"]
    ui.keys("Ctrl+Z", "Ctrl+Z")
    assert rows(ui) == list(FIELD)
    ui.keys("Ctrl+Y")
    assert rows(ui) == ["S##.#.", "..###.", "...##E"]


@pytest.mark.parametrize("how", ["released outside", "released unseen", "focus lost"])
def test_a_drag_ends_outside_the_window(window, how):
    ui = window(*FIELD)
    ui.drag((5, 0), release=False)
    if how == "released outside":
        ui.post(pygame.MOUSEBUTTONUP, pos=(5000, -40), button=1)
    elif how == "focus lost":
        ui.post(pygame.WINDOWFOCUSLOST)
    ui.hover(ui.point((1, 1)), buttons=(how != "released unseen", 0, 0))
    assert rows(ui) == ["S....#", *FIELD[1:]]


def test_the_tools(window):
    ui = window(*FIELD)
    for key, cell, mode in [
        ("D", (1, 0), "normal"),
        ("B", (2, 0), "bonus"),
        ("I", (3, 0), "mixed"),
        ("S", (0, 1), "mixed"),
    ]:
        ui.keys(key)
        ui.click(cell)
        assert ui.maze.mode == mode
    ui.keys("E")
    ui.click((5, 1))
    ui.click((5, 0), held="Ctrl")
    ui.keys("T")
    ui.click((4, 0))
    ui.keys("Esc")
    ui.click((1, 2), (4, 2))
    assert (rows(ui), ui.maze.mode) == ([".5+*.E", "S....E", ".a..a."], "mixed")
    ui.wheel(ui.point((1, 0)), 1)
    ui.wheel(ui.point((2, 0)), -1)
    assert (ui.maze.cost((1, 0)), ui.maze.bonuses) == (6, (((2, 0), -4),))
    ui.press("mode-teleport")
    ui.keys("X")
    ui.click((4, 2), (5, 0), (5, 1), (0, 1))
    assert rows(ui) == [".6+*..", "S....E", "......"]


def test_clearing(window):
    ui = window("S#3+*aaE")
    ui.keys("C")
    assert rows(ui) == ["S.3+*aaE"]
    ui.keys("Shift+C")
    assert rows(ui) == ["S.3....E"]


def test_a_piece_is_dragged_with_any_tool_and_clears_only_the_wall_that_it_lands_on(window):
    ui = window("S###a+", "....aE")
    ui.drag((0, 0), (1, 0), (2, 0))
    ui.keys("X")
    ui.drag((4, 0), (0, 1))
    ui.drag((5, 0), (4, 0), (4, 1))
    assert rows(ui) == [".#S#+.", "a...aE"]


def test_a_finished_search_is_solved_again_while_dragging(window):
    ui = window(*FIELD)
    ui.keys("End")
    ui.drag((5, 2), release=False)
    for cell in [(4, 2), (3, 1), (0, 0)]:
        ui.hover(ui.point(cell), buttons=(1, 0, 0))
        ui.settle()
        assert (ui.player.phase, ui.scene.caption) == (Phase.FINISHED, f"Cost {sum(cell)}: the cheapest possible")


def test_an_edit_during_playback_pauses_and_rewinds(window):
    ui = window(*FIELD)
    ui.keys("2", "Space")
    ui.frames(4)
    ui.click((2, 2))
    assert (ui.player.phase, ui.player.position, ui.scene.panes[0].board.maze.cost((2, 2))) == (Phase.PAUSED, 0, 0)


def test_new_resize_and_thin_walls(window):
    ui = window(*FIELD)
    ui.keys("Ctrl+N")
    ui.type("3x2")
    ui.press("Resize this one")
    assert rows(ui) == ["S..", "..E"]
    ui.keys("Ctrl+N")
    ui.type("9999x2")
    ui.keys("Enter")
    assert "limit" in ui.dialog.error
    ui.keys("Ctrl+A")
    ui.type("4x3")
    ui.keys("Tab", "→", "Enter")
    assert rows(ui) == ["....", "S..E", "...."]
    assert ui.maze.settings.algorithm == "astar"  # The digits chose no algorithm.
    for expected in (2, 0):
        ui.click((1.4, 0))
        assert ui.maze.grid.walls[0, 1] == expected
    ui.drag((1.4, -0.3), (1.4, 2.3))
    assert ui.maze.grid.walls.tolist() == [[0, 2, 0, 0]] * 3
    ui.drag((1, 2), (2, 2), button=3)
    assert ui.maze.grid.walls[:, 1].tolist() == [2, 2, 0]


def test_a_file_with_no_start_or_end_asks_for_clicks(window):
    ui = window()
    ui.drop(sketch_file("type octile", "height 1", "width 3", "map", "..."))
    for cell, missing in (((0, 0), "start"), ((2, 0), "end")):
        assert ui.scene.caption == f"Click a cell to place the {missing}."
        ui.click(cell)
    assert rows(ui) == ["S.E"]


def test_drawing_without_a_mouse(window):
    ui = window(*FIELD)
    for key, texts in {"W": ["1,0", "1,1"], "T": ["0,2", "4,0"], "B": ["3,1", "", "9"], "E": ["5,0"]}.items():
        ui.keys(key)
        ui.command("draw at")
        for text in texts:
            ui.type(text)
            ui.keys("Tab")
        ui.keys("Enter")
    assert (rows(ui), ui.maze.bonuses[0][1]) == (["S#..aE", ".#.+..", "a....."], -9)


def test_a_lessons_note_goes_with_the_first_edit_and_the_users_own_stays(window):
    ui = window()
    ui.click((1, 1))
    assert ui.maze.note == ""
    ui.keys("Ctrl+Z")
    assert "Space" in ui.scene.caption
    ui.command("title and note")
    ui.keys("Tab")
    ui.type("Mine")
    ui.keys("Enter")
    ui.click((1, 1))
    assert ui.scene.caption == "Mine"


def test_the_history_is_capped_by_memory(window, monkeypatch):
    monkeypatch.setattr(document, "HISTORY_BYTES", 2500)
    ui = window(*FIELD)
    ui.click((1, 0), (2, 0), (3, 0), (4, 0))
    ui.keys(*["Ctrl+Z"] * 4)
    assert rows(ui)[0] == "S##..."
