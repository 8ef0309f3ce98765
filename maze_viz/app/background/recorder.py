"""Exporting from the window in the background, one recording after another. Later edits affect none of them."""

import re
import tempfile
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from maze_viz.animations.animation import Animation
from maze_viz.app.jobs import Job, Jobs
from maze_viz.app.notices import Notices
from maze_viz.errors import MazeError
from maze_viz.files import unused
from maze_viz.text import counted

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
        self._waiting: deque[Callable[[], None]] = deque()

    @property
    def busy(self) -> bool:
        return self._job in self._jobs.visible or bool(self._waiting)

    def check(self, animation: Animation) -> None:
        if not animation.playable:
            raise MazeError("there is nothing to record until there is a search")

    def add(self, animation: Animation, path: Path | str, options: "Options", *, slow_if_short: bool = False) -> None:
        """`path` may be an ending alone. The name is then chosen when its turn comes, so that no two share one."""
        from maze_viz.export import exporter_for

        self.check(animation)
        exporter_for(Path(f"any{path}") if isinstance(path, str) else path)
        if self.busy:
            self._notices.post(f"Queued: {counted(len(self._waiting) + 1, 'recording')} to follow this one")
        self._waiting.append(partial(self._start, animation, path, options, slow_if_short))
        self.start_next()

    def start_next(self) -> None:
        """Call once a frame."""
        if self._waiting and self._job not in self._jobs.running:
            self._waiting.popleft()()

    def _start(self, animation: Animation, name: Path | str, options: "Options", slow_if_short: bool) -> None:
        from maze_viz.export import FrameSource, export, paced_for_reading

        path = default_path(animation, name) if isinstance(name, str) else name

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
