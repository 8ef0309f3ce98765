"""Graphs as a kind of world."""

from functools import partial
from typing import TYPE_CHECKING

from maze_viz.core.proof import prove_problem
from maze_viz.explain.report import Report
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.problem import GraphProblem
from maze_viz.worlds.graph.run import GraphRun
from maze_viz.worlds.kind import Kind, ProofWork
from maze_viz.worlds.practice import Practice

if TYPE_CHECKING:
    from maze_viz.draw.run_board import RunBoard


class GraphKind(Kind[Graph]):
    run = GraphRun

    def proof_work(self, world: Graph, earlier: ProofWork | None = None) -> ProofWork:
        return partial(prove_problem, GraphProblem(world))

    def check(self, world: Graph) -> Report:
        from maze_viz.worlds.graph.checks import check_graph

        return check_graph(world)

    def view(self) -> "type[RunBoard]":
        from maze_viz.worlds.graph.view.search_board import GraphSearchBoard

        return GraphSearchBoard

    def practice(self) -> Practice[Graph]:
        from maze_viz.worlds.graph.practice import GraphPractice

        return GraphPractice()
