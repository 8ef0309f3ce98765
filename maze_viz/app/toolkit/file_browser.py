"""pygame_gui's file dialog, without its delete button or hidden files, and at the window's scale."""

import os
from collections.abc import Callable
from pathlib import Path

import pygame
import pygame_gui
from pygame import Rect
from pygame.event import Event
from pygame_gui.windows import UIFileDialog

from maze_viz.app.dialogs.dialog import Dialog
from maze_viz.app.toolkit.manager import Manager
from maze_viz.app.ui.controls import Controls


class _Window(UIFileDialog):
    def update_current_file_list(self, should_try_again: bool = True) -> None:
        super().update_current_file_list(should_try_again)
        self.current_file_list = [item for item in self.current_file_list or () if not item[0].startswith(".")]

    def lay_out(self, px: Callable[[float], int]) -> None:
        """Its own layout is in fixed pixels. A negative place counts from the far edge, and OK's from Cancel."""
        self.delete_button.hide()
        self.refresh_button.hide()
        width, height = self.get_container().get_size()
        gap, row, wide = px(10), px(32), px(110)
        for element, place, size in (
            (self.home_button, (gap, gap), (row, row)),
            (self.parent_directory_button, (2 * gap + row, gap), (row, row)),
            (self.file_path_text_line, (3 * gap + 2 * row, gap), (width - 4 * gap - 2 * row, row)),
            (self.file_selection_list, (gap, 2 * gap + row), (width - 2 * gap, height - 4 * gap - 2 * row)),
            (self.cancel_button, (-gap - wide, -gap - row), (wide, row)),
            (self.ok_button, (-gap - wide, -gap - row), (wide, row)),
        ):
            element.set_dimensions(size)
            element.set_relative_position(place)


class FileBrowser(Dialog):
    """A path can be typed at once, and Enter takes it."""

    def __init__(self, title: str, folder: Path, chosen: Callable[[Path], None], saving: bool) -> None:
        self.title, self._folder, self._chosen, self._saving = title, folder, chosen, saving
        self._manager: Manager | None = None
        self._window: _Window | None = None

    def handle(self, event: Event) -> bool:
        if super().handle(event) or self._manager is None or self._window is None:
            return True
        if event.type == pygame_gui.UI_BUTTON_PRESSED and event.ui_element is self._window.ok_button:
            self.press("Enter")
        elif event.type == pygame_gui.UI_WINDOW_CLOSE and event.ui_element is self._window:
            self.close()
        elif event.type != pygame_gui.UI_TEXT_ENTRY_CHANGED:  # It would look for a bare name in the working folder.
            self._manager.ui.process_events(event)
        return True

    def press(self, key: str) -> bool:
        if key != "Enter" or self._window is None:
            return False
        text = os.path.expanduser(self._window.file_path_text_line.get_text())  # noqa: PTH111
        typed = Path(self._window.current_directory_path) / text
        if os.path.isdir(typed):  # noqa: PTH112 (unlike pathlib's, these two never raise, whatever is typed)
            self._folder, self._manager = typed, None
        else:
            self.close()
            self._chosen(typed)
        return True

    def close(self) -> None:
        super().close()
        pygame.key.set_repeat()

    def draw(self, controls: Controls) -> None:
        canvas = controls.canvas
        controls.add("outside", canvas.surface.get_rect())
        if self._manager is None or self._window is None or not self._manager.suits(canvas):
            self._manager = Manager(canvas)
            rect = Rect(0, 0, canvas.px(760), canvas.px(540))
            rect.center = canvas.surface.get_rect().center
            self._window = _Window(
                rect,
                self._manager.ui,
                self.title,
                initial_file_path=str(self._folder),
                allow_existing_files_only=not self._saving,
            )
            self._window.lay_out(canvas.px)
            line = self._window.file_path_text_line
            self._manager.ui.set_focus_set(line)
            line.select_range = [0, len(line.get_text())]
        self._window.ok_button.enable()
        self._manager.ui.mouse_pos_scale_factor = [controls.density] * 2
        self._manager.draw(canvas.surface)
        self._manager.ui.mouse_pos_scale_factor = [1.0, 1.0]  # Events come to it in pixels already.
