"""The child's loop. It runs as a script.

Requests come pickled from the parent. Replies go back as lines of JSON, because nothing that a student's code has
touched should be unpickled. While a search runs, its steps so far go back as lines of their own.
"""

import _thread
import faulthandler
import io
import json
import os
import pickle
import queue
import signal
import sys
import threading
from pathlib import Path
from time import monotonic, process_time, sleep
from typing import IO, Any

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))
from maze_viz.students.child.calling import call_heuristic, call_search
from maze_viz.students.child.examples import example
from maze_viz.students.child.group import kill_group, start_group
from maze_viz.students.child.module import StudentModule

del sys.path[0]  # The student's imports should not find the program's files.

MAX_OUTPUT = 2000
MAX_MEMORY = 2 * 2**30
MAX_RECURSION = 2500
_TICK = 0.03  # Seconds between looks at the clock, and between batches of steps.


class Output(io.BytesIO):
    """Keeps the start of what is printed."""

    def write(self, data: Any) -> int:
        super().write(bytes(data)[: max(0, MAX_OUTPUT - self.tell())])
        return len(data)

    def close(self) -> None:
        """Code that wraps standard output anew would close it."""

    def take(self) -> str:
        text = self.getvalue().decode("utf-8", "replace")
        self.seek(0)
        self.truncate()
        return text


class Child:
    def __init__(self, outgoing: IO[bytes]) -> None:
        self._outgoing, self._output, self._module = outgoing, Output(), StudentModule()
        self._lock = threading.Lock()
        self._deadline: tuple[float, float] | None = None  # By the processor's time and the clock's, during a request.
        self._steps: list[int] = []
        self._steps_sent = 0

    def answer(self, request: dict[str, Any]) -> None:
        reply: dict[str, Any] = {}
        sys.stdout = sys.stderr = io.TextIOWrapper(self._output, "utf-8", "replace", write_through=True)
        # The last resort, for code that ignores the interrupt after the parent has gone.
        faulthandler.dump_traceback_later(request["patience"] + 5, exit=True, file=2)
        began = process_time()
        try:
            try:
                self._steps, self._steps_sent = [], 0
                self._deadline = began + request["seconds"], monotonic() + request["patience"]
                self._do(request, reply)
            finally:
                with self._lock:
                    self._deadline = None
        except BaseException as error:
            reply.update(self._module.describe(error, request["seconds"]))
        faulthandler.cancel_dump_traceback_later()
        reply["spent"] = process_time() - began
        self._send({**reply, "steps": self._steps[self._steps_sent :], "output": self._output.take(), "done": True})

    def watch(self) -> None:
        """On a thread of its own: pass the steps on, and interrupt code that takes too long."""
        while True:
            sleep(_TICK)
            with self._lock:
                if self._deadline is None:
                    continue
                if steps := self._steps[self._steps_sent :]:
                    self._steps_sent += len(steps)
                    self._send({"steps": steps})
                if process_time() > self._deadline[0] or monotonic() > self._deadline[1]:
                    self._deadline = None
                    _thread.interrupt_main()

    def _do(self, request: dict[str, Any], reply: dict[str, Any]) -> None:
        if request["task"] == "load":
            reply.update(self._module.load(request))
        elif request["task"] == "reload":
            self._module.run()
        elif request["task"] == "heuristic":
            reply["h"] = call_heuristic(self._module.function("heuristic"), request)
        elif request["task"] == "example":
            reply["example"] = example(request, self._module.source)
        else:
            call_search(self._module, request, self._steps, reply)

    def _send(self, message: dict[str, Any]) -> None:
        self._outgoing.write(json.dumps(message).encode() + b"\n")
        self._outgoing.flush()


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
    signal.signal(signal.SIGINT, signal.default_int_handler)  # The watch needs it, even if the parent ignores it.
    sys.setrecursionlimit(MAX_RECURSION)
    _limit_memory()
    start_group()
    os.environ.update(MPLBACKEND="Agg", SDL_VIDEODRIVER="dummy")  # A window of the student's would wait for ever.

    requests: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(incoming))
        finally:
            kill_group(os.getpid())  # The parent has gone.
            os._exit(0)

    child = Child(outgoing)
    for work in (listen, child.watch):
        threading.Thread(target=work, daemon=True).start()
    while True:
        child.answer(requests.get())


if __name__ == "__main__":
    main()
