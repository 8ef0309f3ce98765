"""Problems that are worth asking, and differ from one another but take about as many steps."""

import itertools
import math
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from maze_viz.errors import MazeError
from maze_viz.graphs.model import Graph
from maze_viz.graphs.random_graphs import costs_to_goal, planar_graph
from maze_viz.maze import Maze, Settings
from maze_viz.maze.grid import cells_where
from maze_viz.runs.run import Run
from maze_viz.runs.worlds import make_run
from maze_viz.search.rules import is_lower
from maze_viz.teaching.random_mazes import random_maze
from maze_viz.timeline.playhead import EXPANDED
from maze_viz.world import World

HEURISTIC_KINDS = ("consistent", "admissible", "overestimating")
MOST_STEPS = 60  # Of one algorithm on a problem of the lecturer's own.
_FEWEST_STEPS, _STEPS_ON_A_PAGE = 3, 12
_DEAREST = 9
_TRIES = 6000  # For one more variant.
_SAMPLE = 7  # Problems whose median length sets that of all.


def random_problems(
    kind: str,
    settings: Settings,
    algorithms: Sequence[str],
    h_kind: str | None,
    rng: random.Random,
    check_cancel: Callable[[], None],
) -> Iterator[World]:
    """Without end, unless no more can be found."""
    if kind == "maze" and h_kind not in (None, "consistent"):
        raise MazeError("on a maze h is a distance, which is consistent; use a graph for another kind of h")
    candidates = (
        _random_graphs(settings, h_kind or "consistent", rng) if kind == "graph" else _random_mazes(settings, rng)
    )
    worthy = _distinct(candidates, algorithms, _is_worth_asking, check_cancel)
    sample = list(itertools.islice(worthy, _SAMPLE))
    yield from _of_about(statistics.median_low(steps for _, steps in sample), itertools.chain(sample, worthy))


def variants_of(
    world: World, algorithms: Sequence[str], h_kind: str | None, rng: random.Random, check_cancel: Callable[[], None]
) -> Iterator[World]:
    """First the problem itself. Then a graph gets other costs and h, and a maze another start and end."""
    if isinstance(world, Graph):
        graph, kind = world, h_kind or kind_of_h(world)
        candidates: Iterator[World | None] = (
            _with_h(_with_new_costs(graph, rng), kind, rng) for _ in itertools.count()
        )
        if h_kind and (h_kind != kind_of_h(graph) or not graph.h):
            redrawn = next(filter(None, (_with_h(graph, kind, rng) for _ in range(300))), None)
            if redrawn is None:
                raise MazeError(f"no {kind} h was found for this graph; try another kind")
            world = redrawn
    elif h_kind not in (None, "consistent"):
        raise MazeError("on a maze h is a distance; use a graph for another kind of h")
    else:
        maze, floor = world, cells_where(world.grid.costs > 0)
        candidates = (replace(maze, start=rng.choice(floor), ends=(rng.choice(floor),)) for _ in itertools.count())
    runs = _runs(world, algorithms, MOST_STEPS)
    if runs is None:
        raise MazeError(f"a search takes more than {MOST_STEPS} steps on this problem, too many to work by hand")
    yield world
    others = _distinct(
        candidates, algorithms, lambda runs: all(run.finish().route for run in runs), check_cancel, MOST_STEPS
    )
    yield from (each for each in _of_about(_steps(runs), others) if each.drawing != world.drawing)


def kind_of_h(graph: Graph) -> str:
    """'admissible' is an h that is not consistent as well."""
    true, h = costs_to_goal(graph), {name: graph.h.get(name, 0) for name in graph.nodes}
    if any(h[name] > cost for name, cost in true.items()):
        return "overestimating"
    is_steep = any(h[source] > edge.cost + h[target] for edge in graph.edges for source, target in edge.arcs)
    return "admissible" if is_steep else "consistent"


def finds_a_cheaper_way(run: Run) -> bool:
    """Whether a child is ever cheaper than every node that waits for the same state, which has not been expanded."""
    timeline, playhead = run.timeline, run.playhead()
    for position in range(1, timeline.length + 1):
        playhead.seek(position)
        waiting = [
            node
            for node in playhead.passed_over.tolist()
            if not playhead.status[0, timeline.state.data[node]] & EXPANDED
        ]
        for fact in playhead.facts:
            if fact.event in ("added", "dropped") and playhead.node is not None and playhead.state is not None:
                g = timeline.g.data[playhead.node] + run.move_cost(playhead.state, fact.state)
                known = [timeline.g.data[node] for node in waiting if timeline.state.data[node] == fact.state]
                if known and is_lower(g, min(known)):
                    return True
    return False


