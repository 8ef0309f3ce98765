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


class Cells:
    """A maze's states as the student sees them, (x, y), and as the parent numbers them."""

    plural = "cells"

    def __init__(self, request: dict[str, Any]) -> None:
        self._width: int = request["width"]
        self._height = len(request["costs"]) // self._width
        self.can_stand = request["costs"]

    def state(self, index: int) -> Any:
        return index % self._width, index // self._width

    def checked(self, value: Any) -> Any:
        try:
            x, y = value
            return operator.index(x), operator.index(y)
        except (TypeError, ValueError):
            raise TypeError(f"{value!r:.60} is not an (x, y) cell") from None

    def index(self, value: Any) -> int:
        x, y = self.checked(value)
        if not (0 <= x < self._width and 0 <= y < self._height):
            raise ValueError(f"{value} is outside the maze")
        return int(y * self._width + x)


class Nodes:
    """The same for a graph, whose states are its nodes' names."""

    plural = "names"

    def __init__(self, request: dict[str, Any]) -> None:
        self._indices: dict[str, int] = {name: index for index, name in enumerate(request["names"])}
        self.state, self.can_stand = request["names"].__getitem__, [True] * len(self._indices)

    def checked(self, value: Any) -> Any:
        return self.state(self.index(value))

    def index(self, value: Any) -> int:
        if not isinstance(value, str) or value not in self._indices:
            raise ValueError(f"{value!r:.60} is no node of this graph")
        return self._indices[value]


def states_of(request: dict[str, Any]) -> Cells | Nodes:
    return Nodes(request) if "names" in request else Cells(request)


class StudentProblem:
    """What `search(problem)` is given."""

    def __init__(self, request: dict[str, Any]) -> None:
        self._request, self._states = request, states_of(request)
        self._h = array("d", request["h"])
        self._goals = set(request["goals"])
        self._calls: list[int] = []
        self.start = self._states.state(request["start"])

    def is_goal(self, cell: Any) -> bool:
        return self._states.index(cell) in self._goals

    def heuristic(self, cell: Any) -> float:
        h = self._h[self._states.index(cell)]
        return int(h) if h.is_integer() else h

    def successors(self, cell: Any) -> list[tuple[Any, float]]:
        index, request, state = self._states.index(cell), self._request, self._states.state
        self._calls.append(index)
        if len(self._calls) > request["max_calls"]:
            raise Runaway(f"it was still going after {request['max_calls']:,} expansions")
        if index in request["irregular"]:
            return [(state(target), cost) for target, cost in request["irregular"][index]]
        walks = request["walks"][request["exits"][index]]
        return [(state(index + step), request["costs"][index + step] * length) for step, length in walks]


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
        raise TypeError(f"search returned {route!r:.60}, not a list of {problem._states.plural} or None")
    states = itertools.islice(() if route is None else route, request["max_calls"])
    reply["route"] = None if route is None else [str(problem._states.checked(state)) for state in states]


def heuristic(module: types.ModuleType, request: dict[str, Any], reply: dict[str, Any]) -> None:
    states = states_of(request)
    targets = [(states.state(index), extra) for index, extra in request["targets"].items()]

    def checked(cell: Any, goal: Any) -> float:
        h = module.heuristic(cell, goal)
        if not hasattr(h, "__float__") or not 0 <= h < 1e12:
            raise ValueError(f"heuristic({cell!r}, {goal!r}) returned {h!r:.40}, not a finite number, 0 or more")
        return float(h)

    reply["h"] = [
        min(checked(states.state(index), goal) + extra for goal, extra in targets) if stands else 0
        for index, stands in enumerate(states.can_stand)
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
