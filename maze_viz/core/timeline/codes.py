"""A fact's event and reason as one byte, with what that kind of fact does to the frontier."""

import numpy as np
from numpy.typing import NDArray

from maze_viz.search.facts import Event

# The bits of a fact's effect on its node.
JOINS, LEAVES, EXPANDS, CUTS_OFF = 1, 2, 4, 8
_EFFECTS = {
    "added": JOINS,
    "reopened": JOINS,
    "revalued": JOINS,
    "expanded": EXPANDS,
    "cut off": CUTS_OFF,
    "pruned": CUTS_OFF,
}
SIDES = "forward", "backward"  # Of a bidirectional search, by number.
_ALWAYS_TAKEN = ("expanded", "skipped")
_TAKEN_FOR = {
    "cut off": ("depth limit",),
    "found": ("taken", "start", "not waiting", "best so far"),
    "pruned": ("not under the bound",),
}


class Codes(dict[tuple[Event, str], int]):
    """`codes[event, reason]` gives the byte, and makes one for a pair that is new."""

    def __init__(self) -> None:
        self.meanings: list[tuple[Event, str]] = []
        self.takes: set[int] = set()  # The search turns to this node next.
        self._effects = bytearray(256)
        self.side = np.full(256, -1, np.int8)  # 0 or 1 where a bidirectional search says forward or backward.

    def effects_of(self, codes: NDArray[np.uint8]) -> NDArray[np.uint8]:
        return np.frombuffer(codes.tobytes().translate(self._effects), np.uint8)

    def __missing__(self, meaning: tuple[Event, str]) -> int:
        (event, reason), code = meaning, len(self.meanings)
        taken = event in _ALWAYS_TAKEN or reason in _TAKEN_FOR.get(event, ())
        if taken:
            self.takes.add(code)
        leaves = event in ("replaced", "pruned", "forgotten") or (taken and reason != "not waiting")
        self._effects[code] = _EFFECTS.get(event, 0) | (LEAVES if leaves else 0)
        self.side[code] = SIDES.index(reason) if reason in SIDES else -1
        self.meanings.append(meaning)
        self[meaning] = code
        return code
