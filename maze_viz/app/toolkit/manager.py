"""A pygame_gui manager in our theme and at our scale."""

import time
import warnings

from pygame import Surface
from pygame_gui import UIManager

from maze_viz.draw.canvas import BODY, Canvas
from maze_viz.draw.scripts import font_path

_COLOURS = {
    "dark_bg": "stage",
    "selected_bg": "accent",
    "normal_text": "text",
    "selected_text": "on_accent",
    "text_cursor": "text",
    "normal_border": "hover",
}


class Manager:
    def __init__(self, canvas: Canvas, face: str) -> None:
        self._made_for = self._appearance(canvas), face
        colours = {name: f"#{bytes(canvas.theme[role]).hex()}" for name, role in _COLOURS.items()}
        size = str(canvas.px(BODY.size))  # It ignores a number that is not a string.
        font = {"name": face, "size": size, "regular_path": str(font_path(face))}
        flat = {
            "shadow_width": "0",
            "border_width": "1",
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(canvas.px(6)),
        }
        theme = {
            "defaults": {"colours": colours},
            "text_entry_line": {"font": font, "misc": {**flat, "padding": f"{canvas.px(8)},2"}},
            "text_entry_box": {"font": font, "misc": {**flat, "padding": f"{canvas.px(8)},{canvas.px(6)}"}},
        }
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # It warns about every font size that was not preloaded.
            self.ui = UIManager(canvas.surface.get_size(), theme, enable_live_theme_updates=False)
        self._updated = time.monotonic()

    def matches(self, canvas: Canvas, face: str) -> bool:
        return self._made_for == (self._appearance(canvas), face)

    def draw(self, surface: Surface) -> None:
        now = time.monotonic()
        self.ui.update(min(0.1, now - self._updated))
        self._updated = now
        self.ui.draw_ui(surface)

    @staticmethod
    def _appearance(canvas: Canvas) -> tuple[object, ...]:
        return canvas.theme, canvas.scale, canvas.surface.get_size()
