"""A student's file in the window, loaded again whenever it is saved."""

import time
from pathlib import Path

from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.notices import Notices
from maze_viz.app.workspace import Workspace
from maze_viz.files import Stamp, stamp_of
from maze_viz.runs.legs import Outcome
from maze_viz.students import Plugin

SECONDS_BETWEEN_LOOKS = 0.3


class PluginHost:
    def __init__(self, workspace: Workspace, jobs: Jobs, notices: Notices) -> None:
        self._workspace, self._jobs, self._notices = workspace, jobs, notices
        self.path: Path | None = None
        self._stamp: Stamp | None = None
        self._due = 0.0
        self._loading: Job | None = None
        self._told: Outcome | None = None

    def load(self, path: Path) -> None:
        """A file that does not load is still watched, so that mending it is enough."""
        first_time = self._workspace.line_up.plugin is None or self._workspace.line_up.plugin.path != path
        self.path, self._stamp = path, stamp_of(path)

        def done(plugin: Plugin) -> None:
            self._workspace.line_up.plugin = plugin  # The old one's process ends with the last run that uses it.
            if first_time:
                self._workspace.line_up.plugin_chosen = self._workspace.line_up.comparing = True
            self._notices.post(f"{'Loaded' if first_time else 'Reloaded'} {plugin.name}")

        if self._loading:
            self._loading.cancel()
        self._loading = self._jobs.start(lambda job: Plugin(path, job.check_cancel), done, f"Loading {path.name}")

    def keep_up(self) -> None:
        self._tell_of_failure()
        if self.path and time.monotonic() >= self._due:
            self._due = time.monotonic() + SECONDS_BETWEEN_LOOKS
            if stamp_of(self.path) not in (self._stamp, None):  # Some editors remove a file to save it.
                self.load(self.path)

    def _tell_of_failure(self) -> None:
        """A race's table has no room for the line and the cause."""
        animation = self._workspace.search
        outcome = (
            animation.runs[0].timeline.outcome
            if animation and len(animation.runs) > 1 and animation.runs[0].method.plugin
            else None
        )
        if outcome and outcome.reason and outcome is not self._told:
            self._told = outcome
            self._notices.post(outcome.reason, "bad")

    def unload(self) -> None:
        if self._loading:
            self._loading.cancel()
        if self._workspace.line_up.plugin:
            self._workspace.line_up.plugin.close()
        self.path = self._workspace.line_up.plugin = None
        self._workspace.line_up.plugin_chosen = False
