"""Maze generators, as coroutines that can be watched."""

from maze_viz.worlds.maze.generators.recipe import MazeBuilder, Recipe, make
from maze_viz.worlds.maze.generators.table import GENERATORS, find_generator

__all__ = ["GENERATORS", "MazeBuilder", "Recipe", "find_generator", "make"]
