"""A graph as JSON or as a Python literal. Python is parsed, never run."""

import json
import re
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.script import Script, without_repeats
from maze_viz.formats.graphs.text import beginning, whole_text
from maze_viz.formats.source import Source
from maze_viz.graphs.from_python import graph_from
from maze_viz.graphs.model import Graph
from maze_viz.text import listed, quoted, some

_OPENING = re.compile(
    r"""^\s*(?:[\w.]+\s*(?::[^=\n]*)?=\s*)?(?:\{|dict\(|\[\s*(?:\{|[(\[]\s*["']))|^\s*(?:graph|edges)\s*=\s*\[""", re.M
)
_ROLES = {
    "edges": ("graph", "edges", "links", "adjacency", "adj"),
    "h": ("h", "heuristic", "heuristics", "h_values", "heuristic_values", "h_table", "h_dist"),
    "start": ("start", "start_node", "start_state", "source"),
    "goals": ("goal", "goals", "end", "goal_node", "goal_nodes", "goal_state", "target"),
    "directed": ("directed",),
}


def recognise(source: Source) -> bool:
    text = beginning(source)
    opening = _OPENING.search(text)
    return opening is not None and bool(re.search(r"\w", text[opening.end() :]))


def read(source: Source) -> Graph:
    try:
        values, script = _values(whole_text(source))
    except (RecursionError, MemoryError):
        raise MazeError("the brackets are nested too deeply for a graph") from None
    tables = [name for name, value in values.items() if isinstance(value, dict | list) and value]
    found = {
        role: name
        for name, value in values.items()
        for role, names in _ROLES.items()
        if name.lower() in names and value != {}
    }
    if "edges" not in found:
        others = [name for name in tables if name not in found.values()]
        if len(others) != 1:
            which = (
                f"{listed(others[:4], 'or')} could be the graph"
                if others
                else "this is not a maze, and it has no dict of edges"
            )
            raise MazeError(f"{which}; write graph = {{'A': {{'B': 3}}}}")
        found["edges"] = others[0]
    if script:
        script.refuse_changes([found[role] for role in ("edges", "h") if role in found])
    if unused := [quoted(name) for name in tables if name not in found.values()]:
        source.warn(None, f"not used: {some(unused, 4)}")
    return graph_from(**{role: values[name] for role, name in found.items()})


def _values(text: str) -> tuple[dict[str, Any], Script | None]:
    """By name: what a script assigns, what an object holds under the key 'graph' and beside it, or the one value."""
    script = None
    try:
        values = {"graph": json.loads(text, object_pairs_hook=without_repeats)}
    except MazeError:
        raise
    except ValueError:
        script = Script(text)
        values = script.values(_ROLES["edges"])
    whole = values.get("graph")
    if len(values) == 1 and isinstance(whole, dict) and any(_holds_tables(whole.get(key)) for key in _ROLES["edges"]):
        return {str(name): value for name, value in whole.items()}, script
    return values, script


def _holds_tables(value: object) -> bool:
    """A node that happens to be named 'graph' would hold numbers or names."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return bool(parts) and all(isinstance(each, dict | list) for each in parts)
