from pathlib import Path
from typing import Annotated

from typer import Argument

from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, Force, SearchFlags, To, search_flags
from maze_viz.cli.progress import progress_bar
from maze_viz.errors import MazeError
from maze_viz.formats import write_file


@search_flags(only=FILE_FLAGS)
def convert(
    flags: SearchFlags,
    file: Annotated[str, Argument(metavar="FILE")],
    target: Annotated[Path | None, Argument(metavar="OUT")] = None,
    to: To = None,
    force: Force = False,
) -> int:
    """Write a world in another format. A puzzle or a --problem can be written as the graph of its states."""
    if not (target or flags.problem):
        raise MazeError("give the file to read and the file to write; see --help")
    file, out = flags.only_input(file if target else None), target or Path(file)
    world = flags.open(file)
    with progress_bar(f"Writing {out.name}"):
        output.warn(out, write_file(world, out, to, force=force, may_replace=False))
    output.say(f"Wrote {out}")
    return output.DONE
