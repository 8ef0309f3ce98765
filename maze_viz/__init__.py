"""Maze Viz: watch, step through, compare and record search algorithms.

The names below and `maze_viz.mazegen` are the public API. Everything else is private.

>>> import maze_viz
>>> maze_viz.solve(maze_viz.generate(8, 6, seed=1)).found
True
"""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from maze_viz.api import Graph, Maze, MazeError, Recording, Result, generate, graph, load, record, save, solve
    from maze_viz.app.window import show

__version__ = "2.0.0"
__all__ = [
    "Graph",
    "Maze",
    "MazeError",
    "Recording",
    "Result",
    "generate",
    "graph",
    "load",
    "record",
    "save",
    "show",
    "solve",
]

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # Its greeting would spoil standard output.


def __getattr__(name: str) -> object:
    """Loaded on first use, so that the launcher can explain a missing package instead of crashing."""
    if name in __all__:
        return getattr(import_module("maze_viz.app.window" if name == "show" else "maze_viz.api"), name)
    raise AttributeError(f"module 'maze_viz' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
