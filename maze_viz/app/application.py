"""One turn of the window's loop: take the events, update, and draw."""

import time
from typing import NamedTuple

import pygame
from pygame.event import Event

from maze_viz.animations.animation import Animation
from maze_viz.app import actions
from maze_viz.app.background.auditor import Auditor
from maze_viz.app.commands import predicting
from maze_viz.app.events import Events
from maze_viz.app.notices import Notice
from maze_viz.app.parts import Parts
from maze_viz.app.state import Phase
from maze_viz.app.storage.last_world import save_last_world
from maze_viz.app.storage.recovery import Work
from maze_viz.app.ui.screen import Screen
from maze_viz.core.world import World
from maze_viz.draw.motion import Moment
from maze_viz.draw.scripts import glyph_warnings
from maze_viz.worlds.maze.compiled.loader import loader

JOB_REDRAW_SECONDS = 0.2  # For a progress bar.
SETTLING_FRAMES = 12  # pygame_gui's text fields take a few to show what their last event did.


class FrameInputs(NamedTuple):
    """What can change the picture without any event. While it stays the same, most frames are skipped."""

    animation: Animation
    position: int
    moment: Moment
    length: int
    phase: Phase
    finished: bool
    notices: tuple[Notice, ...]


class App:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.screen = Screen(parts, self.do)
        self._events = Events(parts, self.screen, self.do)
        self._auditor = Auditor(parts.jobs)
        self._drawn: FrameInputs | None = None
        self._drawn_at = 0.0
        self._settling = 0
        self._world_checked: World | None = None
        self._glyph_warnings: list[str] = []
        self._takes_text: bool | None = None

    @property
    def running(self) -> bool:
        return not self.parts.quit_confirmed

    @property
    def is_idle(self) -> bool:
        """Whether nothing can change before the next event, but for slow things such as a notice running out."""
        parts = self.parts
        return not (
            self._settling
            or parts.jobs.running
            or parts.recorder.busy
            or self._events.repeating
            or parts.workspace.player.is_busy
        )

    def frame(self, seconds: float) -> None:
        """Take the events, move on by `seconds`, and draw if anything has changed."""
        parts = self.parts
        with parts.jobs.frame():
            events = pygame.event.get()
            for event in events:
                with parts.guarded():
                    self._handle(event)
            with parts.guarded():
                changed = self._update(seconds)
                inputs = self._frame_inputs()
                is_due = parts.jobs.running and time.monotonic() - self._drawn_at > JOB_REDRAW_SECONDS
                if events or changed or is_due or inputs != self._drawn:
                    self._settling = SETTLING_FRAMES if parts.dialogs else int(bool(events))
                elif self._settling:
                    self._settling -= 1
                else:
                    return
                self._drawn = inputs
            self._drawn_at = time.monotonic()
            self.screen.draw(self._events.mouse)

    def do(self, name: str) -> None:
        actions.run_action(self.parts, name)

    def close(self) -> None:
        """Unsaved work is kept for the next launch, unless the user chose to discard it."""
        parts = self.parts
        parts.jobs.close()
        parts.plugins.unload()
        document = parts.workspace.document
        parts.recovery.close(Work() if parts.quit_confirmed else Work.of(document, parts.unapplied_text))
        if not parts.view.presenting:
            parts.preferences.width, parts.preferences.height = parts.window.size
        save_last_world(document, parts.home, parts.preferences)
        parts.preferences.save(parts.home)

    def _handle(self, event: Event) -> None:
        self._events.handle(event)
        if event.type != pygame.MOUSEMOTION:  # A drag sends many moves a frame, and only the last needs solving.
            self.parts.workspace.sync()
            predicting.end_if_stale(self.parts)

    def _update(self, seconds: float) -> bool:
        """Returns whether a job finished or a key is held, since either may have changed anything."""
        parts, workspace = self.parts, self.parts.workspace
        self._events.repeat_held_key()
        parts.recorder.start_next()
        job_finished = parts.jobs.poll()
        parts.plugins.update()
        workspace.sync()
        workspace.player.advance(seconds)
        workspace.sync()
        predicting.end_if_stale(parts)
        self._switch_text_input()
        self._prepare_for_dragging()
        self._pass_on_advice_about_numba()
        self._warn_of_missing_glyphs()
        parts.recovery.autosave(workspace.document, parts.unapplied_text)
        display = parts.view.display(workspace.panes)
        self._auditor.update(workspace.search, display, dragging=parts.pointer.button is not None)
        return job_finished or self._events.repeating

    def _switch_text_input(self) -> None:
        """While it is on, an input method takes the letter keys for itself. Only dialogs have text fields."""
        if (wanted := bool(self.parts.dialogs)) != self._takes_text:
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
            self._takes_text = wanted

    def _prepare_for_dragging(self) -> None:
        """Each move of a drag solves the maze again, so on a large one the compiled loops soon pay for loading."""
        if self.parts.maze_pointer.is_dragging_on_a_large_maze and not loader.was_asked:
            self.parts.jobs.start(lambda job: loader.load())

    def _pass_on_advice_about_numba(self) -> None:
        if loader.advice:
            self.parts.notices.post(loader.advice, "caution")
            loader.advice = ""

    def _warn_of_missing_glyphs(self) -> None:
        if (world := self.parts.workspace.world) is not self._world_checked:
            earlier, self._glyph_warnings, self._world_checked = self._glyph_warnings, glyph_warnings(world), world
            self.parts.notices.warn([each for each in self._glyph_warnings if each not in earlier])

    def _frame_inputs(self) -> FrameInputs:
        player, notices = self.parts.workspace.player, self.parts.notices.current
        animation = player.animation
        return FrameInputs(
            animation,
            player.position,
            player.moment,
            animation.length,
            player.phase,
            animation.finished,
            tuple(notices),
        )
