"""Every action, by name. Keys, buttons, the key help and the command palette all read this table."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from maze_viz.app.commands import (
    cancelling,
    drawing,
    exporting,
    files,
    graphs,
    lessons,
    playing,
    predicting,
    presenting,
    puzzles,
    searching,
    teaching,
    viewing,
)
from maze_viz.app.dialogs.help import Help
from maze_viz.app.forms.menus import Entry, GroupedMenu, Menu
from maze_viz.app.parts import Parts
from maze_viz.app.tools import GRAPH_TOOLS, TOOLS
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.settings import MODE_NAMES, MODES, NAMES, PLANS
from maze_viz.core.world import World
from maze_viz.draw.scene import OVERLAYS
from maze_viz.draw.theme import themes
from maze_viz.errors import MazeError
from maze_viz.search.courses import COURSES
from maze_viz.text import listed, quoted
from maze_viz.worlds.maze import edits
from maze_viz.worlds.maze.generators import GENERATORS

Command = Callable[[Parts], object]
RunAction = Callable[[str], None]  # Takes an action's name.


class Action(NamedTuple):
    name: str
    label: str
    command: Command
    keys: tuple[str, ...] = ()
    repeats: bool = False  # Whether holding its key repeats it.
    available: Callable[[Parts], object] = lambda parts: True  # Whether the palette lists it.
    kinds: tuple[str, ...] = ()  # Those that it is for, if not all.
    applies: Callable[[World], bool] = lambda world: True
    edits: bool = False  # Whether it changes or replaces the world, so that Present ignores its key.
    is_on: Callable[[Parts], bool] = lambda parts: False  # Whether a menu ticks it.

    def suits(self, world: World) -> bool:
        return (not self.kinds or world.kind in self.kinds) and self.applies(world)


def run_action(parts: Parts, name: str) -> None:
    parts.pointer.release()
    parts.workspace.sync()
    if name in REFUSED_WHILE_GENERATING and parts.workspace.generating:
        raise MazeError("the maze is still being made; press End to finish it, or Esc to give it up")
    action, world = ACTIONS[name], parts.workspace.world
    if not action.suits(world):
        why = (
            f"is for {listed([f'{kind}s' for kind in action.kinds])}, and this is a"
            if action.kinds
            else "does not apply to this"
        )
        raise MazeError(f"{quoted(action.label.rstrip('…'))} {why} {world.kind}")
    action.command(parts)


def action_for(key: str, world: World) -> Action | None:
    """A key may mean one thing on a maze and another on a graph."""
    return max(BY_KEY.get(key, ()), key=lambda action: action.suits(world), default=None)


def _only(kind: str, *actions: Action) -> Iterator[Action]:
    return (action._replace(kinds=(kind,)) for action in actions)


def _editing(*actions: Action) -> Iterator[Action]:
    return (action._replace(edits=True) for action in actions)


def _equals(attribute: str, value: str) -> Callable[[Parts], bool]:
    return lambda parts: bool(attrgetter(attribute)(parts) == value)


def _show_menu(title: str, names: Iterable[str], parts: Parts) -> None:
    parts.show_dialog(Menu(title, _entries(parts, names)))


def _entries(parts: Parts, names: Iterable[str]) -> list[Entry]:
    """Of those that apply now."""
    return [
        Entry(
            action.label,
            partial(run_action, parts, action.name),
            "".join(action.keys[:1]),
            action.name,
            is_on=action.is_on(parts),
        )
        for action in map(ACTIONS.__getitem__, names)
        if action.available(parts) and action.suits(parts.workspace.world)
    ]


def _show_palette(parts: Parts) -> None:
    entries = _entries(parts, (name for name in ACTIONS if name != "palette"))
    parts.show_dialog(Menu("Commands", entries, searchable=True))


def _show_more_algorithms(parts: Parts) -> None:
    line_up = parts.workspace.line_up
    others = (
        row for row in ALGORITHMS.values() if row.name not in CLASSIC and ACTIONS[row.name].suits(parts.workspace.world)
    )
    entries = [Entry(row.label, partial(run_action, parts, row.name), group=row.group) for row in others]
    if plugin := line_up.plugin:
        searches = [each for each in plugin.searches if each.can_run]
        for function in searches or (plugin.function,):
            entries.append(
                Entry(plugin.choosing(function).name, partial(parts.plugins.choose, function), group="Plug-in")
            )
    others_too = ["next-heuristic", "courses", "rules", "unload-plugin" if line_up.plugin else "load-plugin"]
    entries += [entry._replace(group="Settings") for entry in _entries(parts, others_too)]
    parts.show_dialog(
        GroupedMenu("More algorithms", entries, ALGORITHMS[parts.workspace.world.settings.algorithm].label)
    )


def _show_help(parts: Parts) -> None:
    keys = {
        name: [(each.label, each.keys) for each in group if each.keys and each.suits(parts.workspace.world)]
        for name, group in GROUPS.items()
    }
    parts.show_dialog(Help(keys, parts.pointer.gestures))


def _has_heuristic(name: str, world: World) -> bool:
    return name in world.heuristics


def _setting(**values: object) -> Command:
    return lambda parts: parts.workspace.change(**values)


def _search_actions() -> Iterator[Action]:
    for index, row in enumerate(ALGORITHMS.values(), 1):
        keys = (str(index),) if row.name in CLASSIC else ()
        yield Action(
            row.name,
            f"Algorithm: {row.label}",
            partial(searching.choose_algorithm, name=row.name),
            keys,
            applies=partial(World.has, feature=row.needs),
        )
    yield Action("more", "More algorithms…", _show_more_algorithms)
    yield Action("next-heuristic", "Next heuristic", searching.next_heuristic, ("H",))
    for name in NAMES["heuristic"]:
        yield Action(
            name,
            f"Heuristic: {name.capitalize()}",
            partial(searching.choose_heuristic, name=name),
            applies=partial(_has_heuristic, name),
        )
    yield Action("courses", "Choose a course…", searching.show_courses)
    for name, course in COURSES.items():
        yield Action(f"course-{name}", f"Course: {course.label}", partial(searching.choose_course, name=name))
    yield from _editing(*_only("maze", *_mode_actions()))
    yield Action("rules", "Rules and options…", searching.show_rules, ("U",))


def _mode_actions() -> Iterator[Action]:
    yield Action("next-mode", "Next mode", searching.next_mode, ("M",))
    yield from (
        Action(f"mode-{name}", f"Mode: {MODE_NAMES[name].capitalize()}", _setting(mode=name)) for name in MODES[:4]
    )
    yield Action("mixed", "Mode: Mixed, on or off", searching.toggle_mixed)
    yield Action("plan", "Next plan", searching.next_plan, ("P",))
    for name in PLANS:
        yield Action(f"plan-{name}", f"Plan: {name.capitalize()}", _setting(plan=name))
    yield Action("diagonal", "Diagonals on or off", searching.toggle_diagonals)


def _play_actions() -> Iterator[Action]:
    yield Action("play", "Play or pause", playing.play, ("Space",))
    yield Action("back", "One step back", partial(presenting.step, steps=-1), ("←", "PgUp"), repeats=True)
    yield Action("forward", "One step forward", partial(presenting.step, steps=1), ("→", "PgDn"), repeats=True)
    for name, key, phases in (("back", "Shift+PgUp", -1), ("forward", "Shift+PgDn", 1)):
        yield Action(
            f"phase-{name}", f"One phase {name}", partial(playing.step_by_phase, phases=phases), (key,), repeats=True
        )
    yield Action("first", "First step", lambda parts: parts.workspace.player.seek(0), ("Home",))
    yield Action("last", "Last step", lambda parts: parts.workspace.player.seek(math.inf), ("End",))
    yield Action("faster", "Faster", lambda parts: parts.workspace.player.change_speed(1), ("+",))
    yield Action("slower", "Slower", lambda parts: parts.workspace.player.change_speed(-1), ("-",))
    yield Action("speed", "Choose the speed…", playing.choose_speed)
    yield Action("motion", "Motion on or off", viewing.toggle_motion, is_on=attrgetter("preferences.motion"))
    yield Action("go-to-step", "Go to a step…", playing.go_to_step)
    yield Action("go-to-cell", "Go to the step that expanded a cell or node…", playing.go_to_cell)


def _draw_actions() -> Iterator[Action]:
    maze_tools = {name: key for name, (key, _) in TOOLS.items()}
    for name, key in (maze_tools | GRAPH_TOOLS).items():
        kinds = [kind for kind, tools in (("maze", maze_tools), ("graph", GRAPH_TOOLS)) if name in tools]
        yield Action(
            f"tool-{name}",
            f"Tool: {name.capitalize()}",
            partial(drawing.pick_tool, name=name),
            (key,),
            kinds=tuple(kinds),
        )
    yield Action("undo", "Undo", drawing.undo, ("Ctrl+Z",), repeats=True)
    yield Action(
        "redo", "Redo", lambda parts: parts.workspace.document.redo(), ("Ctrl+Y", "Ctrl+Shift+Z"), repeats=True
    )
    yield from _only("maze", *_maze_actions())
    yield from _only("graph", *_graph_actions())
    yield from _only("puzzle", *_puzzle_actions())
    yield Action("as-graph", "See every state as a graph", puzzles.see_as_a_graph, kinds=("puzzle", "problem"))


def _puzzle_actions() -> Iterator[Action]:
    yield Action("set-up", "Set up the puzzle…", puzzles.set_up, ("Ctrl+T",))
    yield Action("scramble", "Scramble", puzzles.scramble, ("G",))
    yield Action("depth", "Scramble to a depth…", puzzles.choose_depth, ("Shift+G",))
    yield Action("growth", "Measure growth with depth…", puzzles.show_growth)


def _graph_actions() -> Iterator[Action]:
    yield Action("two-way", "New edges: one-way or two-way", lambda parts: parts.graph_pointer.toggle_two_way(), ("T",))
    yield Action("as-text", "Edit as text…", graphs.edit_as_text, ("Ctrl+T",))
    yield Action("random-graph", "Random graph", graphs.random_graph, ("G",))
    yield Action("tidy-up", "Tidy up", graphs.tidy_up, ("Shift+G",))


def _maze_actions() -> Iterator[Action]:
    yield Action("draw-at", "Draw at a cell…", drawing.draw_at)
    yield Action("clear-walls", "Clear the walls", lambda parts: parts.workspace.edit(edits.clear_walls), ("C",))
    yield Action("clear-items", "Clear the items", lambda parts: parts.workspace.edit(edits.clear_items), ("Shift+C",))
    yield Action("generate", "Generate", drawing.generate, ("G",))
    for row in GENERATORS.values():
        yield Action(f"generate-{row.name}", f"Generate: {row.label}", partial(drawing.generate_with, name=row.name))
    yield Action("generators", "Choose a generator…", drawing.choose_generator)
    yield Action("generation", "Generator options…", drawing.show_generator_options, ("Shift+G",))


def _file_actions() -> Iterator[Action]:
    yield Action("new", "New or resize…", drawing.new_or_resize, ("Ctrl+N",), edits=True)
    yield Action("new-graph", "New graph", graphs.new_graph)
    yield Action("new-puzzle", "New puzzle…", drawing.choose_puzzle)
    yield Action("open-problem", "Run a problem in Python…", puzzles.choose_problem)
    can_be_saved = attrgetter("can_be_saved")
    yield Action("describe", "Title and note…", drawing.edit_title_and_note, applies=can_be_saved)
    yield Action("open", "Open…", files.choose_maze, ("Ctrl+O",))
    yield Action("save", "Save", files.save, ("Ctrl+S",), applies=can_be_saved)
    yield Action("save-as", "Save as…", files.save_as, ("Ctrl+Shift+S",), applies=can_be_saved)
    yield Action("record", "Record a GIF", exporting.record_gif, ("R",))
    yield Action("export", "Export…", exporting.show_export, ("Ctrl+E",))
    yield Action("copy", "Copy the picture", exporting.copy_picture, ("Ctrl+C",))
    yield Action("quit", "Quit", files.ask_to_quit, ("Ctrl+Q",))


def _teach_actions() -> Iterator[Action]:
    yield Action("next-overlay", "Next overlay", viewing.next_overlay, ("O",))
    yield Action(
        "overlays",
        "Choose an overlay…",
        partial(_show_menu, "Overlay", [f"overlay-{name}" for name in OVERLAYS]),
        kinds=("maze", "graph"),
    )
    for name in OVERLAYS:
        yield Action(
            f"overlay-{name}",
            f"Overlay: {name}",
            partial(viewing.set_overlay, name=name),
            is_on=_equals("view.overlay", name),
        )
    yield Action(
        "tree",
        "Search tree on or off",
        viewing.toggle_tree,
        ("A",),
        kinds=("maze", "graph"),
        is_on=attrgetter("view.tree"),
    )
    yield Action(
        "inspector",
        "Inspector on or off",
        viewing.toggle_inspector,
        ("N",),
        is_on=lambda parts: parts.view.display(parts.workspace.panes).inspector,
    )
    yield Action(
        "next-layer", "Pin the next layer", searching.next_layer, available=lambda parts: parts.view.layout.layers
    )
    yield Action(
        "compare",
        "Compare side by side",
        teaching.toggle_compare,
        ("V",),
        is_on=attrgetter("workspace.line_up.comparing"),
    )
    yield Action("line-up", "Choose what to compare…", teaching.choose_line_up, ("Shift+V",))
    yield Action("all-five", "Race all five classic algorithms", teaching.race_all_five)
    yield Action(
        "difference",
        "Go to the first difference",
        teaching.jump_to_difference,
        ("J",),
        available=lambda parts: parts.workspace.line_up.comparing,
    )
    yield Action(
        "counterexample",
        "Find a counterexample",
        teaching.look_for_counterexample,
        ("K",),
        kinds=("maze", "graph"),
        edits=True,
    )
    yield Action("predict", "Predict the next step", predicting.toggle, ("Q",), is_on=lambda parts: bool(parts.quiz))
    yield Action("exercises", "Make exercises…", exporting.show_exercises, ("Shift+Q",))
    yield Action("lessons", "Lessons…", lessons.show_lessons, ("L",))
    yield Action("lesson-folder", "Open a folder of lessons…", lessons.choose_folder)
    yield Action("load-plugin", "Load a plug-in…", files.choose_plugin)
    yield Action(
        "unload-plugin",
        "Unload the plug-in",
        lambda parts: parts.plugins.unload(),
        available=lambda parts: parts.plugins.path,
    )


def _view_actions() -> Iterator[Action]:
    yield Action("fit", "Fit the board", viewing.fit, ("F",))
    yield Action("zoom-in", "Zoom in", partial(viewing.zoom, factor=1.5), ("Z",))
    yield Action("zoom-out", "Zoom out", partial(viewing.zoom, factor=1 / 1.5), ("Shift+Z",))
    for name, key, dx, dy in (("left", "←", -1, 0), ("right", "→", 1, 0), ("up", "↑", 0, -1), ("down", "↓", 0, 1)):
        yield Action(f"pan-{name}", f"Pan {name}", partial(viewing.pan, dx=dx, dy=dy), (f"Shift+{key}",), repeats=True)
    yield Action("next-theme", "Next theme", viewing.next_theme, ("Y",))
    for name in themes():
        yield Action(
            f"theme-{name}",
            f"Theme: {name}",
            partial(viewing.set_theme, name=name),
            is_on=_equals("preferences.theme", name),
        )
    yield Action(
        "row-column",
        "Cells as (row, column), on or off",
        viewing.toggle_row_column,
        kinds=("maze",),
        is_on=attrgetter("view.row_column"),
    )
    yield Action("present", "Present", presenting.toggle, ("F11", "F5", "Shift+F5"))
    yield Action(
        "edit-presenting",
        "Editing in Present",
        presenting.toggle_editing,
        ("Ctrl+L",),
        available=lambda parts: parts.view.presenting,
    )
    yield Action("menu", "Menu…", partial(_show_menu, "Menu", _MENU))
    yield Action("back-out", "Cancel, or stop presenting", cancelling.back_out, ("Esc",))
    yield Action("palette", "Command palette", _show_palette, ("Ctrl+K",))
    yield Action("help", "Key help", _show_help, ("?", "F1"))


# What the first screen leaves out. The palette has the rest.
_MENU = (
    *("predict", "exercises", "compare", "present", "overlays", "tree", "inspector", "counterexample"),
    *("export", "new", "open", "save", "generation", "motion", "help", "palette"),
)
GROUPS = {
    "Search": list(_search_actions()),
    "Play": list(_play_actions()),
    "Draw": list(_editing(*_draw_actions())),
    "Files": list(_file_actions()),
    "Teach": list(_teach_actions()),
    "View": list(_view_actions()),
}
# These would act on the document's maze, which is hidden while a generator makes the next one.
REFUSED_WHILE_GENERATING = {
    "clear-walls",
    "clear-items",
    "draw-at",
    "describe",
    "new",
    "new-graph",
    "new-puzzle",
    "save",
    "save-as",
    "redo",
}
ACTIONS = {action.name: action for group in GROUPS.values() for action in group}
BY_KEY = {
    key: [each for each in ACTIONS.values() if key in each.keys] for action in ACTIONS.values() for key in action.keys
}
