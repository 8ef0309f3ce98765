"""Loading a student's file, and describing its errors."""

import __future__

import ast
import runpy
import symtable
import sys
import time
import traceback
import types
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from maze_viz.students.child.errors import Runaway, doubt_about, is_on_purpose
from maze_viz.students.child.top_level import waiting_statements


class StudentModule:
    def __init__(self) -> None:
        self._path = ""
        self._folders: list[Path] = []  # Of its own modules and the course's.
        self._statements: list[types.CodeType] = []
        self._names: dict[str, Any] = {}
        self.source = b""
        self._adapter: dict[str, Any] | None = None  # The marker's own functions, which call the student's.
        self._skipped: list[str] = []
        self._waiting: list[str] = []
        self._globals: set[str] = set()  # All that it sets somewhere, even where we never run.
        self._unset: dict[str, str] = {}  # The names in skipped statements, and why. An `import *` is '*'.

    def load(self, request: dict[str, Any]) -> dict[str, Any]:
        self._path = request["path"]
        self._folders = [Path(each) for each in (*request["path_before"], *request["path_after"])]
        sys.argv, sys.path = [self._path], [*request["path_before"], *sys.path, *request["path_after"]]
        if request["skip_pauses"]:
            time.sleep = lambda seconds: None
        tree = ast.parse(request["source"], self._path)
        flags = compile(tree, self._path, "exec").co_flags & __future__.annotations.compiler_flag
        waiting, self.source = waiting_statements(tree), request["source"]
        self._waiting = [f"line {each.lineno} waits for a user" for each in waiting]
        kept = (each for each in tree.body if each not in waiting)
        self._statements = [compile(ast.Module([each], []), self._path, "exec", flags) for each in kept]
        self._globals = {
            each.get_name()
            for each in symtable.symtable(request["source"], self._path, "exec").get_symbols()
            if each.is_assigned() or each.is_imported() or each.is_declared_global()
        }
        self.run()
        self._adapter = request["adapter"] and runpy.run_path(request["adapter"])
        callables = [name for name, value in (self._adapter or self._names).items() if callable(value)]
        return {"callables": callables, "skipped": [*self._skipped, *self._waiting]}

    def run(self) -> None:
        """From a clean start, one statement at a time. Scripts often read input or draw, which no search needs."""
        self._forget_its_modules()
        module = sys.modules["plugin"] = types.ModuleType("plugin")
        module.__file__, self._names, self._skipped, self._unset = self._path, vars(module), [], {}
        for statement in self._statements:
            try:
                exec(statement, self._names)
            except (Exception, SystemExit) as error:
                described = self.describe(error, 0)
                what = f"line {described['line']} failed with {described['cause'].partition(' (earlier')[0]}"
                self._skipped.append(what)
                why = described["doubt"] if isinstance(error, ImportError | NameError) else ""
                for name in (*statement.co_names, *["*"] * (("*",) in statement.co_consts)):
                    self._unset.setdefault(name, why or f"it needs what was skipped when {what}")

    def set_globals(self, values: dict[str, Any]) -> None:
        """For code that searches a graph, or reads a table of h, that its file defines."""
        self._names.update(values)

    def function(self, name: str) -> Callable[..., Any]:
        if self._adapter:
            return partial(self._adapter[name], sys.modules["plugin"])
        if name not in self._names:
            raise NameError(f"{name} was never defined", name=name)
        function: Callable[..., Any] = self._names[name]
        return function

    def describe(self, error: BaseException, seconds: float) -> dict[str, Any]:
        doubt = (self._why_unset(error.name) if isinstance(error, NameError) else doubt_about(error))[:300]
        if isinstance(error, SyntaxError) and error.filename == self._path:
            cause = f"{type(error).__name__}: {error.msg}"
            return {"failure": "crash", "cause": cause, "line": error.lineno, "doubt": doubt, "is_syntax": True}
        if isinstance(error, KeyboardInterrupt | Runaway):
            kind, cause = "time-out", str(error) or f"it was still going after {seconds:g} s"
        else:
            kind, cause = "crash", f"{type(error).__name__}: {error}"[:300].removesuffix(": ")
        if isinstance(error, NameError) and doubt and self._skipped:
            cause += f" (earlier, {self._skipped[0]})"
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == self._path]
        if self._adapter and kind == "crash" and not lines:
            doubt = doubt or f"the adapter does not fit it: {cause}"
        return {
            "failure": kind,
            "cause": cause,
            "line": lines[-1] if lines else None,
            "doubt": doubt,
            "exhausted": isinstance(error, KeyboardInterrupt | MemoryError | RecursionError),
            "on_purpose": kind == "crash" and is_on_purpose(error, self._folders),
        }

    def _forget_its_modules(self) -> None:
        """Its helpers may keep sets between calls too."""
        own = set()
        for name in sys.modules.keys() - sys.stdlib_module_names:
            spec = getattr(sys.modules[name], "__spec__", None) if "." not in name else None
            place = spec and next(iter(spec.submodule_search_locations or [spec.origin]), None)
            if place and Path(place).parent in self._folders:
                own.add(name)
        for name in [name for name in sys.modules if name.partition(".")[0] in own]:
            del sys.modules[name]

    def _why_unset(self, name: str | None) -> str:
        """Nothing, if the name is simply wrong."""
        if name not in self._globals:
            return self._unset.get("*", "")
        return self._unset.get(name, f"it needs {name}, which is set by a part of the file that was not run")
