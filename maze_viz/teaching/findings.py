"""What an audit of a heuristic finds."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

SLACK = 1e-7  # Sums along a long route gather more error than one comparison in a search.


@dataclass(frozen=True)
class Overestimate:
    state: str
    h: float
    true: float
    leg: int | None = None  # On a route of several, since each has an h of its own.

    @property
    def excess(self) -> float:
        return self.h - self.true


@dataclass(frozen=True)
class Inconsistency:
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

    checked: bool = True  # False if there were too many states.
    worst: Overestimate | None = None
    worst_move: Inconsistency | None = None
    backward_admissible: bool = True
    # Per layer, pairs of cells. A leg's may be millions, so they are found again for the cells in view.
    bad_moves: dict[int, list[tuple[int, int]]] = field(default_factory=dict)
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
