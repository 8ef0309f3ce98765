"""Every action, by name. Keys, buttons, the key help and the command palette all read this table."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from maze_viz.algorithms import ALGORITHMS, CLASSIC
from maze_viz.app import commands
from maze_viz.app.commands import following
from maze_viz.app.dialogs import cells, export, files, gallery, generation, help, line_up, menus, rules
from maze_viz.app.tools import TOOLS
from maze_viz.maze import edits
from maze_viz.maze.generators import GENERATORS
from maze_viz.maze.settings import HEURISTICS, MODES, PLANS
from maze_viz.render.scene import OVERLAYS
from maze_viz.render.theme import themes
from maze_viz.render.view import View

if TYPE_CHECKING:
    from maze_viz.app.application import App
    from maze_viz.app.dialogs.dialog import Dialog

Do = Callable[["App"], object]


@dataclass(frozen=True)
class Action:
    name: str
    label: str
    do: Do
    keys: tuple[str, ...] = ()
    repeats: bool = False  # While its key is held.
    available: Callable[["App"], object] = lambda app: True


def _dialog(make: Callable[["App"], "Dialog"]) -> Do:
    return lambda app: app.show_dialog(make(app))


def _setting(**values: object) -> Do:
    return lambda app: app.workspace.change(**values)


def _step(steps: int) -> Do:
    return lambda app: app.workspace.player.seek(app.workspace.player.position + steps)


def _searching() -> Iterator[Action]:
    for index, row in enumerate(ALGORITHMS.values(), 1):
        keys = (str(index),) if row.name in CLASSIC else ()
        yield Action(row.name, f"Algorithm: {row.label}", partial(commands.choose_algorithm, name=row.name), keys)
    yield Action("more", "More algorithms…", _dialog(menus.more_algorithms))
    yield Action(
        "next-heuristic",
        "Next heuristic",
        lambda app: app.workspace.change(heuristic=following(HEURISTICS, app.workspace.maze.settings.distance)),
        ("H",),
    )
    yield from (Action(name, f"Heuristic: {name.capitalize()}", _setting(heuristic=name)) for name in HEURISTICS)
    yield Action(
        "next-mode",
        "Next mode",
        lambda app: app.workspace.change(mode=following(MODES[:4], app.workspace.maze.mode)),
        ("M",),
    )
    yield from (Action(f"mode-{name}", f"Mode: {name.capitalize()}", _setting(mode=name)) for name in MODES[:4])
    yield Action("mixed", "Mode: all items, on or off", commands.toggle_mixed)
    yield Action(
        "plan",
        "Plan: optimal or greedy",
        lambda app: app.workspace.change(plan=following(PLANS, app.workspace.maze.settings.plan)),
        ("P",),
    )
    yield Action(
        "diagonal",
        "Diagonals on or off",
        lambda app: app.workspace.change(diagonal=not app.workspace.maze.settings.diagonal),
    )
    yield Action("rules", "Rules and weight…", _dialog(rules.rules), ("U",))


def _playing() -> Iterator[Action]:
    yield Action("play", "Play or pause", commands.play, ("Space",))
    yield Action("back", "One step back", _step(-1), ("←", "PgUp"), repeats=True)
    yield Action("forward", "One step forward", _step(1), ("→", "PgDn"), repeats=True)
    yield Action("first", "First step", lambda app: app.workspace.player.seek(0), ("Home",))
    yield Action("last", "Last step", lambda app: app.workspace.player.seek(math.inf), ("End",))
    yield Action("faster", "Faster", lambda app: app.workspace.player.change_speed(1), ("+",))
    yield Action("slower", "Slower", lambda app: app.workspace.player.change_speed(-1), ("-",))
    yield Action("go-to-step", "Go to a step…", _dialog(cells.go_to_step))
    yield Action("go-to-cell", "Go to the step that expanded a cell…", _dialog(cells.go_to_cell))


def _drawing() -> Iterator[Action]:
    for name, (key, _) in TOOLS.items():
        yield Action(f"tool-{name}", f"Tool: {name.capitalize()}", partial(commands.pick_tool, name=name), (key,))
    yield Action("draw-at", "Draw at a cell…", _dialog(cells.draw_at))
    yield Action("clear-walls", "Clear the walls", lambda app: app.workspace.edit(edits.clear_walls), ("C",))
    yield Action("clear-items", "Clear the items", lambda app: app.workspace.edit(edits.clear_items), ("Shift+C",))
    yield Action("undo", "Undo", commands.undo, ("Ctrl+Z",), repeats=True)
    yield Action("redo", "Redo", lambda app: app.workspace.document.redo(), ("Ctrl+Y", "Ctrl+Shift+Z"), repeats=True)
    yield Action("generate", "Generate", commands.generate, ("G",))
    for row in GENERATORS.values():
        yield Action(f"generate-{row.name}", f"Generate: {row.label}", partial(generation.generate_with, name=row.name))
    yield Action("generators", "Choose a generator…", _dialog(menus.generators))
    yield Action("generation", "Generator options…", _dialog(generation.options), ("Shift+G",))


def _filing() -> Iterator[Action]:
    yield Action("new", "New or resize…", _dialog(cells.new_maze), ("Ctrl+N",))
    yield Action("describe", "Title and note…", _dialog(files.title_and_note))
    yield Action("open", "Open…", files.open_maze, ("Ctrl+O",))
    yield Action("save", "Save", lambda app: app.filing.save(), ("Ctrl+S",))
    yield Action("save-as", "Save as…", _dialog(files.save_as), ("Ctrl+Shift+S",))
    yield Action("record", "Record a GIF", commands.record_gif, ("R",))
    yield Action("export", "Export…", _dialog(export.export_dialog), ("Ctrl+E",))
    yield Action("quit", "Quit", lambda app: app.ask_to_quit(), ("Ctrl+Q",))


def _teaching() -> Iterator[Action]:
    yield Action(
        "next-overlay",
        "Next overlay",
        lambda app: commands.set_overlay(app, following(OVERLAYS, app.view.overlay)),
        ("O",),
    )
    for name in OVERLAYS:
        yield Action(f"overlay-{name}", f"Overlay: {name}", partial(commands.set_overlay, name=name))
    yield Action("inspector", "Inspector on or off", lambda app: app.view.toggle_inspector(), ("N",))
    yield Action("compare", "Compare side by side", commands.toggle_compare, ("V",))
    yield Action("line-up", "Choose what to compare…", _dialog(line_up.line_up), ("Shift+V",))
    yield Action(
        "difference",
        "Go to the first difference",
        commands.jump_to_difference,
        ("J",),
        available=lambda app: app.workspace.line_up.comparing,
    )
    yield Action("counterexample", "Find a counterexample", commands.hunt_counterexample, ("K",))
    yield Action("lessons", "Lessons…", _dialog(gallery.Gallery), ("L",))
    yield Action("load-plugin", "Load a plug-in…", files.open_plugin)
    yield Action(
        "unload-plugin", "Unload the plug-in", lambda app: app.plugins.unload(), available=lambda app: app.plugins.path
    )


def _viewing() -> Iterator[Action]:
    yield Action("fit", "Fit the maze", lambda app: setattr(app.pointer, "view", View()), ("F",))
    yield Action("zoom-in", "Zoom in", partial(commands.zoom, factor=1.5), ("Z",))
    yield Action("zoom-out", "Zoom out", partial(commands.zoom, factor=1 / 1.5), ("Shift+Z",))
    for name, key, dx, dy in (("left", "←", -1, 0), ("right", "→", 1, 0), ("up", "↑", 0, -1), ("down", "↓", 0, 1)):
        yield Action(f"pan-{name}", f"Pan {name}", partial(commands.pan, dx=dx, dy=dy), (f"Shift+{key}",), repeats=True)
    yield Action(
        "next-theme",
        "Next theme",
        lambda app: commands.set_theme(app, following(list(themes()), app.preferences.theme)),
        ("Y",),
    )
    for name in themes():
        yield Action(f"theme-{name}", f"Theme: {name}", partial(commands.set_theme, name=name))
    yield Action("present", "Present", lambda app: app.toggle_present(), ("F11",))
    yield Action("back-out", "Cancel, or stop presenting", commands.back_out, ("Esc",))
    yield Action("palette", "Command palette", _dialog(menus.palette), ("Ctrl+K",))
    yield Action("help", "Key help", _dialog(help.Help), ("?", "F1"))


GROUPS = {
    "Search": list(_searching()),
    "Play": list(_playing()),
    "Draw": list(_drawing()),
    "Files": list(_filing()),
    "Teach": list(_teaching()),
    "View": list(_viewing()),
}
# These would act on the maze that a generation is about to replace, which is not the one on show.
NEED_THE_MAZE = {"clear-walls", "clear-items", "draw-at", "describe", "new", "save", "save-as", "redo"}
ACTIONS = {action.name: action for group in GROUPS.values() for action in group}
BY_KEY = {key: action for action in ACTIONS.values() for key in action.keys}
