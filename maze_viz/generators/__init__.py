"""Maze generators, as coroutines that can be watched."""

from maze_viz.generators.recipe import Recipe, Workshop, make
from maze_viz.generators.table import GENERATORS, find_generator

__all__ = ["GENERATORS", "Recipe", "Workshop", "find_generator", "make"]
