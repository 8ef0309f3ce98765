"""Naming all that shapes a run."""

from pathlib import Path

from maze_viz.maze import Maze
from maze_viz.runs.run import Run
from maze_viz.text import number, printable

_THROUGH_TELEPORTS = {"chain": "through teleports", "one-jump": "one jump", "ignore": "ignoring teleports"}


def method_title(run: Run) -> str:
    """'A* · Manhattan, through teleports'"""
    algorithm, settings, plugin = run.algorithm, run.maze.settings, run.method.plugin
    label = algorithm.label + (f" (w = {number(settings.weight)})" if algorithm.weighted else "")
    if not (algorithm.uses_h or algorithm.name == "plugin"):
        return label
    if plugin and plugin.gives_heuristic:
        return f"{label} · its own heuristic" if plugin.algorithm else f"{label} · {plugin.name}"
    teleports = f", {_THROUGH_TELEPORTS[settings.teleport_heuristic]}" if run.maze.active_teleports else ""
    return f"{label} · {settings.distance.capitalize()}{teleports}"


def plan_title(run: Run) -> str:
    if not run.maze.has_stops:
        return ""
    if run.stands_in:
        return "quick route, not yet proven" if run.proof is None else "greedy plan, for lack of time"
    unproven = run.maze.settings.plan == "optimal" and run.proof and not run.proof.proven
    return "best plan found in time" if unproven else f"{run.maze.settings.plan} plan"


def rule_titles(maze: Maze) -> list[str]:
    """Each rule that is off its default."""
    settings, teleports = maze.settings, bool(maze.active_teleports)
    rules = {
        "diagonals": settings.diagonal,
        f"order {settings.order}": settings.order != "NESW",
        f"jumps cost {settings.teleport_cost}": teleports and settings.teleport_cost != 1,
        "forced jumps": teleports and settings.teleport_forced,
        "one-way jumps": teleports and settings.teleport_one_way,
    }
    return [title for title, applies in rules.items() if applies]


def maze_name(maze: Maze) -> str:
    return printable(maze.title or (Path(maze.source).name if maze.source else ""))


def maze_title(maze: Maze) -> str:
    """'Teleport maze · 22 × 17'"""
    return joined(maze_name(maze), f"{maze.mode.capitalize()} maze", f"{maze.width} × {maze.height}")


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
