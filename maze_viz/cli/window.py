import os
from pathlib import Path
from typing import Annotated

from typer import Argument

from maze_viz.api.options import setup_from
from maze_viz.cli import output
from maze_viz.cli.flags import SearchFlags, search_flags
from maze_viz.cli.progress import progress_bar
from maze_viz.formats.asking import Draft, Opened, Question, open_or_ask


@search_flags()
def window(flags: SearchFlags, file: Annotated[str | None, Argument(metavar="[FILE | FOLDER]")] = None) -> int:
    """Open the window. This is what no command means. A folder opens as lessons."""
    flags.settings()
    folder = Path(file) if file and os.path.isdir(file) else None  # noqa: PTH112 (unlike pathlib's, it never raises)
    world = _read(file, flags) if file and not folder else None
    world = flags.open(flags.only_input(file)) if flags.problem else world
    from maze_viz.app.window import open_window

    open_window(world, flags.apply, flags.plugin, folder, setup_from(flags.function, flags.imports, flags.cells))
    return output.DONE


def _read(file: str, flags: SearchFlags) -> Opened:
    """What the flags leave in doubt is asked in the window."""
    with progress_bar(f"Reading {Path(file).name}"):
        opened = open_or_ask(Path(file), flags.hints)
    return opened if isinstance(opened, Draft | Question) else flags.applied_to(opened, file)
