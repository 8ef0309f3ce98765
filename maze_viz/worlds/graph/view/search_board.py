"""A search's state on a graph, as a board."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from maze_viz.core.audit import Audit
from maze_viz.core.timeline.playhead import EXPANDED
from maze_viz.core.world import Place
from maze_viz.draw import theme as cells
from maze_viz.draw.run_board import RunBoard
from maze_viz.draw.scene import LegendEntry
from maze_viz.draw.search_legend import contour_value, has_overlay
from maze_viz.draw.view import Array
from maze_viz.text import number
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.run import GraphRun
from maze_viz.worlds.graph.view.board import GraphBoard
from maze_viz.worlds.graph.view.painter import GraphPainter
from maze_viz.worlds.graph.view.picture import has_short_names


def h_labels(values: Iterable[float]) -> list[str]:
    return [f"h {number(value)}" for value in values]


class GraphSearchBoard(RunBoard):
    run: GraphRun
    painter = GraphPainter
    most_contours = 3

    @staticmethod
    def still(world: Graph) -> GraphBoard:
        h = h_labels([world.h.get(name, 0) for name in world.nodes])
        return GraphBoard(world, np.full(len(world.nodes), cells.FLOOR, np.uint8), h, h_is_table=True)

    @staticmethod
    def legend(world: Graph) -> list[LegendEntry]:
        """Round a name, the marks have no letters to explain them."""
        marks = [LegendEntry("Start", "start", "start"), LegendEntry("Goal", "end", "end")]
        return marks if has_short_names(world) else []

    def board(self, overlay: str, audit: Audit | None) -> GraphBoard:
        run, playhead = self.run, self.playhead
        forward, *backward = playhead.status
        shades = self._shades.at(playhead, self.shading)[0]
        colours = np.where((playhead.status & EXPANDED).any(axis=0) & (shades > 0), shades, np.uint8(cells.FLOOR))
        self._colour_frontiers(colours, forward, backward)
        if self._has_current():
            colours[playhead.state] = cells.CURRENT
        board = GraphBoard(run.graph, colours, expansion=self._expansion(), token=self.token)
        if playhead.arrived and playhead.leg and (route := playhead.leg.route):
            board.route = route[len(route) - self._traced(len(route)) :]
        elif (best := playhead.best_so_far) is not None:
            board.route = playhead.path(best).tolist()
        if self._has_current() and self.shows_path:
            board.path = playhead.path()[:: -1 if playhead.side else 1].tolist()
        if run.timeline.legs and run.algorithm.reads_h(run.rules):
            board.h, board.h_is_table = self._h_labels, run.graph.heuristic == "table" and not run.method.heuristic
        board.needs_h = self.is_quiz or overlay in ("h", "overestimates")
        if playhead.at_end and run.verdict and run.verdict.missed_optimum and run.proof:
            board.cheapest = [run.graph.index[name] for name in run.proof.route]
        if has_overlay(run, overlay):
            self._add_overlay(board, overlay, audit)
        return board

    def describe(self, place: Place) -> str:
        node = self.run.graph.index.get(str(place))
        if node is None:
            return str(place)
        words = self._node_words(self.playhead.node_of_each_state()[:, node])
        has_h = self.run.timeline.legs and has_overlay(self.run, "h")
        return " · ".join([str(place), *(words or ([self._h_labels[node]] if has_h else []))])

    def _are_at(self, states: Array, place: Place) -> Array:
        are_at: Array = states == self.run.graph.index.get(str(place), -1)
        return are_at

    @cached_property
    def _h_labels(self) -> list[str]:
        return h_labels(map(self.run.states.heuristic, range(self.run.states.size)))

    def _add_overlay(self, board: GraphBoard, overlay: str, audit: Audit | None) -> None:
        timeline = self.run.timeline
        if overlay == "overestimates" and audit:
            board.overestimated = set(audit.too_high)
            board.bad_moves = list(audit.too_steep)
        elif overlay == "order":
            latest = self._latest_expansions()[0]
            board.values = {node: f"#{latest[node]:.0f}" for node in np.flatnonzero(~np.isnan(latest)).tolist()}
            board.widest_value = f"#{timeline.length}"
        elif overlay in ("g", "f", "parents", "contours"):
            first, *backward = self.playhead.node_of_each_state()
            nodes = np.where(first < 0, backward[0], first) if backward else first
            states, nodes = np.flatnonzero(nodes >= 0).tolist(), nodes[nodes >= 0]
            if overlay == "contours":
                of_states = list(zip(states, self._numbers(contour_value(self.run), nodes).tolist(), strict=True))
                within = (
                    (level, {state for state, value in of_states if value <= level}) for level in self._contour_levels()
                )
                board.contours = list(within)
            if overlay in ("parents", "contours"):
                rows = zip(
                    states, timeline.parent.data[nodes].tolist(), timeline.side.data[nodes].tolist(), strict=True
                )
                moves = ((timeline.state.data.item(parent), state, side) for state, parent, side in rows if parent >= 0)
                board.tree_moves = [(there, here) if side else (here, there) for here, there, side in moves]
                return
            values = self._numbers(overlay, nodes).tolist()
            board.values = {state: f"{overlay} {number(value)}" for state, value in zip(states, values, strict=True)}
            # Room is kept for the widest number of the run, so that no label moves while it plays.
            early = self._numbers(overlay, np.arange(min(len(timeline.side.data), 300))).tolist()
            board.widest_value = "0" * max(
                map(len, [*board.values.values(), *(f"f {number(each)}" for each in early)]), default=3
            )
