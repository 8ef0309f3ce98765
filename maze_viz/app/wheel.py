"""The mouse wheel, and the many small events that a trackpad sends in its place."""

import math
import time

from pygame.event import Event

BURST_SECONDS = 0.5  # Events closer together than this belong to one movement.


def amount_of(event: Event) -> float:
    """In notches. A trackpad rounds each small event up to a whole one in `y`."""
    return float(getattr(event, "precise_y", event.y))


class Wheel:
    """Adds small amounts up to whole notches."""

    def __init__(self) -> None:
        self.is_new_burst = True
        self._rest, self._last = 0.0, -math.inf

    def notches(self, amount: float) -> int:
        now = time.monotonic()
        self.is_new_burst, self._last = now - self._last > BURST_SECONDS, now
        self._rest = amount + (0 if self.is_new_burst else self._rest)
        whole = int(round(self._rest, 6))
        self._rest -= whole
        return whole
