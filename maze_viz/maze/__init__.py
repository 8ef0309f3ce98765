"""The maze as a value, its edits, its legal moves and the price of a route."""

from maze_viz.maze.grid import Cell, Grid
from maze_viz.maze.model import Maze
from maze_viz.maze.moves import MoveGraph
from maze_viz.maze.settings import Settings

__all__ = ["Cell", "Grid", "Maze", "MoveGraph", "Settings"]
