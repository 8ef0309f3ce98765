"""Naming all that shapes a run."""

from pathlib import Path

from maze_viz.maze import Maze
from maze_viz.runs.run import Run
from maze_viz.search.courses import COURSES
from maze_viz.text import number, printable

_THROUGH_TELEPORTS = {"chain": "through teleports", "one-jump": "one jump", "ignore": "ignoring teleports"}


def method_title(run: Run) -> str:
    """'A* · Manhattan, through teleports'"""
    algorithm, settings, plugin = run.algorithm, run.maze.settings, run.method.heuristic
    label = algorithm.label + (f" (w = {number(settings.weight)})" if algorithm.weighted else "")
    if not algorithm.reads_h(run.rules):
        return label
    if plugin:
        return f"{label} · its own heuristic" if plugin.algorithm else f"{label} · {plugin.name}"
    if run.plan == "states" and settings.item_heuristic != "simple":
        return f"{label} · {settings.item_heuristic} heuristic"
    teleports = f", {_THROUGH_TELEPORTS[settings.teleport_heuristic]}" if run.maze.active_teleports else ""
    simple = "simple heuristic, by " if run.plan == "states" else ""
    return f"{label} · {simple}{settings.distance.capitalize()}{teleports}"


def rule_titles(maze: Maze) -> list[str]:
    """Each rule that is off its default."""
    settings, teleports = maze.settings, bool(maze.active_teleports)
    rules = {
        "diagonals": settings.diagonal,
        f"order {settings.neighbour_order}": settings.order is not None,
        f"jumps cost {settings.teleport_cost}": teleports and settings.teleport_cost != 1,
        "forced jumps": teleports and settings.teleport_forced,
        "one-way jumps": teleports and settings.teleport_one_way,
    }
    return [title for title, applies in rules.items() if applies]


def convention_titles(run: Run) -> list[str]:
    """The course, then each single rule that overrides it, and last whether any does not apply."""
    settings, ignored = run.maze.settings, run.algorithm.ignored(run.maze.settings)
    titles = [COURSES[settings.course].label] if settings.course != "standard" else []
    titles += [convention_title(name, value) for name, value in settings.conventions.items() if name not in ignored]
    return [*titles, "some rules do not apply"] if ignored else titles


def convention_title(name: str, value: object) -> str:
    if name == "count_goal":
        return "goal counted" if value else "goal not counted"
    if (name, value) == ("repeats", "tree"):
        return "tree search"
    wording = {"goal_test": "goal tested when {}", "depth_limit": "depth limit {}"}
    return wording.get(name, name + ": {}").format(value)


def maze_name(maze: Maze) -> str:
    return printable(maze.title or (Path(maze.source).name if maze.source else ""))


def maze_title(maze: Maze) -> str:
    """'Teleport maze · 22 × 17'"""
    return joined(maze_name(maze), f"{maze.mode.capitalize()} maze", f"{maze.width} × {maze.height}")


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
