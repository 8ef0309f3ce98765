"""Loading a student's plug-in, and reloading it whenever its file is saved."""

import time
from pathlib import Path

from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.notices import Notices
from maze_viz.app.workspace import Workspace
from maze_viz.files import Stamp, stamp_of
from maze_viz.students import Plugin
from maze_viz.timeline.notes import Outcome

POLL_SECONDS = 0.3


class PluginHost:
    def __init__(self, workspace: Workspace, jobs: Jobs, notices: Notices) -> None:
        self._workspace, self._jobs, self._notices = workspace, jobs, notices
        self._line_up = workspace.line_up
        self.path: Path | None = None
        self._stamp: Stamp | None = None
        self._next_poll = 0.0
        self._loading: Job | None = None
        self._reported: Outcome | None = None

    def load(self, path: Path) -> None:
        """A file that fails to load is still watched, so it loads as soon as it is fixed."""
        first_time = self._line_up.plugin is None or self._line_up.plugin.path != path
        self.path, self._stamp = path, stamp_of(path)

        def done(plugin: Plugin) -> None:
            self._line_up.plugin = plugin  # The old one's process ends with the last run that uses it.
            if first_time:
                self._line_up.choose_plugin()
                self._line_up.comparing = True
            self._notices.post(f"{'Loaded' if first_time else 'Reloaded'} {plugin.name}")

        if self._loading:
            self._loading.cancel()
        self._loading = self._jobs.start(lambda job: Plugin(path, job.check_cancel), done, f"Loading {path.name}")

    def update(self) -> None:
        """Call once a frame."""
        self._report_failure()
        if self.path and time.monotonic() >= self._next_poll:
            self._next_poll = time.monotonic() + POLL_SECONDS
            if stamp_of(self.path) not in (self._stamp, None):  # Some editors remove a file to save it.
                self.load(self.path)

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
            self._notices.post(outcome.reason, "bad", verbatim=True)

    def unload(self) -> None:
        if self._loading:
            self._loading.cancel()
        if self._line_up.plugin:
            self._line_up.plugin.close()
        self.path = self._line_up.plugin = None
        self._line_up.plugin_chosen = False
