"""Checking the heuristic in the background, for the inspector and the overlay of overestimates."""

from maze_viz.animations.search import SearchAnimation
from maze_viz.app.jobs import Job, Jobs
from maze_viz.draw.scene import Display


class Auditor:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._search: SearchAnimation | None = None
        self._job: Job | None = None

    def update(self, search: SearchAnimation | None, display: Display, *, dragging: bool) -> None:
        """Call once a frame. No audit starts during a drag, because the next move would make it useless."""
        if self._job and search is not self._search:
            self._job.cancel()
            self._search = self._job = None
        if search and not dragging and self._job not in self._jobs.running and search.unaudited(display):
            self._search = search
            self._job = self._jobs.start(lambda job: search.prepare(display, job.check_cancel))
            self._job.show_if_slow("Checking the heuristic", lambda: search.forgo_audits(display))
