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
_ICONS = "window.#close_button", *(f"file_dialog.#{name}_icon_button" for name in ("home", "parent"))


class Manager:
    def __init__(self, canvas: Canvas) -> None:
        self._made_for = self._look(canvas)

        def colours(**roles: str) -> dict[str, dict[str, str]]:
            return {"colours": {name: f"#{bytes(canvas.theme[role]).hex()}" for name, role in roles.items()}}

        size = str(canvas.px(BODY.size))  # It ignores a number that is not a string.
        font = {"name": "noto_sans", "size": size, "regular_path": str(font_path("regular"))}
        bold = {"bold": "1", "bold_path": str(font_path("bold"))}
        flat = {
            "shadow_width": "0",
            "border_width": "1",
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(canvas.px(6)),
        }
        theme = {
            "defaults": colours(**_COLOURS),
            "text_entry_line": {"font": font, "misc": {**flat, "padding": f"{canvas.px(8)},2"}},
            "button": {"font": font},
            "window": {"misc": {"title_bar_height": str(canvas.px(34))}},
            **{name: {"font": {"name": "fira_code_symbols", "size": size}} for name in _ICONS},
            "selection_list": {"misc": {"list_item_height": str(canvas.px(28))}},
            "file_dialog.#file_display_list.#file_list_item": colours(normal_bg="panel"),
            "file_dialog.#file_display_list.#directory_list_item": {"font": {**font, **bold}},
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
