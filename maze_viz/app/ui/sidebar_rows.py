"""What the sidebar holds, for each kind of world."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from maze_viz.app.editing.graph_pointer import GRAPH_TOOLS
from maze_viz.app.parts import Parts
from maze_viz.app.tools import TOOLS
from maze_viz.app.ui.buttons import ActionButton
from maze_viz.app.workspace import Workspace
from maze_viz.core.algorithms import ALGORITHMS, CLASSIC
from maze_viz.core.settings import MODES
from maze_viz.core.world import World
from maze_viz.explain.plans import PLAN_LABELS
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.maze.generators.table import GENERATORS
from maze_viz.worlds.maze.model import Maze

Row = str | Sequence[ActionButton]  # A heading, or buttons side by side. A row with no buttons is the weight slider.

_FILE_ROWS: list[Row] = [
    [ActionButton("new", "New", hint=""), ActionButton("open", "Open", hint=""), ActionButton("save", "Save", hint="")],
    [ActionButton("lessons", "Lessons"), ActionButton("counterexample", "Counterexample")],
]


def sidebar_rows(parts: Parts) -> list[Row]:
    world = parts.workspace.world
    return _ROWS[world.kind](parts, world)


def _maze_rows(parts: Parts, maze: Maze) -> list[Row]:
    settings = maze.settings
    plans = [ActionButton(f"plan-{name}", label, settings.plan == name) for name, label in PLAN_LABELS.items()]
    plan_rows: list[Row] = ["PLAN", plans]
    modes = [ActionButton(f"mode-{mode}", mode.capitalize(), maze.mode == mode) for mode in MODES[:4]]
    return [
        "MODE",
        *_in_pairs(modes),
        [ActionButton("mixed", "All items", maze.mode == "mixed", "on" if maze.mode == "mixed" else "off")],
        *(plan_rows if maze.mode in ("bonus", "intermediate", "mixed") else []),
        *_algorithm_rows(
            parts.workspace, settings.item_heuristic if parts.workspace.searches_states else settings.distance
        ),
        "DRAW",
        *_in_pairs(_tools(TOOLS, parts.pointer.tool)),
        "MAZE",
        [ActionButton("generators", GENERATORS[parts.generator_options.generator].label, hint="▼")],
        [ActionButton("generate", "Generate"), ActionButton("generation", "Options…", hint="")],
        *_FILE_ROWS,
    ]


def _graph_rows(parts: Parts, graph: Graph) -> list[Row]:
    return [
        *_algorithm_rows(parts.workspace, graph.heuristic),
        "DRAW",
        *_in_pairs([*_tools(GRAPH_TOOLS, parts.pointer.tool), ActionButton("as-text", "As text…", hint="")]),
        [ActionButton("two-way", f"New edges: {'two' if parts.graph_pointer.two_way else 'one'}-way")],
        "GRAPH",
        [ActionButton("random-graph", "Random"), ActionButton("tidy-up", "Tidy up", hint="")],
        *_FILE_ROWS,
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
        _FILE_ROWS[0],
        [ActionButton("lessons", "Lessons"), ActionButton("growth", "Growth…")],
    ]


def _problem_rows(parts: Parts, problem: World) -> list[Row]:
    return [
        *_algorithm_rows(parts.workspace, problem.heuristic),
        "PROBLEM",
        [ActionButton("as-graph", "As a graph"), ActionButton("lessons", "Lessons")],
        [ActionButton("new", "New", hint=""), ActionButton("open", "Open", hint="")],
    ]


def _algorithm_rows(workspace: Workspace, built_in_heuristic: str) -> list[Row]:
    settings, method = workspace.world.settings, workspace.line_up.method
    plugin_name = method.plugin.name if method.plugin and method.plugin.algorithm else ""
    chosen = "" if plugin_name and not workspace.line_up.comparing else settings.algorithm
    other = plugin_name if not chosen else "" if chosen in CLASSIC else ALGORITHMS[chosen].label
    heuristic = method.heuristic.name if method.heuristic else built_in_heuristic.capitalize()
    course = settings.course_label
    return [
        "ALGORITHM",
        *([ActionButton(name, ALGORITHMS[name].label, chosen == name)] for name in CLASSIC),
        [ActionButton("more", other or "More", bool(other), "▼"), ActionButton("rules", "Rules…")],
        [ActionButton("next-heuristic", f"Heuristic: {heuristic}")],
        [ActionButton("courses", f"Course: {course}", hint="▼")],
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
