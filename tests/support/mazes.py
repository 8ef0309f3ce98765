"""Mazes for tests."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
from hypothesis import strategies as st

from maze_viz.core.settings import MODES, NAMES, Settings
from maze_viz.formats import Hints
from maze_viz.formats.reading import read_source
from maze_viz.formats.source import Source
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.model import Maze

ROOM = "S.......", "...#....", "...#....", ".......E"
SWAMP = ".....", "S999E", "....."


def open_field(width, height):
    """The rows of an empty sketch, from the top left to the bottom right."""
    return ["S".ljust(width, "."), *["." * width] * (height - 2), "E".rjust(width, ".")]


def sketch(*rows, **settings):
    return read_source(Source("\n".join(rows).encode(), hints=Hints("sketch")))[0].using(**settings)


def sketch_file(*rows, name="maze.txt"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("\n".join(rows) + "\n", encoding="utf-8")
    return name


def random_maze(seed, largest=7, stops=2, **settings):
    """Everything at once: blocks, thin walls, terrain, several ends or none, all items and all rules."""
    rng = random.Random(seed)
    width, height = rng.randint(1, largest), rng.randint(2, largest)
    cells = [(x, y) for y in range(height) for x in range(width)]
    solid, dearest = rng.choice([0, 0.15, 0.3]), rng.choice([1, 1, 3, 9])
    costs = np.array(
        [[0 if rng.random() < solid else rng.randint(1, dearest) for _ in range(width)] for _ in range(height)]
    )
    walls = np.array([[rng.choice([0, 0, 0, 2, 4]) for _ in range(width)] for _ in range(height)])
    pads = rng.sample(cells, 2 * rng.randint(0, min(3, (len(cells) - 1) // 2)))
    chosen = {
        "mode": rng.choice(MODES),
        "diagonal": rng.random() < 0.3,
        "order": "".join(rng.sample("NESW", 4)),
        "teleport_cost": rng.choice([0, 1, 1, 4]),
        "teleport_forced": rng.random() < 0.3,
        "teleport_one_way": rng.random() < 0.3,
    }
    rules = Settings(**{**chosen, **settings})
    for_items = [cell for cell in cells if not (rules.teleport_forced and cell in pads)]
    bonuses = [(rng.choice(for_items), -rng.randint(1, 12)) for _ in range(rng.randint(0, stops))]
    waypoints = [rng.choice(for_items) for _ in range(rng.randint(0, stops))]
    may_lack_end = waypoints and rules.mode in ("intermediate", "mixed")
    start, ends = rng.choice(cells), rng.sample(cells, rng.choice([1, 1, 2, 0 if may_lack_end else 1]))
    for x, y in [start, *ends, *pads, *waypoints, *dict(bonuses)]:
        costs[y, x] = costs[y, x] or 1
    grid = Grid(costs, walls if rng.random() < 0.3 else None)
    return Maze(
        grid, start, ends, tuple(bonuses), waypoints, tuple(zip(pads[::2], pads[1::2], strict=True)), settings=rules
    )


def level(maze):
    """Without its terrain."""
    return replace(maze, grid=Grid(maze.grid.costs > 0, maze.grid.walls))


def mazes(**options):
    return st.integers(0, 2**32).map(lambda seed: random_maze(seed, **options))


# Any course, with any of its rules overridden. None leaves one as it is.
conventions = st.fixed_dictionaries(
    {
        "course": st.sampled_from(NAMES["course"]),
        **{name: st.none() | st.sampled_from(NAMES[name]) for name in ("repeats", "goal_test", "ties", "children")},
        "depth_limit": st.sampled_from([None, None, None, None, 0, 1, 3, 6]),
        "count_goal": st.none() | st.booleans(),
    }
)
