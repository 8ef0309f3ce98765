"""The program behind the window: its parts, and one turn of its loop."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame.event import Event

from maze_viz.app.actions import ACTIONS, GROUPS, NEED_THE_MAZE
from maze_viz.app.auditor import Auditor
from maze_viz.app.dialogs.dialog import Dialog
from maze_viz.app.dialogs.form import Button, question
from maze_viz.app.document import Document
from maze_viz.app.events import Events
from maze_viz.app.filing import LAST_MAZE, Filing
from maze_viz.app.generation import GeneratorOptions
from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.notices import Notices
from maze_viz.app.plugin_host import PluginHost
from maze_viz.app.pointer import Pointer
from maze_viz.app.preferences import Preferences
from maze_viz.app.recorder import Recorder
from maze_viz.app.recovery import Recovery
from maze_viz.app.ui.screen import Screen
from maze_viz.app.view_state import ViewState
from maze_viz.app.workspace import Workspace
from maze_viz.errors import MazeError
from maze_viz.formats import write_file
from maze_viz.text import sentence

LOG_NAME = "maze-viz.log"
IDLE_REDRAW_SECONDS = 0.2
log = logging.getLogger("maze_viz")


class App:
    actions, action_groups = ACTIONS, GROUPS

    def __init__(self, window: pygame.Window, document: Document, preferences: Preferences, home: Path) -> None:
        self.window, self.preferences, self.home = window, preferences, home
        self.jobs, self.notices = Jobs(), Notices()
        self.workspace = Workspace(document, self.jobs)
        self.pointer = Pointer(self.workspace)
        self.recorder = Recorder(self.jobs, self.notices)
        self.recovery = Recovery(home, self.jobs)
        self.plugins = PluginHost(self.workspace, self.jobs, self.notices)
        self.filing = Filing(self)
        self.generator_options = GeneratorOptions()
        self.screen = Screen(self)
        self.events = Events(self)
        self._dialogs: list[Dialog] = []
        self.view = ViewState()
        self._auditor = Auditor(self.jobs)
        self.running = True
        self._discarding = False
        self._drawn: tuple[object, ...] = ()
        self._drawn_at = 0.0

    @property
    def dialogs(self) -> list[Dialog]:
        """The open ones, the topmost last."""
        return [dialog for dialog in self._dialogs if dialog.is_open]

    def frame(self, seconds: float) -> None:
        """Take the events, move on by `seconds`, and draw if anything has changed."""
        with self.jobs.frame():
            events = pygame.event.get()
            for event in events:
                with self.guarded():
                    self.handle(event)
            with self.guarded():
                changed = self._update(seconds)
                player = self.workspace.player
                state = (
                    player.animation,
                    player.position,
                    player.phase,
                    player.animation.length,
                    len(self.notices.current),
                )
                waited = time.monotonic() - self._drawn_at > IDLE_REDRAW_SECONDS
                if not (events or changed or self.dialogs or waited or state != self._drawn):
                    return
                self._drawn = state
            self._drawn_at = time.monotonic()
            self.screen.draw()

    def handle(self, event: Event) -> None:
        self.events.handle(event)
        if event.type != pygame.MOUSEMOTION:  # A drag's many moves are solved once, at the end of the frame.
            self.workspace.sync()

    def do(self, name: str) -> None:
        self.pointer.release()
        self.workspace.sync()
        if name in NEED_THE_MAZE and self.workspace.generating:
            raise MazeError("the maze is still being made; press End to finish it, or Esc to give it up")
        ACTIONS[name].do(self)

    def show_dialog(self, dialog: Dialog) -> None:
        self.pointer.release()
        self._dialogs = [*self.dialogs, dialog]

    def cancel(self, job: Job) -> None:
        job.cancel()
        self.notices.post(f"Cancelled: {job.label[0].lower()}{job.label[1:]}", "caution")

    def toggle_present(self) -> None:
        self.view.presenting = not self.view.presenting
        if self.view.presenting:
            self.preferences.width, self.preferences.height = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def ask_to_quit(self) -> None:
        def stop() -> None:
            self.running, self._discarding = False, True

        for dialog in self.dialogs:
            dialog.close()
        if self.recorder.busy:
            answer = Button("Quit", lambda: self.filing.unless_unsaved(stop), danger=True)
            self.show_dialog(question("Quit now?", "A recording is under way, and would be lost.", [answer]))
        else:
            self.filing.unless_unsaved(stop)

    def close(self) -> None:
        """Unless the user gave it up, unsaved work is kept for the next launch."""
        self.jobs.close()
        self.plugins.unload()
        document = self.workspace.document
        self.recovery.close([] if self._discarding else document.unsaved_work)
        if not self.view.presenting:
            self.preferences.width, self.preferences.height = self.window.size
        if saved := document.last_saved:
            maze, path = (saved.maze, saved.path) if document.unsaved else (document.maze, document.path)
            write_file(maze, self.home / LAST_MAZE)
            self.preferences.last_file = str(path or "")
        self.preferences.save(self.home)

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """No error ends a lecture."""
        try:
            yield
        except MazeError as error:
            self.notices.post(sentence(str(error)), "bad")
        except Exception as error:
            message = f"Something went wrong ({type(error).__name__}). The details are in {self.home / LOG_NAME}"
            if all(notice.text != message for notice in self.notices.current):  # Not once a frame.
                log.exception("unexpected error")
                self.notices.post(message, "bad")

    def _update(self, seconds: float) -> bool:
        self.events.repeat_held_key()
        finished = self.jobs.poll()
        self.plugins.keep_up()
        self.workspace.sync()
        self.workspace.player.advance(seconds)
        self.workspace.sync()
        self.recovery.keep_up(self.workspace.document)
        display = self.view.display(self.workspace.line_up.comparing)
        self._auditor.update(self.workspace.search, display, dragging=self.pointer.button is not None)
        return finished or self.events.repeating
