from typing import Annotated

from typer import Argument

from maze_viz.cli import output
from maze_viz.cli.flags import SearchFlags, search_flags


@search_flags()
def window(flags: SearchFlags, file: Annotated[str | None, Argument(metavar="[FILE]")] = None) -> int:
    """Open the window. This is what no command means."""
    flags.settings()
    maze = flags.open(file) if file else None
    from maze_viz.app.window import open_window

    open_window(maze, flags.apply, flags.plugin)
    return output.DONE
