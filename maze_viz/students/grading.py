"""Testing a student's search, or heuristic, on varied mazes."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from maze_viz.maze import Grid, Maze, Settings
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.proof import prove
from maze_viz.runs.maze_run import MazeRun
from maze_viz.runs.method import Method
from maze_viz.students import Plugin
from maze_viz.teaching.random_mazes import random_maze
from maze_viz.teaching.shrinking import shrink
from maze_viz.text import number

PROMISES = ("any", "fewest-moves", "cheapest")
SECONDS = 2.0  # For one maze.
SECONDS_WHILE_SHRINKING = 0.25
SMALL_ENOUGH = 16  # Cells. A larger failing maze is kept, but a smaller one is looked for.
MOST_SHRUNK = 6
# (count, width, height, dearest entry cost), smallest first. Some faults show only among many near ties.
TRIALS = (
    (10, 2, 1, 1),
    (40, 3, 2, 1),
    (80, 4, 4, 1),
    (80, 4, 3, 9),
    (100, 6, 5, 4),
    (80, 8, 8, 1),
    (60, 8, 6, 9),
    (200, 12, 10, 4),
    (30, 20, 15, 2),
    (10, 30, 20, 1),
)


@dataclass(frozen=True)
class Failure:
    kind: str
    text: str
    maze: Maze


@dataclass(frozen=True)
class Grade:
    tried: int
    failure: Failure | None


def grade(
    plugin: Plugin, expect: str, seed: int | str = 0, progress: Callable[[float], None] = lambda fraction: None
) -> Grade:
    total = sum(trial[0] for trial in TRIALS)
    failures: list[Failure] = []
    tried = 0
    for tried, maze in enumerate(_trial_mazes(random.Random(seed)), 1):
        progress(tried / total)
        plugin.seconds = SECONDS
        if failure := _try(plugin, expect, maze):
            failures.append(_shrunk(plugin, expect, failure))
            if _cells(failures[-1]) <= SMALL_ENOUGH or len(failures) == MOST_SHRUNK or failure.kind == "time-out":
                break
    return Grade(tried, min(failures, key=_cells, default=None))


def _cells(failure: Failure) -> int:
    return failure.maze.width * failure.maze.height


def _trial_mazes(rng: random.Random) -> Iterator[Maze]:
    for count, width, height, dearest in TRIALS:
        for _ in range(count):
            yield random_maze(rng, width, height, dearest, Settings(mode="normal"))


def _shrunk(plugin: Plugin, expect: str, failure: Failure) -> Failure:
    smallest = failure

    def fails_alike(maze: Maze) -> bool:
        nonlocal smallest
        again = _try(plugin, expect, maze)
        if again and again.kind == failure.kind:
            smallest = again
        return smallest is again

    if failure.kind == "time-out":
        plugin.seconds = SECONDS_WHILE_SHRINKING
    shrink(failure.maze, fails_alike)
    if plugin.seconds == SECONDS:
        return smallest
    plugin.seconds = SECONDS  # A time-out counts only under the full limit.
    return _try(plugin, expect, smallest.maze) or failure


def _try(plugin: Plugin, expect: str, maze: Maze) -> Failure | None:
    run = MazeRun.complete(maze, Method(plugin))
    outcome, proof = run.timeline.outcome, run.proof
    assert outcome is not None and proof is not None

    def failure(kind: str, text: str) -> Failure:
        return Failure(kind, f"{kind}: {text}", maze)

    if outcome.reason:
        return failure(outcome.kind, outcome.reason)
    if proof.cost is None:
        return None
    if outcome.cost is None:
        return failure("missed route", f"it returned None, but a route of cost {number(proof.cost)} exists")
    if expect == "cheapest" and outcome.cost > proof.cost:
        return failure("dearer route", f"its route costs {number(outcome.cost)} and the cheapest {number(proof.cost)}")
    if expect == "fewest-moves":
        fewest = len(prove(RouteTask(replace(maze, grid=Grid(maze.grid.costs > 0)))).route) - 1
        if len(outcome.route) - 1 > fewest:
            return failure("longer route", f"its route has {len(outcome.route) - 1} moves and the shortest {fewest}")
    return None
