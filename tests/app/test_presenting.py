"""Present, the first screen, and what moves in the window."""

import json
import random
import string
from pathlib import Path

import pygame
import pytest

from maze_viz import load, record, solve
from maze_viz.app.dialogs.gallery import course
from maze_viz.core.algorithms import CLASSIC
from maze_viz.draw.theme import find_theme
from maze_viz.files import home_folder
from tests.support.commands import MAPS
from tests.support.mazes import ROOM, SWAMP, sketch

LESSONS = [lesson for unit in course() for lesson in unit.lessons]
ROMANIA = MAPS / "lessons" / "romania-by-astar.graph"


def presenting(window, *rows, **options):
    ui = window(*rows, **options)
    ui.keys("F5")
    ui.settle()
    return ui


def colours(ui, rect=None):
    surface = ui.parts.window.get_surface()
    return {
        tuple(each)
        for each in pygame.surfarray.array3d(surface.subsurface(rect or surface.get_rect()))[::2, ::2]
        .reshape(-1, 3)
        .tolist()
    }


@pytest.mark.parametrize("name", ["mixed-errands.maze", ROMANIA, "lessons/misplaced-against-manhattan.puzzle"])
def test_no_click_drag_wheel_or_stray_key_changes_the_document(window, name):
    ui, rng = presenting(window, maze=load(MAPS / name)), random.Random(1)
    before, (width, height) = ui.workspace.document.version, ui.parts.window.size
    # The other letters choose the search or open a dialog, as they do outside Present.
    keys = [*(letter for letter in string.ascii_uppercase if letter not in "HLQRU"), "Shift+C", "Ctrl+Z", "Ctrl+N"]
    for key in keys:
        points = [(rng.randrange(width), rng.randrange(height)) for _ in range(3)]
        ui.drag_points(points, button=rng.choice([1, 1, 3]))
        ui.double_click(points[0])
        ui.wheel(points[1], 1)
        ui.keys(key, "F")
        ui.keys(*["Esc"] * bool(ui.dialog))
    assert ui.parts.view.presenting and ui.workspace.document.version is before


def test_editing_can_be_asked_for_and_lasts_until_present_ends(window):
    ui = presenting(window, *ROOM)
    ui.keys("C")
    assert "Ctrl+L" in ui.notices.replace("Cmd", "Ctrl")
    ui.keys("Ctrl+L")
    ui.click((3, 1))
    ui.keys("Esc", "F5")
    ui.click((4, 1))
    assert (ui.maze.cost((3, 1)), ui.maze.cost((4, 1))) == (0, 1)


def test_it_has_no_controls_until_the_mouse_goes_down_and_its_words_are_larger(window):
    ui = presenting(window, *SWAMP)
    assert ui.app.screen.hotspots == [] and ui.scene.inspection is None
    ui.hover((300, ui.parts.window.size[1] - 20))
    ui.press("forward")
    assert ui.player.position == 1
    ui.keys("Esc")
    assert ui.spot("record")


def test_a_click_on_a_state_goes_to_the_step_that_expanded_it(window):
    ui = presenting(window, *SWAMP)
    order = solve(ui.maze, trace=True).order
    for place in (order[4], order[1]):
        ui.click(place)
        assert ui.player.position == order.index(place) + 1
    ui.click((3, 2))
    assert (ui.player.position, ui.notices) == (2, "")


def test_a_click_in_the_tree_goes_to_that_node_s_step(window):
    ui = presenting(window, maze=load(ROMANIA))
    ui.keys("A", "End")
    ui.drag_points([next(node for node in ui.parts.view.layout.tree_nodes if node.place == "Pitesti").rect.center])
    assert ui.scene.caption.startswith("Expand Pitesti")


@pytest.mark.parametrize("key", ["B", "."])
def test_the_screen_goes_black_and_the_next_press_only_brings_it_back(window, key):
    ui = presenting(window, *SWAMP)
    ui.keys("PgDn", key)
    assert colours(ui) == {(0, 0, 0)}
    ui.keys("PgDn")
    assert (ui.player.position, ui.maze.mode, len(colours(ui)) > 9) == (1, "normal", True)


def test_past_the_last_step_the_next_lesson_opens_and_before_the_first_the_one_before(window):
    ui = presenting(window, maze=load(ROMANIA))
    index = [lesson.title for lesson in LESSONS].index(ui.workspace.world.title)
    ui.keys(*["PgDn"] * 6)
    assert ui.player.is_closing
    ui.keys("PgDn")  # It only ends the walk.
    assert (ui.player.position, ui.player.is_closing) == (6, False)
    ui.keys("PgDn")
    assert (ui.workspace.world.title, ui.player.position) == (LESSONS[index + 1].title, 0)
    ui.keys("PgUp")
    assert (ui.workspace.world.title, ui.player.position) == (LESSONS[index].title, 6)
    ui.keys("Esc", "PgDn")
    assert ui.workspace.world.title == LESSONS[index].title


