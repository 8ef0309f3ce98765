"""The export dialog, with a preview."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from maze_viz.animations.animation import Animation
from maze_viz.animations.row_column import scene_for
from maze_viz.app.background.recorder import recordings_folder
from maze_viz.app.controls import Controls
from maze_viz.app.dialogs.files import typed_path
from maze_viz.app.forms.fields import Choice, Text
from maze_viz.app.forms.form import Button, Form
from maze_viz.draw.canvas import SMALL
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.scene import OVERLAY_ALIASES, OVERLAYS, Display
from maze_viz.draw.theme import find_theme, themes
from maze_viz.errors import MazeError
from maze_viz.explain.trace import HEADINGS
from maze_viz.text import quoted

if TYPE_CHECKING:
    from maze_viz.export import Options

SIZES = {"1280x720": "720p", "1920x1080": "1080p", "1440x1080": "4:3", "1080x1080": "Square"}
CONTENTS = {"frames": "Frames", "bare": "Bare", "figure": "Figure", "quiz": "Quiz", "table": "Table"}
_MESSAGES = {
    "frames": "PNG and SVG hold the last step, or every step if the file is named like step-%03d.png.",
    "bare": "The board alone, or the tree if that is on, for a slide of your own. PNG and SVG have a clear ground.",
    "figure": "The board, or the tree if that is on, in greys for print. Steps 0:0 give the problem alone.",
    "quiz": "A page that asks for each next step. It works offline, and on a phone.",
    "table": "A row for each step, with the node taken, its children, the frontier and the expanded set.",
}
_HELD = {"bare": "frames"}
_ON_OFF = {"off": "Off", "on": "On"}


class ExportForm(Form):
    side_width = 460

    def __init__(
        self,
        animation: Animation,
        position: Callable[[], int],
        remembered: Mapping[str, str],
        export: Callable[[Path | str, "Options", dict[str, str]], None],
        shown: "Options",
    ) -> None:
        """The preview follows `position`, unless only the last step will be written.

        `export` gets the file or its ending, the options, and the choices to remember. `shown` are the window's.
        """
        from maze_viz.export import EXPORTERS

        self._exporters, self._shown = EXPORTERS, shown
        self.animation, self._position, self._export = animation, position, export
        choices = {
            "content": CONTENTS,
            "format": {ending: exporter.label for ending, exporter in EXPORTERS.items()},
            "size": SIZES,
            "theme": {name: name.capitalize().replace("-", " ") for name in themes()},
            "overlay": {name: name.capitalize() if len(name) > 1 else name for name in OVERLAYS},
            "narration": {"auto": "As suits the format", **_ON_OFF},
            "inspector": _ON_OFF,
            "tree": _ON_OFF,
            "repeat": {"loop": "A GIF loops", "once": "It plays once"},
        }
        remembered = {name: OVERLAY_ALIASES.get(value, value) for name, value in remembered.items()}
        self.chosen = {
            name: remembered[name] if remembered.get(name) in each else next(iter(each))
            for name, each in choices.items()
        }
        self.duration = Text("Duration", remembered.get("duration", ""), "Automatic, or seconds")
        self.step_seconds = Text("Seconds per step", remembered.get("step_seconds", ""), "Automatic, or such as 1.5")
        self.steps = Text("Steps", "", f"All, or such as 0:{max(1, self.animation.length)}")
        self.heading = Text("Title", "", "The algorithm's name, or - for none")
        self.file = Text("File", hint="A new name in recordings")
        fields = [
            Choice(
                name.capitalize(), each, partial(self.chosen.__getitem__, name), partial(self.chosen.__setitem__, name)
            )
            for name, each in choices.items()
        ]
        fields[0].set, self._format = self._choose_content, fields[1]
        super().__init__(
            "Export",
            [*fields, self.heading, self.duration, self.step_seconds, self.steps, self.file],
            [Button("Export", self._submit), Button("Cancel")],
            width=530,
        )
        self._choose_content(self.chosen["content"])
        self._preview: tuple[object, Surface] | None = None

    def options(self) -> "Options":
        from maze_viz.export import Options

        duration, step_seconds = _seconds("duration", self.duration), _seconds("time per step", self.step_seconds)
        if step_seconds is not None and duration is not None:
            raise MazeError("a duration and seconds per step both set the pace; clear one of them")
        if step_seconds is not None and not 0.001 <= step_seconds <= 10:
            raise MazeError(f"{step_seconds:g} seconds per step is not between 0.001 and 10")
        chosen = self.chosen
        return Options.taken_from(
            {
                **chosen,
                **{name: {"on": True, "off": False}.get(chosen[name]) for name in ("inspector", "narration", "tree")},
                **{content: chosen["content"] == content for content in ("figure", "quiz", "bare")},
                "steps": self.steps.text or None,
                "fps": 1 / step_seconds if step_seconds else None,
                "duration": duration,
                "row_column": self._shown.row_column,
                "motion": self._shown.motion,
                "once": chosen["format"] == ".gif" and chosen["repeat"] == "once",
                "title": None if not self.heading.text else "" if self.heading.text == "-" else self.heading.text,
                **({"inspector": None, "narration": None, "title": None} if chosen["content"] == "bare" else {}),
            }
        )

    def draw_side(self, controls: Controls, area: Rect) -> None:
        canvas = controls.canvas
        try:
            options = self.options()
        except MazeError as error:
            canvas.paragraph(str(error), SMALL, "bad", area)
            return
        first, last = options.steps
        last = self.animation.length if last is None else min(last, self.animation.length)
        if self.chosen["content"] == "table":
            canvas.paragraph("The table has: " + ", ".join(HEADINGS) + ".", SMALL, "muted", area)
            return
        one_still = (self.chosen["format"] in (".png", ".svg") or options.figure) and "%" not in self.file.text
        position = last if one_still else min(max(first or 0, self._position()), last)
        room = Rect(area.topleft, (area.width, area.height - canvas.px(34)))
        display = options.display(self._exporters[self.chosen["format"]].narrated, self.animation.panes)
        if self._preview is None or self._preview[0] != (options, display, position, room.size):
            try:
                frame = self._preview_of(options, display, position)
            except MazeError as error:
                canvas.paragraph(str(error), SMALL, "bad", area)
                return
            small = pygame.transform.smoothscale(frame, frame.get_rect().fit(room).size)
            self._preview = (options, display, position, room.size), small
        place = self._preview[1].get_rect(center=room.center)
        canvas.surface.fill(canvas.theme["muted"], place.inflate(2, 2))
        canvas.surface.blit(self._preview[1], place)
        label = f"Step {position:,}" + " at {} × {}".format(*options.size) * (not (options.figure or options.bare))
        canvas.text(label, SMALL, "muted", (place.centerx, place.bottom + canvas.px(16)), "centre")

    def _choose_content(self, content: str) -> None:
        formats = {
            ending: each.label for ending, each in self._exporters.items() if _HELD.get(content, content) in each.holds
        }
        self._format.options, self.message = formats, _MESSAGES[content]
        self.chosen |= {
            "content": content,
            "format": self.chosen["format"] if self.chosen["format"] in formats else next(iter(formats)),
        }

    def _preview_of(self, options: "Options", display: Display, position: int) -> Surface:
        from maze_viz.draw.figure import as_pixels
        from maze_viz.export.figure import pane_of

        scene = scene_for(self.animation, position, display)
        if options.figure:
            return as_pixels(pane_of(scene, position, options.tree))
        painter = FramePainter(options.size, find_theme(options.theme))
        frame = painter.draw(scene)
        return frame.subsurface(painter.layout.extent.clip(frame.get_rect())) if options.bare else frame

    def _submit(self) -> None:
        from maze_viz.export import exporter_for

        options, ending = self.options(), self.chosen["format"]
        path = typed_path(self.file.text, recordings_folder()) if self.file.text else None
        if path and path.suffix.lower() not in self._exporters:
            path = path.with_name(path.name + ending)
        exporter_for(path or Path(f"any{ending}"))
        if self.animation.finished and (options.steps[0] or 0) > self.animation.length:
            raise MazeError(f"the run has only {self.animation.length:,} steps; change the steps")
        typed = {"duration": self.duration.text, "step_seconds": self.step_seconds.text}
        self._export(path or ending, options, self.chosen | typed)


def _seconds(name: str, field: Text) -> float | None:
    try:
        return float(field.text.replace(",", ".").removesuffix("s")) if field.text else None
    except ValueError:
        raise MazeError(f"the {name} {quoted(field.text)} is not a number of seconds") from None
