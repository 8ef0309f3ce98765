"""The window's state, in one object for the actions to work on. It knows nothing of them or of the loop."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import pygame

from maze_viz.app.dialogs.dialog import Dialog
from maze_viz.app.document import Document
from maze_viz.app.error_log import LOG_NAME, reporting_errors
from maze_viz.app.generation import GeneratorOptions
from maze_viz.app.graph_pointer import GraphPointer
from maze_viz.app.jobs import Jobs
from maze_viz.app.lesson_folder import LessonFolder
from maze_viz.app.maze_pointer import MazePointer
from maze_viz.app.notices import Notices
from maze_viz.app.plugin_host import PluginHost
from maze_viz.app.pointer import Pointer
from maze_viz.app.preferences import Preferences
from maze_viz.app.recorder import Recorder
from maze_viz.app.recovery import Recovery
from maze_viz.app.view_state import ViewState
from maze_viz.app.workspace import Workspace
from maze_viz.teaching.quiz import Quiz


class Parts:
    def __init__(self, window: pygame.Window, document: Document, preferences: Preferences, home: Path) -> None:
        self.window, self.preferences, self.home = window, preferences, home
        self.log_path = home / LOG_NAME
        self.jobs, self.notices = Jobs(), Notices()
        self.workspace = Workspace(document, self.jobs)
        self.workspace.remembered_course = preferences.course
        self.maze_pointer = MazePointer(self.workspace)
        self.graph_pointer = GraphPointer(self.workspace, self.show_dialog)
        self.recorder = Recorder(self.jobs, self.notices)
        self.recovery = Recovery(home, self.jobs)
        self.plugins = PluginHost(self.workspace, self.jobs, self.notices)
        self.generator_options = GeneratorOptions()
        self.view = ViewState()
        self.lesson_folder: LessonFolder | None = None  # While there is none, the lessons are the bundled ones.
        self.quiz: Quiz | None = None  # While Predict is on.
        self.quit_confirmed = False  # The user has asked to quit, and has saved or discarded all work.
        self._dialogs: list[Dialog] = []

    @property
    def pointer(self) -> Pointer[Any]:
        """The one for the kind of world on the stage."""
        return self.graph_pointer if self.workspace.world.kind == "graph" else self.maze_pointer

    def reset_pointers(self) -> None:
        self.maze_pointer.reset()
        self.graph_pointer.reset()

    @property
    def dialogs(self) -> list[Dialog]:
        """The open dialogs, the topmost last."""
        return [dialog for dialog in self._dialogs if dialog.is_open]

    @property
    def unapplied_text(self) -> str | None:
        return next((text for dialog in self.dialogs if (text := dialog.unapplied_text) is not None), None)

    def show_dialog(self, dialog: Dialog) -> None:
        self.pointer.release()
        self._dialogs = [*self.dialogs, dialog]

    def guarded(self) -> AbstractContextManager[None]:
        """An error in this block becomes a notice."""
        return reporting_errors(self.notices, self.log_path)