def test_a_maze_that_is_no_lesson_stays(window):
    ui = presenting(window, "S.E")
    ui.keys(*["PgDn"] * 9)
    assert (ui.maze.width, ui.player.position, ui.dialog) == (3, 3, None)


def test_shift_goes_by_phase_and_a_plain_step_finishes_the_one_under_way(window):
    ui = window("...", ".S.", "..E", algorithm="ucs")
    seen = []
    for key in ["Shift+PgDn"] * 7 + ["Shift+PgUp"] * 2 + ["PgDn", "PgDn"]:
        ui.keys(key)
        seen.append((ui.player.position, ui.player.step_phase))
    assert seen == [*((1, phase) for phase in range(6)), (2, 0), (1, 5), (1, 4), (1, None), (2, None)]


def test_a_step_moves_and_the_route_is_walked_unless_motion_is_off(window):
    ui = window("S..E")
    ui.keys("→")
    assert 0 < ui.player.moment.progress < 1 and ui.scene.panes[0].board.expansion and not ui.app.is_idle
    ui.keys("→", "→", "→")
    ui.frames(80)
    assert ui.scene.panes[0].board.token
    ui.frames(80)
    assert ui.app.is_idle and ui.scene.panes[0].board.token is None
    ui.menu("motion")
    ui.keys("←", "→")
    assert (ui.player.moment.progress, ui.player.is_closing) == (1, False)
    assert json.loads((home_folder() / "settings.json").read_text("utf-8"))["motion"] is False


def test_recordings_queue_up(window):
    ui = window(*SWAMP)
    ui.keys(*(key for number in "123455" for key in (number, "R")))
    ui.settle()
    assert len(list(Path("recordings").iterdir())) == 6
    for name in CLASSIC:
        recorded = min(Path("recordings").glob(f"normal-{name}*"), key=lambda path: len(path.name))
        assert recorded.read_bytes() == record(sketch(*SWAMP), algorithm=name, fps=1, narration=True).data


def test_the_first_screen_has_few_controls_and_its_menu_leads_to_practice(window):
    ui = window()
    assert len(ui.app.screen.hotspots) == 27
    ui.menu("predict")
    assert ui.parts.quiz
    ui.menu("exercises")
    assert "xercises" in ui.dialog.title


@pytest.mark.parametrize(
    ("row", "key", "mode"), [("S.E", "I", "intermediate"), ("S+E", "B", "bonus"), ("SaaE", "B", "mixed")]
)
def test_picking_an_item_s_tool_switches_no_other_item_off(window, row, key, mode):
    ui = window(row)
    ui.keys(key)
    assert ui.maze.mode == mode


def test_a_mode_has_one_name_in_the_sidebar_the_title_and_the_flags(window, cli):
    ui = window("S*E", mode="waypoint")
    assert "Waypoint maze" in ui.scene.subtitle
    assert "waypoint mode" in cli("solve", MAPS / "mixed-errands.maze", "--mode", "waypoint").out
    assert "intermediate" not in cli("solve", "--help").out
    assert solve(ui.maze, mode="intermediate").mode == "intermediate"


def test_a_lesson_s_thumbnail_shows_its_finished_search(window):
    ui = window()
    ui.keys("L")
    ui.until(lambda: not ui.parts.jobs.running)
    ui.until(lambda: find_theme("dark")["route"] in colours(ui, ui.spot("Romania by A*")))


def test_a_clicker_gets_past_a_search_that_never_ends(window):
    ui = presenting(window, maze=load(MAPS / "lessons" / "depth-first-never-ends.graph"))
    ui.keys(*["PgDn"] * 20)
    assert (ui.workspace.world.title, ui.player.position) == ("DFS that never ends", 20)
    ui.keys("PgDn")
    assert ui.workspace.world.title == "A hand on the wrong wall"


def test_the_menu_ticks_what_is_on(window):
    def ticked():
        ui.press("menu")
        names = {entry.keywords for entry in ui.dialog.entries if entry.is_on}
        ui.keys("Esc")
        return names

    ui = window()
    before = ticked()
    ui.keys("A", "N")
    ui.menu("motion")
    assert ticked() == before ^ {"tree", "inspector", "motion"} and "tree" not in before


def test_the_menu_does_not_tick_an_inspector_that_a_large_race_hides(window):
    ui = window()
    ui.app.do("all-five")
    ui.frames(2)
    ui.press("menu")
    assert ui.parts.view.inspector_open and ui.scene.inspection is None
    assert not next(entry.is_on for entry in ui.dialog.entries if entry.keywords == "inspector")
