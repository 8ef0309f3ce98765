"""The literals that a Python script assigns. It is parsed, never run."""

import ast
import math
import re
import textwrap
import warnings
from collections.abc import Collection, Iterator
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.text import quoted

_CHANGING = ("append", "extend", "insert", "add", "update", "setdefault", "pop", "remove", "discard", "clear")


class Script:
    def __init__(self, text: str) -> None:
        try:
            with warnings.catch_warnings(action="ignore"):  # Python remarks on odd escapes in strings.
                self._tree = ast.parse(textwrap.dedent(text))
        except (SyntaxError, ValueError) as error:
            line = f"line {error.lineno}: " if isinstance(error, SyntaxError) and error.lineno else ""
            raise MazeError(f"{line}this is neither JSON nor a Python literal: {error.args[0]}") from None

    def values(self, must_be_literal: Collection[str]) -> dict[str, Any]:
        """By name, from any depth. A bare literal is called 'graph'. Of equal names, the outermost wins."""
        values: dict[str, Any] = {}
        for name, node, is_outermost in self._assignments():
            try:
                value = _value(node)
            except MazeError:
                if is_outermost and (isinstance(node, ast.Dict) or name.lower() in must_be_literal):
                    raise
                continue
            if name in values and is_outermost and name.lower() in must_be_literal:
                raise MazeError(f"line {node.lineno}: {name} is given twice; keep one")
            if is_outermost or (value and name not in values):
                values[name] = value
        return values

    def refuse_changes(self, names: Collection[str]) -> None:
        """Code that adds to a literal would make another graph than the one that is read."""
        for node in ast.walk(self._tree):
            match node:
                case ast.AugAssign(target=changed) | ast.Subscript(value=changed, ctx=ast.Store() | ast.Del()):
                    pass
                case ast.Call(func=ast.Attribute(value=changed, attr=method)) if method in _CHANGING:
                    pass
                case _:
                    continue
            if (name := re.split(r"\W", ast.unparse(changed))[0]) in names:
                raise MazeError(
                    f"line {node.lineno}: this changes {name}, but code is never run; put it in the literal"
                )

    def _assignments(self) -> Iterator[tuple[str, ast.expr, bool]]:
        outermost = set(self._tree.body)
        for node in ast.walk(self._tree):
            match node:
                case (
                    ast.Assign(targets=[ast.Name(id=name)], value=value)
                    | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
                ):
                    yield name, value, node in outermost
                case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=each)):
                    yield from (
                        (ast.unparse(name), value, node in outermost) for name, value in zip(names, each, strict=False)
                    )
                case ast.Expr(value=ast.Dict() | ast.List() as value) if node in outermost:
                    yield "graph", value, True


def _value(node: ast.expr) -> Any:
    """As `ast.literal_eval`, but a set keeps the order in which it is written, and `dict(B=3)` is understood."""
    match node:
        case ast.Dict(keys=keys, values=values) if None not in keys:
            return without_repeats(
                [(_value(key), _value(value)) for key, value in zip(keys, values, strict=True) if key]
            )
        case ast.List(elts=items) | ast.Set(elts=items):
            return list(map(_value, items))
        case ast.Tuple(elts=items):
            return tuple(map(_value, items))
        case ast.Call(func=ast.Name(id="dict"), args=[], keywords=keywords) if all(each.arg for each in keywords):
            return {each.arg: _value(each.value) for each in keywords}
        case ast.Call(func=ast.Name(id="set" | "float" | "Graph" | "UndirectedGraph"), args=[argument]):
            return _value(argument)
        case ast.Call(func=ast.Attribute(attr="array") | ast.Name(id="array"), args=[argument, *_]):
            return _value(argument)
        case ast.Attribute(attr="inf"):
            return math.inf
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        raise MazeError(
            f"line {node.lineno}: {quoted(ast.unparse(node))} is code, which is never run; write its value"
        ) from None


def without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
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
