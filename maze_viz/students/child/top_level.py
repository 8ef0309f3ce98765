"""Finding the statements of a script that would wait for a user for ever."""

import ast
from collections.abc import Iterator

_WAITS_IN_A_LOOP = {"input", "event", "display", "waitKey", "tick"}  # As in `pygame.event.get()`.
_WAITS = {"mainloop", "exitonclick", "exec_"}


def waiting_statements(tree: ast.Module) -> list[ast.stmt]:
    """A game loop, a menu that asks again and again, or a call that leads to one."""
    definitions = list(_definitions(tree))
    waiting = set(_WAITS)
    while more := {name for name, node in definitions if name not in waiting and _waits(node, waiting)}:
        waiting |= more
    is_run = (each for each in tree.body if not isinstance(each, ast.FunctionDef | ast.ClassDef))
    return [each for each in is_run if "__name__" not in _names(getattr(each, "test", None)) and _waits(each, waiting)]


def _definitions(tree: ast.Module) -> Iterator[tuple[str, ast.AST]]:
    """Each function and method, by the name with which it is called."""
    for node in ast.walk(tree):
        for each in node.body if isinstance(node, ast.Module | ast.ClassDef) else ():
            if isinstance(each, ast.FunctionDef):
                yield getattr(node, "name", "") if each.name == "__init__" else each.name, each


def _waits(node: ast.AST, waiting: set[str]) -> bool:
    loops = (each for each in ast.walk(node) if isinstance(each, ast.While))
    return not waiting.isdisjoint(_called(node)) or any(_WAITS_IN_A_LOOP & _called(loop) for loop in loops)


def _called(node: ast.AST) -> set[str]:
    return {name for each in ast.walk(node) if isinstance(each, ast.Call) for name in _names(each.func)}


def _names(node: ast.AST | None) -> set[str]:
    return {getattr(each, "id", None) or getattr(each, "attr", "") for each in (ast.walk(node) if node else ())}
