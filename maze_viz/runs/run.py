"""One algorithm on one maze: its timeline, the proof and the verdict."""

from maze_viz.maze import Maze
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.proof import Proof, prove
from maze_viz.runs.legs import Outcome, solve_in_legs
from maze_viz.runs.method import BUILT_IN, Method
from maze_viz.runs.verdict import Verdict, judge
from maze_viz.timeline.search import SearchTimeline


class Run:
    """With no proof yet, the greedy plan stands in for the optimal one and nothing is called cheapest."""

    def __init__(self, maze: Maze, proof: Proof | None, method: Method = BUILT_IN) -> None:
        self.maze, self.proof, self.method = maze, proof, method
        self.task = RouteTask(maze)
        self.graph = self.task.graph
        self.algorithm = method.algorithm(maze)
        self.order = proof.order if proof and maze.settings.plan == "optimal" else None
        self.timeline = SearchTimeline(solve_in_legs(self.task, self.algorithm, self.order, method.plugin))

    @classmethod
    def complete(cls, maze: Maze, method: Method = BUILT_IN, proof: Proof | None = None) -> "Run":
        run = cls(maze, proof or prove(RouteTask(maze)), method)
        run.finish()
        return run

    def finish(self) -> Outcome:
        self.timeline.pull()
        assert self.timeline.outcome is not None
        return self.timeline.outcome

    @property
    def verdict(self) -> Verdict | None:
        return judge(self.timeline.outcome, self.proof) if self.timeline.outcome else None

    @property
    def stands_in(self) -> bool:
        """Whether this is a quick route shown in place of the optimal plan's."""
        hopeless = self.proof is not None and bool(self.proof.obstacle)
        return self.maze.has_stops and self.maze.settings.plan == "optimal" and self.order is None and not hopeless

    @property
    def weights(self) -> tuple[float, float]:
        """f = weights[0] × g + weights[1] × h"""
        h_weight = self.maze.settings.weight if self.algorithm.weighted else 1
        return float(self.algorithm.uses_g), h_weight * self.algorithm.uses_h
