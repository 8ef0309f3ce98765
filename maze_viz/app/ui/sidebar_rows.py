"""What the sidebar holds, for each kind of world."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from maze_viz.app.generation import GeneratorOptions
from maze_viz.app.parts import Parts
from maze_viz.app.tools import GRAPH_TOOLS, TOOLS
from maze_viz.app.ui.buttons import ActionButton
from maze_viz.app.workspace import Workspace
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.settings import MODE_NAMES, MODES, PLANS, TUNING
from maze_viz.core.world import World
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.maze.generators.table import GENERATORS
from maze_viz.worlds.maze.model import Maze

Row = str | Sequence[ActionButton]  # A heading, or buttons side by side. A row with no buttons is the weight slider.


def sidebar_rows(parts: Parts) -> list[Row]:
    world = parts.workspace.world
    return _ROWS[world.kind](parts, world)


def _maze_rows(parts: Parts, maze: Maze) -> list[Row]:
    """A control for something further appears only once that is in use."""
    settings, generator = maze.settings, parts.generator_options.generator
    modes = [ActionButton(f"mode-{mode}", MODE_NAMES[mode].capitalize(), maze.mode == mode) for mode in MODES[:4]]
    rows: list[Row] = ["MODE", *_in_pairs(modes)]
    if maze.mode == "mixed" or sum(map(bool, (maze.bonuses, maze.waypoints, maze.teleports))) > 1:
        rows.append([ActionButton("mixed", "Mixed", maze.mode == "mixed")])
    if maze.mode in ("bonus", "intermediate", "mixed"):
        rows += "PLAN", [ActionButton(f"plan-{name}", name.capitalize(), settings.plan == name) for name in PLANS]
    heuristic = settings.item_heuristic if parts.workspace.searches_states else settings.heuristic or ""
    rows += *_algorithm_rows(parts.workspace, heuristic), "DRAW", *_in_pairs(_tools(TOOLS, parts.pointer.tool)), "MAZE"
    if parts.workspace.generation or generator != GeneratorOptions().generator:
        rows.append([ActionButton("generators", GENERATORS[generator].label, hint="▼")])
        return [*rows, [ActionButton("generate", "Generate"), ActionButton("generation", "Options…", hint="")]]
    return [*rows, [ActionButton("generate", "Generate")]]


def _graph_rows(parts: Parts, graph: Graph) -> list[Row]:
    return [
        *_algorithm_rows(parts.workspace, graph.heuristic),
        "DRAW",
        *_in_pairs([*_tools(GRAPH_TOOLS, parts.pointer.tool), ActionButton("as-text", "As text…", hint="")]),
        [ActionButton("two-way", f"New edges: {'two' if parts.graph_pointer.two_way else 'one'}-way")],
        "GRAPH",
        [ActionButton("random-graph", "Random"), ActionButton("tidy-up", "Tidy up", hint="")],
        [ActionButton("tree", "Search tree", parts.view.tree)],
    ]


def _puzzle_rows(parts: Parts, puzzle: World) -> list[Row]:
    depth = parts.puzzle_pointer.depth
    return [
        *_algorithm_rows(parts.workspace, puzzle.heuristic),
        "PUZZLE",
        [ActionButton("new-puzzle", puzzle.size_words, hint="▼")],
        [
            ActionButton("scramble", "Scramble"),
            ActionButton("depth", "Depth…" if depth is None else f"Depth {depth}…", hint=""),
        ],
        [ActionButton("set-up", "Set up…", hint=""), ActionButton("as-graph", "As a graph")],
        [ActionButton("growth", "Growth…")],
    ]


def _problem_rows(parts: Parts, problem: World) -> list[Row]:
    return [*_algorithm_rows(parts.workspace, problem.heuristic), "PROBLEM", [ActionButton("as-graph", "As a graph")]]


def _algorithm_rows(workspace: Workspace, built_in_heuristic: str) -> list[Row]:
    settings, method = workspace.world.settings, workspace.line_up.method
    plugin_name = method.plugin.name if method.plugin and method.plugin.algorithm else ""
    chosen = "" if plugin_name and not workspace.line_up.comparing else settings.algorithm
    other = plugin_name if not chosen else "" if chosen in CLASSIC else ALGORITHMS[chosen].label
    heuristic = method.heuristic.name if method.heuristic else built_in_heuristic.capitalize()
    course = ActionButton("courses", f"Course: {settings.course_label}", hint="▼")
    course_rows: list[Row] = [[course], [ActionButton("rules", "Rules…")]]
    has_options = settings.explore or not set(TUNING).isdisjoint(ALGORITHMS[settings.algorithm].options)
    return [
        "ALGORITHM",
        *([ActionButton(name, ALGORITHMS[name].label, chosen == name)] for name in CLASSIC),
        [ActionButton("more", other or "More", bool(other), "▼")],
        *([[ActionButton("next-heuristic", f"Heuristic: {heuristic}")]] if heuristic else []),
        *course_rows[0 if settings.course != "standard" or settings.conventions else 1 if has_options else 2 :],
        *([[]] if ALGORITHMS[settings.algorithm].weighted else []),
    ]


def _tools(names: Iterable[str], current: str) -> list[ActionButton]:
    return [ActionButton(f"tool-{name}", name.capitalize(), name == current) for name in names]


def _in_pairs(buttons: Sequence[ActionButton]) -> list[Row]:
    return [buttons[index : index + 2] for index in range(0, len(buttons), 2)]


_ROWS: dict[str, Callable[[Parts, Any], list[Row]]] = {
    "maze": _maze_rows,
    "graph": _graph_rows,
    "puzzle": _puzzle_rows,
    "problem": _problem_rows,
}