def _is_worth_asking(runs: Sequence[Run]) -> bool:
    orders = {tuple(run.timeline.order().tolist()) for run in runs}
    if len(orders) < len(runs) or not all(
        run.timeline.length >= _FEWEST_STEPS and len(run.finish().route) > 2 for run in runs
    ):
        return False
    by_cost = [run for run in runs if run.algorithm.takes in ("g", "f")]
    if isinstance(runs[0].world, Maze):
        # Every way into a cell costs the same, so only an order by f can find the cheaper one second.
        by_f = [run for run in by_cost if run.algorithm.takes == "f"]
        return not by_f or any(map(finds_a_cheaper_way, by_f))
    return all(map(finds_a_cheaper_way, by_cost)) if by_cost else any(map(finds_a_cheaper_way, runs))


def _distinct(
    candidates: Iterator[World | None],
    algorithms: Sequence[str],
    is_good: Callable[[Sequence[Run]], bool],
    check_cancel: Callable[[], None],
    most_steps: int = _STEPS_ON_A_PAGE,
) -> Iterator[tuple[World, int]]:
    """The good ones, each once, with their steps."""
    seen, tries = set[object](), 0
    for world in candidates:
        check_cancel()
        if (tries := tries + 1) > _TRIES:
            raise MazeError("no more problems were found that suit these algorithms; ask for fewer of either")
        runs = world and _runs(world, algorithms, most_steps)
        if world and runs and _identity(world) not in seen and is_good(runs):
            seen.add(_identity(world))
            tries = 0
            yield world, _steps(runs)


def _identity(world: World) -> object:
    """Where a graph's nodes are drawn makes no other problem."""
    return (world.grid, world.start, world.ends) if isinstance(world, Maze) else (world.edges, *sorted(world.h.items()))


def _of_about(steps: int, problems: Iterator[tuple[World, int]]) -> Iterator[World]:
    misses = 0
    for world, own in problems:
        misses = 0 if abs(own - steps) <= max(1, steps // 10) else misses + 1
        if misses > _TRIES // 3:
            raise MazeError("no more variants were found that take about as many steps; ask for fewer")
        if not misses:
            yield world


def _runs(world: World, algorithms: Sequence[str], most_steps: int) -> list[Run] | None:
    """None if one takes too many steps."""
    runs = []
    for name in algorithms:
        runs.append(run := make_run(world.using(algorithm=name), None))
        run.timeline.pull(most_steps + 1)
        if run.timeline.length > most_steps:
            return None
    return runs


def _steps(runs: Sequence[Run]) -> int:
    return sum(run.timeline.length for run in runs)


def _random_graphs(settings: Settings, h_kind: str, rng: random.Random) -> Iterator[World | None]:
    while True:
        graph = planar_graph(rng)
        if 6 <= len(graph.nodes) <= 9:
            # With the edges in this order, every rule for the order of children is easy to state.
            edges = sorted(edge._replace(source=min(edge[:2]), target=max(edge[:2])) for edge in graph.edges)
            graph = replace(graph, edges=tuple(edges), settings=settings)
            yield _with_h(_with_new_costs(graph, rng), h_kind, rng)


def _random_mazes(settings: Settings, rng: random.Random) -> Iterator[World | None]:
    while True:
        maze = random_maze(
            rng, rng.choice((4, 5)), rng.choice((3, 4)), rng.choice((2, 3, 4)), replace(settings, mode=None)
        )
        yield maze if not maze.grid.costs.all() else None


def _with_new_costs(graph: Graph, rng: random.Random) -> Graph:
    dearest = max(_DEAREST, math.ceil(max((edge.cost for edge in graph.edges), default=0)) * (len(graph.nodes) > 9))
    return replace(graph, edges=tuple(edge._replace(cost=rng.randint(1, dearest)) for edge in graph.edges))


def _with_h(graph: Graph, kind: str, rng: random.Random) -> Graph | None:
    """None if the h that was drawn is not of that kind."""
    # The true costs under lowered edge costs are a consistent h.
    lowered = tuple(edge._replace(cost=rng.randint(int(edge.cost) // 2, int(edge.cost))) for edge in graph.edges)
    h, true = costs_to_goal(replace(graph, edges=lowered)), costs_to_goal(graph)
    h = {name: h.get(name, max(h.values())) for name in graph.nodes}
    name = rng.choice([name for name in true if name not in graph.goals] or graph.goals)
    if kind == "admissible":
        h[name] = rng.choice((int(true[name]), int(h[name]) // 3))
    elif kind == "overestimating":
        h[name] = int(true[name]) + rng.randint(1, 4)
    changed = replace(graph, h=h).using(heuristic="table") if graph.heuristic != "table" else replace(graph, h=h)
    return changed if kind_of_h(changed) == kind else None
