"""Deciding when to load Numba, which takes about as long as a plain search of 400,000 cells."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from maze_viz.text import printable
from maze_viz.worlds.maze.moves import MoveGraph

# In floor cells.
SMALLEST = 2_000  # Below this, setting up a compiled loop costs more than it saves.
LOADS_AT_ONCE = 400_000
LOADS_AFTER = 1_500_000  # Of smaller mazes, summed over the passes that plain loops have made.
_HOW_TO_GET_IT = 'Numba makes mazes this large faster; install the extra "fast", or run: pip install numba'


class Loader:
    def __init__(self) -> None:
        self.was_asked = self.is_loaded = False
        self.advice = ""  # For the user, if it was wanted and could not be had.
        self._plain_cells = 0
        self._thread_to_spare: threading.Thread | None = None
        self._lock = threading.Lock()

    def is_worth_it(self, graph: MoveGraph, passes: int = 1) -> bool:
        """Whether to use the compiled loops for some passes over a maze. It loads them if that pays."""
        cells = graph.floor_cells
        if cells < SMALLEST:
            return False
        if not self.is_loaded and threading.current_thread() is not self._thread_to_spare:
            self._plain_cells += cells * passes
            if cells >= LOADS_AT_ONCE or self._plain_cells >= LOADS_AFTER:
                self.load()
        return self.is_loaded

    def load(self) -> None:
        """It is tried once. A second thread waits for the first."""
        with self._lock:
            if self.was_asked:
                return
            self.was_asked = True
            try:
                # With Numba's compiler switched off, these loops would be slower than the plain ones.
                if not import_module("numba").config.DISABLE_JIT:
                    with import_module("maze_viz.worlds.maze.compiled.cache").checked_cache():
                        import_module("maze_viz.worlds.maze.compiled.best_first")
                        import_module("maze_viz.worlds.maze.compiled.distances")
                    self.is_loaded = True
            except Exception as error:  # It may be missing, may not suit this NumPy, or may have no room for its cache.
                is_missing = isinstance(error, ModuleNotFoundError) and error.name == "numba"
                cause = f"Numba could not be loaded, so large mazes are slow: {printable(str(error))[:150]}"
                self.advice = _HOW_TO_GET_IT if is_missing else cause
                logging.getLogger(__name__).warning("note: %s", self.advice)

    @contextmanager
    def sparing_this_thread(self) -> Iterator[None]:
        """For the window's loop, which must never wait for Numba."""
        self._thread_to_spare = threading.current_thread()
        try:
            yield
        finally:
            self._thread_to_spare = None


loader = Loader()
