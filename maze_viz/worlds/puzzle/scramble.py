"""Random instances of a puzzle, by the true number of moves that they need."""

import itertools
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from maze_viz.core.distances import Moves
from maze_viz.errors import CancelCheck, MazeError, never_cancel
from maze_viz.text import counted
from maze_viz.worlds.puzzle.model import Puzzle
from maze_viz.worlds.puzzle.problems.tree import MOST_TREE_NODES, Tree

MOST_STATES = 200_000
USUAL_DEPTH = 8
_WALKS = 300


class Scrambler:
    """It keeps what it has found, so that many instances cost little more than one."""

    def __init__(self, puzzle: Puzzle, check_cancel: CancelCheck = never_cancel) -> None:
        self._puzzle, self._problem, self._check_cancel = puzzle, puzzle.problem, check_cancel
        self._layers: list[list[Any]] = []  # The states that are 0, 1, 2 and more moves from a goal.
        self._seen: set[Any] = set()

    def at_depth(self, depth: int | None, rng: Random) -> Puzzle:
        """None is `USUAL_DEPTH`, or the puzzle's greatest if that is less."""
        if hasattr(self._problem, "random_state"):
            if depth is not None:
                raise MazeError("this puzzle's boards are drawn at random, and have no depth; try compare --samples N")
            return replace(self._puzzle, problem=replace(self._problem, start=self._problem.random_state(rng)))
        if depth is None:
            depth = 3 if isinstance(self._problem, Tree) else max(0, min(USUAL_DEPTH, self._deepest(USUAL_DEPTH)))
        if not 0 <= depth <= 10_000:
            raise MazeError(f"a depth of {depth:,} is not between 0 and 10,000")
        if isinstance(self._problem, Tree):
            problem = replace(self._problem, goal=self._descendant(depth, rng))
        else:
            problem = replace(self._problem, start=self._state_at(depth, rng))
        return replace(self._puzzle, problem=problem)

    def _descendant(self, depth: int, rng: Random) -> int:
        state: int = self._problem.start
        for _ in range(depth):
            state = rng.choice(self._problem.successors(state))[0]
        if state > MOST_TREE_NODES:
            raise MazeError(f"a tree's goal is at most {MOST_TREE_NODES:,}; choose a lower depth")
        return state

    def _state_at(self, depth: int, rng: Random) -> Any:
        """Each is equally likely, unless there are too many to list."""
        if (deepest := self._deepest(depth)) >= depth:
            return rng.choice(self._layers[depth])
        if len(self._seen) >= MOST_STATES and hasattr(self._problem, "goals"):
            return self._walk(depth, rng)
        why = f"its deepest start takes {deepest}" if self._layers else "it has no goal"
        raise MazeError(f"no start of this puzzle takes {counted(depth, 'move')}; {why}")

    def _deepest(self, wanted: int) -> int:
        """The greatest depth that is listed, after listing as far as one that is wanted."""
        while len(self._layers) <= wanted and len(self._seen) < MOST_STATES and (layer := self._next_layer()):
            self._layers.append(layer)
        return len(self._layers) - 1

    def _next_layer(self) -> list[Any]:
        layer = []
        goals, predecessors = self._backward
        for state in (each for last in self._layers[-1] for each, *_ in predecessors(last)) if self._layers else goals:
            self._check_cancel()
            if state not in self._seen:
                self._seen.add(state)
                layer.append(state)
        return layer

    @cached_property
    def _backward(self) -> tuple[Iterable[Any], Moves]:
        problem = self._problem
        if hasattr(problem, "predecessors"):
            return problem.goals, problem.predecessors
        states, into = list(itertools.islice(problem.every_state(), MOST_STATES + 1)), defaultdict(list)
        if len(states) > MOST_STATES:
            raise MazeError(f"this puzzle has over {MOST_STATES:,} states, which is too many to scramble")
        for state in states:
            self._check_cancel()
            for onward, *_ in problem.successors(state):
                into[onward].append([state])
        return list(filter(problem.is_goal, states)), into.__getitem__

    def _walk(self, depth: int, rng: Random) -> Any:
        """A walk from the goal on which each move raises an admissible h by 1 has no short cut."""
        h = self._puzzle.h(self._puzzle.heuristics[0])
        for _ in range(_WALKS):
            self._check_cancel()
            state = self._problem.goals[0]
            while further := [each for each, *_ in self._problem.predecessors(state) if h(each) == h(state) + 1]:
                state = rng.choice(further)
                if h(state) == depth:
                    return state
        raise MazeError(f"no start was found that surely takes {depth:,} moves; choose a lower depth")
