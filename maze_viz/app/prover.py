"""Finding the cheapest route in the background, so that the runs on the stage can be judged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from maze_viz.app.jobs import Job, Jobs
from maze_viz.graphs.model import Graph
from maze_viz.graphs.task import GraphTask
from maze_viz.maze import Cell, Grid
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.distances import Dijkstra
from maze_viz.optimum.proof import Proof, prove, prove_graph
from maze_viz.world import World

QUICK_SECONDS = 0.025  # The loop waits this long for a proof, so most are ready before the frame is drawn.


@dataclass(frozen=True)
class ProofInputs:
    """What a proof depends on. The choice of algorithm is not part of it."""

    searched: tuple[object, ...]
    mode: str
    time_limit: float


@dataclass(frozen=True)
class DistanceInputs:
    """What the distances from the start depend on. Dragging an end, a bonus or a waypoint leaves it the same."""

    grid: Grid
    start: Cell | None
    teleports: tuple[tuple[Cell, Cell], ...]
    move_rules: dict[str, Any]


class Prover:
    def __init__(self, jobs: Jobs, on_late_proof: Callable[[Proof], None]) -> None:
        """`on_late_proof` gets a proof that was not ready when `request` returned."""
        self._jobs, self._on_late_proof = jobs, on_late_proof
        self._inputs: ProofInputs | None = None
        self._proof: Proof | None = None
        self._job: Job | None = None
        self._distance_inputs: DistanceInputs | None = None
        self._distances: Dijkstra | None = None

    def request(self, world: World) -> Proof | None:
        """The world's proof, or None while a job is still working on it."""
        inputs = ProofInputs(world.searched, world.mode, world.settings.time_limit)
        if inputs != self._inputs:
            work = self._work_for(world)
            self.cancel()
            self._inputs = inputs
            self._job = self._jobs.start(work, self._done, wait=QUICK_SECONDS)
        return self._proof

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._inputs = self._proof = self._job = None

    def _work_for(self, world: World) -> Callable[[Job], Proof]:
        """It raises at once if the world cannot be searched."""
        if isinstance(world, Graph):
            graph_task = GraphTask(world)
            return lambda job: prove_graph(graph_task, job.check_cancel)
        task = RouteTask(world)
        distances = self._distances_from_start(task)
        return lambda job: prove(task, job.check_cancel, distances)

    def _distances_from_start(self, task: RouteTask) -> Dijkstra:
        maze = task.maze
        inputs = DistanceInputs(maze.grid, maze.start, maze.active_teleports, maze.settings.move_rules)
        # Without a proof, the last job may still be using the old distances on its thread.
        if self._proof is None or self._distances is None or inputs != self._distance_inputs:
            self._distance_inputs, self._distances = inputs, Dijkstra(task.graph, [task.start])
        return self._distances

    def _done(self, proof: Proof) -> None:
        self._proof = proof
        if self._job is not None:  # It is None while `request` is still waiting.
            self._on_late_proof(proof)
