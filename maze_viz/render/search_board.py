"""A search's state as a board."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from maze_viz.algorithms import Frontier
from maze_viz.maze import Cell
from maze_viz.render import theme as cells
from maze_viz.render.scene import Board, LegendEntry
from maze_viz.render.view import Array, Projection
from maze_viz.runs.run import Run
from maze_viz.runs.verdict import Standing
from maze_viz.teaching.audit import Audit, can_audit
from maze_viz.teaching.narration import facing
from maze_viz.text import number
from maze_viz.timeline.playhead import EXPANDED, UNSEEN, WAITING, Playhead


class SearchBoard:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.kind = run.algorithm.frontier
        self._shape = run.maze.grid.costs.shape
        self._h_of: tuple[object, Projection] | None = None
        self._h = np.zeros(0)
        self._costs: tuple[Projection | None, Array] = None, np.zeros(0)

    @cached_property
    def playhead(self) -> Playhead:
        return Playhead(self.run)

    def board(self, overlay: str, audit: Audit | None) -> Board:
        playhead, run = self.playhead, self.run
        marked = current = None
        if overlay == "overestimates" and audit and playhead.stretch:
            marked = audit.overestimated(playhead.stretch.leg, run.graph.size).reshape(self._shape)
        if playhead.current is not None and self.kind is not Frontier.POPULATION:
            current = run.graph.cell(playhead.current % run.graph.size)
        board = Board(run.maze.grid, lambda view: self._paint(view, current, marked), run.maze, current=current)
        if self.kind is Frontier.WALKER:
            board.heading, board.current = facing(playhead), current or run.maze.start
            board.marked_walk = playhead.trail() if run.algorithm.marks_passages else None
        if overlay == "tree" and self.has(overlay):
            board.parents = np.where(playhead.state != UNSEEN, playhead.parent, -1).reshape(-1, *self._shape)
        elif overlay in ("g", "h", "f") and self.has(overlay):
            board.values = self._values(overlay)
        self._add_routes(board)
        return board

    def has(self, overlay: str) -> bool:
        algorithm = self.run.algorithm
        if self.kind in (Frontier.WALKER, Frontier.POPULATION):
            return False
        needs = {"h": algorithm.uses_h, "f": algorithm.uses_g or algorithm.uses_h, "overestimates": can_audit(self.run)}
        return needs.get(overlay, True)

    def overlay_label(self, overlay: str) -> str:
        if overlay == "none":
            return ""
        algorithm = self.run.algorithm
        if not self.has(overlay):
            return f"{algorithm.label} has no {overlay}" if overlay != "overestimates" else "no heuristic to audit"
        h_term = f"{number(self.run.weights[1])}·h" if algorithm.weighted else "h"
        f_formula = " + ".join(["g"] * algorithm.uses_g + [h_term] * algorithm.uses_h)
        labels = {
            "g": "g = cost in this leg" if self.run.maze.has_stops else "g = cost so far",
            "h": "h = estimate of the rest",
            "f": f"f = {f_formula}",
            "tree": "lines: the search tree",
        }
        return labels.get(overlay, "")

    def keys(self, overlay: str) -> list[LegendEntry]:
        route = LegendEntry("Route", "route", "line")
        if self.kind is Frontier.POPULATION:
            return [LegendEntry("Population", "tree", "line"), LegendEntry("Best route", "route", "line")]
        if self.kind is Frontier.WALKER:
            marks = [LegendEntry("Mark: one a pass", "ink", "line")] if self.run.algorithm.marks_passages else []
            return [LegendEntry("Walker", "ink", "walker"), LegendEntry("Visited", "expanded"), route, *marks]
        keys = [
            LegendEntry("Expanding", "current"),
            LegendEntry("Frontier", "frontier"),
            LegendEntry("Expanded", "expanded"),
        ]
        if self.run.algorithm.two_sided:
            keys += [
                LegendEntry("Backward frontier", "frontier_back"),
                LegendEntry("Backward expanded", "expanded_back"),
            ]
        if overlay == "overestimates" and self.has(overlay):
            keys.append(LegendEntry("h overestimates", "overestimate"))
        return [*keys, route]

    def describe(self, cell: Cell) -> str:
        """A cell's coordinates with its g, h and f, as far as it has them."""
        playhead, algorithm = self.playhead, self.run.algorithm
        index = self.run.graph.index(cell)
        parts = [str(cell), "wall" if not self.run.maze.cost(cell) else f"cost {self.run.maze.cost(cell)}"]
        sides = [node for node in range(index, len(playhead.state), self.run.graph.size) if playhead.state[node]]
        if sides and self.has("g"):
            g, h = (
                float(column.data[playhead.entry[sides[0]]]) for column in (playhead.timeline.g, playhead.timeline.h)
            )
            g_weight, h_weight = self.run.weights
            parts += [f"{'backward ' * (sides[0] != index)}g {number(g)}"]
            parts += [f"h {number(h)}"] * algorithm.uses_h + [f"f {number(g_weight * g + h_weight * h)}"] * self.has(
                "f"
            )
        elif self.has("h") and playhead.leg and self.run.maze.cost(cell):
            parts.append(f"h {number(playhead.leg.estimate.at(index))}")
        return " · ".join(parts)

    def _paint(self, view: Projection, current: Cell | None, marked: Array | None) -> Array:
        if self._costs[0] is not view:
            self._costs = view, view.sample(self.run.maze.grid.costs)
        costs = self._costs[1]
        forward, *backward = (view.sample(side) for side in self.playhead.state.reshape(-1, *self._shape))
        if self.kind is Frontier.POPULATION:
            return costs.copy()
        if self.kind is Frontier.WALKER:  # The cell that it is about to enter is no frontier.
            visited = np.zeros(self._shape, bool)
            visited.put(self.playhead.trail(), True)
            forward = view.sample(visited) * np.uint8(EXPANDED)
        colours: Array = costs + ((forward == EXPANDED) & (costs > 0)) * np.uint8(cells.EXPANDED - cells.FLOOR)
        for side in backward:
            np.putmask(colours, (side == EXPANDED) & (forward == UNSEEN), cells.EXPANDED_BACK)
            np.putmask(colours, side == WAITING, cells.FRONTIER_BACK)
        np.putmask(colours, forward == WAITING, cells.FRONTIER)
        if marked is not None:
            np.putmask(colours, view.sample(marked), cells.OVERESTIMATE)
        if current:
            colours[view.place_of(current)] = cells.CURRENT
        return colours

    def _values(self, overlay: str) -> Callable[[Projection], Array]:
        playhead, timeline = self.playhead, self.run.timeline
        g_weight, h_weight = {"g": (1.0, 0.0), "h": (0.0, 1.0), "f": self.run.weights}[overlay]

        def of_entries(view: Projection) -> Array:
            entries, *backward = (view.sample(side) for side in playhead.entry.reshape(-1, *self._shape))
            for side in backward:
                entries = np.where(entries < 0, side, entries)
            known = np.flatnonzero(entries >= 0)
            seen = entries.take(known)
            terms = ((g_weight, timeline.g), (h_weight, timeline.h))
            values = np.full(entries.shape, np.nan, np.float32 if view.size < 5 else np.float64)  # Only shades there.
            values.put(known, sum(weight * column.data.take(seen) for weight, column in terms if weight))
            return values

        def of_every_cell(view: Projection) -> Array:
            assert playhead.leg is not None
            key = playhead.leg.estimate, view
            if key != self._h_of:
                h = playhead.leg.estimate.of(view.indices())
                self._h_of, self._h = key, np.where(view.sample(self.run.maze.grid.costs) > 0, h, np.nan)
            return self._h

        return of_every_cell if overlay == "h" and playhead.leg and not self.run.algorithm.two_sided else of_entries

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

        ahead = playhead.route_so_far()[: 0 if playhead.arrived else None]
        if self.kind is Frontier.POPULATION and playhead.position:
            trails = (np.array(trail) for trail in run.timeline.generations[playhead.position - 1].trails)
            best, *board.trails = (trail[np.diff(trail, prepend=-1) != 0] for trail in trails)
            ahead = best[: 0 if playhead.arrived else None]
        if playhead.at_end and not playhead.arrived and self.kind not in (Frontier.WALKER, Frontier.POPULATION):
            ahead = ahead[:0]  # The way to the last cell tried is no route to anywhere.
        joins = len(ahead) and ahead[0] == done[-1]
        board.routes = [np.concatenate([done, ahead[1:]])] if joins else [done, ahead[::-1]]
        verdict = run.verdict
        if playhead.at_end and verdict and verdict.standing in (Standing.DEARER, Standing.GAVE_UP) and run.proof:
            board.cheapest = np.array(run.proof.route) if run.proof.proven else None
