"""pygame_gui's file dialog, without its delete button."""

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


class FileBrowser(Dialog):
    """A path can be typed at once, and Enter takes it."""

    def __init__(self, title: str, folder: Path, chosen: Callable[[Path], None], saving: bool) -> None:
        self.title, self._folder, self._chosen, self._saving = title, folder, chosen, saving
        self._manager: Manager | None = None
        self._window: UIFileDialog | None = None

    def handle(self, event: Event) -> bool:
        if super().handle(event) or self._manager is None:
            return True
        if event.type == pygame_gui.UI_FILE_DIALOG_PATH_PICKED:
            self._pick(Path(event.text))
        elif event.type == pygame_gui.UI_WINDOW_CLOSE and event.ui_element is self._window:
            self.close()
        else:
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
            self._pick(typed)
        return True

    def close(self) -> None:
        super().close()
        pygame.key.set_repeat()

    def draw(self, controls: Controls) -> None:
        canvas = controls.canvas
        controls.add("outside", canvas.surface.get_rect())
        if self._manager is None or not self._manager.suits(canvas):
            self._manager = Manager(canvas)
            rect = Rect(0, 0, canvas.px(760), canvas.px(540))
            rect.center = canvas.surface.get_rect().center
            self._window = UIFileDialog(
                rect,
                self._manager.ui,
                self.title,
                initial_file_path=str(self._folder),
                allow_existing_files_only=not self._saving,
            )
            self._window.delete_button.hide()
            line = self._window.file_path_text_line
            self._manager.ui.set_focus_set(line)
            line.select_range = [0, len(line.get_text())]
        self._manager.ui.mouse_pos_scale_factor = [controls.density] * 2
        self._manager.draw(canvas.surface)
        self._manager.ui.mouse_pos_scale_factor = [1.0, 1.0]  # Events come to it in pixels already.

    def _pick(self, path: Path) -> None:
        self.close()
        self._chosen(path)
