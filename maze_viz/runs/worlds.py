"""Starting runs and proofs on whichever kind of world is given."""

from maze_viz.graphs.model import Graph
from maze_viz.graphs.task import GraphTask
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.distances import CancelCheck, never_cancel
from maze_viz.optimum.proof import Proof, prove, prove_graph
from maze_viz.runs.graph_run import GraphRun
from maze_viz.runs.maze_run import MazeRun
from maze_viz.runs.method import BUILT_IN, Method
from maze_viz.runs.run import Run
from maze_viz.world import World


def make_run(world: World, proof: Proof | None, method: Method = BUILT_IN) -> Run:
    return GraphRun(world, proof, method) if isinstance(world, Graph) else MazeRun(world, proof, method)


def prove_world(world: World, check_cancel: CancelCheck = never_cancel) -> Proof:
    if isinstance(world, Graph):
        return prove_graph(GraphTask(world), check_cancel)
    return prove(RouteTask(world), check_cancel)


def complete_run(world: World, method: Method = BUILT_IN) -> Run:
    """Proven, and run to its end."""
    run = make_run(world, prove_world(world), method)
    run.finish()
    return run
