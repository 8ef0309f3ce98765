"""Which steps become frames, and for how long each is shown."""

import itertools
from typing import NamedTuple

DEFAULT_FPS = 10
WALK_FPS = 2
FASTEST_FPS = 50  # GIF viewers slow down any delay under 20 ms.
LONGEST_SECONDS = 20
HOLD_SECONDS = 2.0


class Shot(NamedTuple):
    position: int
    milliseconds: int


def thinned(positions: range, most: int) -> list[int]:
    """Evenly spread, with the first and the last."""
    if len(positions) <= most:
        return list(positions)
    if most < 2:
        return [positions[-1]]
    return [positions[round(index * (len(positions) - 1) / (most - 1))] for index in range(most)]


def pace(positions: range, fps: float | None, duration: float | None) -> list[Shot]:
    """Every delay is a multiple of 10 ms, and the last frame holds. A duration includes that hold."""
    moves = len(positions) - 1
    hold = HOLD_SECONDS
    if duration is not None:
        hold = min(HOLD_SECONDS, duration / 5) if moves else duration
        seconds = duration - hold
    else:
        seconds = moves / fps if fps else min(moves / DEFAULT_FPS, LONGEST_SECONDS)
    shown = thinned(positions, 1 + int(seconds * min(fps or FASTEST_FPS, FASTEST_FPS) + 1e-6))
    # Round the running time, not each delay, so that the whole keeps its length.
    ends = [10 * int(100 * seconds * index / max(1, len(shown) - 1) + 0.5) for index in range(len(shown))]
    delays = [after - before for before, after in itertools.pairwise(ends)]
    last = max(20, 10 * round(100 * (seconds + hold)) - ends[-1])
    return [Shot(position, delay) for position, delay in zip(shown, [*delays, last], strict=True)]
