"""Which steps become frames, and for how long each is shown."""

import itertools
from typing import NamedTuple

from maze_viz.draw.motion import SLOW, Moment, step_seconds

DEFAULT_FPS = 10
WALK_FPS = 2
FASTEST_FPS = 50  # GIF viewers slow down any delay under 20 ms.
LONGEST_SECONDS = 20
HOLD_SECONDS = 2.0


class Shot(NamedTuple):
    position: int
    milliseconds: float
    moment: Moment = Moment()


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


def at_their_speed(shots: list[Shot]) -> list[Shot]:
    """A step that is soon gone shows no path to its node, which would only flicker."""
    moving = shots[:-1]
    seconds, steps = sum(shot.milliseconds for shot in moving) / 1000, shots[-1].position - shots[0].position
    is_slow = steps <= SLOW * (seconds + 0.01)
    return [shot._replace(moment=Moment(is_slow=is_slow)) for shot in moving] + shots[-1:]


def with_moves(shots: list[Shot], frame: float) -> list[Shot]:
    """Each slow step begins with frames, of so many milliseconds, in which it happens."""
    eased = shots[:1]
    for before, shot in itertools.pairwise(shots):
        count = int(1000 * step_seconds(1000 / shot.milliseconds) / frame) if before.moment.is_slow else 0
        eased += [
            Shot(shot.position, frame, shot.moment._replace(progress=(index + 1) / (count + 1)))
            for index in range(count)
        ]
        eased.append(shot._replace(milliseconds=shot.milliseconds - count * frame))
    return eased


def closing(position: int, seconds: float, lasting: float, frame: float) -> list[Shot]:
    """Frames for a closing walk of some seconds, played in the time `lasting`."""
    count = int(1000 * lasting / frame)
    return [Shot(position, frame, Moment(closing=seconds * index / count)) for index in range(count)]
