"""Graphs for exercises and counterexamples."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from maze_viz.core.algorithms import ALGORITHMS, Family
from maze_viz.core.run import Run
from maze_viz.core.settings import Settings
from maze_viz.errors import MazeError
from maze_viz.search.ties import name_key
from maze_viz.text import listed
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.random_graphs import costs_to_goal, planar_graph, small_graph
from maze_viz.worlds.graph.run import GraphRun
from maze_viz.worlds.graph.simpler import lettered, simpler_graphs
from maze_viz.worlds.practice import Practice, shrink

_MOST_NODES = 30  # On a sheet.
_DEAREST = 9


class GraphPractice(Practice[Graph]):
    counterexamples_compared = 6
    kinds_of_h = "consistent", "admissible", "overestimating"

    def try_for_a_miss(
        self, rng: Random, tried: int, settings: Settings, misses: Callable[[Graph], bool]
    ) -> Graph | None:
        """The graphs have no positions, so their table stands in for a Euclidean heuristic."""
        graph = small_graph(rng).adopting(settings)
        can_tie = ALGORITHMS[settings.algorithm].takes in ("g", "h", "f") and not settings.ties

        def misses_clearly(graph: Graph) -> bool:
            """A miss that only an unlucky tie makes would teach nothing about g or h."""
            return misses(graph) and all(misses(graph.using(ties=each)) for each in ("oldest", "newest") if can_tie)

        return lettered(shrink(graph, misses_clearly, simpler_graphs)) if misses_clearly(graph) else None

    def complexity(self, world: Graph) -> tuple[float, ...]:
        return len(world.nodes), len(world.edges), sum(edge.cost for edge in world.edges) + sum(world.h.values())

    def random_problems(self, settings: Settings, h_kind: str | None, rng: Random) -> Iterator[Graph | None]:
        while True:
            graph = planar_graph(rng)
            if 6 <= len(graph.nodes) <= 9:
                # With the edges in this order, every rule for the order of children is easy to state.
                edges = sorted(edge._replace(source=min(edge[:2]), target=max(edge[:2])) for edge in graph.edges)
                graph = replace(graph, edges=tuple(edges)).adopting(settings)
                yield _with_telling_h(_with_new_costs(graph, rng), h_kind or "consistent", rng)

    def variants(self, world: Graph, h_kind: str | None, rng: Random) -> tuple[Graph, Iterator[Graph | None]]:
        """Each has other costs and another h."""
        kind, first = h_kind or kind_of_h(world), world
        if h_kind and (h_kind != kind_of_h(world) or not world.h):
            redrawn = next(filter(None, (_with_h(world, kind, rng) for _ in range(300))), None)
            if redrawn is None:
                raise MazeError(f"no {kind} h was found for this graph; try another kind")
            first = redrawn
        # On some graphs no fault can do harm, so in the end any h of that kind will do.
        makers = itertools.cycle([*[_with_telling_h] * 40, _with_h])
        return first, (make(_with_new_costs(world, rng), kind, rng) for make in makers)

    def identity(self, world: Graph) -> object:
        """Where its nodes are drawn makes no other problem."""
        return world.edges, *sorted(world.h.items())

    def teaches(self, runs: Sequence[Run], finds_a_cheaper_way: Callable[[Run], bool]) -> bool:
        runs = [run for run in runs if run.algorithm.family is Family.BEST_FIRST]
        by_cost = [run for run in runs if run.algorithm.takes in ("g", "f")]
        return all(map(finds_a_cheaper_way, by_cost)) if by_cost else not runs or any(map(finds_a_cheaper_way, runs))

    def check_fits_a_sheet(self, world: Graph) -> None:
        if len(world.nodes) > _MOST_NODES:
            raise MazeError(f"a sheet has room for {_MOST_NODES} nodes, and this graph has {len(world.nodes):,}")

    def has_h(self, world: Graph) -> bool:
        return bool(world.h) or world.heuristic == "euclidean"

    def problem_in_words(self, world: Graph) -> str:
        sentences = [f"Search from {world.start} to {listed(list(world.goals), 'or')}."]
        if has_arrows := not all(edge.two_way for edge in world.edges):
            sentences.append("An arrow can be followed only in its direction.")
        if any(edge.two_way for edge in world.edges):
            sentences.append(f"An edge{' with no arrow' if has_arrows else ''} can be followed both ways.")
        h = ", and h is beside each node" if self.has_h(world) else ""
        return " ".join([*sentences, f"The number on an edge is its cost{h}."])

    def children_in_words(self, world: Graph, rule: str) -> str:
        if rule == "h":
            return "Generate a node's children in order of h, the lowest first, and then alphabetically."
        step = -1 if rule == "reversed" else 1
        given = {name: [child for child, _ in moves] for name, moves in world.children.items()}
        if rule == "name" or all(names == sorted(names, key=name_key) for names in given.values()):
            return f"Generate a node's children in {'reverse ' if step < 0 else ''}alphabetical order."
        lists = (f"{name}: {', '.join(names[::step])}" for name, names in given.items() if len(names) > 1)
        return f"Generate a node's children in this order. {'; '.join(lists)}."


def kind_of_h(graph: Graph) -> str:
    """'admissible' is an h that is not consistent as well."""
    true, h = costs_to_goal(graph), {name: graph.h.get(name, 0) for name in graph.nodes}
    if any(h[name] > cost for name, cost in true.items()):
        return "overestimating"
    is_steep = any(h[source] > edge.cost + h[target] for edge in graph.edges for source, target in edge.arcs)
    return "admissible" if is_steep else "consistent"


def _with_new_costs(graph: Graph, rng: Random) -> Graph:
    dearest = max(_DEAREST, math.ceil(max((edge.cost for edge in graph.edges), default=0)) * (len(graph.nodes) > 9))
    return replace(graph, edges=tuple(edge._replace(cost=rng.randint(1, dearest)) for edge in graph.edges))


def _with_telling_h(graph: Graph, kind: str, rng: Random) -> Graph | None:
    """A fault in it makes an A* that never reopens a state miss the cheapest route, however ties are broken."""
    for _ in range(1 if kind == "consistent" else 12):
        changed = _with_h(graph, kind, rng)
        if changed and (kind == "consistent" or all(_misses(changed, ties) for ties in ("name", "newest"))):
            return changed
    return None


def _misses(graph: Graph, ties: str) -> bool:
    cost = GraphRun(graph.using(course="standard", algorithm="astar", repeats="closed", ties=ties), None).finish().cost
    return cost is not None and cost > costs_to_goal(graph)[str(graph.start)]


def _with_h(graph: Graph, kind: str, rng: Random) -> Graph | None:
    """None if the h that was drawn is not of that kind."""
    # The true costs under lowered edge costs are a consistent h.
    lowered = tuple(edge._replace(cost=rng.randint(int(edge.cost) // 2, int(edge.cost))) for edge in graph.edges)
    h, true = costs_to_goal(replace(graph, edges=lowered)), costs_to_goal(graph)
    h = {name: h.get(name, max(h.values())) for name in graph.nodes}
    name = rng.choice([name for name in true if name not in graph.goals] or graph.goals)
    if kind == "admissible":
        # An exact value holds a node back, while a low one just after it is reached by a dearer way.
        h[name] = int(true[name])
        after = min(graph.children[name], key=lambda move: move[1] + true.get(move[0], math.inf), default=[name])[0]
        h[after] = int(h[after]) // rng.choice((1, 2, 3))
    elif kind == "overestimating":
        h[name] = int(true[name]) + rng.randint(1, 6)
    changed = replace(graph, h=h).using(heuristic="table") if graph.heuristic != "table" else replace(graph, h=h)
    return changed if kind_of_h(changed) == kind else None
