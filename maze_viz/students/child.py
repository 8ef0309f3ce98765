"""The child process. It runs as a script and imports only the standard library, so it starts at once.

Requests come pickled from the parent. Replies go back as lines of JSON, because nothing that a
student's code has touched should be unpickled.
"""

import _thread
import faulthandler
import io
import itertools
import json
import operator
import os
import pickle
import queue
import signal
import sys
import threading
import traceback
import types
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

Cell = tuple[int, int]
MAX_OUTPUT = 2000
MAX_MEMORY = 2 * 2**30
MAX_RECURSION = 2500


class Runaway(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""


class Output(io.StringIO):
    """Keeps the start of what is printed."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_OUTPUT - self.tell())])
        return len(text)


class StudentProblem:
    """What `search(problem)` is given."""

    def __init__(self, request: dict[str, Any]) -> None:
        self._request = request
        self._width: int = request["width"]
        self._h = array("d", request["h"])
        self._goals = {self._cell(goal) for goal in request["goals"]}
        self._calls: list[int] = []
        self.start = self._cell(request["start"])

    def is_goal(self, cell: Cell) -> bool:
        return self._cell(self._index(cell)) in self._goals

    def heuristic(self, cell: Cell) -> float:
        h = self._h[self._index(cell)]
        return int(h) if h.is_integer() else h

    def successors(self, cell: Cell) -> list[tuple[Cell, float]]:
        index, request = self._index(cell), self._request
        self._calls.append(index)
        if len(self._calls) > request["max_calls"]:
            raise Runaway(f"it was still going after {request['max_calls']:,} expansions")
        if index in request["irregular"]:
            return [(self._cell(target), cost) for target, cost in request["irregular"][index]]
        walks = request["walks"][request["exits"][index]]
        return [(self._cell(index + step), request["costs"][index + step] * length) for step, length in walks]

    def _cell(self, index: int) -> Cell:
        return index % self._width, index // self._width

    def _index(self, cell: Any) -> int:
        x, y = _as_cell(cell)
        if not (0 <= x < self._width and 0 <= y < len(self._h) // self._width):
            raise ValueError(f"{cell} is outside the maze")
        return y * self._width + x


def _as_cell(value: Any) -> Cell:
    try:
        x, y = value
        return operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TypeError(f"{value!r:.60} is not an (x, y) cell") from None


def load(module: types.ModuleType, request: dict[str, Any], reply: dict[str, Any]) -> None:
    module.__file__ = request["path"]
    sys.path.insert(0, str(Path(request["path"]).parent))
    exec(compile(request["source"], request["path"], "exec"), module.__dict__)
    reply["defines"] = [name for name in ("search", "heuristic") if callable(getattr(module, name, None))]


def search(module: types.ModuleType, request: dict[str, Any], reply: dict[str, Any]) -> None:
    problem = StudentProblem(request)
    reply["calls"] = problem._calls
    route = module.search(problem)
    if route is not None and not hasattr(route, "__iter__"):
        raise TypeError(f"search returned {route!r:.60}, not a list of cells or None")
    reply["route"] = None if route is None else list(map(_as_cell, itertools.islice(route, request["max_calls"])))


def heuristic(module: types.ModuleType, request: dict[str, Any], reply: dict[str, Any]) -> None:
    width = request["width"]
    targets = [((cell % width, cell // width), extra) for cell, extra in request["targets"].items()]

    def checked(cell: Cell, goal: Cell) -> float:
        h = module.heuristic(cell, goal)
        if not hasattr(h, "__float__") or not 0 <= h < 1e12:
            raise ValueError(f"heuristic({cell}, {goal}) returned {h!r:.40}, not a finite number, 0 or more")
        return float(h)

    reply["h"] = [
        min(checked((index % width, index // width), goal) + extra for goal, extra in targets) if cost else 0
        for index, cost in enumerate(request["costs"])
    ]


def answer(module: types.ModuleType, request: dict[str, Any]) -> dict[str, Any]:
    tasks: dict[str, Callable[..., None]] = {"load": load, "search": search, "heuristic": heuristic}
    reply: dict[str, Any] = {}
    sys.stdout = sys.stderr = output = Output()
    timer = threading.Timer(request["seconds"], _thread.interrupt_main)
    # The last resort, for code that ignores the interrupt after the parent has gone.
    faulthandler.dump_traceback_later(request["seconds"] + 5, exit=True, file=2)
    try:
        try:
            timer.start()
            tasks[request["task"]](module, request, reply)
        finally:
            timer.cancel()
            timer.join()
    except BaseException as error:
        reply.update(_describe(error, module, request["seconds"]))
    faulthandler.cancel_dump_traceback_later()
    reply["output"] = "" if output.closed else output.getvalue()
    return reply


def _describe(error: BaseException, module: types.ModuleType, seconds: float) -> dict[str, Any]:
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == module.__file__]
    if isinstance(error, SyntaxError) and error.filename == module.__file__:
        return {"failure": "crash", "cause": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    if isinstance(error, KeyboardInterrupt | Runaway):
        kind, cause = "time-out", str(error) or f"it was still going after {seconds:g} s"
    else:
        kind, cause = "crash", f"{type(error).__name__}: {error}"[:300].removesuffix(": ")
    return {"failure": kind, "cause": cause, "line": lines[-1] if lines else None}


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (min(MAX_MEMORY, soft if soft > 0 else MAX_MEMORY), hard))


def main() -> None:
    # Keep the pipes to ourselves: `input()` finds nothing, and raw writes go nowhere.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # The timer needs it, even if the parent ignores it.
    sys.setrecursionlimit(MAX_RECURSION)
    _limit_memory()
    requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(incoming))
        finally:
            os._exit(0)  # The parent has gone.

    threading.Thread(target=listen, daemon=True).start()
    module = sys.modules["plugin"] = types.ModuleType("plugin")
    while True:
        outgoing.write(json.dumps(answer(module, requests.get())).encode() + b"\n")
        outgoing.flush()


if __name__ == "__main__":
    main()
