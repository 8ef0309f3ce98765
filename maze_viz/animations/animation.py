"""What the stage can show. Each kind gives a scene for any step."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

from maze_viz.core.timeline.base import Timeline
from maze_viz.core.world import World
from maze_viz.draw.scene import Display, Pane, Scene
from maze_viz.errors import CancelCheck, never_cancel
from maze_viz.explain.titles import world_title
from maze_viz.text import joined
from maze_viz.worlds.kinds import kind_of

_SAMPLED = 40  # Steps.


class Animation(ABC):
    timelines: Sequence[Timeline] = ()
    names_cells = True  # Whether a pair of numbers in its words is a cell.
    _sampled: tuple[object, Sequence[str]] = None, ()

    @property
    def length(self) -> int:
        """The number of steps that can be shown so far."""
        unfinished = [max(0, each.length - 1) for each in self.timelines if not each.finished]
        return min(unfinished) if unfinished else max((each.length for each in self.timelines), default=0)

    @property
    def walk_length(self) -> int:
        """How many of the last steps play a route that has been found."""
        return 0

    @property
    def panes(self) -> int:
        return max(1, len(self.timelines))

    @property
    def closing_seconds(self) -> float:
        """For tracing and walking the route after the last step."""
        return 0

    def phases(self, position: int) -> int:
        """Into how many the step that leads to a position can be taken apart."""
        return 0

    @property
    def finished(self) -> bool:
        return all(each.finished for each in self.timelines)

    @property
    def playable(self) -> bool:
        """False for a still picture."""
        return bool(self.timelines)

    @property
    def is_for_reading(self) -> bool:
        """Whether each step is meant to be followed, however many there are, as on a small graph."""
        return False

    def pull(self, steps: float = math.inf, deadline: float = math.inf) -> None:
        for timeline in sorted(self.timelines, key=lambda each: each.length):
            timeline.pull(steps, deadline)

    def prepare(self, display: Display, check_cancel: CancelCheck = never_cancel) -> None:  # noqa: B027 (optional)
        """Do the slow work that scenes with this display depend on."""

    def proven(self, check_cancel: CancelCheck) -> "Animation":
        """This animation, or a copy that has the proof that its verdicts need. It may be slow."""
        return self

    @property
    @abstractmethod
    def name(self) -> str:
        """A few words for a file's name."""

    def scene(self, position: int, display: Display) -> Scene:
        longest = self._long_captions(display) if display.slide and not display.bare else ()
        scene = self._scene(position, display)
        scene.is_narrated, scene.long_captions, scene.is_bare = display.narration, longest, display.bare
        if display.title is not None:
            scene.title, scene.subtitle = (
                display.title and joined(display.title.replace(" · ", "\u00a0· "), scene.title),
                "",
            )
            scene.has_heading = bool(display.title)
        return scene

    def _long_captions(self, display: Display) -> Sequence[str]:
        """From the first steps and the last. They are looked for once, so that the layout holds still."""
        key = display.quiz, min(self.length, _SAMPLED) if display.narration else 0, self.finished
        if self._sampled[0] != key:
            twin, plain = self.fork(), Display(narration=display.narration, quiz=display.quiz, slide=True)
            is_short = display.narration and self.finished and self.length < 5000
            spread = range(0, self.length, 1 + self.length // _SAMPLED) if is_short else ()
            last = [self.length - self.walk_length] if self.finished else []
            scenes = (twin._scene(position, plain) for position in sorted({*range(key[1] + 1), *spread, *last}))
            captions = {f"{scene.caption}\n{scene.last_step}".strip() for scene in scenes}
            self._sampled = key, sorted(captions, key=lambda text: (len(text) + 60 * text.count("\n"), text))[-6:]
        return self._sampled[1]

    @abstractmethod
    def _scene(self, position: int, display: Display) -> Scene: ...

    @abstractmethod
    def fork(self) -> "Animation":
        """The same timelines with playheads of their own, for another thread."""


class Still(Animation):
    """A world that cannot be searched as it is, with the reason."""

    def __init__(self, world: World, caption: str = "") -> None:
        self.world, self.caption, self.names_cells = world, caption, world.has("grid")

    @property
    def name(self) -> str:
        return self.world.kind

    def _scene(self, position: int, display: Display) -> Scene:
        world = self.world
        legend = kind_of(world).view().legend(world)
        return Scene(f"Draw a {world.kind}", world_title(world), [still_pane(world)], legend, caption=self.caption)

    def fork(self) -> Animation:
        return self


def still_pane(world: World) -> Pane:
    view = kind_of(world).view()
    return Pane("", view.still(world), view.painter)
