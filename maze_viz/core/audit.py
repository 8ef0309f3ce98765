"""Testing a heuristic against true costs, on every state and every move."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_viz.core.distances import costs_from
from maze_viz.errors import CancelCheck

MOST_STATES_AUDITED = 200_000
SLACK = 1e-7  # Sums along a long route gather more error than one comparison in a search.


class Overestimate(NamedTuple):
    state: str
    h: float
    true: float
    leg: int | None = None  # On a route of several, since each has an h of its own.

    @property
    def excess(self) -> float:
        return self.h - self.true


class Inconsistency(NamedTuple):
    state: str
    onward: str
    h: float
    cost: float
    h_onward: float
    leg: int | None = None

    @property
    def excess(self) -> float:
        return self.h - self.cost - self.h_onward


@dataclass
class Audit:
    """A board is what the stage shows at one time: a leg, by its number, or a layer, by its items left."""

    checked: bool = True
    why_unchecked: str = "there are too many states"
    worst: Overestimate | None = None
    worst_move: Inconsistency | None = None
    backward_admissible: bool = True
    # By state, and by move. A maze's cells may have millions of faults, so its audit marks boards instead.
    too_high: dict[int, Overestimate] = field(default_factory=dict)
    too_steep: dict[tuple[int, int], Inconsistency] = field(default_factory=dict)
    bad_moves: dict[int, list[tuple[int, int]]] = field(default_factory=dict)  # Per layer, pairs of cells.
    _overestimated: dict[int, NDArray[np.uint8]] = field(default_factory=dict)

    @property
    def admissible(self) -> bool:
        return self.checked and self.worst is None

    @property
    def consistent(self) -> bool:
        """That also asks for h = 0 at the goals, and the two together make h admissible."""
        return self.worst_move is None and self.admissible

    def note(self, fault: Overestimate | Inconsistency) -> None:
        """Keep the worst of each kind."""
        if isinstance(fault, Overestimate):
            self.worst = fault if self.worst is None or fault.excess > self.worst.excess else self.worst
        elif self.worst_move is None or fault.excess > self.worst_move.excess:
            self.worst_move = fault

    def mark_overestimated(self, board: int, cells: NDArray[np.bool_]) -> None:
        self._overestimated[board] = np.packbits(cells)

    def overestimated(self, board: int, size: int) -> NDArray[np.bool_]:
        """Per cell, whether h is above the true cost."""
        if board not in self._overestimated:
            return np.zeros(size, bool)
        return np.unpackbits(self._overestimated[board], count=size).view(bool)


def audit_problem(
    problem: Any, met: Sized, name: Callable[[int], str], check_cancel: CancelCheck, *, two_sided: bool = False
) -> Audit:
    """Its states are numbers, and `met` grows as they are met, so going through the numbers reaches them all."""
    moves: list[Sequence[tuple[int, float]]] = []
    moves_into, h = defaultdict[int, list[tuple[int, float]]](list), list[float]()
    while (state := len(moves)) < len(met):
        if len(met) > MOST_STATES_AUDITED:
            return Audit(checked=False)
        check_cancel()
        moves.append(problem.successors(state))
        for onward, cost in moves[state]:
            moves_into[onward].append((state, cost))
    states, result = range(len(moves)), Audit()
    for state in states:
        check_cancel()
        h.append(problem.heuristic(state))
    true = costs_from(filter(problem.is_goal, states), moves_into.__getitem__, check_cancel)
    for state in states:
        check_cancel()
        if h[state] > true.get(state, math.inf) + SLACK:
            result.too_high[state] = Overestimate(name(state), h[state], true[state])
            result.note(result.too_high[state])
        for onward, cost in moves[state]:
            if h[state] > cost + h[onward] + SLACK:
                result.too_steep[state, onward] = Inconsistency(name(state), name(onward), h[state], cost, h[onward])
                result.note(result.too_steep[state, onward])
    if two_sided:
        from_start = costs_from([problem.start], moves.__getitem__, check_cancel).items()
        result.backward_admissible = all(
            problem.heuristic_from_start(each) <= cost + SLACK for each, cost in from_start
        )
    return result
