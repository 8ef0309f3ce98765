from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from maze_viz.cli import output
from maze_viz.cli.flags import Json, Seed
from maze_viz.formats import sketch
from maze_viz.formats.config import seed_from
from maze_viz.students import Plugin, PluginFailure, grading
from maze_viz.text import choose, counted


def grade(
    file: Annotated[Path, Argument(metavar="PLUGIN.py")],
    expect: Annotated[str, Option(metavar="PROMISE", help=f"{', '.join(grading.PROMISES)}.")] = "cheapest",
    seed: Seed = "0",
    as_json: Json = False,
) -> int:
    """Test a student's search, and show the smallest maze on which it fails."""
    expect = choose("promise", expect, grading.PROMISES)
    failure = maze = None
    try:
        plugin = Plugin(file)
    except PluginFailure as error:
        summary, failure = f"Failed: {file.name} does not load", f"{error.kind}: {error}"
    else:
        try:
            with output.progress_bar(f"Grading {file.name}") as progress:
                result = grading.grade(plugin, expect, seed_from(seed or "") or 0, progress)
        finally:
            plugin.close()
        summary = f"Passed: {file.name} kept its promise ({expect}) on {counted(result.tried, 'maze')}"
        if result.failure:
            failure, smallest = result.failure.text, result.failure.maze
            summary, maze = (
                f"Failed: {file.name} on this {smallest.width}x{smallest.height} maze",
                sketch.write(smallest).decode(),
            )

    if as_json:
        output.say_json({"passed": failure is None, "failure": failure, "maze": maze})
    else:
        for line in (summary, *(maze or "").splitlines(), *filter(None, [failure])):
            output.say(line)
    return output.FAILED if failure else output.DONE
