"""A graph as JSON or as a Python literal. Python is parsed, never run."""

import ast
import json
import math
import re
import textwrap
import warnings
from contextlib import suppress
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.text import beginning, whole_text
from maze_viz.formats.source import Source
from maze_viz.graphs.from_python import graph_from
from maze_viz.graphs.model import Graph
from maze_viz.text import listed, quoted, some

_OPENING = re.compile(r"""^\s*(?:[\w.]+\s*(?::[^=\n]*)?=\s*)?(?:\{|dict\(|\[\s*[(\[]\s*["'])""", re.M)
_ROLES = {
    "edges": ("graph", "edges", "adjacency", "adj"),
    "h": ("h", "heuristic", "heuristics", "h_values", "heuristic_values", "h_table"),
    "start": ("start", "start_node", "start_state", "source"),
    "goals": ("goal", "goals", "end", "goal_node", "goal_nodes", "goal_state", "target"),
}


def recognise(source: Source) -> bool:
    text = beginning(source)
    opening = _OPENING.search(text)
    return (
        opening is not None
        and text.count("\n", 0, opening.end()) < 60
        and bool(re.search(r"\w", text[opening.end() :]))
    )


def read(source: Source) -> Graph:
    try:
        values = _values(whole_text(source))
    except (RecursionError, MemoryError):
        raise MazeError("the brackets are nested too deeply for a graph") from None
    found = {role: name for name in values for role, names in _ROLES.items() if name.lower() in names}
    if "edges" not in found:
        others = [
            name for name, value in values.items() if isinstance(value, dict | list) and name not in found.values()
        ]
        if len(others) != 1:
            which = f"{listed(others[:4], 'or')} could be the graph" if others else "there is no dict of edges"
            raise MazeError(f"{which}; write graph = {{'A': {{'B': 3}}}}")
        found["edges"] = others[0]
    if unused := [quoted(name) for name in values if name not in found.values()]:
        source.warn(None, f"{some(unused, 4)} is not used")
    return graph_from(**{role: values[name] for role, name in found.items()})


def _values(text: str) -> dict[str, Any]:
    """By name: what a script assigns, what an object holds under the key 'graph' and beside it, or the one value."""
    try:
        values = {"graph": json.loads(text, object_pairs_hook=_without_repeats)}
    except MazeError:
        raise
    except ValueError:
        values = _assigned(text)
    whole = values.get("graph")
    if len(values) == 1 and isinstance(whole, dict):
        inner = whole.get("graph") or whole.get("edges")
        # Inside a plain graph, a node named 'graph' would hold numbers or names, not further tables.
        if isinstance(inner, dict | list) and all(
            isinstance(each, dict | list) for each in (inner.values() if isinstance(inner, dict) else inner)
        ):
            return {str(name): value for name, value in whole.items()}
    return values


def _assigned(text: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python remarks on odd escapes in strings.
            statements = ast.parse(textwrap.dedent(text)).body
    except (SyntaxError, ValueError) as error:
        line = f"line {error.lineno}: " if isinstance(error, SyntaxError) and error.lineno else ""
        raise MazeError(f"{line}this is neither JSON nor a Python literal: {error.args[0]}") from None
    values = {}
    for statement in statements:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=value)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
            ):
                is_wanted = isinstance(value, ast.Dict) or any(name.lower() in names for names in _ROLES.values())
                with suppress(*() if is_wanted else (MazeError,)):
                    values[name] = _value(value)
            case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=each)) if len(names) == len(each):
                with suppress(MazeError):
                    values |= dict(zip(map(ast.unparse, names), map(_value, each), strict=True))
            case ast.Expr(value=ast.Dict() | ast.List() as value):
                values["graph"] = _value(value)
            case (
                ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))])
                | ast.Expr(
                    value=ast.Call(func=ast.Attribute(value=ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name))))
                )
            ) if name in values:
                raise MazeError(
                    f"line {statement.lineno}: this changes {name}, but code is never run; put it in the literal"
                )
    return values


def _value(node: ast.expr) -> Any:
    """As `ast.literal_eval`, but a set keeps the order in which it is written, and `dict(B=3)` is understood."""
    match node:
        case ast.Dict(keys=keys, values=values) if None not in keys:
            return _without_repeats(
                [(_value(key), _value(value)) for key, value in zip(keys, values, strict=True) if key]
            )
        case ast.List(elts=items) | ast.Set(elts=items):
            return list(map(_value, items))
        case ast.Tuple(elts=items):
            return tuple(map(_value, items))
        case ast.Call(func=ast.Name(id="dict"), args=[], keywords=keywords) if all(each.arg for each in keywords):
            return {each.arg: _value(each.value) for each in keywords}
        case ast.Call(func=ast.Name(id="set" | "float"), args=[argument]):
            return _value(argument)
        case ast.Attribute(attr="inf"):
            return math.inf
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        raise MazeError(
            f"line {node.lineno}: {quoted(ast.unparse(node))} is code, which is never run; write its value"
        ) from None


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    """Python and JSON would keep the last of two equal keys without a word."""
    table: dict[Any, Any] = {}
    for key, value in pairs:
        try:
            is_repeat = key in table
        except TypeError:
            raise MazeError(f"{quoted(str(key))} cannot be the name of a node") from None
        if is_repeat:
            raise MazeError(f"the key {quoted(str(key))} comes twice in one dict; keep one")
        table[key] = value
    return table
