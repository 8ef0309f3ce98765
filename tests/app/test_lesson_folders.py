"""A folder of the user's files as lessons."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from maze_viz import generate, load, save
from maze_viz.app import window as window_module
from maze_viz.app.application import App
from maze_viz.app.dialogs import system
from maze_viz.app.dialogs.gallery import course
from maze_viz.app.storage import lesson_folder
from maze_viz.core.evolution import Evolution
from maze_viz.draw.theme import find_theme
from maze_viz.explain.titles import world_name
from tests.support.commands import linux_only
from tests.support.mazes import sketch, sketch_file

WEEK = ["a1.csv", "A2.txt", "Tenth"]


@pytest.fixture
def week():
    save(sketch("S..E", "...."), "week/a1.csv")
    save(replace(sketch("S...E", "....."), title="Tenth", note="Mine"), "week/A10.maze")
    for name in ("A2.txt", ".hidden.txt", "deeper/b.txt"):
        sketch_file("S.E", name=f"week/{name}")
    Path("week/empty.txt").touch()
    Path("week/A3.bin").write_bytes(b"\0\1")
    return Path("week").resolve()


def listed(ui):
    return [world_name(maze) for maze in ui.dialog.lessons]


def test_a_dropped_folder_is_listed_in_order_with_one_notice_and_a_way_back(window, week):
    ui = window()
    ui.drop(week)
    assert listed(ui) == WEEK
    assert ui.notices == "Not readable as a maze: A3.bin and empty.txt."
    ui.keys("Esc", "Esc", "L")
    assert (listed(ui), ui.notices) == (WEEK, "")
    ui.press("Bundled lessons")
    ui.keys("Esc", "L")
    assert (ui.dialog.units, len(ui.parts.dialogs)) == (course(), 1)


def test_such_a_lesson_is_the_users_own_file(window, week):
    ui = window()
    ui.drop(week)
    save(replace(load(week / "A10.maze"), note="Changed meanwhile"), week / "A10.maze")
    ui.press("Tenth")
    ui.click((1, 0))
    ui.keys("Ctrl+S")
    saved = load(week / "A10.maze")
    assert (saved.cost((1, 0)), saved.note, ui.dialog) == (0, "Changed meanwhile", None)


def test_a_genetic_lesson_with_a_note_evolves_by_default(window):
    save(replace(sketch("S.E", algorithm="genetic"), note="It arrives at once."), "week/a.maze")
    ui = window()
    ui.workspace.line_up.evolution = Evolution(population=4)
    ui.drop("week")
    ui.keys("Enter")
    assert ui.workspace.line_up.evolution == Evolution()


def test_the_thumbnail_of_a_large_maze_shows_its_route(window):
    save(generate(60, 60, seed=1, blocks=True), "large/one.maze")
    ui = window()
    ui.drop(Path("large").resolve())
    ui.settle()
    ui.redraw()
    pixels = pygame.surfarray.array3d(ui.parts.window.get_surface())
    assert (pixels == find_theme("dark")["route"]).all(axis=2).sum() > 100


def test_our_browser_chooses_a_folder(window, week):
    ui = window()
    ui.keys("L")
    ui.press("Open a folder…")
    ui.type("week")
    ui.keys("Enter")
    assert [entry.label for entry in ui.dialog.matches] == ["Choose this folder", f"..{os.sep}", f"deeper{os.sep}"]
    ui.keys("Enter")
    assert (listed(ui), len(ui.parts.dialogs)) == (WEEK, 1)


@linux_only
def test_the_systems_dialog_chooses_a_folder(window, week, monkeypatch, scratch):
    script = f'case "$*" in *--directory*) echo "{week}";; esac'
    Path(sketch_file("#!/bin/sh", script, name="bin/zenity")).chmod(0o755)
    monkeypatch.setenv("PATH", str(scratch / "bin"))
    monkeypatch.setattr(system, "may_have_dialogs", lambda: True)
    ui = window()
    ui.command("folder of lessons")
    ui.settle()
    assert listed(ui) == WEEK


def test_the_command_line_takes_a_folder(cli, week, monkeypatch):
    shown = []

    def frame(app, seconds):
        app.parts.quit_confirmed = True
        shown.extend(map(world_name, app.parts.dialogs[-1].lessons))

    monkeypatch.setattr(App, "frame", frame)
    monkeypatch.setattr(window_module.gc, "freeze", lambda: None)
    assert (cli("week").status, shown) == (0, WEEK)


def test_a_large_folder_is_paged_and_cut_at_the_limit(window):
    for number in range(1, lesson_folder.MOST_FILES + 4):
        sketch_file("S.E", name=f"many/{number}.txt")
    ui = window(size=(1024, 600))
    ui.drop("many")
    assert ui.notices == "Only the first 100 of 103 files were read."
    tiles = [spot.rect for spot in ui.app.screen.hotspots if spot.name.endswith(".txt")]
    assert len(tiles) == 20
    assert all(map(ui.spot("card").contains, tiles))
    ui.press("next page")
    ui.keys("PgDn")
    ui.wheel((500, 300), -1)
    assert {"Page 4 of 5", "61.txt"} <= set(ui.texts())
    ui.keys("PgDn", "PgDn", "↓", "Enter")
    assert ui.workspace.document.path.name == "86.txt"


def test_a_folder_without_mazes_or_one_that_has_gone_says_so(window, week):
    ui = window()
    Path("bare").mkdir()
    ui.drop("bare")
    assert "no maze was found" in ui.notices
    assert ui.dialog is None
    ui.drop(week)
    shutil.rmtree(week)
    ui.keys("Esc", "L")
    assert "cannot list the folder" in ui.notices
    ui.keys("L")
    assert ui.dialog.units == course()
