"""Choosing the algorithm, the heuristic, the mode and the rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from maze_viz.app.dialogs.evolution import evolution_page
from maze_viz.app.dialogs.rules import rules_form
from maze_viz.app.forms.menus import Entry, Menu
from maze_viz.app.parts import Parts
from maze_viz.core.settings import MODES, PLANS, STATE_HEURISTICS
from maze_viz.search.courses import COURSES


def next_in(names: Sequence[str], current: str) -> str:
    return names[(names.index(current) + 1) % len(names) if current in names else 0]


def choose_algorithm(parts: Parts, name: str) -> None:
    workspace, line_up = parts.workspace, parts.workspace.line_up
    if line_up.plugin and line_up.plugin.algorithm and not line_up.comparing:
        line_up.plugin_chosen = False
    workspace.change(algorithm=name)
    if not workspace.generating:
        workspace.leave_generation()


def next_heuristic(parts: Parts) -> None:
    """A plug-in's heuristic takes its turn after the last built-in one."""
    line_up, world = parts.workspace.line_up, parts.workspace.world
    names, current = world.heuristics, world.heuristic
    plugin = line_up.method.plugin
    if parts.workspace.searches_states:
        parts.workspace.change(state_heuristic=next_in(STATE_HEURISTICS, parts.workspace.world.settings.item_heuristic))
    elif line_up.method.heuristic:
        choose_heuristic(parts, names[0])
    elif plugin and plugin.gives_heuristic and current == names[-1]:
        choose_heuristic(parts, None)
    else:
        choose_heuristic(parts, next_in(names, current))


def choose_heuristic(parts: Parts, name: str | None) -> None:
    """None is the plug-in's, with the maze's default for its rivals."""
    parts.workspace.line_up.plugin_heuristic = name is None
    parts.workspace.set_settings(replace(parts.workspace.world.settings, heuristic=None if name == "table" else name))


def next_mode(parts: Parts) -> None:
    parts.workspace.change(mode=next_in(MODES[:4], parts.workspace.maze.mode))


def next_plan(parts: Parts) -> None:
    parts.workspace.change(plan=next_in(PLANS, parts.workspace.world.settings.plan))


def toggle_mixed(parts: Parts) -> None:
    maze = parts.workspace.maze
    implied = replace(maze, settings=replace(maze.settings, mode=None)).mode
    parts.workspace.change(mode="mixed" if maze.mode != "mixed" else "normal" if implied == "mixed" else implied)


def toggle_diagonals(parts: Parts) -> None:
    parts.workspace.change(diagonal=not parts.workspace.world.settings.diagonal)


def show_rules(parts: Parts) -> None:
    """The Rules panel, with a page for the genetic solver while any pane runs it."""
    workspace, line_up = parts.workspace, parts.workspace.line_up
    algorithm = line_up.method.algorithm(workspace.world.settings)
    form = rules_form(lambda: workspace.world.settings, algorithm, workspace.set_settings, workspace.world)
    if line_up.evolves(workspace.world):
        form.add_page("Genetic", evolution_page(lambda: line_up.evolution, partial(setattr, line_up, "evolution")))
    parts.show_dialog(form)


def choose_course(parts: Parts, name: str) -> None:
    parts.workspace.change(course=name)
    parts.preferences.course = parts.workspace.remembered_course = name


def pin_layer(parts: Parts, left: int) -> None:
    """Keep one set of items left on the board, or if it is pinned already, follow the search again."""
    if search := parts.workspace.search:
        search.boards[0].pinned = None if search.boards[0].pinned == left else left


def next_layer(parts: Parts) -> None:
    """Pin each small board in turn, and then none."""
    if search := parts.workspace.search:
        choices = [*parts.view.layout.layers, None]
        pinned = search.boards[0].pinned
        search.boards[0].pinned = choices[(choices.index(pinned) + 1) % len(choices) if pinned in choices else 0]


def show_courses(parts: Parts) -> None:
    entries = [Entry(course.label, partial(choose_course, parts, name)) for name, course in COURSES.items()]
    parts.show_dialog(Menu("Whose rules", entries, COURSES[parts.workspace.world.settings.course].label))
