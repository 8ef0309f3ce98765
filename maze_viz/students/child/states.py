"""States as the student sees them, and as the parent numbers them."""

import operator
import re
from typing import Any


class Cells:
    """A maze's states are (x, y)."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.width: int = request["width"]
        self.height = len(request["costs"]) // self.width
        self.can_stand = request["costs"]

    def state(self, index: int) -> Any:
        return index % self.width, index // self.width

    def name(self, value: Any) -> str:
        return str(as_cell(value))

    def index(self, value: Any) -> int:
        x, y = as_cell(value)
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise ValueError(f"{value} is outside the maze")
        return y * self.width + x


class Nodes:
    """A graph's states are its nodes' names. If those all look like '(3, 4)', they are such pairs."""

    def __init__(self, request: dict[str, Any]) -> None:
        self._names: list[str] = request["names"]
        pairs = [re.fullmatch(r"\((0|-?[1-9][0-9]*), (0|-?[1-9][0-9]*)\)", name) for name in self._names]
        self._are_pairs = all(pairs)
        states: list[Any] = [(int(pair[1]), int(pair[2])) for pair in pairs if pair] if self._are_pairs else self._names
        self._indices = {state: index for index, state in enumerate(states)}
        self.state, self.can_stand = states.__getitem__, [True] * len(states)

    def name(self, value: Any) -> str:
        return str(as_cell(value)) if self._are_pairs else self._names[self.index(value)]

    def index(self, value: Any) -> int:
        state = as_cell(value) if self._are_pairs else value if isinstance(value, str) else None
        if state not in self._indices:
            raise ValueError(f"{value!r:.60} is no node of this graph")
        return self._indices[state]


def states_of(request: dict[str, Any]) -> Cells | Nodes:
    return Nodes(request) if "names" in request else Cells(request)


def as_cell(value: Any) -> tuple[int, int]:
    try:
        x, y = value
        return operator.index(x), operator.index(y)
    except (TypeError, ValueError):
        raise TypeError(f"{value!r:.60} is not an (x, y) cell") from None
