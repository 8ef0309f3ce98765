from pathlib import Path
from typing import Annotated

from typer import Argument

from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, Force, SearchFlags, To, search_flags
from maze_viz.formats import write_file


@search_flags(only=FILE_FLAGS)
def convert(
    flags: SearchFlags,
    file: Annotated[str, Argument(metavar="FILE")],
    out: Annotated[Path, Argument(metavar="OUT")],
    to: To = None,
    force: Force = False,
) -> int:
    """Write a maze or a graph in another format."""
    output.warn(out, write_file(flags.open(file), out, to, force=force, may_replace=False))
    output.say(f"Wrote {out}")
    return output.DONE
