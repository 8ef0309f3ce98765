"""A search's state on a maze, as a board."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.audit import Audit
from maze_viz.core.timeline.playhead import EXPANDED
from maze_viz.draw import theme as cells
from maze_viz.draw.run_board import RunBoard
from maze_viz.draw.scene import LegendEntry
from maze_viz.draw.search_legend import contour_value, has_overlay
from maze_viz.draw.shading import Shading
from maze_viz.draw.view import Array
from maze_viz.explain.formula import Formula
from maze_viz.explain.narration import facing
from maze_viz.text import number
from maze_viz.worlds.maze.grid import Cell
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.pricing import running_costs
from maze_viz.worlds.maze.runs.audit import inconsistent_moves
from maze_viz.worlds.maze.runs.formula import formula
from maze_viz.worlds.maze.runs.run import MazeRun
from maze_viz.worlds.maze.runs.states import FINISHED
from maze_viz.worlds.maze.solvers.walking import HEADINGS
from maze_viz.worlds.maze.view.board import CORNER_MARKS_FROM, MazeBoard
from maze_viz.worlds.maze.view.layers import ItemLayer, LayerStrip
from maze_viz.worlds.maze.view.painter import MazePainter
from maze_viz.worlds.maze.view.projection import Projection
from maze_viz.worlds.maze.view.search_routes import add_routes_and_items

_MOST_LAYERS = 14
_LARGE = 30  # Cells across. On a smaller maze, each cell of terrain shows its cost.


class MazeSearchBoard(RunBoard):
    run: MazeRun
    painter = MazePainter

    def __init__(self, run: MazeRun) -> None:
        super().__init__(run)
        self._shape = run.maze.grid.costs.shape
        self._h_of: tuple[object, Projection] | None = None
        self._h = np.zeros(0)
        self._earlier: tuple[int, Array] = -1, np.zeros(0)  # For one leg.
        self._costs: tuple[Projection | None, Array] = None, np.zeros(0)

    @staticmethod
    def still(world: Maze) -> MazeBoard:
        return MazeBoard(world.grid, lambda view: view.sample(world.grid.costs).copy(), world)

    @staticmethod
    def legend(world: Maze) -> list[LegendEntry]:
        present = {
            LegendEntry("Terrain", cells.FLOOR + 5): world.grid.has_terrain and max(world.grid.costs.shape) > _LARGE,
            LegendEntry("Bonus", "bonus", "bonus"): world.active_bonuses,
            LegendEntry("Waypoint", "waypoint", "waypoint"): world.active_waypoints,
            LegendEntry("Teleport", "teleport", "teleport"): world.active_teleports,
        }
        return [key for key, there in present.items() if there]

    @property
    def layer(self) -> int:
        """The one on the board, by its items left. Without the plan `states` there is only 0."""
        if self.run.item_states is None:
            return 0
        return self.run.items_left(self.playhead) if self.pinned is None else self.pinned

    def board(self, overlay: str, audit: Audit | None) -> MazeBoard:
        playhead, run = self.playhead, self.run
        marked, current = None, self._current()
        if overlay == "overestimates" and audit and playhead.round:
            marked = audit.overestimated(self.layer or playhead.round.leg, run.graph.size).reshape(self._shape)
        layer = self.layer
        board = MazeBoard(
            run.maze.grid,
            self._held(partial(self._paint, layer=layer, current=current, marked=marked)),
            run.maze,
            current=current,
        )
        board.overestimated = marked
        if marked is not None and audit and audit.worst_move:
            board.bad_moves = self._held(partial(self._inconsistent_moves, audit))
        if self.family is Family.WALKER:
            board.heading, board.current = HEADINGS.index(facing(playhead)), current or run.maze.start
            board.marked_walk = playhead.trail() if run.algorithm.marks_passages else None
        if overlay == "parents" and has_overlay(self.run, overlay):
            board.parents = self._parents()
        elif overlay in ("g", "h", "f") and has_overlay(self.run, overlay):
            board.values = self._held(self._values(overlay))
        elif overlay == "order" and has_overlay(self.run, overlay):
            board.values = self._held(self._order)
        elif overlay == "contours" and has_overlay(self.run, overlay):
            board.contours = self._held(self._values(contour_value(run))), self._contour_levels()
        board.expansion, board.token = self._expansion(run.states.cells) if current else None, self.token
        add_routes_and_items(
            board, run, playhead, layer, self._traced, is_slow=self.moment.is_slow or run.algorithm.is_local
        )
        return board

    def layers(self) -> LayerStrip | None:
        """The layer on the board and that of the node just taken, then those with the most states reached."""
        states = self.run.item_states
        if states is None:
            return None
        sizes = np.bincount(states.layers_of(np.flatnonzero(self.playhead.status.any(axis=0))))
        reached = [
            states.layers[place]
            for place in np.argsort(-sizes, kind="stable")[: min(_MOST_LAYERS, np.count_nonzero(sizes))]
        ]
        on_board, shown = self.layer, []
        for left in dict.fromkeys([on_board, self.run.items_left(self.playhead), *reached]):
            if left != FINISHED:
                cells_left = (states.items[index] for index in states.indices(left))
                items = [
                    (self.run.graph.cell(cell), "bonus" if cell in self.run.task.bonuses else "waypoint")
                    for cell in cells_left
                ]
                paint = self._held(partial(self._paint, layer=left, current=None, marked=None))
                shown.append(
                    ItemLayer(
                        left,
                        states.place_of(left),
                        states.set_name(left),
                        paint,
                        items,
                        left == on_board,
                        left == self.pinned,
                    )
                )
        finished = states.place_of(FINISHED)
        total = np.count_nonzero(sizes) - bool(finished < len(sizes) and sizes[finished])
        return LayerStrip(shown, max(int(total), len(shown)), self.run.maze.grid)

    def formula(self, hovered: Cell | None) -> Formula | None:
        """For the cell under the mouse, or else the current one."""
        playhead, run = self.playhead, self.run
        if playhead.leg is None:
            return None
        if hovered and run.maze.cost(hovered):
            return formula(run, playhead.leg, hovered)
        return formula(run, playhead.leg, self._current() or run.graph.cell(playhead.leg.start))

    def describe(self, place: Cell) -> str:
        if not self.run.maze.grid.holds(place):
            return str(place)
        playhead, index, cost = self.playhead, self.run.graph.index(place), self.run.maze.cost(place)
        words = self._node_words(self._nodes()[:, index])
        if not words and has_overlay(self.run, "h") and playhead.leg and not self.run.item_states and cost:
            words = [f"h {number(playhead.leg.estimates[0].at(index))}"]
        return " · ".join([str(place), f"cost {cost}" if cost else "wall", *words])

    @cached_property
    def _running_costs(self) -> Sequence[float]:
        return running_costs(self.run.graph, self.route, self.run.task.bonuses)

    def _are_at(self, states: Array, place: Cell) -> Array:
        run = self.run
        index = run.graph.index(place) if run.maze.grid.holds(place) else -1
        are_at: Array = run.states.cells(states) == index
        if run.item_states:
            are_at &= run.item_states.layers_of(states) == run.item_states.place_of(self.layer)
        return are_at

    def _held(self, of_cells: Callable[[Projection], Array]) -> Callable[[Projection], Array]:
        """Only the cells in view are worked out, when they are drawn. They are those of this step, whenever that is."""
        then = self.playhead.position, self.playhead.part, self.pinned, self.shading

        def go_to(position: int, part: int | None, pinned: int | None, shading: Shading) -> None:
            self.playhead.seek(position, part)
            self.pinned, self.shading = pinned, shading

        def at_that_step(view: Projection) -> Array:
            now = self.playhead.position, self.playhead.part, self.pinned, self.shading
            if now == then:
                return of_cells(view)
            go_to(*then)
            values = of_cells(view)
            go_to(*now)
            return values

        return at_that_step

    def _current(self) -> Cell | None:
        playhead, run = self.playhead, self.run
        if self.family is Family.GENETIC or not self._has_current():
            return None
        if self.pinned is not None and self.pinned != run.items_left(playhead):
            return None
        return run.graph.cell(int(run.states.cells(np.array(playhead.state))))

    def _paint(self, view: Projection, layer: int, current: Cell | None, marked: Array | None) -> Array:
        if self._costs[0] is not view:
            self._costs = view, view.sample(self.run.maze.grid.costs)
        costs = self._costs[1]
        status = self.run.states.by_cell(self.playhead.status, layer, 0)
        forward, *backward = (view.sample(side) for side in status.reshape(-1, *self._shape))
        if self.family is Family.GENETIC:
            return costs.copy()
        if self.family is Family.WALKER:  # A walker has no frontier, so its next cell is not coloured.
            forward = forward & EXPANDED
        by_state = self._shades.at(self.playhead, self.shading)
        shades = view.sample(self.run.states.by_cell(by_state, layer, 0).reshape(self._shape))
        colours = costs.copy()
        if self.run.has_legs and self.playhead.at_end:
            np.copyto(colours, shades, where=shades > 0)
        elif self.run.has_legs:
            colours += (self._earlier_legs(view) & (costs > 0)) * np.uint8(cells.EARLIER - cells.FLOOR)
        for side in (forward, *backward):
            np.copyto(colours, shades, where=(side & EXPANDED > 0) & (shades > 0))
        self._colour_frontiers(colours, forward, backward)
        if marked is not None:
            # A cell that the search has coloured gets a mark in its corner instead, if it is large enough for one.
            keeps_colour = (colours != costs) & (view.size >= CORNER_MARKS_FROM)
            np.putmask(colours, view.sample(marked) & ~keeps_colour, cells.OVERESTIMATE)
        if current:
            colours[view.place_of(current)] = cells.CURRENT
        return colours

    def _earlier_legs(self, view: Projection) -> Array:
        """Per cell, whether an earlier leg expanded it."""
        own_round, timeline = self.playhead.round, self.run.timeline
        leg = own_round.leg if own_round else 0
        if self._earlier[0] != leg:
            self._earlier = leg, np.zeros(self._shape, bool)
            self._earlier[1].put(
                timeline.order(next((each.first_step for each in timeline.rounds if each.leg == leg), 0)), True
            )
        return view.sample(self._earlier[1])

    def _nodes(self) -> Array:
        """Per side and cell, the node whose numbers the board shows, or -1."""
        return self.run.states.by_cell(self.playhead.node_of_each_state(), self.layer, -1)

    def _order(self, view: Projection) -> Array:
        numbers = self._latest_expansions()
        return view.sample(self.run.states.by_cell(numbers, self.layer, np.nan).reshape(self._shape))

    def _inconsistent_moves(self, audit: Audit, view: Projection) -> Array:
        if self.run.item_states:
            return np.array(audit.bad_moves.get(self.layer, []), np.int32).reshape(-1, 2)
        assert self.playhead.leg is not None
        found = inconsistent_moves(self.run.graph, self.playhead.leg, view.indices().ravel())
        return np.concatenate([np.column_stack([sources, targets]) for sources, targets, _ in found])

    def _parents(self) -> Array:
        timeline, nodes = self.run.timeline, self._nodes()
        parents = np.full(nodes.shape, -1, np.int32)
        rows = timeline.parent.data.take(nodes[nodes >= 0])
        parents[nodes >= 0] = np.where(rows < 0, -1, self.run.states.cells(timeline.state.data.take(rows)))
        return parents.reshape(-1, *self._shape)

    def _values(self, overlay: str) -> Callable[[Projection], Array]:
        playhead = self.playhead

        def of_nodes(view: Projection) -> Array:
            nodes, *backward = (view.sample(side) for side in self._nodes().reshape(-1, *self._shape))
            for side in backward:
                nodes = np.where(nodes < 0, side, nodes)
            known = np.flatnonzero(nodes >= 0)
            values = np.full(nodes.shape, np.nan, np.float32 if view.size < 5 else np.float64)  # Shades need no digits.
            values.put(known, self._numbers(overlay, nodes.take(known)))
            return values

        def of_every_cell(view: Projection) -> Array:
            assert playhead.leg is not None
            key = playhead.leg.estimates[0], view
            if key != self._h_of:
                h = playhead.leg.estimates[0].of(view.indices())
                self._h_of, self._h = key, np.where(view.sample(self.run.maze.grid.costs) > 0, h, np.nan)
            return self._h

        one_h_a_cell = self.family is not Family.BIDIRECTIONAL and not self.run.item_states
        return of_every_cell if overlay == "h" and playhead.leg and one_h_a_cell else of_nodes
