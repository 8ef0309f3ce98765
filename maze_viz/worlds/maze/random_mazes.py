"""Small random mazes on which to try a method."""

import random

import numpy as np

from maze_viz.core.settings import Settings
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import DEFAULT_BONUS, Maze


def random_maze(
    rng: random.Random, width: int, height: int, dearest: int, settings: Settings, most_stops: int = 3
) -> Maze:
    """Scattered walls, entry costs up to `dearest`, and a few of the items of the settings' mode."""
    density = rng.choice((0, 0.1, 0.2, 0.3))
    costs = np.array([0 if rng.random() < density else rng.randint(1, dearest) for _ in range(width * height)])
    places = rng.sample(range(width * height), min(width * height, 10 + 2 * most_stops))
    spare = [(place % width, place // width) for place in places]
    start, end = spare.pop(), spare.pop()

    def some(modes: tuple[str, ...], cells_each: int) -> range:
        return range(
            min(rng.randint(1, 3 if cells_each == 2 else most_stops), len(spare) // cells_each)
            if settings.mode in modes
            else 0
        )

    teleports = tuple((spare.pop(), spare.pop()) for _ in some(("teleport", "mixed"), 2))
    waypoints = tuple(spare.pop() for _ in some(("intermediate", "mixed"), 1))
    bonuses = tuple((spare.pop(), DEFAULT_BONUS) for _ in some(("bonus", "mixed"), 1))
    costs[places[len(spare) :]] = 1  # So that a sketch can show the maze.
    return Maze(Grid(costs.reshape(height, width)), start, (end,), bonuses, waypoints, teleports, settings=settings)
