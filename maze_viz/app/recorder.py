"""Exports from the window. Each records the maze as it was when it began."""

import re
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.notices import Notices
from maze_viz.errors import MazeError
from maze_viz.files import unused
from maze_viz.render.search_show import SearchShow
from maze_viz.render.show import Show
from maze_viz.routes.optimum import prove
from maze_viz.timeline.run import Run

if TYPE_CHECKING:
    from maze_viz.export import Options


def recordings_folder() -> Path:
    """`recordings` in the working folder, or the user's pictures if that cannot be written."""
    try:
        folder = Path.cwd() / "recordings"
        tempfile.TemporaryFile(dir=folder if folder.exists() else folder.parent).close()
    except OSError:
        return platformdirs.user_pictures_path()
    return folder


def default_path(show: Show, ending: str) -> Path:
    name = "-".join(dict.fromkeys(re.findall(r"\w+", show.name.lower())))[-100:].strip("-")
    return unused(recordings_folder() / f"{name}{ending}")


class Recorder:
    def __init__(self, jobs: Jobs, notices: Notices) -> None:
        self._jobs, self._notices = jobs, notices
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job in self._jobs.visible

    def check(self, show: Show) -> None:
        if self.busy:
            raise MazeError("a recording is under way; wait for it, or cancel it with Esc")
        if not show.recordings:
            raise MazeError("there is nothing to record until the maze can be searched")

    def start(self, show: Show, path: Path, options: "Options") -> None:
        from maze_viz.export import Film, export, exporter_for

        self.check(show)
        exporter_for(path)

        def done(film: Film) -> None:
            self._notices.post(f"Saved {path.resolve()}")
            self._notices.warn(film.warnings)

        self._job = self._jobs.start(
            lambda job: export(_proven(show, job), path, options, job.progress), done, f"Recording {path.name}"
        )


def _proven(show: Show, job: Job) -> Show:
    """A file outlasts the moment, so it waits for the proof that the window may not have yet."""
    if not isinstance(show, SearchShow) or all(run.proof for run in show.runs):
        return show
    proof = prove(show.runs[0].errand, job.watch)
    return SearchShow([Run(run.maze, proof, run.method) for run in show.runs])
