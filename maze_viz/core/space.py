"""Any problem as one whose states are whole numbers, which is what the timeline stores."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from random import Random
from typing import Any

from maze_viz.core.distances import total
from maze_viz.errors import MazeError
from maze_viz.search.facts import GaveUp
from maze_viz.text import quoted

MOST_STATES_LISTED = 200_000


class StateSpace:
    """A state gets its number when it is first met. Those that are `known` beforehand come first."""

    a_goal = "a goal"
    sorts_children = True  # By name, in a course that does.

    def __init__(
        self,
        problem: Any,
        name: Callable[[Any], str] = str,
        known: Iterable[Hashable] = (),
        *,
        lists_goals: bool = True,
    ) -> None:
        """Unless it `lists_goals`, exploring it meets only the states that can be reached."""
        self.problem, self._name = problem, name
        self.states: list[Any] = list(known)
        self._numbers = {state: number for number, state in enumerate(self.states)}
        self._moves_into = defaultdict[int, list[tuple[int, float]]](list)
        self.start = self.number(problem.start)
        self.listed_goals = list(map(self.number, getattr(problem, "goals", ()) if lists_goals else ()))
        self.heuristic: Callable[[int], float] = cache(lambda number: problem.heuristic(self.states[number]))
        self.heuristic_from_start: Callable[[int], float] = lambda number: problem.heuristic_from_start(
            self.states[number]
        )

    @property
    def size(self) -> int:
        return len(self.states)

    @property
    def goals(self) -> list[int]:
        """Those that the problem lists, or else those among the states that have been met."""
        return self.listed_goals or list(filter(self.is_goal, range(self.size)))

    def number(self, state: Hashable) -> int:
        number = self._numbers.get(state)
        if number is None:
            number = self._numbers[state] = len(self.states)
            self.states.append(state)
        return number

    def name(self, number: int) -> str:
        return self._name(self.states[number])

    def is_goal(self, number: int) -> bool:
        return bool(self.problem.is_goal(self.states[number]))

    def successors(self, number: int) -> list[tuple[int, float]]:
        return [(self.number(move[0]), move[1]) for move in self.problem.successors(self.states[number])]

    def random_state(self, rng: Random) -> int:
        return self.number(self.problem.random_state(rng))

    def predecessors(self, number: int) -> list[tuple[int, float]]:
        if not hasattr(self.problem, "predecessors"):
            return self._moves_into[number]
        return [(self.number(move[0]), move[1]) for move in self.problem.predecessors(self.states[number])]

    def moves(self, source: int, target: int) -> list[Sequence[Any]]:
        """Those of the problem that lead from one state to another, each as (state, cost, …)."""
        return [move for move in self.problem.successors(self.states[source]) if move[0] == self.states[target]]

    def cost(self, source: int, target: int) -> float:
        if not (moves := self.moves(source, target)):
            raise MazeError(f"successors gave other moves when it was asked again about {quoted(self.name(source))}")
        cheapest: float = min(move[1] for move in moves)
        return cheapest

    def move_names(self, source: int, target: int) -> list[str]:
        return [move[2] for move in self.moves(source, target) if len(move) > 2 and move[2]]

    def price(self, route: Sequence[int]) -> float:
        return total(itertools.starmap(self.cost, itertools.pairwise(route)))

    def explore(self, most: int) -> list[list[tuple[int, float]]] | None:
        """The moves of every state that can be reached, or None if there are too many."""
        moves: list[list[tuple[int, float]]] = []
        while len(moves) < self.size <= most:
            moves.append(self.successors(len(moves)))
        return moves if self.size <= most else None

    def turn_round(self) -> None:
        """Find the goals and the moves into each state, for a backward search of a problem that does not list them."""
        for state, moves in enumerate(self._every_move("a backward search needs the moves into")):
            for onward, cost in moves:
                self._moves_into[onward].append((state, cost))

    def _every_move(self, need: str) -> list[list[tuple[int, float]]]:
        if (moves := self.explore(MOST_STATES_LISTED)) is None:
            raise GaveUp(f"{need} every state, and there are over {MOST_STATES_LISTED:,}")
        return moves

    def described(self) -> dict[str, Any]:
        """For the process that runs a student's code, which knows a state by its name."""
        moves = self._every_move("a plug-in is given")
        if len(set(names := list(map(self.name, range(self.size))))) < self.size:
            raise GaveUp("a plug-in knows a state by its name, and two states have the same")
        return {"names": names, "irregular": dict(enumerate(moves))}
