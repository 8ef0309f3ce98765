"""A run on a graph."""

import copy
from collections.abc import Sequence
from dataclasses import replace

from maze_viz.algorithms import Family
from maze_viz.errors import MazeError
from maze_viz.graphs.model import Graph
from maze_viz.graphs.task import GraphProblem, GraphTask
from maze_viz.maze.heuristics import Estimate, TableEstimate
from maze_viz.maze.problem import no_heuristic
from maze_viz.optimum.proof import Proof, prove_graph
from maze_viz.runs.h_table import misfit
from maze_viz.runs.method import BUILT_IN, Method
from maze_viz.runs.run import Run
from maze_viz.runs.searching import search_with_limits
from maze_viz.search.facts import GaveUp
from maze_viz.timeline.notes import Leg, Outcome
from maze_viz.timeline.recorder import Reports, SearchRecorder
from maze_viz.timeline.search import Ints
from maze_viz.world import Place, World

_FACTS_A_BATCH = 300  # A node may have thousands of children, and a batch must not outlast a frame.


class GraphRun(Run):
    task: GraphTask
    noun, order_by_name = "state", "by name"
    lists_paths = True

    def __init__(self, graph: Graph, proof: Proof | None, method: Method = BUILT_IN) -> None:
        super().__init__(graph, proof, method)
        if not (self.algorithm.is_general or self.algorithm.family is Family.STUDENT):
            raise MazeError(f"the algorithm {self.algorithm.name} needs a grid, and this is a graph")
        self.graph, self.task = graph, GraphTask(graph)
        self.states = self.moves = self.task.graph
        self.rules = replace(self.rules, name_of=self.moves.name)
        if graph.heuristic == "table" and self.algorithm.reads_h(self.rules) and not method.heuristic:
            self.h_note = misfit(self.task)
        self.timeline = SearchRecorder(self._reports(), self.rules.count_goal)
        most_children = max(len(self.moves.successors(state)) for state in range(self.moves.size))
        self.timeline.batch = 1 + _FACTS_A_BATCH // (1 + most_children)

    def redrawn(self, world: World) -> Run:
        assert isinstance(world, Graph) and world.searched == self.graph.searched
        twin = copy.copy(self)
        twin.world = twin.graph = world
        return twin

    @property
    def heuristic_title(self) -> str:
        return {"table": "h from the table", "zero": "h = 0", "euclidean": "Euclidean"}[self.graph.heuristic]

    @property
    def moves_cost_the_same(self) -> bool:
        return len({edge.cost for edge in self.graph.edges}) < 2

    @property
    def can_walk_back(self) -> bool:
        return self.graph.is_undirected

    def places(self, states: Ints) -> list[Place]:
        return self.route_places(states.tolist())

    def route_places(self, route: Sequence[int]) -> list[Place]:
        return [self.graph.nodes[state] for state in route]

    def move_cost(self, source: int, target: int) -> float:
        return self.moves.price([source, target])

    def _reports(self) -> Reports:
        """To the timeline it is a run with a single leg."""
        task, algorithm, plugin = self.task, self.algorithm, self.method.heuristic
        forward: Estimate = TableEstimate(task.estimates())
        backward: Estimate = TableEstimate(task.estimates(backward=True))
        try:
            if plugin:
                forward = yield from plugin.estimate(self.moves, dict.fromkeys(task.ends, 0))
            if plugin and algorithm.family is Family.BIDIRECTIONAL:
                backward = yield from plugin.estimate(self.moves, {task.start: 0})
            yield (leg := Leg(task.start, task.ends, frozenset(), forward, backward, 0))
            h = [each.lookup() if algorithm.reads_h(self.rules) else no_heuristic for each in (forward, backward)]
            route = yield from search_with_limits(
                algorithm, GraphProblem(task, *h), self.rules, lambda: prove_graph(task).cost is None
            )
        except GaveUp as failure:
            yield Outcome([], reason=str(failure), kind=failure.kind)
            return
        if route is None:
            yield Outcome([])
            return
        leg.route, leg.cost_after = route, self.moves.price(route)
        yield Outcome(route, leg.cost_after)
