"""Mazes for exercises and counterexamples."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from maze_viz.core.run import Run
from maze_viz.core.settings import Settings
from maze_viz.errors import MazeError
from maze_viz.text import listed
from maze_viz.worlds.maze.grid import cells_where
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.random_mazes import random_maze
from maze_viz.worlds.maze.simpler import simpler
from maze_viz.worlds.practice import Practice, shrink

_MOST_CELLS_ACROSS = 24  # On a sheet.
_DISTANCES = {
    "manhattan": "the Manhattan distance, |dx| + |dy|,",
    "euclidean": "the straight-line distance",
    "octile": "the octile distance, max(|dx|, |dy|) + (√2 − 1) × min(|dx|, |dy|),",
    "chebyshev": "the Chebyshev distance, max(|dx|, |dy|),",
}
_DIRECTIONS = {"N": "up", "E": "right", "S": "down", "W": "left"}


class MazePractice(Practice[Maze]):
    by_name = "by column and then by row"

    def try_for_a_miss(
        self, rng: Random, tried: int, settings: Settings, misses: Callable[[Maze], bool]
    ) -> Maze | None:
        # Plain mazes come first, since a fault that needs no terrain makes the clearer lesson.
        dearest = 1 if tried <= 600 else rng.choice((1, 2, 4, 9))
        settings = replace(settings, mode=settings.mode or _mode_implied(settings))
        maze = random_maze(rng, rng.randint(3, 14), rng.randint(1, 6), dearest, settings)
        return shrink(maze, misses, simpler) if misses(maze) else None

    def random_problems(self, settings: Settings, h_kind: str | None, rng: Random) -> Iterator[Maze | None]:
        _refuse_another(h_kind)
        while True:
            maze = random_maze(
                rng, rng.choice((4, 5)), rng.choice((3, 4)), rng.choice((2, 3, 4)), replace(settings, mode=None)
            )
            yield maze if not maze.grid.costs.all() else None

    def variants(self, world: Maze, h_kind: str | None, rng: Random) -> tuple[Maze, Iterator[Maze | None]]:
        """Each has another start and end."""
        _refuse_another(h_kind)
        floor = cells_where(world.grid.costs > 0)
        return world, (replace(world, start=rng.choice(floor), ends=(rng.choice(floor),)) for _ in itertools.count())

    def identity(self, world: Maze) -> object:
        return world.grid, world.start, world.ends

    def teaches(self, runs: Sequence[Run], finds_a_cheaper_way: Callable[[Run], bool]) -> bool:
        """Every way into a cell costs the same, so only an order by f can find the cheaper one second."""
        by_f = [run for run in runs if run.algorithm.takes == "f"]
        return not by_f or any(map(finds_a_cheaper_way, by_f))

    def check_fits_a_sheet(self, world: Maze) -> None:
        if max(world.width, world.height) > _MOST_CELLS_ACROSS:
            raise MazeError(f"a sheet has room for {_MOST_CELLS_ACROSS} cells across; use a smaller maze")
        if world.has_stops or world.active_teleports:
            raise MazeError("a sheet does not explain bonuses, waypoints or teleports; use the normal mode")

    def problem_in_words(self, world: Maze) -> str:
        settings, ends = world.settings, listed(list(map(str, world.ends)), "or")
        moves = "Move up, down, left or right, but not into or through a wall."
        moves += " A diagonal move costs √2 times as much, and may not cut a corner." if settings.diagonal else ""
        costs = (
            "Entering a cell costs its number, or 1 if it has none." if world.grid.has_terrain else "A move costs 1."
        )
        distance = _DISTANCES.get(settings.distance)
        h = f"h is {distance} to the {'nearest end' if len(world.ends) > 1 else 'end'}." if distance else "h is 0."
        return f"Search from S at {world.start} to E at {ends}; a cell is (column, row). {moves} {costs} {h}"

    def children_in_words(self, world: Maze, rule: str) -> str:
        if rule == "h":
            return "Generate a cell's children in order of h, the lowest first, and then by x and by y."
        directions = [*world.settings.neighbour_order, *(("NE", "SE", "SW", "NW") if world.settings.diagonal else ())]
        names = ["-".join(_DIRECTIONS[letter] for letter in each) for each in directions]
        return f"Generate a cell's children in the order {', '.join(names[::-1] if rule == 'reversed' else names)}."


def _refuse_another(h_kind: str | None) -> None:
    if h_kind not in (None, "consistent"):
        raise MazeError("on a maze h is a distance, which is consistent; use a graph for another kind of h")


def _mode_implied(settings: Settings) -> str:
    """The mode in which the settings that are off their default matter."""
    default = Settings()
    teleports = any(getattr(settings, n) != getattr(default, n) for n in vars(default) if n.startswith("teleport"))
    if settings.plan != "optimal":
        return "mixed" if teleports else "intermediate" if settings.plan == "greedy" else "bonus"
    return "teleport" if teleports else "normal"
