"""Finding a small maze on which a method misses the optimum."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from maze_viz.maze import Maze, Settings
from maze_viz.maze.solvers.genetic import Evolution
from maze_viz.runs.method import BUILT_IN, Method
from maze_viz.runs.run import Run
from maze_viz.teaching.plans import plan_title
from maze_viz.teaching.random_mazes import random_maze
from maze_viz.teaching.shrinking import shrink
from maze_viz.teaching.titles import convention_titles, joined, method_title
from maze_viz.text import number

TRIES = 6000
SECONDS = 20
SHORT_EVOLUTION = Evolution(generations=50)  # The genetic solver gets this, whatever its settings are.


@dataclass(frozen=True)
class Counterexample:
    maze: Maze | None
    tried: int


def find_counterexample(
    settings: Settings,
    method: Method = BUILT_IN,
    seed: int | str = 0,
    progress: Callable[[float], None] = lambda fraction: None,
) -> Counterexample:
    settings = replace(settings, mode=settings.mode or _mode_implied(settings))
    method = replace(method, evolution=SHORT_EVOLUTION)
    rng, began = random.Random(seed), time.monotonic()

    def misses(maze: Maze) -> bool:
        progress(min(1, max(tried / TRIES, (time.monotonic() - began) / SECONDS)))
        verdict = Run.complete(maze, method).verdict
        return verdict is not None and verdict.missed_optimum

    tried = 0
    while tried < TRIES and time.monotonic() - began < SECONDS:
        # Plain mazes come first, since a fault that needs no terrain makes the clearer lesson.
        dearest = 1 if tried < 600 else rng.choice((1, 2, 4, 9))
        maze = random_maze(rng, rng.randint(3, 14), rng.randint(1, 6), dearest, settings)
        tried += 1
        if misses(maze):
            return Counterexample(_annotated(shrink(maze, misses), method), tried)
    return Counterexample(None, tried)


def _mode_implied(settings: Settings) -> str:
    """The mode in which the settings that are off their default matter."""
    default = Settings()
    teleports = any(getattr(settings, n) != getattr(default, n) for n in vars(default) if n.startswith("teleport"))
    if settings.plan != "optimal":
        return "mixed" if teleports else "intermediate" if settings.plan == "greedy" else "bonus"
    return "teleport" if teleports else "normal"


def _annotated(maze: Maze, method: Method) -> Maze:
    run = Run.complete(maze, method)
    outcome, proof = run.timeline.outcome, run.proof
    assert outcome is not None and proof is not None and proof.cost is not None
    result = "gives up" if outcome.cost is None else f"pays {number(outcome.cost)}"
    title = joined(method_title(run), plan_title(run), *convention_titles(run))
    note = f"{title} {result} here. The cheapest route costs {number(proof.cost)}."
    return replace(maze, title="Counterexample", note=note)
