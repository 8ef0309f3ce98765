"""A run on a graph."""

import copy

from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.problem_run import ProblemRun
from maze_viz.core.proof import Proof
from maze_viz.core.run import Run
from maze_viz.core.space import StateSpace
from maze_viz.core.world import World
from maze_viz.worlds.graph.h_table import misfit
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.problem import graph_space

_FACTS_A_BATCH = 300  # A node may have thousands of children, and a batch must not outlast a frame.
_SMALL_GRAPH = 40  # Nodes.


class GraphRun(ProblemRun):
    lists_paths = True

    def __init__(self, graph: Graph, proof: Proof | None, method: Method = BUILT_IN) -> None:
        self.graph, self.names_moves = graph, bool(graph.move_names)
        super().__init__(graph, proof, method)
        if graph.heuristic == "table" and self.algorithm.reads_h(self.rules) and not method.heuristic:
            self.h_note = misfit(graph)
        most_children = max(len(self.states.problem.successors(name)) for name in graph.nodes)
        self.timeline.batch = 1 + _FACTS_A_BATCH // (1 + most_children)

    def new_space(self) -> StateSpace:
        return graph_space(self.graph)

    @property
    def is_for_reading(self) -> bool:
        return len(self.graph.nodes) <= _SMALL_GRAPH

    def move_names(self, source: int, target: int) -> list[str]:
        name = self.graph.move_names.get((self.graph.nodes[source], self.graph.nodes[target]))
        return [name] if name else []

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
