"""A kind's view: it turns a moment of a run into a board. This is what all kinds share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from maze_viz.core.algorithms import Family
from maze_viz.core.audit import Audit
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import CUT_OFF, EXPANDED, WAITING, Playhead
from maze_viz.core.world import Place
from maze_viz.draw import theme as cells
from maze_viz.draw.board import Board, Painter
from maze_viz.draw.scene import LegendEntry, Miniature, Strip, TreeView
from maze_viz.draw.search_legend import WAITS_AGAIN, has_overlay
from maze_viz.draw.view import Array
from maze_viz.explain.formula import Formula
from maze_viz.explain.frontier import f_values
from maze_viz.explain.search_tree import SearchTree
from maze_viz.text import number


class RunBoard(ABC):
    painter: ClassVar[type[Painter[Any, Any]]]
    always_has_tree: ClassVar[bool] = False  # Whether the tree shows the search, and not the board with its overlays.

    def __init__(self, run: Run) -> None:
        self.run, self.family = run, run.algorithm.family
        self.pinned: int | None = None  # The layer that the user has chosen, by its items left.
        self.walked = 0  # Moves of the route, which some boards play after the search.

    @property
    def walk_length(self) -> int:
        return 0

    @property
    def miniature(self) -> Miniature | None:
        return None

    def seek(self, position: int) -> None:
        self.playhead.seek(position)
        self.walked = min(self.walk_length, max(0, position - self.run.timeline.length))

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
        path_ends = (
            self._tree.route_ends(self.run.timeline.facts_of_step(playhead.position - 1)) if playhead.position else []
        )
        path_ends = path_ends or ([] if playhead.at_end or current is None else [current])
        return TreeView(
            self._tree, playhead.round, playhead.position, current, path_ends, spell, looks_ahead, self.miniature
        )

    def step_that_expanded(self, place: Place) -> int | None:
        """The position just after the latest step of this round that took a cell or a node."""
        playhead = self.playhead
        steps = np.flatnonzero(self._are_at(playhead.trail(), place))
        return playhead.round.first_step + int(steps[-1]) + 1 if playhead.round and len(steps) else None

    @cached_property
    def _tree(self) -> SearchTree:
        return SearchTree(self.run, shows_moves_back=self.miniature is None)

    def _has_current(self) -> bool:
        """A step that only skipped or cut off nodes has no current one."""
        facts = self.playhead.facts
        return bool(facts) and (
            facts[-1].event not in ("skipped", "cut off") or any(fact.event == "expanded" for fact in facts)
        )

    def _colour_frontiers(self, colours: Array, forward: Array, backward: Sequence[Array]) -> None:
        """`forward` and `backward` hold each place's status, and `colours` already shows what forward has expanded."""
        for side in backward:
            np.putmask(colours, (side & EXPANDED > 0) & (forward == 0), cells.EXPANDED_BACK)
            np.putmask(colours, side & WAITING > 0, cells.FRONTIER_BACK)
        np.putmask(colours, forward == CUT_OFF, cells.CUT_OFF)
        np.putmask(colours, forward & WAITING > 0, cells.FRONTIER)
        if self.run.rules.repeats in WAITS_AGAIN:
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
