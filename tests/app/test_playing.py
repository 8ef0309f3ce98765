"""The window's timeline and keys, through its real event loop."""

import threading

import pytest

from maze_viz import generate
from maze_viz.app.actions import ACTIONS
from maze_viz.app.background import prover
from maze_viz.app.state import Phase
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.draw import theme
from maze_viz.draw.theme import find_theme
from maze_viz.worlds.maze import kind
from maze_viz.worlds.maze.generators import GENERATORS
from tests.support.mazes import ROOM

DARK = find_theme("dark")


def test_the_first_launch_has_one_hint(window):
    ui = window()
    assert ui.player.phase == Phase.EDITING
    assert ui.scene.caption == "Press Space to watch the search."
    assert ui.dialog is None
    assert ui.notices == ""


def test_play_pause_step_and_scrub(window):
    ui = window(*ROOM)
    ui.player.speed = "1 / frame"
    ui.keys("2", "Space")
    ui.frames(4)
    assert (ui.player.phase, ui.player.position) == (Phase.PLAYING, 5)
    ui.keys("Space", "→", "PgDn", "←")
    assert (ui.player.phase, ui.player.position, ui.scene.panes[0].counters[0]) == (Phase.PAUSED, 6, ("6", "expanded"))
    assert ui.colour((0, 2)) == DARK["current"]
    assert ui.colour((3, 0)) == DARK.fills[theme.FRONTIER]
    assert ui.colour((1, 0)) == DARK.cell_colours[theme.SHADE + 1]
    rail = ui.spot("scrubber")
    ui.drag_points([rail.midleft, rail.center])
    assert ui.player.position == 15
    ui.keys("End")
    assert (ui.player.phase, ui.scene.caption) == (Phase.FINISHED, "Cost 10: the cheapest possible")
    ui.keys("Space")
    assert (ui.player.phase, ui.player.position) == (Phase.PLAYING, 1)
    ui.keys("Home")
    assert ui.player.position == 0


def test_the_speed_runs_from_a_step_every_two_seconds_to_all_at_once(window):
    ui = window(*ROOM)
    ui.keys(*"-" * 9, "Space")
    ui.frames(117)
    assert ui.player.position == 0
    ui.frames(4)
    assert ui.player.position == 1
    ui.keys(*"+" * 14)
    assert (ui.player.speed, ui.player.phase) == ("fastest", Phase.FINISHED)


@pytest.mark.parametrize(
    ("steps", "speed"), [(3, "1 / s"), (7, "2 / s"), (14, "3 / s"), (89, "15 / s"), (200, "1 / frame")]
)
def test_a_short_run_is_slowed_to_last_a_few_seconds(window, steps, speed):
    ui = window("S" + "." * (steps - 2) + "E", size=(1024, 600))
    ui.settle()
    assert (ui.player.animation.length, ui.player.speed) == (steps, speed)
    ui.keys("Space")
    ui.frames(3 * 60 - 5)
    assert ui.player.phase is Phase.PLAYING
    ui.frames(3 * 60 + 5)
    assert ui.player.phase is Phase.FINISHED


def test_the_speed_goes_on_from_the_one_in_use_and_then_stays(window):
    ui = window("S.....E")
    ui.settle()
    ui.keys("+")
    assert ui.player.speed == "3 / s"
    ui.keys("G", "End")
    assert ui.player.speed == "3 / s"


def test_keys_and_buttons_choose_the_method(window):
    ui = window(*ROOM)
    for key, name in zip("12345", CLASSIC, strict=True):
        ui.keys(key)
        assert ui.scene.title.startswith(ALGORITHMS[name].label)
    ui.keys("H", "M", "P")
    assert (ui.maze.settings.heuristic, ui.maze.mode, ui.maze.settings.plan) == ("euclidean", "bonus", "greedy")
    ui.command("mixed")
    ui.press("more")
    ui.press("Weighted A*")
    ui.drag_points([ui.spot("weight").center])
    assert (ui.scene.title, ui.maze.mode) == ("Weighted A* (w = 3) · Euclidean distance", "mixed")
    assert not ui.workspace.document.unsaved


def test_the_rules_panel_changes_the_run_at_once(window):
    ui = window("Sa.....", "......a", "......E")
    ui.keys("End")
    ui.menu("rules", under="more")
    for name in (
        "Rules of: The maze",
        "Diagonals: On",
        "Neighbour order: next",
        "Jump cost: previous",
        "Jumps are: Forced",
        "Jumps go: One way",
    ):
        ui.press(name)
    ui.keys("↓", "→", "Esc")
    ui.settle()
    assert (
        ui.scene.title
        == "A* · Octile distance, one jump · diagonals · order NEWS · jumps cost 0 · forced jumps · one-way jumps"
    )
    assert ui.scene.caption == "Cost 2: the cheapest possible"


