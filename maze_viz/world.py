"""What is searched: a maze or a graph. Each is an immutable document with a title, a note and settings."""

from dataclasses import replace

from maze_viz.algorithms import ALGORITHMS
from maze_viz.errors import MazeError
from maze_viz.graphs.model import GRID_SETTINGS, Graph
from maze_viz.maze import Cell, Maze
from maze_viz.maze.settings import Settings

World = Maze | Graph
Place = Cell | str  # A cell of a maze, or a node of a graph.

KINDS = ("maze", "graph")


def settings_for(kind: str, settings: Settings) -> Settings:
    """As many of some settings as apply to a new world of one kind."""
    if kind == "maze":
        return replace(settings, heuristic=None) if settings.heuristic == "table" else settings
    algorithm = settings.algorithm if ALGORITHMS[settings.algorithm].is_general else Settings.algorithm
    heuristic = settings.heuristic if settings.heuristic == "zero" else None
    return replace(
        settings, algorithm=algorithm, heuristic=heuristic, **{name: getattr(Settings, name) for name in GRID_SETTINGS}
    )


def as_maze(world: World, what: str) -> Maze:
    """For `what`, which works only on mazes."""
    if not isinstance(world, Maze):
        raise MazeError(f"{what} needs a grid, and this is a graph")
    return world
