"""A pygame_gui manager in our theme and at our scale."""

import time
import warnings

from pygame import Surface
from pygame_gui import UIManager

from maze_viz.render.canvas import BODY, Canvas
from maze_viz.render.fonts import font_path

_COLOURS = {
    "normal_bg": "control",
    "hovered_bg": "hover",
    "disabled_bg": "panel",
    "selected_bg": "accent",
    "active_bg": "accent",
    "dark_bg": "stage",
    "normal_text": "text",
    "hovered_text": "text",
    "selected_text": "on_accent",
    "active_text": "on_accent",
    "disabled_text": "muted",
    "text_cursor": "text",
    **dict.fromkeys(
        ("normal_border", "hovered_border", "disabled_border", "selected_border", "active_border"), "hover"
    ),
}


class Manager:
    def __init__(self, canvas: Canvas) -> None:
        self._made_for = self._look(canvas)
        colours = {name: f"#{bytes(canvas.theme[role]).hex()}" for name, role in _COLOURS.items()}
        font = {"name": "noto_sans", "size": canvas.px(BODY.size), "regular_path": str(font_path("regular"))}
        flat = {
            "shadow_width": "0",
            "border_width": "1",
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(canvas.px(6)),
        }
        theme = {
            "defaults": {"colours": colours},
            "text_entry_line": {"font": font, "misc": {**flat, "padding": f"{canvas.px(8)},2"}},
            "button": {"font": font},
            "selection_list": {"misc": {"list_item_height": str(canvas.px(26))}},
        }
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # It remarks on every font size that was not preloaded.
            self.ui = UIManager(canvas.surface.get_size(), theme, enable_live_theme_updates=False)
        self._updated = time.monotonic()

    def suits(self, canvas: Canvas) -> bool:
        return self._made_for == self._look(canvas)

    def draw(self, surface: Surface) -> None:
        now = time.monotonic()
        self.ui.update(min(0.1, now - self._updated))
        self._updated = now
        self.ui.draw_ui(surface)

    @staticmethod
    def _look(canvas: Canvas) -> tuple[object, ...]:
        return canvas.theme, canvas.scale, canvas.surface.get_size()
