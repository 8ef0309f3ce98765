"""What a function uses of its file, and what that leaves over. The file is only parsed here."""

import ast
import re
from collections.abc import Iterator

from maze_viz.students.names import GRAPH, HEURISTIC, NOT_SEARCHES, SEARCH_WORDS, names_an_algorithm, words_of

_SIZES = r"(rows?|cols?|columns|width|height|size)$|^([nmwhrc]|grid|maze|matrix|board)$"
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def searches_beside(known: list[str], tree: ast.Module) -> list[str]:
    """What is named as a search, and is neither one of the known ones nor their helper."""
    return [name for node in _unused_by(known, tree) for name in _searches_in(node, known)]


def is_only_a_heuristic(tree: ast.Module) -> bool:
    return not any(map(_may_search, _unused_by(["heuristic"], tree)))


def global_size(name: str, tree: ast.Module) -> str:
    """A global from which the function or its helpers may take the maze's size, or the maze."""
    unused = _unused_by([name], tree)
    for function in (each for each in tree.body if isinstance(each, ast.FunctionDef) and each not in unused):
        names = [each for each in ast.walk(function) if isinstance(each, ast.Name)]
        local = {each.id for each in names if isinstance(each.ctx, ast.Store)}
        local |= {each.arg for each in ast.walk(function) if isinstance(each, ast.arg)}
        for each in names:
            if each.id not in local and re.search(_SIZES, each.id, re.I):
                return each.id
    return ""


def global_tables(name: str, tree: ast.Module) -> dict[str, str]:
    """The globals with a typed-in graph or table of h that a function or a class uses, each with its role."""
    unused, tables = _unused_by([name], tree), {}
    for node in (each for each in tree.body if each not in unused and not isinstance(each, ast.ClassDef)):
        is_typed_in = any(isinstance(each, ast.Dict) and each.keys for each in ast.walk(node))
        for own in _defined_by(node) if is_typed_in else ():
            if re.search(HEURISTIC, own, re.I):
                tables[own] = "h"
            elif re.search(GRAPH, own, re.I) and isinstance(node, ast.Assign):
                tables[own] = "world"
    return tables


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Those outside any function or class, also under an `if` or a `try`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if not isinstance(child, _Definition | ast.expr):
            yield from _statements(child)


def _unused_by(names: list[str], tree: ast.Module) -> list[ast.stmt]:
    """The statements that define neither one of the names nor anything that those use, however indirectly."""
    unused, used = list(_statements(tree)), list(names)
    for name in used:
        for node in [each for each in unused if name in _defined_by(each)]:
            unused.remove(node)
            used += {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}.difference(used)
    return unused


def _defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, ast.Assign):
        return [target.id for target in node.targets if isinstance(target, ast.Name)]
    return [node.name] if isinstance(node, _Definition) else []


def _searches_in(node: ast.stmt, known: list[str]) -> list[str]:
    """A function that calls one of the `known` searches only shows it off."""
    if isinstance(node, ast.ClassDef):
        methods = [f"{node.name}.{name}" for each in node.body for name in _searches_in(each, known)]
        return methods or [node.name] * names_an_algorithm(node.name)
    is_function = isinstance(node, _Definition) or (isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda))
    if not is_function or any(isinstance(each, ast.Name) and each.id in known for each in ast.walk(node)):
        return []
    return [
        name
        for name in _defined_by(node)
        if (NOT_SEARCHES - {"main"}).isdisjoint(words_of(name))
        and (names_an_algorithm(name) or "".join(words_of(name)) in SEARCH_WORDS - {"route", "plan"})
    ]


def _may_search(node: ast.stmt) -> bool:
    """Anything might but imports, constants, trial calls and other heuristics."""
    if isinstance(node, ast.FunctionDef):
        has_loop = any(isinstance(each, ast.While | ast.For) for each in ast.walk(node))
        is_named_so = re.search(r"heur|dist|manhattan|euclid|chebyshev|octile|^h\d*$", node.name, re.I)
        return has_loop or not is_named_so
    if isinstance(node, ast.Assign):
        return isinstance(node.value, ast.Lambda) or any(map(names_an_algorithm, _defined_by(node)))
    if isinstance(node, ast.Import | ast.ImportFrom):
        return any(names_an_algorithm(each.asname or each.name) for each in node.names)
    return isinstance(node, _Definition | ast.While | ast.For)
