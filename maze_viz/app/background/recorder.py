"""Exporting from the window in the background. Edits made meanwhile do not affect the export."""

import re
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from maze_viz.animations.animation import Animation
from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.notices import Notices
from maze_viz.errors import MazeError
from maze_viz.files import unused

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


def default_path(animation: Animation, ending: str) -> Path:
    name = "-".join(dict.fromkeys(re.findall(r"\w+", animation.name.lower())))[-100:].strip("-")
    return unused(recordings_folder() / f"{name}{ending}")


class Recorder:
    def __init__(self, jobs: Jobs, notices: Notices) -> None:
        self._jobs, self._notices = jobs, notices
        self._job: Job | None = None

    @property
    def busy(self) -> bool:
        return self._job in self._jobs.visible

    def check(self, animation: Animation) -> None:
        if self.busy:
            raise MazeError("a recording is under way; wait for it, or cancel it with Esc")
        if not animation.playable:
            raise MazeError("there is nothing to record until there is a search")

    def start(self, animation: Animation, path: Path, options: "Options", *, slow_if_short: bool = False) -> None:
        from maze_viz.export import FrameSource, export, exporter_for, paced_for_reading

        self.check(animation)
        exporter_for(path)

        def work(job: Job) -> FrameSource:
            # The window can add a verdict later, but a file cannot, so the export waits for the proof.
            proven = animation.proven(job.check_cancel)
            paced = paced_for_reading(proven, options, job.progress) if slow_if_short else options
            return export(proven, path, paced, job.progress)

        def done(source: FrameSource) -> None:
            self._notices.post(f"Saved {path.resolve()}", verbatim=True)
            was_cut_short = source.options.steps != options.steps
            self._notices.warn(
                source.warnings + [f"only the first {source.positions[-1]} steps are recorded"] * was_cut_short
            )

        self._job = self._jobs.start(work, done, f"Recording {path.name}")