@pytest.fixture
def slow_proof(monkeypatch):
    go, prove = threading.Event(), kind.prove
    monkeypatch.setattr(prover, "QUICK_SECONDS", 0.001)
    monkeypatch.setattr(kind, "prove", lambda *arguments: go.wait(60) and prove(*arguments))
    yield go
    go.set()


def test_a_quick_route_stands_in_until_the_proof_comes(window, slow_proof):
    ui = window("*...S.*..E")
    ui.keys("End")
    assert ui.scene.caption == "Cost 17: not yet proven"
    assert "not yet proven" in ui.scene.title
    slow_proof.set()
    ui.settle()
    assert (ui.scene.caption, ui.scene.title) == (
        "Cost 13: the cheapest possible",
        "A* · Manhattan distance · order by the optimal plan",
    )


def test_a_late_proof_never_judges_another_maze(window, slow_proof):
    ui = window("S.E", "...")
    ui.keys("End")
    ui.click((1, 0))
    slow_proof.set()
    ui.settle()
    assert ui.scene.caption == "Cost 4: the cheapest possible"


def test_a_proof_that_fails_leaves_no_stale_picture(window, monkeypatch):
    ui = window("S.E", "...", errors=True)
    monkeypatch.setattr(kind, "prove", lambda *arguments: 1 / 0)
    ui.click((1, 0))
    ui.until(lambda: "ZeroDivisionError" in ui.notices)
    assert ui.scene.panes[0].board.maze.cost((1, 0)) == 0


def test_a_large_maze_is_recorded_off_the_loop(window, monkeypatch):
    monkeypatch.setattr("maze_viz.worlds.maze.runs.run.LARGE_MAZE", 10)
    ui = window(maze=generate(30, 30, seed=1))
    ui.keys("End")
    ui.settle()
    assert ui.scene.caption.endswith("the cheapest possible")


def test_generating_plays_steps_back_and_can_be_undone(window):
    ui = window()
    first, ui.player.speed = ui.maze, "1 / frame"
    ui.keys("B", "G")
    ui.frames(5)
    assert (ui.player.phase, ui.maze.drawing) == (Phase.GENERATING, first.drawing)
    ui.keys("←", "2")
    assert (ui.player.phase, ui.player.position, ui.scene.title) == (Phase.PAUSED, 5, "Recursive backtracker")
    ui.keys("End", "Space")
    assert (ui.player.phase, len(ui.maze.bonuses), ui.scene.title) == (
        Phase.PLAYING,
        4,
        "Breadth-first · order by the optimal plan",
    )
    ui.keys("Ctrl+Z")
    assert ui.maze.drawing == first.drawing


def test_the_generator_options(window):
    ui = window()
    ui.menu("generation")
    ui.keys("→", "→", "Tab")
    ui.type("1x1")
    ui.keys("Enter")
    assert "at least two cells" in ui.dialog.error
    ui.keys("Ctrl+A")
    ui.type("12x9")
    for field, text in (("Seed", "7"), ("Pattern", "42")):
        ui.press(field)
        ui.type(text)
    for name in ("Loops: With loops", "Walls: Thin", "Generate"):
        ui.press(name)
    ui.keys("End")
    ui.settle()
    assert ui.maze.grid == generate(12, 9, generator="wilson", seed=7, perfect=False, pattern="42").grid


@pytest.mark.parametrize("name", [*(f"generate-{name}" for name in GENERATORS), *ALGORITHMS])
def test_everything_plays_to_its_end_and_steps_back(window, name):
    ui = window(*ROOM, size=(1024, 600))
    ui.command(ACTIONS[name].label.lower())
    ui.keys("End")
    ui.settle()
    length = ui.player.animation.length
    ui.keys("←")
    assert (ui.player.position, ui.player.phase) == (length - 1, Phase.PAUSED)
    assert ui.scene.title.startswith(ACTIONS[name].label.partition(": ")[2])
    assert (ui.scene.chart is not None) == (name in ("genetic", "hill-climbing", "annealing"))
    assert (ui.scene.panes[0].board.heading is not None) == (name in ("righthand", "tremaux"))


def test_an_unexpected_error_is_logged_and_the_window_goes_on(window, monkeypatch):
    ui = window(*ROOM, errors=True)
    with monkeypatch.context() as patch:
        patch.setattr(type(ui.player.animation), "scene", lambda *arguments: 1 / 0)
        ui.keys("→", "→")
    assert "ZeroDivisionError" in ui.notices
    assert ui.log.count("Traceback") == 1
    ui.keys("End")
    assert ui.scene.caption.startswith("Cost 10")
