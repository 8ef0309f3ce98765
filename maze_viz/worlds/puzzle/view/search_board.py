"""A search's state on a puzzle. The search tree shows it, and the board then plays the route."""

from functools import cached_property
from typing import Any

import numpy as np
from pygame import Rect

from maze_viz.core.audit import Audit
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.run_board import RunBoard
from maze_viz.draw.view import Array
from maze_viz.text import joined, number
from maze_viz.worlds.puzzle.model import OpenWorld
from maze_viz.worlds.puzzle.run import NamedState, PuzzleRun
from maze_viz.worlds.puzzle.view.painter import PuzzleBoard, PuzzlePainter
from maze_viz.worlds.puzzle.view.pictures import StatePicture, picture_for


class PuzzleSearchBoard(RunBoard):
    run: PuzzleRun
    painter = PuzzlePainter
    always_has_tree = True

    @staticmethod
    def still(world: OpenWorld) -> PuzzleBoard:
        return PuzzleBoard(world)

    @property
    def walk_length(self) -> int:
        outcome = self.run.timeline.outcome
        return max(0, len(outcome.route) - 1) if outcome else 0

    @property
    def closing_seconds(self) -> float:
        """Its moves are steps of their own."""
        return 0

    @cached_property
    def miniature(self) -> "_Miniature":
        return _Miniature(self.run.states.states, picture_for(self.run.world.problem))

    def board(self, overlay: str, audit: Audit | None) -> PuzzleBoard:
        run, outcome = self.run, self.run.timeline.outcome
        if not (self.walked and outcome):
            return PuzzleBoard(run.world)
        before, here = outcome.route[self.walked - 1 : self.walked + 1]
        caption = ": ".join(
            filter(None, [f"Move {self.walked:,} of {self.walk_length:,}", run.move_name(before, here)])
        )
        return PuzzleBoard(run.world, (caption, run.states.states[here], run.states.states[before]))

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
