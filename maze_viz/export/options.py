"""The one table of export options, which the flags, the API and the dialog all read."""

from dataclasses import dataclass, fields
from typing import Any

from maze_viz.core.settings import option
from maze_viz.draw.scene import OVERLAY_ALIASES, OVERLAYS, Display
from maze_viz.draw.theme import find_theme
from maze_viz.errors import MazeError
from maze_viz.text import choose, pair, printable, step_range

SMALLEST, LARGEST = (320, 180), (4096, 4096)
LONGEST_DURATION, LONGEST_TITLE = 600, 120


@dataclass(frozen=True)
class Options:
    """The size and the steps may be given as text. A narration of None leaves it to the format."""

    size: tuple[int, int] = option((1280, 720), "Of a frame, in pixels. Default 1280x720", metavar="WxH")
    theme: str = option("dark", "dark, light or high-contrast", metavar="NAME")
    steps: tuple[int | None, int | None] = option((None, None), "Only these steps", metavar="FROM:TO")
    fps: float | None = option(None, "Steps a second. Default 10, or faster to fit 20 s")
    duration: float | None = option(None, "Stretch or group steps to fit", metavar="SECONDS")
    overlay: str = option("none", names=OVERLAYS)
    inspector: bool = option(False, "Show the inspector beside the board")
    narration: bool | None = option(None, "Default: on for PNG, PDF, SVG and --inspector")
    row_column: bool = option(False, "Spell cells as (row, column), not (x, y)")
    tree: bool = option(False, "Show the search tree beside or below the board")
    title: str | None = option(None, "The heading; empty for none", metavar="TEXT")
    bare: bool = option(False, "The board, or the tree, alone and cropped; clear in PNG and SVG")
    once: bool = option(False, "A GIF that stops on its last frame")
    motion: bool = option(True, "Walk the route at the end, and ease slow steps in MP4. Default on")
    figure: bool = option(False, "The board, or the tree, alone and in greys, for print")
    quiz: bool = option(False, "In HTML, ask for each next step")

    @classmethod
    def taken_from(cls, given: dict[str, Any]) -> "Options":
        """Those among some keyword arguments, which lose them. None is the default."""
        values = {each.name: given.pop(each.name, None) for each in fields(cls)}
        return cls(**{name: value for name, value in values.items() if value is not None})

    def __post_init__(self) -> None:
        object.__setattr__(self, "size", pair("size", self.size))
        object.__setattr__(self, "steps", step_range(self.steps))
        object.__setattr__(self, "theme", find_theme(self.theme).name)
        object.__setattr__(self, "overlay", choose("overlay", self.overlay, OVERLAYS, OVERLAY_ALIASES))
        if not all(low <= side <= high for low, side, high in zip(SMALLEST, self.size, LARGEST, strict=True)):
            raise MazeError("a frame of {}x{} is not between {}x{} and {}x{}".format(*self.size, *SMALLEST, *LARGEST))
        if self.fps is not None and not 0.1 <= self.fps <= 1000:
            raise MazeError(f"{self.fps:g} frames a second is not between 0.1 and 1000")
        if self.duration is not None and not 0.1 <= self.duration <= LONGEST_DURATION:
            raise MazeError(f"a duration of {self.duration:g} s is not between 0.1 and {LONGEST_DURATION}")
        if self.title is not None:
            object.__setattr__(self, "title", " ".join(printable(str(self.title)).split()))
            if len(self.title) > LONGEST_TITLE:
                raise MazeError(f"a title has at most {LONGEST_TITLE} characters, and this has {len(self.title):,}")
        for name in ("figure", "inspector", "narration", "title", "quiz") if self.bare else ():
            if getattr(self, name):
                raise MazeError(f"--bare gives the picture alone and in colour, so it takes no --{name}")
        first, last = self.steps
        if min(first or 0, last or 0) < 0 or (last is not None and (first or 0) > last):
            raise MazeError(f"the steps {first or 0}:{'' if last is None else last} do not run forward from 0 or later")

    def display(self, narrated: bool, panes: int = 1) -> Display:
        """`narrated` is the format's habit. The sentences of a large race would leave its boards no room."""
        by_default = (narrated or self.inspector) and panes <= 2 and not self.bare
        narration = by_default if self.narration is None else self.narration
        shown = {name: getattr(self, name) for name in ("row_column", "tree", "quiz", "bare", "title")}
        return Display(self.overlay, self.inspector, narration, slide=True, **shown)
