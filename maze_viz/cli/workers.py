"""Spreading work over the cores."""

import _thread
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from maze_viz.errors import MazeError

_QUOTA = Path("/sys/fs/cgroup/cpu.max")
Task = TypeVar("Task")
Answer = TypeVar("Answer")


def spread(work: Callable[[Task], Answer], tasks: Sequence[Task], progress: Callable[[float], None]) -> list[Answer]:
    """The answers, in the order of the tasks. `progress` is told the share that is done."""
    answers = []
    with closing(_answers(work, tasks)) as coming:
        for answer in coming:
            answers.append(answer)
            progress(len(answers) / len(tasks))
    return answers


def usable_cores() -> int:
    """A container, or a job on a cluster, has fewer than the machine."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # Where there is no quota, the file says 'max'.
        quota, period = map(int, _QUOTA.read_text("ascii").split())
        return max(1, min(cores, math.ceil(quota / period)))
    return cores


def _answers(work: Callable[[Task], Answer], tasks: Sequence[Task]) -> Generator[Answer, None, None]:
    """Workers are spawned, as on Windows and macOS."""
    workers = min(len(tasks), usable_cores(), 61)  # Windows allows no more.
    if workers < 2:
        yield from map(work, tasks)
        return
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker) as pool:
        try:
            yield from pool.map(work, tasks)
        except BrokenProcessPool as error:
            raise MazeError("a worker was ended, perhaps for want of memory; try fewer files at once") from error
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl+C means.
    signal.signal(signal.SIGTERM, _leave)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _leave(*_: object) -> None:
    """Unwind, so that a half-written file is removed, and then end whatever the pool wants."""
    threading.Timer(0.3, os._exit, [1]).start()
    raise SystemExit(1)


def _follow_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    _thread.interrupt_main(signal.SIGTERM)
    time.sleep(2)
    os._exit(1)
