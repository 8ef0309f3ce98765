"""One algorithm on one maze: its timeline, the proof and the verdict."""

from dataclasses import replace

import numpy as np

from maze_viz.algorithms import Family
from maze_viz.maze import Maze
from maze_viz.maze.solvers.walking import without_dead_ends
from maze_viz.maze.states import FINISHED, CellStates, ItemStates
from maze_viz.maze.task import RouteTask
from maze_viz.optimum.proof import Proof, prove
from maze_viz.runs.legs import solve_in_legs
from maze_viz.runs.method import BUILT_IN, Method
from maze_viz.runs.one_search import solve_in_one_search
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
        # The plan in force, or nothing if there are no items to put in order.
        self.plan = "" if not maze.has_stops else "optimal" if self.order is not None else "greedy"
        if maze.has_stops and maze.settings.plan == "states" and method.can_search_states(maze.settings):
            self.plan = "states"
        self.item_states = ItemStates(self.task) if self.plan == "states" else None
        self.states = self.item_states or CellStates(self.task)
        rules = self.algorithm.rules(maze.settings)
        # A cell's children keep the neighbour order, even in a course that sorts them by name.
        self.rules = replace(rules, children=rules.children.replace("name", "given"), name_of=self.states.name)
        if self.item_states:
            reports = solve_in_one_search(self.task, self.item_states, self.algorithm, self.rules)
        else:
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
        """One for each thing that was asked for and does not apply."""
        warnings = self.algorithm.warnings(self.maze.settings)
        if self.maze.settings.plan == "states" and self.plan == "greedy":
            needs_cells = self.method.heuristic.name if self.method.heuristic else self.algorithm.label
            warnings.append(f"--plan states does not apply to {needs_cells}, so the greedy plan is used")
        return warnings

    @property
    def has_legs(self) -> bool:
        return self.plan in ("optimal", "greedy")

    @property
    def has_slow_steps(self) -> bool:
        """Whether a few of them may outlast a frame, as with a spanning tree of many waypoints in each."""
        return self.item_states is not None and len(self.item_states.items) > 20

    def expanded_cells(self) -> Ints:
        return self.states.cells(self.timeline.order())

    def items_left(self, playhead: Playhead) -> int:
        """Under the plan `states`, the layer of the node just taken; after finishing, of the node before it."""
        assert self.item_states is not None
        lefts = (self.item_states.pairs[state][1] for state in playhead.path()[::-1][:2].tolist())
        return next((left for left in lefts if left != FINISHED), 0 if playhead.side else self.item_states.first_left)

    def cost_so_far(self, playhead: Playhead) -> float:
        """As routes are priced, with each bonus that is collected taken off."""
        states = self.item_states
        if states is None or playhead.arrived or playhead.side:
            return playhead.cost_so_far()
        left = states.first_left if playhead.state is None else states.pairs[playhead.state][1]
        return playhead.cost_so_far() - sum(states.worth) + (0 if left == FINISHED else states.worth_of(left))

    def playhead(self) -> Playhead:
        """A new one, at step 0."""
        return Playhead(self.timeline, self.states.size, 2 if self.algorithm.family is Family.BIDIRECTIONAL else 1)

    def route_so_far(self, playhead: Playhead) -> Ints:
        """The cells on the way to the node just taken, within its leg. On the backward side they begin at an end."""
        if self.algorithm.family is Family.GENETIC:
            return playhead.path()[:0]
        cells = self.states.path_cells(playhead.path())
        if self.algorithm.marks_passages:
            cells = np.array(without_dead_ends(cells.tolist()), np.int32)
        if self.graph.forced:
            forward = -1 if playhead.side else 1
            cells = np.array(self.graph.with_pads(cells[::forward].tolist())[::forward], np.int32)
        return cells
