"""Whatever keeps the user waiting for a second shows a bar, and Esc ends it."""

import time

import pytest

from maze_viz import generate, graph
from maze_viz.app import jobs
from maze_viz.worlds.maze.runs.run import MazeRun

LOOP = graph([("S", "A", 1), ("A", "S", 1), ("A", "G", 1)], start="S", goals="G").using(algorithm="dfs", repeats="tree")


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 0)


def until_cancelled(check_cancel):
    while True:
        check_cancel()
        time.sleep(0.01)


def says(ui, words):
    return any(words in text for text in ui.texts())


def press_end(ui):
    """The driver's own `keys` would wait for the search to end."""
    ui.app.do("last")
    ui.app.frame(0)


def test_end_on_an_endless_search_counts_the_steps_and_esc_stays_where_it_has_come(window, impatient):
    ui = window(maze=LOOP)
    press_end(ui)
    (wait,) = ui.parts.waits
    assert wait.detail == f"{ui.player.animation.length:,} steps so far" and says(ui, "Working out the steps")
    ui.keys("Esc")
    reached = ui.player.position
    ui.until(lambda: ui.player.animation.length > reached)
    assert (ui.player.position, ui.parts.waits) == (reached, []) and reached > 0


def test_no_bar_flashes_up_in_the_first_second(window, monkeypatch):
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 1000)
    ui = window(maze=LOOP)
    press_end(ui)
    assert ui.player.wait and not ui.parts.waits


@pytest.mark.parametrize("items", [0, 3])
def test_a_cancelled_proof_claims_nothing(window, impatient, monkeypatch, items):
    monkeypatch.setattr("maze_viz.app.background.prover.QUICK_SECONDS", 0.001)
    monkeypatch.setattr("maze_viz.worlds.maze.kind.MazeKind.proof_work", lambda *_: until_cancelled)
    ui = window(maze=generate(6, 4, seed=1, waypoints=items))
    ui.until(lambda: [wait.label for wait in ui.parts.waits] == ["Proving the cheapest route"])
    assert says(ui, "Proving the cheapest route")
    ui.keys("Esc", "End")
    assert "not proven within the time that it was given" in ui.parts.workspace.search.runs[0].verdict.text
    ui.until(lambda: not ui.parts.jobs.running)


def test_a_cancelled_audit_says_so_and_does_not_begin_again(window, impatient, monkeypatch):
    monkeypatch.setattr(MazeRun, "audit", lambda run, check_cancel: until_cancelled(check_cancel))
    ui = window("S..E")
    ui.until(lambda: [wait.label for wait in ui.parts.waits] == ["Checking the heuristic"])
    ui.keys("Esc")
    ui.until(lambda: not ui.parts.jobs.running)
    assert says(ui, "Heuristic not checked")
