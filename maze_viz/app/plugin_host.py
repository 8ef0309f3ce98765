"""Loading a student's plug-in, and reloading it whenever its file is saved."""

import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.notices import Notices
from maze_viz.app.workspace import Workspace
from maze_viz.core.timeline.notes import Outcome
from maze_viz.files import Stamp, stamp_of
from maze_viz.students.setup import Setup

if TYPE_CHECKING:
    from maze_viz.students.functions import Function

POLL_SECONDS = 0.3
_SLOW_SECONDS = 0.5


class PluginHost:
    def __init__(self, workspace: Workspace, jobs: Jobs, notices: Notices) -> None:
        self._workspace, self._jobs, self._notices = workspace, jobs, notices
        self._line_up = workspace.line_up
        self.path: Path | None = None
        self.setup = Setup()
        self._running: Job | None = None
        self._stamp: Stamp | None = None
        self._next_poll = 0.0
        self._loading: Job | None = None
        self._reported: Outcome | None = None

    def load(self, path: Path) -> None:
        """A file that fails to load is still watched, so it loads as soon as it is fixed."""
        from maze_viz.students.plugin import Plugin

        first_time = self._line_up.plugin is None or self._line_up.plugin.path != path
        if self.path not in (None, path):  # The function that was chosen is the other file's.
            self.setup = replace(self.setup, function=None)
        self.path, self._stamp, setup = path, stamp_of(path), self.setup

        def done(plugin: Plugin) -> None:
            self._line_up.plugin = plugin  # The old one's process ends with the last run that uses it.
            if first_time:
                self._line_up.choose_plugin()
                self._line_up.comparing = True
            for notice in self._notices.current:  # What the old code did wrong is no longer true.
                if self._reported and notice.text == self._reported.reason:
                    self._notices.dismiss(notice)
            self._notices.post(f"{'Loaded' if first_time else 'Reloaded'} {plugin.name}")

        if self._loading:
            self._loading.cancel()
        self._loading = self._jobs.start(
            lambda job: Plugin(path, job.check_cancel, setup), done, f"Loading {path.name}"
        )

    def update(self) -> None:
        """Call once a frame."""
        self._report_failure()
        self._offer_to_cancel()
        if self.path and time.monotonic() >= self._next_poll:
            self._next_poll = time.monotonic() + POLL_SECONDS
            if stamp_of(self.path) not in (self._stamp, None):  # Some editors remove a file to save it.
                self.load(self.path)

    def choose(self, function: "Function | None") -> None:
        """One of the file's searches. It stays chosen when the file is reloaded."""
        if self._line_up.plugin and function and function != self._line_up.plugin.function:
            self.setup = replace(self.setup, function=function.name)
            self._line_up.plugin = self._line_up.plugin.choosing(function)
        self._line_up.choose_plugin()

    def _offer_to_cancel(self) -> None:
        """While the student's code is slow to answer, a job stands for it, and so it has a bar and a Cancel button."""
        plugin = self._line_up.plugin
        if plugin is None or plugin.busy_for < _SLOW_SECONDS or self._running in self._jobs.running:
            return

        def wait(job: Job) -> None:
            while plugin.busy_for and not job.cancelled:
                time.sleep(0.02)
            if job.cancelled:
                plugin.cancel()

        self._running = self._jobs.start(wait, label=f"Running {plugin.name}")

    def _report_failure(self) -> None:
        """In a race a plug-in's error becomes a notice, because the table has no room for it."""
        search = self._workspace.search
        outcome = (
            search.runs[0].timeline.outcome
            if search and len(search.runs) > 1 and search.runs[0].method.plugin
            else None
        )
        if outcome and outcome.reason and outcome is not self._reported:
            self._reported = outcome
            if not outcome.reason.endswith("you cancelled it"):  # Cancel has its own notice.
                self._notices.post(outcome.reason, "bad", verbatim=True)

    def unload(self) -> None:
        if self._loading:
            self._loading.cancel()
        if self._line_up.plugin:
            self._line_up.plugin.cancel()
            self._line_up.plugin.close()
        self.path = self._line_up.plugin = None
        self.setup = replace(self.setup, function=None)
        self._line_up.plugin_chosen = False
