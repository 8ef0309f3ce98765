"""What the timelines of searches and of generators share."""

import math
import threading
import time
from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from maze_viz.errors import MazeError

MAX_TIMELINE_BYTES = 1000 * 2**20
BATCH = 500  # Steps taken between looks at the clock.


class Column:
    """An array that grows. `data` is replaced, never resized, so another thread may keep reading it."""

    def __init__(self, dtype: DTypeLike, first: ArrayLike = ()) -> None:
        self._store: NDArray[Any] = np.array(first, dtype)
        self.data = self._store

    def extend(self, values: ArrayLike) -> None:
        values = np.asarray(values)
        used = len(self.data)
        if used + len(values) > len(self._store):
            grown = np.empty(used * 3 // 2 + len(values), self._store.dtype)
            grown[:used] = self.data
            self._store = grown
        self._store[used : used + len(values)] = values
        self.data = self._store[: used + len(values)]

    @property
    def nbytes(self) -> int:
        return self._store.nbytes


class Timeline(ABC):
    """Steps recorded so far. Position k is the state after k steps."""

    def __init__(self) -> None:
        self.length = 0
        self.finished = False
        self.batch = BATCH
        self._lock = threading.Lock()  # An export may pull while the window does.

    def pull(self, steps: float = math.inf, deadline: float = math.inf) -> None:
        """Record until there are more than `steps` steps, the run ends or `time.monotonic` passes the deadline."""
        while not self.finished and self.length <= steps:
            if not self._lock.acquire(timeout=-1 if deadline == math.inf else 0):
                return
            try:
                if not self.finished:
                    self._record(int(min(self.batch, steps + 1 - self.length)))
                if not self.finished and self.nbytes > MAX_TIMELINE_BYTES:
                    self._stop(
                        f"stopped after {self.length:,} steps, at the limit of {MAX_TIMELINE_BYTES >> 20} MB for a run"
                    )
            except MemoryError:
                self._stop(f"stopped after {self.length:,} steps, for want of memory")
            except Exception as error:  # The coroutine is dead, and must not be taken for one that has finished.
                self._stop(str(error) if isinstance(error, MazeError) else "stopped by an unexpected error")
                raise
            finally:
                self._lock.release()
            if time.monotonic() >= deadline:
                return

    @property
    @abstractmethod
    def nbytes(self) -> int: ...

    @abstractmethod
    def _stop(self, reason: str) -> None:
        """End the run early, and let go of the coroutine."""

    @abstractmethod
    def _record(self, most: int) -> None:
        """Take up to `most` steps from the coroutine."""
