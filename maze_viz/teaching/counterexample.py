"""Finding a small maze or graph on which a method misses the optimum."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from maze_viz.algorithms import ALGORITHMS
from maze_viz.graphs.model import Graph
from maze_viz.graphs.random_graphs import small_graph
from maze_viz.graphs.simpler import lettered
from maze_viz.maze import Maze, Settings
from maze_viz.maze.solvers.genetic import Evolution
from maze_viz.runs.method import BUILT_IN, Method
from maze_viz.runs.worlds import complete_run
from maze_viz.teaching.plans import plan_title
from maze_viz.teaching.random_mazes import random_maze
from maze_viz.teaching.shrinking import shrink
from maze_viz.teaching.titles import convention_titles, joined, method_title
from maze_viz.text import number
from maze_viz.world import World

TRIES = 6000
SECONDS = 20
GRAPHS_COMPARED = 6  # Of so many counterexamples among graphs, the simplest is given.
SHORT_EVOLUTION = Evolution(generations=50)  # The genetic solver gets this, whatever its settings are.


@dataclass(frozen=True)
class Counterexample:
    world: World | None
    tried: int


def find_counterexample(
    settings: Settings,
    method: Method = BUILT_IN,
    seed: int | str = 0,
    progress: Callable[[float], None] = lambda fraction: None,
    kind: str = "maze",
) -> Counterexample:
    method = replace(method, evolution=SHORT_EVOLUTION)
    rng, began, tried = random.Random(seed), time.monotonic(), 0

    def misses(world: World) -> bool:
        progress(min(1, max(tried / TRIES, (time.monotonic() - began) / SECONDS)))
        verdict = complete_run(world, method).verdict
        return verdict is not None and verdict.missed_optimum

    found: list[Counterexample] = []
    while (
        tried < TRIES and time.monotonic() - began < SECONDS and len(found) < (1 if kind == "maze" else GRAPHS_COMPARED)
    ):
        tried += 1
        world = _try_maze(rng, tried, settings, misses) if kind == "maze" else _try_graph(rng, settings, misses)
        if world:
            found.append(Counterexample(_annotated(world, method), tried))
    return min(found, key=_complexity, default=Counterexample(None, tried))


def _try_maze(rng: random.Random, tried: int, settings: Settings, misses: Callable[[World], bool]) -> Maze | None:
    # Plain mazes come first, since a fault that needs no terrain makes the clearer lesson.
    dearest = 1 if tried <= 600 else rng.choice((1, 2, 4, 9))
    settings = replace(settings, mode=settings.mode or _mode_implied(settings))
    maze = random_maze(rng, rng.randint(3, 14), rng.randint(1, 6), dearest, settings)
    return shrink(maze, misses) if misses(maze) else None


def _try_graph(rng: random.Random, settings: Settings, misses: Callable[[World], bool]) -> Graph | None:
    """The graphs have no positions, so their table stands in for a Euclidean heuristic."""
    heuristic = None if settings.heuristic == "euclidean" else settings.heuristic
    graph = replace(small_graph(rng), settings=replace(settings, heuristic=heuristic))
    ties = ("oldest", "newest") if ALGORITHMS[settings.algorithm].takes in ("g", "h", "f") and not settings.ties else ()

    def misses_clearly(graph: Graph) -> bool:
        """A miss that only an unlucky tie makes would teach nothing about g or h."""
        return misses(graph) and all(misses(graph.using(ties=each)) for each in ties)

    return lettered(shrink(graph, misses_clearly)) if misses_clearly(graph) else None


def _complexity(found: Counterexample) -> tuple[float, ...]:
    graph = found.world
    if not isinstance(graph, Graph):
        return ()
    return len(graph.nodes), len(graph.edges), sum(edge.cost for edge in graph.edges) + sum(graph.h.values())


def _mode_implied(settings: Settings) -> str:
    """The mode in which the settings that are off their default matter."""
    default = Settings()
    teleports = any(getattr(settings, n) != getattr(default, n) for n in vars(default) if n.startswith("teleport"))
    if settings.plan != "optimal":
        return "mixed" if teleports else "intermediate" if settings.plan == "greedy" else "bonus"
    return "teleport" if teleports else "normal"


def _annotated(world: World, method: Method) -> World:
    run = complete_run(world, method)
    outcome, proof = run.timeline.outcome, run.proof
    assert outcome is not None and proof is not None and proof.cost is not None
    result = "gives up" if outcome.cost is None else f"pays {number(outcome.cost)}"
    title = joined(method_title(run), plan_title(run), *convention_titles(run))
    note = f"{title} {result} here. The cheapest route costs {number(proof.cost)}."
    return replace(world, title="Counterexample", note=note)
