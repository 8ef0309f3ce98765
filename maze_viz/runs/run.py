"""One algorithm on one maze: its timeline, the proof and the verdict."""

from dataclasses import replace

import numpy as np

from maze_viz.algorithms import Family
from maze_viz.maze import Maze
from maze_viz.maze.solvers.walking import without_dead_ends
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.proof import Proof, prove
from maze_viz.runs.legs import solve_in_legs
from maze_viz.runs.method import BUILT_IN, Method
from maze_viz.runs.verdict import Verdict, judge
from maze_viz.timeline.notes import Outcome
from maze_viz.timeline.playhead import Playhead
from maze_viz.timeline.recorder import SearchRecorder
from maze_viz.timeline.search import Ints, SearchTimeline


class Run:
    """With no proof yet, the greedy plan stands in for the optimal one and nothing is called cheapest."""

    def __init__(self, maze: Maze, proof: Proof | None, method: Method = BUILT_IN) -> None:
        self.maze, self.proof, self.method = maze, proof, method
        self.task = RouteTask(maze)
        self.graph = self.task.graph
        self.algorithm = method.algorithm(maze.settings)
        self.order = proof.order if proof and maze.settings.plan == "optimal" else None
        rules = self.algorithm.rules(maze.settings)
        # A cell's children keep the neighbour order, even in a course that sorts them by name.
        self.rules = replace(rules, children=rules.children.replace("name", "given"), name_of=self.graph.name)
        reports = solve_in_legs(self.task, self.algorithm, self.rules, self.order, method.heuristic)
        self.timeline: SearchTimeline = SearchRecorder(reports, self.rules.count_goal)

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
    def warnings(self) -> list[str]:
        return self.algorithm.warnings(self.maze.settings)

    def playhead(self) -> Playhead:
        """A new one, at step 0."""
        return Playhead(self.timeline, self.graph.size, 2 if self.algorithm.family is Family.BIDIRECTIONAL else 1)

    def route_so_far(self, playhead: Playhead) -> Ints:
        """The cells on the way to the node just taken, within its leg. On the backward side they begin at an end."""
        if self.algorithm.family is Family.GENETIC:
            return playhead.path()[:0]
        cells = playhead.path()
        if self.algorithm.marks_passages:
            cells = np.array(without_dead_ends(cells.tolist()), np.int32)
        if self.graph.forced:
            forward = -1 if playhead.side else 1
            cells = np.array(self.graph.with_pads(cells[::forward].tolist())[::forward], np.int32)
        return cells
