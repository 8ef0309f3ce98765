"""A kind's view: it turns a moment of a run into a board. This is what all kinds share."""

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.audit import Audit
from maze_viz.core.run import Run
from maze_viz.core.timeline.memory import Memory
from maze_viz.core.timeline.playhead import CUT_OFF, EXPANDED, WAITING, Playhead
from maze_viz.core.world import Place
from maze_viz.draw import theme as cells
from maze_viz.draw.board import Board, Painter
from maze_viz.draw.contours import contour_levels
from maze_viz.draw.motion import TRACE_SECONDS, Expansion, Moment, Token, eased, walk_seconds
from maze_viz.draw.scene import Display, LegendEntry, Miniature, Strip, TreeView
from maze_viz.draw.search_legend import WAITS_AGAIN, contour_value, has_overlay, legend_entries, overlay_label
from maze_viz.draw.shading import Shades, Shading, rounded_up
from maze_viz.draw.view import Array
from maze_viz.explain.formula import Formula
from maze_viz.explain.frontier import f_values
from maze_viz.explain.phases import StepPhase, phases_of
from maze_viz.explain.search_tree import SearchTree
from maze_viz.text import number


class RunBoard(ABC):
    painter: ClassVar[type[Painter[Any, Any]]]
    always_has_tree: ClassVar[bool] = False  # Whether the tree shows the search, and not the board with its overlays.
    most_contours: ClassVar[int] = 5

    def __init__(self, run: Run) -> None:
        self.run, self.family = run, run.algorithm.family
        self.pinned: int | None = None  # The layer that the user has chosen, by its items left.
        self.walked = 0  # Moves of the route, which some boards play after the search.
        self.is_plain_at_the_end = False  # Whether the frontier then goes, as on the small boards of a race.
        self.moment, self.is_quiz = Moment(), False
        self.phase: StepPhase | None = None
        self.shading, self._shades = Shading(0, 0), Shades()

    @property
    def walk_length(self) -> int:
        return 0

    @property
    def miniature(self) -> Miniature | None:
        return None

    @property
    def route(self) -> Sequence[int]:
        """The one that the whole run finds, if it is known."""
        outcome = self.run.timeline.outcome
        return outcome.route if outcome and outcome.cost is not None else ()

    @property
    def closing_seconds(self) -> float:
        """For tracing the route and walking it, after the last step."""
        return TRACE_SECONDS + walk_seconds(len(self.route) - 1) if len(self.route) > 1 else 0

    def seek(self, position: int, display: Display, shared: Shading | None = None) -> None:
        """`shared` is the scale of a race."""
        timeline, moment = self.run.timeline, display.moment
        phases = [] if moment.phase is None else phases_of(self.run, position)
        self.phase = phases[min(moment.phase or 0, len(phases) - 1)] if phases else None
        self.playhead.seek(position, self.phase.part if self.phase else None)
        self.walked = min(self.walk_length, max(0, position - timeline.length))
        if position > timeline.length:  # It has ended before its rivals, so its route has long been traced.
            moment = Moment(closing=None if moment.closing is None else max(TRACE_SECONDS, moment.closing))
        self.is_quiz = display.quiz
        self.moment, self.shading = moment, shared or self._own_shading(looks_ahead=not display.quiz)

    @property
    def expansions(self) -> int:
        """A node that has been taken, and not yet tested, is not counted."""
        is_early = self.phase is not None and self.phase.kind not in ("child", "let go") and self.phase.part is not None
        return self.run.timeline.expansions(self.playhead.position - is_early)

    @property
    def shows_path(self) -> bool:
        """To the node just taken. That of a local search is its walk, which stays when it is stuck."""
        if self.run.algorithm.is_local:
            return not self.playhead.arrived
        return self.moment.is_slow and not self.playhead.at_end

    @cached_property
    def memory(self) -> Memory | None:
        return self.run.memory()

    def keys(self, overlay: str, *, at_end: bool) -> list[LegendEntry]:
        """The legend's, for the search."""
        return legend_entries(self.run, overlay, at_end=at_end)

    def legend_note(self, overlay: str, *, is_slide: bool) -> str:
        return overlay_label(self.run, overlay)

    @property
    def token(self) -> Token | None:
        route, seconds = self.route, self._closing
        if seconds is None or not TRACE_SECONDS < seconds < self.closing_seconds:
            return None
        way = (len(route) - 1) * (seconds - TRACE_SECONDS) / (self.closing_seconds - TRACE_SECONDS)
        move = int(way)
        return Token(route[move], route[move + 1], way - move, number(self._running_costs[round(way)]), round(way))

    @cached_property
    def playhead(self) -> Playhead:
        return self.run.playhead()

    @staticmethod
    @abstractmethod
    def still(world: Any) -> Board:
        """A world with no search on it."""

    @staticmethod
    def legend(world: Any) -> list[LegendEntry]:
        """For what a world has on it, apart from the search."""
        return []

    @abstractmethod
    def board(self, overlay: str, audit: Audit | None) -> Board: ...

    @abstractmethod
    def describe(self, place: Any) -> str:
        """A cell or a node with its g, h and f, as far as it has them."""

    @abstractmethod
    def _are_at(self, states: Array, place: Any) -> Array:
        """For each of some states, whether the board shows it at a place."""

    def layers(self) -> Strip | None:
        return None

    def formula(self, hovered: Any) -> Formula | None:
        """Of a heuristic that is more than a plain distance or a table."""
        return None

    def tree_view(self, spell: Callable[[str], str], *, looks_ahead: bool) -> TreeView | None:
        if not self.run.algorithm.has_frontier:
            return None
        playhead = self.playhead
        self._tree.catch_up()
        current = playhead.node if self._has_current() else None
        is_whole_step = playhead.position and playhead.part is None
        facts = (
            self.run.timeline.facts_of_step(playhead.position - 1)
            if is_whole_step
            else range(playhead.applied, playhead.applied)
        )
        ends = self._tree.route_ends(playhead.round, facts) if playhead.round else []
        return TreeView(
            self._tree,
            playhead.round,
            playhead.position,
            playhead.applied,
            current,
            ends or ([current] if current is not None and self.shows_path else []),
            bool(ends),
            self.shading,
            self.moment.progress,
            spell,
            looks_ahead,
            self.miniature,
        )

    def step_that_expanded(self, place: Place) -> int | None:
        """The position just after the latest step of this round that took a cell or a node, or else the next."""
        playhead = self.playhead
        if playhead.round is None:
            return None
        first = playhead.round.first_step
        steps = first + np.flatnonzero(
            self._are_at(self.run.timeline.step_states(first, self.run.timeline.length), place)
        )
        earlier = steps[steps < playhead.position]
        return int(earlier[-1] if len(earlier) else steps[0]) + 1 if len(steps) else None

    def step_that_took(self, node: int) -> int | None:
        steps = np.flatnonzero(self.run.timeline.step_node.data == node)
        return int(steps[0]) + 1 if len(steps) else None

    @property
    def _closing(self) -> float | None:
        return self.moment.closing if self.playhead.at_end else None

    @cached_property
    def _running_costs(self) -> Sequence[float]:
        """At each place of the route."""
        return [0, *itertools.accumulate(itertools.starmap(self.run.move_cost, itertools.pairwise(self.route)))]

    def _traced(self, length: int) -> int:
        """How many of the last places of a route are drawn, while it is traced back from the goal."""
        return length if self._closing is None else math.ceil(length * eased(self._closing, 0, TRACE_SECONDS))

    def _expansion(self, places: Callable[[Array], Array] = lambda states: states) -> Expansion | None:
        playhead = self.playhead
        if self.moment.progress >= 1 or not (self.run.algorithm.has_frontier and self._has_current()):
            return None
        added = [fact.state for fact in playhead.facts if fact.event in ("added", "reopened")]
        source, *children = places(np.array([playhead.state, *added], np.int32)).tolist()
        known = set(self.run.timeline.state.data.take(playhead.passed_over).tolist())
        were_unseen = (state not in known and not playhead.status[playhead.side, state] & EXPANDED for state in added)
        new = list(itertools.compress(children, were_unseen))
        return Expansion(source, [child for child in children if child != source], new, self.moment.progress)

    def _own_shading(self, *, looks_ahead: bool) -> Shading:
        """Each round or leg has all the shades, since it begins on a clean board. A finished route has them once."""
        playhead, timeline = self.playhead, self.run.timeline
        is_whole = playhead.round is None or (playhead.at_end and self.run.has_legs)
        steps = range(timeline.length) if is_whole or playhead.round is None else timeline.steps_of(playhead.round)
        first, count = timeline.expansions(steps.start), timeline.expansions(steps.stop)
        if not looks_ahead:  # The shades would tell how near the end is.
            return Shading(first, rounded_up(timeline.expansions(playhead.position) - first))
        is_known = timeline.finished or steps.stop < timeline.length
        return Shading(first, count - first if is_known else rounded_up(count - first))

    def _contour_levels(self) -> list[float]:
        """Those that the search has gone beyond. They are the same at every step."""
        playhead, timeline = self.playhead, self.run.timeline
        if playhead.round is None or playhead.node is None:
            return []
        steps, name = timeline.steps_of(playhead.round), contour_value(self.run)
        values = self._numbers(name, timeline.step_node.data[steps.start : steps.stop])
        reached = float(values[: playhead.position - steps.start].max())
        finite = values[np.isfinite(values)]
        return [level for level in contour_levels(finite, self.most_contours) if level < reached or playhead.at_end]

    @cached_property
    def _tree(self) -> SearchTree:
        return SearchTree(self.run, shows_moves_back=self.miniature is None)

    def _has_current(self) -> bool:
        """A step that only skipped, cut off or pruned nodes has no current one."""
        facts = [] if self.is_plain_at_the_end and self.playhead.at_end else self.playhead.facts
        return bool(facts) and (
            facts[-1].event not in ("skipped", "cut off", "pruned") or any(fact.event == "expanded" for fact in facts)
        )

    def _colour_frontiers(self, colours: Array, forward: Array, backward: Sequence[Array]) -> None:
        """`forward` and `backward` hold each place's status, and `colours` already shows what is expanded."""
        if self.is_plain_at_the_end and self.playhead.at_end:
            return
        for side in backward:
            np.putmask(colours, side & WAITING > 0, cells.FRONTIER_BACK)
        np.putmask(colours, forward == CUT_OFF, cells.CUT_OFF)
        np.putmask(colours, forward & WAITING > 0, cells.FRONTIER)
        if self.run.rules.repeats in WAITS_AGAIN and not self.run.algorithm.is_local:
            np.putmask(colours, forward & (WAITING | EXPANDED) == WAITING | EXPANDED, cells.FRONTIER_AGAIN)

    def _latest_expansions(self) -> Array:
        """Per state, counted over the whole run, or NaN. Iterative deepening wipes the board each round."""
        playhead, timeline = self.playhead, self.run.timeline
        wiped = playhead.round if self.family is Family.DEEPENING else None
        first = timeline.expansions(wiped.first_step) if wiped else 0
        order = timeline.order(playhead.position)
        numbers = np.full((1, self.run.states.size), np.nan)
        numbers.put(order[first:], np.arange(first, len(order)) + 1)
        return numbers

    def _numbers(self, name: str, nodes: Array) -> Array:
        if name == "f":
            return f_values(self.run, self.playhead, nodes)
        return (self.run.timeline.g if name == "g" else self.run.timeline.h).data.take(nodes)

    def _node_words(self, nodes: Array) -> list[str]:
        """The numbers of the first node among those that the two sides have for one place."""
        nodes, timeline = nodes[nodes >= 0][:1], self.run.timeline
        if not (len(nodes) and has_overlay(self.run, "g")):
            return []
        g = f"{'backward ' * timeline.side.data[nodes[0]]}g {number(timeline.g.data.item(nodes[0]))}"
        return [
            g,
            *(f"{name} {number(self._numbers(name, nodes).item())}" for name in "hf" if has_overlay(self.run, name)),
        ]
