"""Work that runs off the loop, shows progress and can be cancelled."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from maze_viz.errors import Cancelled

T = TypeVar("T")


class Job:
    def __init__(self, work: Callable[["Job"], Any], done: Callable[[Any], None], label: str, idle: threading.Event):
        self.label = label  # A job with a label gets a progress bar and a Cancel button.
        self.share: float | None = None
        self.began = time.monotonic()
        self.cancelled = False
        self.done = done
        self.result: Any = None
        self.error: Exception | None = None
        self._idle = idle
        self.thread = threading.Thread(target=self._run, args=[work], daemon=True)

    def check_cancel(self) -> None:
        """For the work to call often. It waits while a frame is made, since two busy threads stall each other."""
        self._idle.wait(0.1)
        if self.cancelled:
            raise Cancelled

    def progress(self, share: float) -> None:
        self.share = share
        self.check_cancel()

    def cancel(self) -> None:
        self.cancelled = True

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
        self._idle = threading.Event()
        self._idle.set()

    def start(
        self,
        work: Callable[[Job], T],
        done: Callable[[T], None] = lambda result: None,
        label: str = "",
        wait: float = 0,
    ) -> Job:
        """`done` is called on the loop: at once, if the work takes less than `wait` seconds."""
        job = Job(work, done, label, self._idle)
        self.running.append(job)
        job.thread.start()
        if wait:
            with self._gate(open_=True):
                job.thread.join(wait)
            if not job.thread.is_alive():
                self._finish(job)
        return job

    def poll(self) -> bool:
        """Hand over one finished job's result. Whether there was one."""
        finished = next((job for job in self.running if not job.thread.is_alive()), None)
        if finished:
            self._finish(finished)
        return finished is not None

    @property
    def visible(self) -> list[Job]:
        return [job for job in self.running if job.label and not job.cancelled]

    def frame(self) -> AbstractContextManager[None]:
        """A block during which the jobs hold back."""
        return self._gate(open_=False)

    def close(self) -> None:
        """Cancel all, and give each the time to tidy up."""
        self._idle.set()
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
    def _gate(self, open_: bool) -> Iterator[None]:
        was_open = self._idle.is_set()
        (self._idle.set if open_ else self._idle.clear)()
        try:
            yield
        finally:
            (self._idle.set if was_open else self._idle.clear)()
