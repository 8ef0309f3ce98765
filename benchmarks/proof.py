"""The proven optimum, distances included."""

import statistics
from functools import partial

from benchmarks.measure import report, seconds
from maze_viz import Maze, generate
from maze_viz.worlds.maze.compiled.loader import loader
from maze_viz.worlds.maze.optimum.proof import prove
from maze_viz.worlds.maze.task import RouteTask


def proven(maze: Maze) -> None:
    assert prove(RouteTask(maze.using(time_limit=120))).proven


def run() -> None:
    for count, target in ((25, 1), (50, 10)):
        kinds = {
            "waypoints": {"waypoints": count, "perfect": False, "blocks": True},
            "bonuses": {"bonuses": count, "perfect": False, "blocks": True},
            "mixed on terrain": {
                "bonuses": count // 2,
                "waypoints": count - count // 2,
                "teleports": 2,
                "generator": "terrain",
            },
        }
        for kind, options in kinds.items():
            size = (20, 12) if options.get("blocks") else (41, 25)
            mazes = [generate(*size, seed=seed, **options) for seed in range(10)]
            times = [seconds(lambda maze=maze: proven(maze), 1) for maze in mazes]
            report(
                f"{count} {kind}, 41×25: slowest of 10 (median {statistics.median(times):.2f})",
                max(times),
                "s",
                most=target,
            )
    loader.load()
    for generator in ("prim", "scatter", "terrain"):
        large = generate(1000, 1000, seed=1, generator=generator, waypoints=25)
        report(f"25 waypoints, 1000×1000 by {generator}", seconds(partial(proven, large)), "s", most=3)
