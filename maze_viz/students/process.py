"""The parent's end of the pipe to a plug-in's process."""

import json
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
import weakref
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from maze_viz.core.timeline.notes import Pending
from maze_viz.errors import MazeError
from maze_viz.search.facts import GaveUp
from maze_viz.students.child.group import kill_group

Reply = dict[str, Any]
GRACE_SECONDS = 3.0  # Time to start, and to report a time-out, before the process is killed.


class PluginFailure(GaveUp, MazeError):
    """`kind` is 'crash', 'time-out', 'cancelled' or 'illegal move'. It ends a run, or refuses a file."""

    def __init__(self, kind: str, message: str, doubt: str = "", *, exhausted: bool = False) -> None:
        super().__init__(message)
        self.kind = kind
        self.doubt = doubt  # Why the fault may be ours, if it may.
        self.exhausted = exhausted  # Whether it ran out of time, memory or stack, which another machine might not.


class Process:
    def __init__(self, folder: Path | None = None, patience: float = 1) -> None:
        """A request may take `patience` times as long by the clock as it may take of the processor's time."""
        self._patience = patience
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-B", str(Path(__file__).with_name("child") / "__main__.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env={**os.environ, "PYTHONHASHSEED": "0"},  # So that a set has the same order each time.
            start_new_session=True,  # So that what it starts can be ended with it. Windows ignores this.
        )
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        pipes = (self._child.stdin, self._child.stdout, self._requests, self._replies)
        threading.Thread(target=_relay, args=pipes, daemon=True).start()
        self._cancelled = False
        self.close = weakref.finalize(self, _end, self._child, self._requests)

    def ask(self, request: dict[str, Any], seconds: float, steps: list[int]) -> Generator[Pending, None, Reply]:
        """Send a request, and yield until its reply has come. Meanwhile `steps` gains those of a search."""
        self._requests.put(pickle.dumps({**request, "seconds": seconds, "patience": seconds * self._patience}))
        deadline = time.monotonic() + (seconds + GRACE_SECONDS) * self._patience
        while True:
            try:
                reply: Reply = json.loads(self._replies.get(timeout=0.002))
            except ValueError:
                self.close()
                if self._cancelled:
                    return {"failure": "cancelled", "cause": "you cancelled it"}
                exited = 0 <= self._child.returncode < 256  # Any other status is a signal or a fault.
                cause = "its process ended without an answer"
                return {"failure": "crash", "cause": cause, "on_purpose": exited, "exhausted": not exited}
            except queue.Empty:
                if time.monotonic() > deadline:
                    self.close()
                    cause = f"it was still going after {seconds:g} s"
                    return {"failure": "time-out", "cause": cause, "exhausted": True}
            else:
                steps += reply["steps"]
                if "done" in reply:
                    return reply
            yield Pending()

    def cancel(self) -> None:
        self._cancelled = True
        _kill(self._child)


def _relay(
    stdin: IO[bytes], stdout: IO[bytes], requests: queue.SimpleQueue[bytes | None], replies: queue.SimpleQueue[bytes]
) -> None:
    """Pipes block, and Windows cannot poll them, so a thread of its own does the talking."""
    with suppress(OSError), stdin, stdout:
        while request := requests.get():
            stdin.write(request)
            stdin.flush()
            for line in stdout:
                replies.put(line)
                if line.endswith(b'"done": true}\n'):
                    break
            else:
                break
    replies.put(b"")


def _kill(child: subprocess.Popen[bytes]) -> None:
    """With every process that it started."""
    if child.returncode is None:  # Once it is reaped, its number may be another's.
        kill_group(child.pid)
    child.kill()


def _end(child: subprocess.Popen[bytes], requests: queue.SimpleQueue[bytes | None]) -> None:
    _kill(child)
    child.wait()
    requests.put(None)
