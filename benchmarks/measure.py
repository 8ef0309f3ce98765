"""Timing, and printing a figure beside its target."""

import gc
import os
import statistics
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Other people's maps are not in the repository. The benchmarks on them are skipped where this folder lacks them.
SAMPLES = Path(os.environ.get("MAZE_VIZ_SAMPLES", ROOT.parent / "shared" / "samples"))


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The median of some runs."""
    times = []
    for _ in range(repeats):
        gc.collect()
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def times_faster(ours: Callable[[], object], theirs: Callable[[], object], repeats: int = 5) -> float:
    """The median ratio. The two take turns, so that a busy spell on the machine slows both."""
    return statistics.median(seconds(theirs, 1) / seconds(ours, 1) for _ in range(repeats))


def sample(pattern: str) -> Path | None:
    found = min(SAMPLES.rglob(pattern), default=None)
    if found is None:
        print(f"  skipped: set MAZE_VIZ_SAMPLES to a folder that holds {pattern}")
    return found


def report(what: str, value: float, unit: str, *, least: float | None = None, most: float | None = None) -> None:
    target = ""
    if least is not None:
        target = f"target {least:g} or more: {'met' if value >= least else 'MISSED'}"
    elif most is not None:
        target = f"target {most:g} or less: {'met' if value <= most else 'MISSED'}"
    print(f"  {what:<66}{value:>9.4g} {unit:<7}{target}".rstrip(), flush=True)
