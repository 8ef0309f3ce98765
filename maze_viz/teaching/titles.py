"""Naming all that shapes a run."""

from pathlib import Path

from maze_viz.maze import Maze
from maze_viz.runs.run import Run
from maze_viz.search.courses import COURSES
from maze_viz.text import number, printable
from maze_viz.world import World


def method_title(run: Run) -> str:
    """'A* · Manhattan, through teleports'"""
    algorithm, settings, plugin = run.algorithm, run.world.settings, run.method.heuristic
    label = algorithm.label + (f" (w = {number(settings.weight)})" if algorithm.weighted else "")
    if not algorithm.reads_h(run.rules):
        return label
    if plugin:
        return f"{label} · its own heuristic" if plugin.algorithm else f"{label} · {plugin.name}"
    return f"{label} · {run.heuristic_title}"


def rule_titles(world: World) -> list[str]:
    """Each rule that is off its default."""
    settings, teleports = world.settings, isinstance(world, Maze) and bool(world.active_teleports)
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
    settings, ignored = run.world.settings, run.algorithm.ignored(run.world.settings)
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


def world_name(world: World) -> str:
    return printable(world.title or (Path(world.source).name if world.source else ""))


def world_title(world: World) -> str:
    """'Teleport maze · 22 × 17', or 'Romania · Arad to Bucharest'"""
    if isinstance(world, Maze):
        return joined(world_name(world), f"{world.mode.capitalize()} maze", world.size_words)
    more = f" or {len(world.goals) - 3:,} more" if len(world.goals) > 3 else ""
    task = "" if world.missing else f"{world.start} to {' or '.join(world.goals[:3])}{more}"
    return joined(world_name(world) or "Graph", task)


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
