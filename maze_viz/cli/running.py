"""Proving and searching, with a progress bar."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from maze_viz.api.runs import runs_of
from maze_viz.cli.progress import progress_bar
from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.text import counted


def proven_runs(world: World, method: Method = BUILT_IN, versus: Sequence[str] = ()) -> list[Run]:
    with progress_bar("Finding the cheapest route"):
        return runs_of(world, method, versus)


@contextmanager
def searching(run: Run) -> Iterator[None]:
    """For a block that takes the run to its end."""
    with progress_bar("Searching") as bar:
        bar.detail = lambda: counted(run.timeline.length, "step")
        yield
