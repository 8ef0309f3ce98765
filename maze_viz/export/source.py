"""An animation and the export options, as a stream of frames."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pygame import Rect

from maze_viz.animations.animation import Animation
from maze_viz.animations.row_column import scene_for
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.scene import Scene
from maze_viz.draw.theme import Colour, find_theme
from maze_viz.draw.vector import Drawing
from maze_viz.errors import MazeError
from maze_viz.export.options import Options
from maze_viz.export.pacing import (
    FASTEST_FPS,
    LONGEST_SECONDS,
    WALK_FPS,
    Shot,
    at_their_speed,
    closing,
    pace,
    thinned,
    with_moves,
)
from maze_viz.text import joined, printable

Pixels = NDArray[np.uint32]  # Rows of 0x00RRGGBB.
RGB = np.uint32(0xFFFFFF)  # The bits of a pixel that hold its colour.
Progress = Callable[[float], None]
SHORT_RUN, _ENDLESS_RUN = 30, 2000  # Steps.
_MOST_MEASURED = 300  # Frames of a bare tree, to find the box that holds them all.

# Steps computed past the last one exported. Step 0's frontier is recorded with step 1, and 'Leg 1 of 3' needs the end.
_LOOK_AHEAD = 20_000


def paced_for_reading(animation: Animation, options: Options, progress: Progress) -> Options:
    """A short run gets its narration, and a second a step to read it in. A longer one keeps the options.

    A search that goes round and round a small graph is cut short, since its first steps show all that there is.
    """
    _compute(animation, (_ENDLESS_RUN if animation.is_for_reading else SHORT_RUN) + 1, progress)
    if animation.is_for_reading and animation.length > _ENDLESS_RUN:
        return replace(options, fps=1, narration=animation.panes <= 2, steps=(0, SHORT_RUN))
    is_short = animation.length - animation.walk_length <= SHORT_RUN
    return replace(options, fps=1, narration=animation.panes <= 2) if is_short else options


def _compute(animation: Animation, steps: float, progress: Progress) -> None:
    while not animation.finished and animation.length < steps:
        progress(0)
        animation.pull(steps, time.monotonic() + 0.02)


class FrameSource:
    def __init__(self, animation: Animation, options: Options, narrated: bool, progress: Progress) -> None:
        self.animation, self.options = animation.fork(), options
        self.display, self.theme = options.display(narrated, animation.panes), find_theme(options.theme)
        self.warnings: list[str] = []
        self.frames_written = 0
        self.seconds = 0.0
        self.progress = progress

        first, last = options.steps
        _compute(animation, math.inf if last is None else last + _LOOK_AHEAD, progress)
        animation.prepare(self.display, lambda: progress(0))
        if (first or 0) > animation.length:
            raise MazeError(f"the run has {animation.length:,} steps, so it has no step {first}")
        if last is not None and last > animation.length:
            self.warnings.append(f"the run ends at step {animation.length:,}")
        end = animation.length - (animation.walk_length if options.bare else 0)  # A bare tree has no board to play on.
        self.positions = range(min(first or 0, end), 1 + (end if last is None else min(last, end)))
        if options.inspector and self.animation.scene(self.positions[0], self.display).inspection is None:
            self.warnings.append("the inspector is left out, since it has no room for a race of more than two")

    def shots(self, frame: float, *, eases: bool = False) -> list[Shot]:
        """The frames of an animation. Those of any motion last `frame` milliseconds."""
        options, last = self.options, self.positions[-1]
        if (options.fps or 0) > FASTEST_FPS:
            self.warnings.append(f"steps are grouped, to keep to {FASTEST_FPS} frames a second")
        seconds = self.animation.closing_seconds if options.motion and last == self.animation.length else 0
        ending = closing(last, seconds, min(seconds, (options.duration or math.inf) / 4), frame)
        duration = options.duration and options.duration - len(ending) * frame / 1000
        search_ends = self.animation.length - self.animation.walk_length
        if duration is None and self.positions[0] <= search_ends < last:
            # However fast the search goes, its route is played at a speed that can be followed.
            shots = at_their_speed(pace(range(self.positions[0], search_ends + 1), options.fps, None))
            walk = range(search_ends + 1, last + 1)
            walked = pace(walk, min(options.fps or math.inf, max(WALK_FPS, len(walk) / LONGEST_SECONDS)), None)
        else:
            shots, walked = at_their_speed(pace(self.positions, options.fps, duration)), []
        if ending:
            shots, walked = shots[:-1], [*ending, shots[-1]]
        shots = (with_moves(shots, frame) if eases and options.motion else shots) + walked
        self.seconds = round(sum(shot.milliseconds for shot in shots) / 1000, 2)
        return shots

    def pages(self, most: int, noun: str) -> list[int]:
        """One position a step, as far as the format can bear."""
        if len(self.positions) > most:
            steps = f"{self.positions[0]:,} to {self.positions[-1]:,}"
            self.warnings.append(
                f"steps {steps} are thinned to {most:,} {noun}; choose fewer with --steps to keep each"
            )
        return thinned(self.positions, most)

    def frame(self, position: int) -> tuple[Scene, Pixels]:
        scene = scene_for(self.animation, position, self.display)
        return scene, self.pixels(scene)

    def frames(self, shots: Sequence[int | Shot]) -> Iterator[tuple[Scene, Pixels]]:
        return ((scene, self.pixels(scene)) for scene in self.scenes(shots))

    def scenes(self, shots: Sequence[int | Shot]) -> Iterator[Scene]:
        """A position alone stands for a still. An animation has no words but those that it draws."""
        for index, shot in enumerate(shots):
            self.progress(index / len(shots))
            position, _, moment = shot if isinstance(shot, Shot) else Shot(shot, 0)
            silent = isinstance(shot, Shot) and not self.display.narration
            yield scene_for(self.animation, position, replace(self.display, moment=moment, silent=silent))
            self.frames_written += 1
        self.progress(1)

    @cached_property
    def painter(self) -> FramePainter:
        return FramePainter(self.options.size, self.theme)

    @cached_property
    def crop(self) -> Rect:
        """The part of each frame that is kept: all of it, or what a bare picture covers at any step."""
        whole = Rect((0, 0), self.options.size)
        if not self.options.bare:
            return whole
        extents, has_tree = [], self.animation.scene(0, self.display).panes[0].tree
        if has_tree and len(self.positions) > _MOST_MEASURED:
            return whole
        for position in self.positions if has_tree else thinned(self.positions, 2):
            self.painter.draw(self.animation.scene(position, self.display))
            extents.append(self.painter.layout.extent)
        return extents[0].unionall(extents).clip(whole)

    @property
    def size(self) -> tuple[int, int]:
        return self.crop.size

    def pixels(self, scene: Scene, ground: Colour | None = None) -> Pixels:
        pixels: Pixels = self.raw_pixels(scene, ground) & RGB
        return pixels

    def raw_pixels(self, scene: Scene, ground: Colour | None = None) -> Pixels:
        """The painter's own, whose highest byte means nothing. It cannot draw again until they are let go."""
        crop = self.crop
        surface = self.painter.draw(scene, ground)
        # The view has no name here: a library that is imported while drawing may keep this call's variables alive.
        return np.asarray(surface.get_view("2")).T[crop.top : crop.bottom, crop.left : crop.right]

    def drawing(self, scene: Scene) -> Drawing:
        crop = self.crop
        return replace(self.painter.as_drawing(scene), bounds=crop)

    def keep_only(self, position: int) -> None:
        """For a single still, which need leave no room for the other steps."""
        self.positions = range(position, position + 1)


def title_of(scene: Scene) -> str:
    """For a file's own title."""
    rivals = " vs ".join(pane.title for pane in scene.panes) if len(scene.panes) > 1 else ""
    return printable(joined(rivals, scene.title, scene.subtitle))


def to_image(pixels: Pixels) -> Image.Image:
    return Image.frombytes("RGB", pixels.shape[::-1], pixels.astype("<u4").tobytes(), "raw", "BGRX")


def bounds(changed: NDArray[Any]) -> tuple[slice, slice]:
    """The rows and columns that hold every true pixel; one pixel if there is none."""
    rows = np.flatnonzero(changed.any(axis=1))
    if not len(rows):
        return slice(0, 1), slice(0, 1)
    columns = np.flatnonzero(changed[rows[0] : rows[-1] + 1].any(axis=0))
    return slice(int(rows[0]), int(rows[-1]) + 1), slice(int(columns[0]), int(columns[-1]) + 1)
