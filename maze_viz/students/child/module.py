"""Loading a student's file, and describing its errors."""

import __future__

import ast
import os
import sys
import traceback
import types
from collections.abc import Callable
from typing import Any


class Runaway(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""


class StudentModule:
    def __init__(self) -> None:
        self._path = ""
        self._statements: list[types.CodeType] = []
        self._names: dict[str, Any] = {}
        self._skipped: list[str] = []

    def load(self, request: dict[str, Any]) -> dict[str, Any]:
        self._path = request["path"]
        sys.argv, sys.path = [self._path], [*request["path_before"], *sys.path, *request["path_after"]]
        if request["folder"]:
            os.chdir(request["folder"])
        tree = ast.parse(request["source"], self._path)
        flags = compile(tree, self._path, "exec").co_flags & __future__.annotations.compiler_flag
        self._statements = [compile(ast.Module([each], []), self._path, "exec", flags) for each in tree.body]
        self._run()
        return {"callables": [name for name, value in self._names.items() if callable(value)], "skipped": self._skipped}

    def function(self, name: str, *, afresh: bool = False) -> Callable[..., Any]:
        """`afresh` runs the file again first, for code that keeps its sets in globals or default arguments."""
        if afresh:
            self._run()
        if name not in self._names:
            raise NameError(f"{name} was never defined")
        function: Callable[..., Any] = self._names[name]
        return function

    def describe(self, error: BaseException, seconds: float) -> dict[str, Any]:
        if isinstance(error, SyntaxError) and error.filename == self._path:
            return {"failure": "crash", "cause": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
        if isinstance(error, KeyboardInterrupt | Runaway):
            kind, cause = "time-out", str(error) or f"it was still going after {seconds:g} s"
        else:
            kind, cause = "crash", f"{type(error).__name__}: {error}"[:300].removesuffix(": ")
        if isinstance(error, NameError) and self._skipped:  # Probably an import failed.
            cause += f" (earlier, {self._skipped[0]})"
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == self._path]
        return {"failure": kind, "cause": cause, "line": lines[-1] if lines else None}

    def _run(self) -> None:
        """One statement at a time. Scripts often read input or draw at the top level, which no search needs."""
        module = sys.modules["plugin"] = types.ModuleType("plugin")
        module.__file__, self._names, self._skipped = self._path, vars(module), []
        for statement in self._statements:
            try:
                exec(statement, self._names)
            except (Exception, SystemExit) as error:
                described = self.describe(error, 0)
                self._skipped.append(
                    f"line {described['line']} failed with {described['cause'].partition(' (earlier')[0]}"
                )
