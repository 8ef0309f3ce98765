"""A search's state as a board."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from maze_viz.algorithms import Family
from maze_viz.maze import Cell
from maze_viz.maze.solvers.walking import HEADINGS
from maze_viz.render import theme as cells
from maze_viz.render.scene import Board, LegendEntry
from maze_viz.render.view import Array, Projection
from maze_viz.runs.run import Run
from maze_viz.teaching.audit import Audit, can_audit, inconsistent_moves
from maze_viz.teaching.frontier import f_values
from maze_viz.teaching.narration import facing
from maze_viz.text import number
from maze_viz.timeline.playhead import CUT_OFF, EXPANDED, WAITING, Playhead

# The rules for repeats under which a cell that was expanded may often have another node waiting.
_WAITS_AGAIN = ("tree", "path", "closed", "closed-reopen", "reached")


class SearchBoard:
    def __init__(self, run: Run) -> None:
        self.run, self.family = run, run.algorithm.family
        self._shape = run.maze.grid.costs.shape
        self._h_of: tuple[object, Projection] | None = None
        self._h = np.zeros(0)
        self._costs: tuple[Projection | None, Array] = None, np.zeros(0)

    @cached_property
    def playhead(self) -> Playhead:
        return self.run.playhead()

    def board(self, overlay: str, audit: Audit | None) -> Board:
        playhead, run = self.playhead, self.run
        marked = current = None
        if overlay == "overestimates" and audit and playhead.round:
            marked = audit.overestimated(playhead.round.leg, run.graph.size).reshape(self._shape)
        if playhead.state is not None and self.family is not Family.GENETIC and self._took_a_node_to_use():
            current = run.graph.cell(playhead.state)
        board = Board(run.maze.grid, lambda view: self._paint(view, current, marked), run.maze, current=current)
        if marked is not None and audit and audit.worst_move:
            board.bad_moves = self._inconsistent_moves
        if self.family is Family.WALKER:
            board.heading, board.current = HEADINGS.index(facing(playhead)), current or run.maze.start
            board.marked_walk = playhead.trail() if run.algorithm.marks_passages else None
        if overlay == "tree" and self.has(overlay):
            board.parents = self._parents()
        elif overlay in ("g", "h", "f") and self.has(overlay):
            board.values = self._values(overlay)
        self._add_routes(board)
        return board

    def has(self, overlay: str) -> bool:
        algorithm = self.run.algorithm
        if not algorithm.has_frontier:
            return False
        h = algorithm.reads_h(self.run.rules) and self.family is not Family.STUDENT
        needs = {"h": h, "f": algorithm.uses_h or algorithm.takes == "g", "overestimates": can_audit(self.run)}
        return needs.get(overlay, True)

    def overlay_label(self, overlay: str) -> str:
        if overlay == "none":
            return ""
        algorithm = self.run.algorithm
        if not self.has(overlay):
            return f"{algorithm.label} has no {overlay}" if overlay != "overestimates" else "no heuristic to audit"
        g_and_h = f"g + {number(self.run.rules.weight)}·h" if algorithm.weighted else "g + h"
        labels = {
            "g": "g = cost in this leg" if self.run.maze.has_stops else "g = cost so far",
            "h": "h = estimate of the rest",
            "f": f"f = {algorithm.takes if algorithm.takes in ('g', 'h') else g_and_h}",
            "tree": "lines: the search tree",
        }
        return labels.get(overlay, "")

    def keys(self, overlay: str) -> list[LegendEntry]:
        route = LegendEntry("Route", "route", "line")
        if self.family is Family.GENETIC:
            return [LegendEntry("Population", "tree", "line"), LegendEntry("Best route", "route", "line")]
        if self.family is Family.WALKER:
            marks = [LegendEntry("Mark: one a pass", "ink", "line")] if self.run.algorithm.marks_passages else []
            return [LegendEntry("Walker", "ink", "walker"), LegendEntry("Visited", "expanded"), route, *marks]
        keys = [
            LegendEntry("Expanding", "current"),
            LegendEntry("Frontier", "frontier"),
            LegendEntry("Expanded", "expanded"),
        ]
        if self.run.rules.repeats in _WAITS_AGAIN:
            keys.append(LegendEntry("Expanded, and waiting again", "frontier_again"))
        if self.family is Family.DEEPENING or self.run.rules.depth_limit is not None:
            keys.append(LegendEntry("Cut off", "cut_off"))
        if self.family is Family.BIDIRECTIONAL:
            keys += [
                LegendEntry("Backward frontier", "frontier_back"),
                LegendEntry("Backward expanded", "expanded_back"),
            ]
        if overlay == "overestimates" and self.has(overlay):
            keys += [
                LegendEntry("h overestimates", "overestimate"),
                LegendEntry("Inconsistent move", "bad_move", "arrow"),
            ]
        return [*keys, route]

    def describe(self, cell: Cell) -> str:
        """A cell's coordinates with its g, h and f, as far as it has them."""
        playhead, timeline, index = self.playhead, self.run.timeline, self.run.graph.index(cell)
        parts = [str(cell), "wall" if not self.run.maze.cost(cell) else f"cost {self.run.maze.cost(cell)}"]
        nodes = playhead.node_of_each_state()[:, index]
        nodes = nodes[nodes >= 0][:1]
        if len(nodes) and self.has("g"):
            parts.append(f"{'backward ' * timeline.side.data[nodes[0]]}g {number(timeline.g.data.item(nodes[0]))}")
            parts += [f"{name} {number(self._numbers(name, nodes).item())}" for name in "hf" if self.has(name)]
        elif self.has("h") and playhead.leg and self.run.maze.cost(cell):
            parts.append(f"h {number(playhead.leg.estimate.at(index))}")
        return " · ".join(parts)

    def _took_a_node_to_use(self) -> bool:
        """A step may only skip or cut off nodes."""
        return self.playhead.facts[-1].event not in ("skipped", "cut off") or any(
            fact.event == "expanded" for fact in self.playhead.facts
        )

    def _paint(self, view: Projection, current: Cell | None, marked: Array | None) -> Array:
        if self._costs[0] is not view:
            self._costs = view, view.sample(self.run.maze.grid.costs)
        costs = self._costs[1]
        forward, *backward = (view.sample(side) for side in self.playhead.status.reshape(-1, *self._shape))
        if self.family is Family.GENETIC:
            return costs.copy()
        if self.family is Family.WALKER:  # The cell that it is about to enter is no frontier.
            forward = forward & EXPANDED
        colours: Array = costs + ((forward & EXPANDED > 0) & (costs > 0)) * np.uint8(cells.EXPANDED - cells.FLOOR)
        for side in backward:
            np.putmask(colours, (side & EXPANDED > 0) & (forward == 0), cells.EXPANDED_BACK)
            np.putmask(colours, side & WAITING > 0, cells.FRONTIER_BACK)
        np.putmask(colours, forward == CUT_OFF, cells.CUT_OFF)
        np.putmask(colours, forward & WAITING > 0, cells.FRONTIER)
        if self.run.rules.repeats in _WAITS_AGAIN:
            np.putmask(colours, forward & (WAITING | EXPANDED) == WAITING | EXPANDED, cells.FRONTIER_AGAIN)
        if marked is not None:
            np.putmask(colours, view.sample(marked), cells.OVERESTIMATE)
        if current:
            colours[view.place_of(current)] = cells.CURRENT
        return colours

    def _inconsistent_moves(self, view: Projection) -> Array:
        assert self.playhead.leg is not None
        found = inconsistent_moves(self.run.graph, self.playhead.leg, view.indices().ravel())
        return np.concatenate([np.column_stack([sources, targets]) for sources, targets, _ in found])

    def _parents(self) -> Array:
        timeline, nodes = self.run.timeline, self.playhead.node_of_each_state()
        parents = np.full(nodes.shape, -1, np.int32)
        rows = timeline.parent.data.take(nodes[nodes >= 0])
        parents[nodes >= 0] = np.where(rows < 0, -1, timeline.state.data.take(rows))
        return parents.reshape(-1, *self._shape)

    def _numbers(self, name: str, nodes: Array) -> Array:
        if name == "f":
            return f_values(self.run, self.playhead, nodes)
        return (self.run.timeline.g if name == "g" else self.run.timeline.h).data.take(nodes)

    def _values(self, overlay: str) -> Callable[[Projection], Array]:
        playhead = self.playhead

        def of_nodes(view: Projection) -> Array:
            nodes, *backward = (view.sample(side) for side in playhead.node_of_each_state().reshape(-1, *self._shape))
            for side in backward:
                nodes = np.where(nodes < 0, side, nodes)
            known = np.flatnonzero(nodes >= 0)
            values = np.full(nodes.shape, np.nan, np.float32 if view.size < 5 else np.float64)  # Shades need no digits.
            values.put(known, self._numbers(overlay, nodes.take(known)))
            return values

        def of_every_cell(view: Projection) -> Array:
            assert playhead.leg is not None
            key = playhead.leg.estimate, view
            if key != self._h_of:
                h = playhead.leg.estimate.of(view.indices())
                self._h_of, self._h = key, np.where(view.sample(self.run.maze.grid.costs) > 0, h, np.nan)
            return self._h

        return (
            of_every_cell if overlay == "h" and playhead.leg and self.family is not Family.BIDIRECTIONAL else of_nodes
        )

    def _add_routes(self, board: Board) -> None:
        playhead, run = self.playhead, self.run
        done = np.array([run.task.start], np.int32)
        done = np.concatenate([done, *(np.array(leg.route[1:], np.int32) for leg in playhead.legs_done() if leg.route)])
        if run.maze.has_stops:
            touched = [run.graph.cell(cell) for cell in done[np.isin(done, [*run.task.waypoints, *run.task.bonuses])]]
            board.collected = frozenset(touched)
            planned = [run.graph.cell(stop) for stop in run.order or ()]
            waypoints = set(run.maze.active_waypoints)
            in_order = (cell for cell in dict.fromkeys([*touched, *planned]) if cell in waypoints)
            board.visiting_order = {cell: place for place, cell in enumerate(in_order, 1)}

        ahead = run.route_so_far(playhead)[: 0 if playhead.arrived else None]
        if self.family is Family.GENETIC and playhead.position:
            trails = (np.array(trail) for trail in run.timeline.generations[playhead.position - 1].trails)
            best, *board.trails = (trail[np.diff(trail, prepend=-1) != 0] for trail in trails)
            ahead = best[: 0 if playhead.arrived else None]
        if (playhead.at_end or not board.current) and not playhead.arrived and run.algorithm.has_frontier:
            ahead = ahead[:0]  # The way to the last cell tried is no route to anywhere.
        joins = len(ahead) and ahead[0] == done[-1]
        board.routes = [np.concatenate([done, ahead[1:]])] if joins else [done, ahead[::-1]]
        verdict = run.verdict
        if playhead.at_end and verdict and verdict.missed_optimum and run.proof:
            board.cheapest = np.array(run.proof.route) if run.proof.proven else None
