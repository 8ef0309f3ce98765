"""A search's state on a puzzle. The search tree shows it, and the board then plays the route."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from pygame import Rect

from maze_viz.core.algorithms import Family
from maze_viz.core.audit import Audit
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.run_board import RunBoard
from maze_viz.draw.scene import LegendEntry, TreeView
from maze_viz.draw.view import Array
from maze_viz.text import joined, number
from maze_viz.worlds.puzzle.model import OpenWorld
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.puzzle.run import NamedState, PuzzleRun
from maze_viz.worlds.puzzle.view.painter import Neighbourhood, PuzzleBoard, PuzzlePainter, square_of
from maze_viz.worlds.puzzle.view.pictures import Square, StatePicture, picture_for


class PuzzleSearchBoard(RunBoard):
    run: PuzzleRun
    painter = PuzzlePainter
    always_has_tree = True
    _around: tuple[Any, Mapping[Square, float]] = None, {}  # The last board whose squares were worked out.

    @staticmethod
    def still(world: OpenWorld) -> PuzzleBoard:
        return PuzzleBoard(world)

    @property
    def walk_length(self) -> int:
        """A local search has walked its route already."""
        outcome = self.run.timeline.outcome
        return max(0, len(outcome.route) - 1) if outcome and not self.run.algorithm.is_local else 0

    @property
    def shows_neighbourhood(self) -> bool:
        return self.run.algorithm.is_local and isinstance(self.run.world.problem, Queens)

    def tree_view(self, spell: Callable[[str], str], *, looks_ahead: bool) -> TreeView | None:
        return None if self.shows_neighbourhood else super().tree_view(spell, looks_ahead=looks_ahead)

    def keys(self, overlay: str, *, at_end: bool) -> list[LegendEntry]:
        if not self.shows_neighbourhood:
            return super().keys(overlay, at_end=at_end)
        marked = "Lowest h" if self.family is Family.CLIMBING else "Move drawn"
        return [LegendEntry(marked, "frontier")]

    def legend_note(self, overlay: str, *, is_slide: bool) -> str:
        if overlay != "none" and not is_slide:
            return f"a {self.run.world.kind} has no overlays"
        if self.shows_neighbourhood:
            return "each number is h after that move"
        return "" if is_slide or self.run.algorithm.is_local else "dropped moves back are not drawn"

    @property
    def closing_seconds(self) -> float:
        """Its moves are steps of their own."""
        return 0

    @cached_property
    def miniature(self) -> "_Miniature":
        return _Miniature(self.run.states.states, picture_for(self.run.world.problem))

    def board(self, overlay: str, audit: Audit | None) -> PuzzleBoard:
        run, outcome = self.run, self.run.timeline.outcome
        if self.shows_neighbourhood:
            return PuzzleBoard(run.world, around=self._neighbourhood())
        if not (self.walked and outcome):
            return PuzzleBoard(run.world)
        before, here = outcome.route[self.walked - 1 : self.walked + 1]
        move = picture_for(run.world.problem).move_words.format(run.move_name(before, here))
        caption = ": ".join(filter(None, [f"Move {self.walked:,} of {self.walk_length:,}", move]))
        return PuzzleBoard(run.world, (caption, run.states.states[here], run.states.states[before]))

    def _neighbourhood(self) -> Neighbourhood:
        world, playhead, states = self.run.world, self.playhead, self.run.states.states
        here = world.problem.start if playhead.state is None else states[playhead.state]
        if playhead.arrived or self.run.method.heuristic:  # A plug-in's h is known only for the states that were met.
            return Neighbourhood(here, {}, ())
        if self._around[0] != here:
            h_of = world.h(world.heuristic)
            self._around = here, {square_of(here, child): h_of(child) for child, *_ in world.problem.successors(here)}
        h = self._around[1]
        if self.family is Family.ANNEALING:
            drawn = (states[fact.state] for fact in playhead.facts if fact.reason == "drawn")
            return Neighbourhood(here, h, [square_of(here, child) for child in drawn])
        lowest = min(h.values(), default=0)
        return Neighbourhood(here, h, [square for square in h if h[square] == lowest and not self.is_quiz])

    def describe(self, place: NamedState) -> str:
        world = self.run.world
        is_own_h = self.run.algorithm.reads_h(self.run.rules) and not self.run.method.heuristic
        return joined(str(place), f"h {number(world.h(world.heuristic)(place.state))}" if is_own_h else "")

    def _are_at(self, states: Array, place: NamedState) -> Array:
        known = self.run.states.states
        return np.array([known[state] == place.state for state in states.tolist()], bool)


class _Miniature:
    """A puzzle's pictures, by the numbers of the run's states."""

    def __init__(self, states: list[Any], picture: StatePicture) -> None:
        self._states, self._picture = states, picture
        self.height, self.shows_moves = picture.size(states[0])[1], picture.shows_moves

    def width(self, state: int) -> float:
        return self._picture.size(self._states[state])[0]

    def draw(self, canvas: Canvas, rect: Rect, state: int, parent: int) -> None:
        self._picture.draw(canvas, rect, self._states[state], self._states[parent] if parent >= 0 else None)
