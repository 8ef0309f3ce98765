"""The command palette, the key help, and dialogs without a mouse."""

import collections
import os
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from maze_viz.api.options import as_world
from maze_viz.app import actions, events
from maze_viz.app.document import Document
from maze_viz.worlds.graph.edits import BLANK_GRAPH
from maze_viz.worlds.puzzle.model import Puzzle
from maze_viz.worlds.puzzle.table import PUZZLES
from tests.support.mazes import SWAMP, sketch

COUNTING = SimpleNamespace(start=0, is_goal=bool, successors=lambda n: [(1, 1)], heuristic=lambda n: 0)
WORLDS = [sketch("SE"), BLANK_GRAPH, *(Puzzle(row.example) for row in PUZZLES.values()), as_world(COUNTING)]


def suiting(action):
    return next(filter(action.suits, WORLDS))


def test_every_action_is_found_by_its_name_in_the_palette(window, monkeypatch):
    ui, done = window(size=(1024, 600)), []
    ui.keys("V")
    ui.parts.plugins.path = Path(os.devnull + "-missing")
    real = actions.run_action
    monkeypatch.setattr(
        actions, "run_action", lambda parts, name: real(parts, name) if name == "palette" else done.append(name)
    )
    ui.parts.view.presenting = ui.parts.view.may_edit_while_presenting = True
    # A race has no layers to pin. The tests of the plans find that action where there are some.
    wanted = [action for action in actions.ACTIONS.values() if action.name not in ("palette", "next-layer")]
    wanted.sort(key=lambda action: WORLDS.index(suiting(action)))
    for action in wanted:
        if not action.suits(ui.workspace.world):
            ui.workspace.document.start_over(suiting(action))
        ui.command(action.label.rstrip("…"))
    assert done == [action.name for action in wanted]


@pytest.mark.parametrize("name", [name for name, action in actions.ACTIONS.items() if action.label.endswith("…")])
def test_every_dialog_opens_and_closes_by_keyboard(window, name):
    ui = window(size=(1024, 600))
    if not actions.ACTIONS[name].suits(ui.workspace.world):
        ui.workspace.document = Document(suiting(actions.ACTIONS[name]))
    ui.command(actions.ACTIONS[name].label.rstrip("…"))
    assert ui.dialog.title != "Commands"
    ui.keys("C", "Tab", "Esc")
    assert (ui.dialog, ui.workspace.document.unsaved) == (None, False)


@pytest.mark.parametrize(("key", "repeats"), [(pygame.K_BACKSPACE, True), (pygame.K_TAB, False)])
def test_in_a_form_only_the_editing_keys_repeat(window, monkeypatch, key, repeats):
    monkeypatch.setattr(events, "REPEAT_DELAY", 0)
    monkeypatch.setattr(events, "REPEAT_INTERVAL", 0)
    held = collections.defaultdict(bool, {key: True})
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: held)
    ui = window(*SWAMP)
    ui.command("title and note")
    ui.type("abcdefgh")
    ui.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    ui.frames(3)
    held.clear()
    ui.frames(3)
    assert (ui.dialog.fields[0].text, ui.dialog.focus) == (("abcd", 0) if repeats else ("abcdefgh", 1))


@pytest.mark.parametrize("kind", ["maze", "graph", "puzzle"])
def test_no_key_does_two_things_and_the_help_lists_them_all(window, kind):
    world = next(each for each in WORLDS if each.kind == kind)
    keyed = [action for action in actions.ACTIONS.values() if action.keys and action.suits(world)]
    assert all(actions.action_for(key, world) is action for action in keyed for key in action.keys)
    ui = window(maze=world)
    ui.keys("?")
    assert sum(len(rows) for group, rows in ui.dialog.groups.items() if group != "Mouse") == len(keyed)
