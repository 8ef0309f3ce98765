import os
from pathlib import Path
from typing import Annotated

from typer import Argument

from maze_viz.api.options import setup_from
from maze_viz.cli import output
from maze_viz.cli.flags import SearchFlags, search_flags
from maze_viz.formats.grids.draft import Draft, read_or_draft
from maze_viz.world import World


@search_flags()
def window(flags: SearchFlags, file: Annotated[str | None, Argument(metavar="[FILE | FOLDER]")] = None) -> int:
    """Open the window. This is what no command means. A folder opens as lessons."""
    flags.settings()
    folder = Path(file) if file and os.path.isdir(file) else None  # noqa: PTH112 (unlike pathlib's, it never raises)
    world = _read(file, flags) if file and not folder else None
    from maze_viz.app.window import open_window

    open_window(world, flags.apply, flags.plugin, folder, setup_from(flags.function, flags.imports, flags.cells))
    return output.DONE


def _read(file: str, flags: SearchFlags) -> World | Draft:
    """A grid that needs a guess is previewed in the window, unless a flag says how to read it."""
    if flags.legend or flags.format or flags.scenario is not None:
        return flags.open(file)
    read = read_or_draft(Path(file))
    return read if isinstance(read, Draft) else flags.applied_to(read, file)
