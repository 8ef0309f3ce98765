"""A run on a maze, with its plan for any bonuses and waypoints."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from maze_viz.core.algorithms import ALGORITHMS, Family
from maze_viz.core.audit import Audit
from maze_viz.core.evolution import Evolution
from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.proof import Proof
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.core.timeline.recorder import SearchRecorder
from maze_viz.core.timeline.search import Ints
from maze_viz.core.world import Place
from maze_viz.errors import CancelCheck
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.optimum.proof import prove
from maze_viz.worlds.maze.runs.audit import audit_cells, audit_states
from maze_viz.worlds.maze.runs.legs import solve_in_legs
from maze_viz.worlds.maze.runs.one_search import solve_in_one_search
from maze_viz.worlds.maze.runs.states import FINISHED, MOST_STATES, CellStates, ItemStates
from maze_viz.worlds.maze.solvers.genetic import genetic
from maze_viz.worlds.maze.solvers.jump_point import jps, jump_length, why_no_jumps, with_cells_between
from maze_viz.worlds.maze.solvers.righthand import righthand
from maze_viz.worlds.maze.solvers.tremaux import tremaux
from maze_viz.worlds.maze.solvers.walking import without_dead_ends
from maze_viz.worlds.maze.task import RouteTask

_THROUGH_TELEPORTS = {"chain": "through teleports", "one-jump": "one jump", "ignore": "ignoring teleports"}
LARGE_MAZE = 300_000  # Cells.


class MazeRun(Run):
    """With no proof yet, the greedy plan stands in for the optimal one."""

    task: RouteTask
    states: CellStates
    item_states: ItemStates | None  # Under the plan `states`.

    def __init__(self, maze: Maze, proof: Proof | None, method: Method = BUILT_IN) -> None:
        super().__init__(maze, proof, method)
        self.maze = maze
        self.task = RouteTask(maze)
        self.graph = self.task.graph
        if self.algorithm.needs == "grid":
            evolution = method.evolution or Evolution()
            evolve = partial(genetic, options=replace(evolution, seed=maze.settings.seed or evolution.seed))
            searches: dict[str, Any] = {"jps": jps, "righthand": righthand, "tremaux": tremaux, "genetic": evolve}
            self.algorithm = replace(self.algorithm, search=searches[self.algorithm.name])
        if self.algorithm.family is Family.JUMP_POINT and (lacks := why_no_jumps(maze)):
            # With no route to leave out, every cell is a jump point, and that is A*.
            self.stand_in_note = f"jump point search needs {lacks}, so here it makes no jumps and runs as A*"
            self.algorithm = replace(ALGORITHMS["astar"], name="jps", label="Jump point search, run as A*")
            self.rules = self.algorithm.rules(maze.settings)
        self.order = proof.order if proof and maze.settings.plan == "optimal" else None
        self.plan = "" if not maze.has_stops else "optimal" if self.order is not None else "greedy"
        if maze.has_stops and maze.settings.plan == "states" and method.can_search_states(maze.settings):
            self.plan = "states"
        if self.rules.explore or (method.plugin and method.plugin.takes_items):
            self.plan, self.order = "", []  # One leg, from the start to the end, and all the rest is its own affair.
        self.item_states = ItemStates(self.task) if self.plan == "states" else None
        self.states = self.item_states or CellStates(self.task)
        self.noun, self.order_by_name = ("state", "by name") if self.item_states else ("cell", "by x, then y")
        self.file_words = f"states {maze.settings.item_heuristic}" if self.item_states else maze.heuristic
        self.can_walk_back = self.graph.is_reversible
        # A step may make a spanning tree of many waypoints, or set up tables for a large maze.
        has_many_items = self.item_states is not None and len(self.item_states.items) > 20
        self.has_slow_steps = has_many_items or self.graph.size > LARGE_MAZE
        rules = self.rules
        # A cell's children keep the neighbour order, even in a course that sorts them by name.
        self.rules = replace(rules, children=rules.children.replace("name", "given"), name_of=self.states.name)
        if self.item_states:
            reports = solve_in_one_search(self.task, self.item_states, self.algorithm, self.rules)
        else:
            reports = solve_in_legs(self.task, self.algorithm, self.rules, self.order, method.heuristic)
        self.timeline = SearchRecorder(reports, self.rules.count_goal, keeps_values=self.algorithm.keeps_values)

    @classmethod
    def complete(cls, maze: Maze, method: Method = BUILT_IN, proof: Proof | None = None) -> "MazeRun":
        run = cls(maze, proof or prove(RouteTask(maze)), method)
        run.finish()
        return run

    @property
    def stands_in(self) -> bool:
        hopeless = self.proof is not None and bool(self.proof.obstacle)
        return self.maze.has_stops and self.maze.settings.plan == "optimal" and self.order is None and not hopeless

    @property
    def warnings(self) -> list[str]:
        warnings = super().warnings
        if self.maze.settings.plan == "states" and self.plan == "greedy":
            needs_cells = self.method.heuristic.name if self.method.heuristic else self.algorithm.label
            warnings.append(f"--plan states does not apply to {needs_cells}, so the greedy plan is used")
        return warnings

    def uses(self, option: str) -> bool:
        reads_h = super().uses("heuristic")
        is_by_distance = not self.item_states or self.maze.settings.item_heuristic == "simple"
        return {
            "heuristic": reads_h and (is_by_distance or self.maze.settings.heuristic == "zero"),
            "teleport_heuristic": reads_h and is_by_distance,
            "state_heuristic": reads_h and self.item_states is not None,
            "order": self.algorithm.has_frontier,
        }.get(option, super().uses(option))

    @property
    def limit(self) -> str:
        may_pass = self.item_states and self.item_states.possible > MOST_STATES
        return super().limit or (f"The search gives up past {MOST_STATES:,} states." if may_pass else "")

    @property
    def heuristic_title(self) -> str:
        settings = self.maze.settings
        if self.item_states and settings.item_heuristic != "simple":
            return f"{settings.item_heuristic} heuristic"
        teleports = f", {_THROUGH_TELEPORTS[settings.teleport_heuristic]}" if self.maze.active_teleports else ""
        distance = "Zero heuristic" if settings.distance == "zero" else f"{settings.distance.capitalize()} distance"
        return f"{'simple heuristic, by ' if self.item_states else ''}{distance}{teleports}"

    @property
    def moves_cost_the_same(self) -> bool:
        costs = {cost for moves in self.graph.irregular.values() for _, cost in moves}
        return costs <= {1} and not (self.maze.grid.has_terrain or self.maze.settings.diagonal)

    def places(self, states: Ints) -> list[Place]:
        return self.route_places(self.states.cells(states).tolist())

    def route_places(self, route: Sequence[int]) -> list[Place]:
        return [*self.graph.cells(route)]

    def audit(self, check_cancel: CancelCheck) -> Audit:
        return (audit_states if self.item_states else audit_cells)(self, self.task, check_cancel)

    def place_keys(self, states: Ints) -> Ints:
        return self.states.cells(states)

    def remark_on(self, state: int, children: Sequence[int]) -> str:
        states = self.item_states
        if states is None or all(states.pairs[child][1] != FINISHED for child in children):
            return ""
        if charge := states.worth_of(states.pairs[state][1]):
            return f"Finishing here is charged {charge}, for the bonuses left."
        return "No bonus is left, so finishing is free."

    def move_cost(self, source: int, target: int) -> float:
        if self.item_states:
            (source, left), (target, left_after) = self.item_states.pairs[source], self.item_states.pairs[target]
            if left_after == FINISHED:
                return self.item_states.worth_of(left)
        if self.algorithm.family is Family.JUMP_POINT:
            return jump_length(self.graph, source, target)
        return dict(self.graph.successors(source))[target]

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

    def route_so_far(self, playhead: Playhead, node: int | None = None) -> Ints:
        """The cells of this leg on the way to a node, or the one just taken. Going backward they begin at an end."""
        if self.algorithm.family is Family.GENETIC:
            return playhead.path()[:0]
        cells = self.states.path_cells(playhead.path(node))
        if self.algorithm.family is Family.JUMP_POINT:
            cells = np.array(with_cells_between(self.graph, cells.tolist()), np.int32)
        if self.algorithm.marks_passages:
            cells = np.array(without_dead_ends(cells.tolist()), np.int32)
        if self.graph.forced:
            forward = -1 if playhead.side else 1
            cells = np.array(self.graph.with_pads(cells[::forward].tolist())[::forward], np.int32)
        return cells
