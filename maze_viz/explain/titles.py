"""Naming all that shapes a run."""

import re
from pathlib import Path

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.search.courses import COURSES
from maze_viz.text import printable

_OPTIONS = {
    "weight": "w = {}",
    "width": "width {}",
    "bound": "bound {}",
    "sideways": "{} sideways",
    "restarts": "restarts: {}",
    "temperature": "T = {}",
    "cooling": "cooling {}",
    "explore": "exploring",
}
_KEY_HINT = re.compile(r"^Press [A-Z0-9]|\b[Uu]nder (Rules|More|Menu)\b")


def method_title(run: Run) -> str:
    """'A* · Manhattan, through teleports'"""
    algorithm, plugin, remarks = run.algorithm, run.method.heuristic, ", ".join(_remarks(run))
    label = f"{algorithm.label} ({remarks})" if remarks else algorithm.label
    if not algorithm.reads_h(run.rules):
        return label
    if plugin:
        return f"{label} · its own heuristic" if plugin.algorithm else f"{label} · {plugin.name}"
    offered = "offered " * (algorithm.family is Family.STUDENT)  # Their code may not use it.
    return f"{label} · {offered}{run.heuristic_title}"


def _remarks(run: Run) -> list[str]:
    """What the course calls the algorithm, and its own options: those that were given, and any width or weight."""
    settings = run.world.settings
    shown = [name for name in run.algorithm.options if name in ("width", "weight") or getattr(settings, name)]
    shown = [name for name in shown if name in _OPTIONS]
    values = {name: getattr(run.rules, name) for name in shown}
    own = [_OPTIONS[name].format(f"{each:.12g}" if isinstance(each, float) else each) for name, each in values.items()]
    other_name = COURSES[settings.course].names.get(run.algorithm.name)
    return [f"“{other_name}”", *own] if other_name else own


def convention_titles(run: Run) -> list[str]:
    """The course, then each single rule that overrides it, any seed, and last whether any does not apply."""
    settings, ignored = run.world.settings, run.algorithm.ignored(run.world.settings)
    titles = [COURSES[settings.course].label] if settings.course != "standard" else []
    titles += [convention_title(name, value) for name, value in settings.conventions.items() if name not in ignored]
    titles += [f"seed {settings.seed}"] * (settings.seed is not None and run.uses("seed"))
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
    return world.headline(world_name(world))


def without_key_hints(note: str) -> str:
    """Without the sentences that say what to press or choose in the window."""
    sentences = re.split(r"(?<=[.!?])\s+", note)
    kept = [each for each in sentences if not _KEY_HINT.search(each)]
    return note if kept == sentences else " ".join(kept)
