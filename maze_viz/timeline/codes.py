"""A fact's event and reason as one byte, with what that kind of fact does to the frontier."""

import numpy as np

from maze_viz.search.facts import Event

_ALWAYS_TAKEN = ("expanded", "skipped")
_TAKEN_FOR = {"cut off": ("depth limit",), "found": ("taken", "start", "not waiting")}


class Codes(dict[tuple[Event, str], int]):
    """`codes[event, reason]` gives the byte, and makes one for a pair that is new. The arrays are indexed by it."""

    def __init__(self) -> None:
        self.meanings: list[tuple[Event, str]] = []
        self.takes: set[int] = set()  # The search turns to this node next.
        self.joins, self.leaves, self.expands, self.cuts_off = np.zeros((4, 256), bool)
        self.side = np.full(256, -1, np.int8)  # 0 or 1 where a bidirectional search says forward or backward.

    def __missing__(self, meaning: tuple[Event, str]) -> int:
        (event, reason), code = meaning, len(self.meanings)
        taken = event in _ALWAYS_TAKEN or reason in _TAKEN_FOR.get(event, ())
        if taken:
            self.takes.add(code)
        self.joins[code] = event in ("added", "reopened")
        self.leaves[code] = event == "replaced" or (taken and reason != "not waiting")
        self.expands[code] = event == "expanded"
        self.cuts_off[code] = event == "cut off"
        self.side[code] = {"forward": 0, "backward": 1}.get(reason, -1)
        self.meanings.append(meaning)
        self[meaning] = code
        return code
