"""Work that runs on its own thread, shows progress and can be cancelled."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from maze_viz.errors import Cancelled

T = TypeVar("T")
PATIENCE_SECONDS = 1


@dataclass(eq=False)
class Wait:
    """Something that the user may be waiting for. If it has a label, it gets a progress bar and a Cancel button."""

    label: str
    on_cancel: Callable[[], None] = lambda: None  # If it is the user who cancels.
    is_implied: bool = False  # Nobody asked for it by name, so it shows only once it has lasted a second.
    fraction: float | None = None
    detail: str = ""  # How far it has come, where there is no telling how far it must go.
    cancelled: bool = False
    began: float = field(default_factory=time.monotonic)

    @property
    def is_shown(self) -> bool:
        is_due = not self.is_implied or time.monotonic() - self.began >= PATIENCE_SECONDS
        return bool(self.label) and is_due and not self.cancelled

    def cancel(self) -> None:
        self.cancelled = True


class Job(Wait):
    def __init__(self, work: Callable[["Job"], Any], done: Callable[[Any], None], label: str, may_run: threading.Event):
        super().__init__(label)
        self.done = done
        self.result: Any = None
        self.error: Exception | None = None
        self._may_run = may_run
        self.thread = threading.Thread(target=self._run, args=[work], daemon=True)

    def check_cancel(self) -> None:
        """The work must call this often. It waits during a frame, because two busy threads stall each other."""
        self._may_run.wait(0.1)
        if self.cancelled:
            raise Cancelled

    def progress(self, fraction: float) -> None:
        self.fraction = fraction
        self.check_cancel()

    def show_if_slow(self, label: str, on_cancel: Callable[[], None]) -> None:
        self.label, self.on_cancel, self.is_implied = label, on_cancel, True

    def _run(self, work: Callable[["Job"], Any]) -> None:
        try:
            self.result = work(self)
        except Cancelled:
            pass
        except Exception as error:  # It is raised again on the loop, which reports it.
            self.error = error


class Jobs:
    def __init__(self) -> None:
        self.running: list[Job] = []
        self._may_run = threading.Event()
        self._may_run.set()

    def start(
        self,
        work: Callable[[Job], T],
        done: Callable[[T], None] = lambda result: None,
        label: str = "",
        wait: float = 0,
    ) -> Job:
        """`done` is called on the loop: at once, if the work takes less than `wait` seconds."""
        job = Job(work, done, label, self._may_run)
        self.running.append(job)
        job.thread.start()
        if wait:
            with self._letting_jobs_run(allowed=True):
                job.thread.join(wait)
            if not job.thread.is_alive():
                self._finish(job)
        return job

    def poll(self) -> bool:
        """Deliver the result of one finished job. Returns whether there was one."""
        finished = next((job for job in self.running if not job.thread.is_alive()), None)
        if finished:
            self._finish(finished)
        return finished is not None

    @property
    def visible(self) -> list[Job]:
        return [job for job in self.running if job.is_shown]

    def frame(self) -> AbstractContextManager[None]:
        """Inside this block, jobs wait at their next `check_cancel`."""
        return self._letting_jobs_run(allowed=False)

    def close(self) -> None:
        """Cancel every job, and wait for them to clean up."""
        self._may_run.set()
        for job in self.running:
            job.cancel()
        deadline = time.monotonic() + 10
        for job in self.running:
            job.thread.join(max(0, deadline - time.monotonic()))

    def _finish(self, job: Job) -> None:
        self.running.remove(job)
        if job.cancelled:
            return
        if job.error:
            raise job.error
        job.done(job.result)

    @contextmanager
    def _letting_jobs_run(self, allowed: bool) -> Iterator[None]:
        was_allowed = self._may_run.is_set()
        (self._may_run.set if allowed else self._may_run.clear)()
        try:
            yield
        finally:
            (self._may_run.set if was_allowed else self._may_run.clear)()
