"""Playing an animation: position, speed and phase."""

import math
import time

from maze_viz.animations.animation import Animation
from maze_viz.app.jobs import Job, Jobs, Wait
from maze_viz.app.state import Phase
from maze_viz.draw.motion import SLOW, STEP_SECONDS, Moment, step_seconds
from maze_viz.text import counted

FRAME_RATE = 60
# In steps per frame.
SPEEDS = {
    "1 / 2 s": 1 / 120,
    "1 / s": 1 / 60,
    "2 / s": 1 / 30,
    "3 / s": 1 / 20,
    "5 / s": 1 / 12,
    "10 / s": 1 / 6,
    "15 / s": 1 / 4,
    "30 / s": 1 / 2,
    "1 / frame": 1,
    "2 / frame": 2,
    "5 / frame": 5,
    "20 / frame": 20,
    "100 / frame": 100,
    "1000 / frame": 1000,
    "fastest": math.inf,
}
# Until the user sets a speed, a run plays at the first of these that makes it last long enough to follow.
_AUTOMATIC_SPEEDS = ("1 / frame", "30 / s", "15 / s", "10 / s", "5 / s", "3 / s", "2 / s", "1 / s")
_LEAST_SECONDS = 3
_LONGEST_WALK = 20  # Seconds.
# Seconds per frame for computing steps: ahead of the playhead, to catch up with it, and to reach the end.
BUDGET_AHEAD, BUDGET_BEHIND, BUDGET_ON_LOAD = 0.002, 0.008, 0.03
LOOK_AHEAD = 300_000  # Steps computed beyond the playhead, so that the scrubber knows most runs' length.


def _automatic_speed(animation: Animation) -> str:
    if animation.is_for_reading:
        return "1 / s"
    if not (animation.playable and animation.finished):  # Its length is not known.
        return _AUTOMATIC_SPEEDS[0]
    slow_enough = (name for name in _AUTOMATIC_SPEEDS if animation.length >= SPEEDS[name] * FRAME_RATE * _LEAST_SECONDS)
    return next(slow_enough, _AUTOMATIC_SPEEDS[-1])


