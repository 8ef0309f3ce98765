"""The window's state, in one object for the actions to work on. It knows nothing of them or of the loop."""

from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from maze_viz.app.background.recorder import Recorder
from maze_viz.app.document import Document
from maze_viz.app.editing.maze_pointer import MazePointer
from maze_viz.app.editing.pointer import Pointer
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.generation import GeneratorOptions
from maze_viz.app.jobs import Jobs, Wait
from maze_viz.app.notices import Notices
from maze_viz.app.plugin_host import PluginHost
from maze_viz.app.storage.error_log import LOG_NAME, reporting_errors
from maze_viz.app.storage.lesson_folder import LessonFolder
from maze_viz.app.storage.preferences import Preferences
from maze_viz.app.storage.recovery import Recovery
from maze_viz.app.view_state import ViewState
from maze_viz.app.workspace import Workspace
from maze_viz.explain.quiz import Quiz

if TYPE_CHECKING:
    from maze_viz.app.editing.graph_pointer import GraphPointer
    from maze_viz.app.editing.puzzle_pointer import PuzzlePointer

# The attribute for each kind of world. Those that the first frame does not need are loaded when they are first used.
_POINTERS = {"maze": "maze_pointer", "graph": "graph_pointer", "puzzle": "puzzle_pointer", "problem": "puzzle_pointer"}


class Parts:
    def __init__(self, window: pygame.Window, document: Document, preferences: Preferences, home: Path) -> None:
        self.window, self.preferences, self.home = window, preferences, home
        self.log_path = home / LOG_NAME
        self.jobs, self.notices = Jobs(), Notices()
        self.workspace = Workspace(document, self.jobs)
        self.workspace.remembered_course = preferences.course
        self.workspace.player.has_motion = preferences.motion
        self.maze_pointer = MazePointer(self.workspace)
        self.recorder = Recorder(self.jobs, self.notices)
        self.recovery = Recovery(home, self.jobs)
        self.plugins = PluginHost(self.workspace, self.jobs, self.notices)
        self.generator_options = GeneratorOptions()
        self.view = ViewState()
        self.lesson_folder: LessonFolder | None = None  # While there is none, the lessons are the bundled ones.
        self.quiz: Quiz | None = None  # While Predict is on.
        self.key_is_held = False  # Whether the action under way comes from a key that repeats.
        self.quit_confirmed = False  # The user has asked to quit, and has saved or discarded all work.
        self._dialogs: list[Dialog] = []

    @property
    def pointer(self) -> Pointer[Any]:
        """The one for the kind of world on the stage."""
        pointer: Pointer[Any] = getattr(self, _POINTERS[self.workspace.world.kind])
        return pointer

    @cached_property
    def graph_pointer(self) -> "GraphPointer":
        from maze_viz.app.editing.graph_pointer import GraphPointer

        return GraphPointer(self.workspace, self.show_dialog)

    @cached_property
    def puzzle_pointer(self) -> "PuzzlePointer":
        from maze_viz.app.editing.puzzle_pointer import PuzzlePointer

        return PuzzlePointer(self.workspace)

    @property
    def waits(self) -> list[Wait]:
        """Those that have a progress bar, the newest last. A slide is not covered for work that nobody asked for."""
        waits: list[Wait] = [job for job in self.jobs.visible if not (job.is_implied and self.view.presenting)]
        steps, plugin = self.workspace.player.wait, self.workspace.line_up.plugin
        if steps and steps.is_shown and not (plugin and plugin.busy_for):  # A slow plug-in has a bar of its own.
            waits.append(steps)
        return sorted(waits, key=lambda wait: wait.began)

    def reset_pointers(self) -> None:
        for name in vars(self).keys() & _POINTERS.values():  # Only those that have been made.
            getattr(self, name).reset()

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
