"""The genetic solver's page of Rules."""

import random
from pathlib import Path

from maze_viz.animations.search import SearchAnimation
from maze_viz.core.evolution import Evolution
from maze_viz.core.method import Method
from maze_viz.exercises import counterexample
from maze_viz.exercises.counterexample import SHORT_EVOLUTION
from maze_viz.export import Options, export
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.rival import Rival
from tests.support.mazes import ROOM

PAGE = "Rules of: Genetic"


def names(ui):
    return [spot.name for spot in ui.app.screen.hotspots]


def test_the_page_shows_only_while_a_pane_is_genetic(window):
    ui = window(*ROOM)
    ui.workspace.line_up.rivals = (Rival("genetic"),)
    ui.keys("U")
    assert PAGE not in names(ui)
    ui.keys("Esc", "V", "U")
    ui.press(PAGE)
    ui.press("Keep improving: On")
    for _ in range(7):
        ui.press("Most generations: previous")
    ui.keys("Esc", "End")
    ui.settle()
    assert ui.workspace.search.runs[1].timeline.length == 10


def test_every_setting_reaches_the_stage_and_the_recording_but_no_file(window):
    ui = window(*ROOM, algorithm="genetic", size=(1024, 600))
    before = ui.maze
    ui.keys("U")
    ui.press(PAGE)
    ui.keys("Tab", "←", "Tab", *"←" * 8, "Tab", "→", "Tab", "→", "Tab", "←", "Tab", "→", "Tab", "→", "Tab", "Ctrl+A")
    ui.type("42")
    ui.keys("Enter", "R")
    ui.settle()
    chosen = Evolution(5, 40, 4, 1, "roulette", seed=42, keep_improving=True, textbook=True)
    assert (ui.workspace.line_up.evolution, ui.player.animation.length) == (chosen, 5)
    expected = SearchAnimation([MazeRun.complete(ui.maze, Method(evolution=chosen))])
    export(expected, Path("expected.gif"), Options(fps=1, narration=True))
    assert next(Path("recordings").iterdir()).read_bytes() == Path("expected.gif").read_bytes()
    assert (ui.maze.settings, ui.workspace.document.unsaved) == (before.settings, False)


def test_no_combination_is_an_error(window):
    ui = window("S.E", algorithm="genetic", size=(1024, 600))
    ui.keys("U")
    ui.press(PAGE)
    ui.keys("Tab", *"←" * 7)
    assert ui.workspace.line_up.evolution == Evolution(population=2, team_size=2)
    buttons = [name for name in names(ui) if ": " in name and not name.startswith("Rules of")]
    for name in random.Random(1).choices(buttons, k=120):
        ui.press(name)
        assert ui.notices == ""


def test_a_counterexample_is_shown_with_the_evolution_that_found_it(window, monkeypatch):
    used, annotated = [], counterexample._annotated
    monkeypatch.setattr(
        counterexample, "_annotated", lambda maze, method: used.append(method.evolution) or annotated(maze, method)
    )
    ui = window(*ROOM, algorithm="genetic")
    ui.workspace.line_up.evolution = Evolution(200, seed=7, keep_improving=True)
    ui.keys("K")
    ui.settle()
    assert used == [SHORT_EVOLUTION] == [ui.workspace.line_up.evolution]
    assert ui.workspace.search.runs[0].verdict.missed_optimum
    assert "at most 50 generations" in ui.maze.note
    assert "Rules now has" in ui.notices
