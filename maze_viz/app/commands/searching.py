"""Choosing the algorithm, the heuristic, the mode and the rules."""

from collections.abc import Sequence
from dataclasses import replace

from maze_viz.app.dialogs.rules import rules_form
from maze_viz.app.parts import Parts
from maze_viz.maze.settings import HEURISTICS, MODES, PLANS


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
    parts.workspace.change(heuristic=next_in(HEURISTICS, parts.workspace.maze.settings.distance))


def next_mode(parts: Parts) -> None:
    parts.workspace.change(mode=next_in(MODES[:4], parts.workspace.maze.mode))


def next_plan(parts: Parts) -> None:
    parts.workspace.change(plan=next_in(PLANS, parts.workspace.maze.settings.plan))


def toggle_mixed(parts: Parts) -> None:
    maze = parts.workspace.maze
    implied = replace(maze, settings=replace(maze.settings, mode=None)).mode
    parts.workspace.change(mode="mixed" if maze.mode != "mixed" else "normal" if implied == "mixed" else implied)


def toggle_diagonals(parts: Parts) -> None:
    parts.workspace.change(diagonal=not parts.workspace.maze.settings.diagonal)


def show_rules(parts: Parts) -> None:
    workspace = parts.workspace
    parts.show_dialog(rules_form(lambda: workspace.maze.settings, workspace.change))
