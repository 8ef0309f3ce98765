"""A progress bar on standard error, for work that turns out to take a while."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from maze_viz.cli import output

if TYPE_CHECKING:
    from rich.table import Table

DELAY = 0.5  # Seconds. Quicker work shows nothing.


class Bar:
    """Call it with the share that is done. Until then it only shows that work is going on."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.detail: Callable[[], str] = lambda: "" if self._share is None else f"{self._share:.0%}"
        self._share: float | None = None
        self._began = time.monotonic()

    def __call__(self, share: float) -> None:
        self._share = share

    def __rich__(self) -> "Table":
        from rich.progress_bar import ProgressBar
        from rich.table import Table

        line = Table.grid(padding=(0, 1))
        bar = ProgressBar(None if self._share is None else 1, self._share or 0, width=20)
        line.add_row(
            output.shown(self.label), bar, self.detail(), f"{time.monotonic() - self._began:.0f} s", "Ctrl+C cancels"
        )
        return line


@contextmanager
def progress_bar(label: str) -> Iterator[Bar]:
    """Nothing is drawn unless standard error is a terminal. The block must not print to standard output."""
    bar = Bar(label)

    def show() -> None:
        from rich.live import Live

        shown.enter_context(Live(bar, console=output.console(stderr=True), transient=True, redirect_stdout=False))

    with ExitStack() as shown:
        timer = threading.Timer(DELAY, show if sys.stderr.isatty() else lambda: None)
        timer.start()
        try:
            yield bar
        finally:
            timer.cancel()
            timer.join()