class Player:
    def __init__(self, animation: Animation, jobs: Jobs) -> None:
        self.animation = animation
        self.phase = Phase.EDITING
        self._chosen_speed: str | None = None
        self._jobs = jobs
        self._target: float = 0  # The position asked for. It may lie beyond the steps computed so far.
        self._job: Job | None = None
        self._slow = False
        self.wait: Wait | None = None  # For a position that was asked for and is not yet computed.
        self._resume = Phase.PLAYING
        self.has_motion = True
        self.step_phase: int | None = None  # While a step is taken apart.
        # Seconds since the last step began to move, and since the closing walk began. None once it has ended.
        self._moved: float | None = None
        self._closing: float | None = None

    @property
    def speed(self) -> str:
        """The one in use, as a key of `SPEEDS`."""
        return self._chosen_speed or _automatic_speed(self.animation)

    @speed.setter
    def speed(self, name: str) -> None:
        self._chosen_speed = name

    @property
    def position(self) -> int:
        return int(min(self._target, self.animation.length))

    @property
    def moving(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.GENERATING)

    @property
    def at_end(self) -> bool:
        return self.animation.finished and self._target >= self.animation.length

    @property
    def moment(self) -> Moment:
        lasts = step_seconds(self._steps_a_second) if self.moving else STEP_SECONDS
        progress = 1 if self._moved is None else min(1, self._moved / lasts)
        return Moment(progress, self._closing, self.step_phase, not self.moving or self._steps_a_second <= SLOW)

    @property
    def is_partway(self) -> bool:
        return self.step_phase is not None and self.step_phase < self.animation.phases(self.position) - 1

    @property
    def is_closing(self) -> bool:
        return self._closing is not None

    @property
    def is_busy(self) -> bool:
        """Playing, or still computing the steps ahead."""
        return (
            self.moving
            or self._moved is not None
            or self.is_closing
            or not (self.animation.finished or self.animation.length > self._target + LOOK_AHEAD)
        )

    def load(self, animation: Animation, phase: Phase, *, slow: bool) -> None:
        """A `slow` animation has steps that can outlast a frame, so a job computes them."""
        if self._job:
            self._job.cancel()
        self.animation, self._job, self._slow = animation, None, slow
        self._come_to_rest()
        self._resume = Phase.GENERATING if phase is Phase.GENERATING else Phase.PLAYING
        self.phase = phase
        self._target = math.inf if self.phase is Phase.FINISHED else 0
        self._compute_steps(self._target, BUDGET_ON_LOAD)

    def toggle(self) -> None:
        if self.moving:
            self.seek(self.position)
            return
        self._come_to_rest()
        self._target = 0 if self.at_end or self.phase is Phase.FINISHED else self.position
        self.phase = self._resume

    def seek(self, position: float) -> None:
        self._come_to_rest()
        self._target = max(0, position)
        self._compute_steps(self._target, BUDGET_BEHIND)
        self.phase = Phase.FINISHED if position == math.inf or self.at_end else Phase.PAUSED

    def step(self, steps: int) -> None:
        """A step that has been taken apart is first finished."""
        before = self.position
        self.seek(before + (0 if self.is_partway and steps > 0 else steps))
        if self.position == before + 1:
            self._set_moving()

    def step_by_phase(self, phases: int) -> None:
        """`phases` is 1 or -1."""
        last = max(0, self.animation.phases(self.position) - 1)
        phase = (last if self.step_phase is None else self.step_phase) + phases
        if not 0 <= phase <= last and (self.position == 0 if phases < 0 else self.at_end):
            return
        self.seek(self.position + (0 if 0 <= phase <= last else phases))
        if count := self.animation.phases(self.position):
            self.step_phase = phase if 0 <= phase <= last else 0 if phases > 0 else count - 1

    def change_speed(self, notches: int) -> None:
        names = list(SPEEDS)
        self.speed = names[max(0, min(len(names) - 1, names.index(self.speed) + notches))]

    def advance(self, seconds: float) -> None:
        """Call once a frame."""
        before, was_at_end = self.position, self.at_end
        self._moved = None if self._moved is None or self._moved > STEP_SECONDS else self._moved + seconds
        if self._closing is not None:
            self._closing = self._closing + seconds if self._closing < self.animation.closing_seconds else None
        if self.moving:
            rate, length, walk = SPEEDS[self.speed], self.animation.length, self.animation.walk_length
            is_walking = walk and self._target >= length - walk
            if is_walking:  # However fast the search went, its route is played at a speed that can be followed.
                rate = min(rate, max(SPEEDS["2 / s"], walk / (_LONGEST_WALK * FRAME_RATE)))
            self._target = min(self._target, length + 1) + (rate if rate >= 1 else rate * FRAME_RATE * seconds)
            if walk and not is_walking:
                self._target = min(self._target, length - walk)
        behind = self._target > self.animation.length
        budget = BUDGET_ON_LOAD if self._target == math.inf and not self.moving else BUDGET_BEHIND
        self._compute_steps(self._target + LOOK_AHEAD, budget if behind else BUDGET_AHEAD)
        if self.moving and (self.position != before or (self.at_end and not was_at_end)):
            self._set_moving()
        if self.moving and self.at_end:
            self.phase = Phase.FINISHED
        self._update_wait()

    def _update_wait(self) -> None:
        if self.moving or self.animation.finished or self._target <= self.animation.length:
            self.wait = None
        else:
            self.wait = self.wait or Wait("Working out the steps", lambda: self.seek(self.position), is_implied=True)
            self.wait.detail = f"{counted(self.animation.length, 'step')} so far"

    @property
    def _steps_a_second(self) -> float:
        return SPEEDS[self.speed] * FRAME_RATE

    def _set_moving(self) -> None:
        """For the step that has just been reached."""
        if self.has_motion:
            self._moved = 0 if not self.moving or self._steps_a_second <= SLOW else None
            self._closing = 0 if self.at_end and self.animation.closing_seconds else None

    def _come_to_rest(self) -> None:
        self._moved = self._closing = self.step_phase = self.wait = None

    def _compute_steps(self, steps: float, budget: float) -> None:
        animation = self.animation
        if animation.finished or animation.length > steps:
            return
        if not self._slow:
            animation.pull(steps, time.monotonic() + budget)
        elif self._job not in self._jobs.running:
            self._job = self._jobs.start(lambda job: self._compute_in_job(job, animation))

    def _compute_in_job(self, job: Job, animation: Animation) -> None:
        while not animation.finished and animation.length <= self._target + 2 * LOOK_AHEAD:
            job.check_cancel()
            animation.pull(animation.length + 200, time.monotonic())
