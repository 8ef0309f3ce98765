import random
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from maze_viz.cli import output
from maze_viz.cli.flags import Force, Seed, Theme, To
from maze_viz.cli.progress import progress_bar
from maze_viz.cli.running import proven_runs, searching
from maze_viz.cli.solve import print_run
from maze_viz.errors import MazeError
from maze_viz.formats import about, write_file
from maze_viz.formats.mazes import config, hexfile
from maze_viz.formats.reading import read_mask, read_pattern, read_source
from maze_viz.formats.source import Source
from maze_viz.formats.writing import as_native, format_for
from maze_viz.text import pair
from maze_viz.worlds.maze.carving.timeline import CarvingTimeline
from maze_viz.worlds.maze.generators import GENERATORS, Recipe, make
from maze_viz.worlds.maze.generators.shape import Shape
from maze_viz.worlds.maze.model import Maze
from maze_viz.worlds.maze.terminal.playback import animate_carving
from maze_viz.worlds.puzzle.model import Puzzle, as_puzzle
from maze_viz.worlds.puzzle.problems.sliding import Sliding
from maze_viz.worlds.puzzle.scramble import Scrambler
from maze_viz.worlds.puzzle.table import PUZZLES, find_puzzle

DEFAULT_SIZE = 19, 10  # It fits a terminal of 80×24.
LONGEST_MASK_SIDE = 80  # A larger mask is scaled down to this, unless --size is given.


def generate(
    config_file: Annotated[Path | None, Argument(metavar="[CONFIG]")] = None,
    size: Annotated[str | None, Option(metavar="WxH", help="In cells. Default 19x10.")] = None,
    generator: Annotated[str | None, Option(metavar="NAME", help=f"{', '.join(GENERATORS)}.")] = None,
    seed: Seed = None,
    entry: Annotated[str | None, Option(metavar="X,Y", help="Default the top left.")] = None,
    exit: Annotated[str | None, Option(metavar="X,Y", help="Default the bottom right.")] = None,
    perfect: Annotated[bool | None, Option("--perfect/--imperfect", help="Without loops, or with them.")] = None,
    pattern: Annotated[str | None, Option(metavar="42|FILE", help="Closed cells in the middle.")] = None,
    mask: Annotated[Path | None, Option(metavar="FILE", help="A sketch or picture whose floor is the shape.")] = None,
    blocks: Annotated[bool, Option("--blocks", help="Solid walls; the grid is then (2W+1)x(2H+1).")] = False,
    bonuses: Annotated[int, Option(metavar="N", help="Place this many at random.")] = 0,
    waypoints: Annotated[int, Option(metavar="N", help="Place this many at random.")] = 0,
    teleports: Annotated[int, Option(metavar="N", help="Place this many at random.")] = 0,
    animate: Annotated[bool, Option("--animate", help="Play the carving and the solving.")] = False,
    out: Annotated[Path | None, Option("--out", "-o", metavar="FILE", help="Write the maze.")] = None,
    to: To = None,
    force: Force = False,
    record: Annotated[Path | None, Option(metavar="OUT", help="Export the carving, as record does.")] = None,
    theme: Theme = "dark",
    puzzle: Annotated[str | None, Option(metavar="NAME", help=f"Scramble a puzzle: {', '.join(PUZZLES)}.")] = None,
    depth: Annotated[
        int | None, Option(metavar="N", help="The moves that it needs. CONFIG may be a .puzzle file.")
    ] = None,
) -> int:
    """Make a maze and draw it, or scramble a puzzle. Flags override the config."""
    if puzzle or depth is not None:
        for_mazes = generator, entry, exit, pattern, mask, blocks, bonuses, waypoints, teleports, animate, record
        if any(for_mazes) or perfect is not None:
            raise MazeError("a puzzle takes only --depth, --size, --seed, --out, --to and --force")
        with progress_bar("Scrambling"):
            scrambled = Scrambler(_puzzle_from(config_file, puzzle, size)).at_depth(depth, random.Random(seed))
        if out:
            output.warn(out, write_file(scrambled, out, to, force=force, may_replace=False))
        for line in [f"Wrote {out}"] if out else as_native(scrambled).decode().splitlines():
            output.say(line)
        return output.DONE
    given: dict[str, Any] = {"algorithm": generator, "seed": seed and config.seed_from(seed), "perfect": perfect}
    given |= {name: pair(name, cell) for name, cell in (("entry", entry), ("exit", exit)) if cell}
    given |= dict(zip(("width", "height"), pair("size", size), strict=True)) if size else {}
    given = {name: value for name, value in given.items() if value is not None}
    closed = () if pattern is None else read_pattern(pattern)
    shape = None if mask is None else read_mask(mask)
    is_the_config_s = config_file is not None and out is None  # Each run of a config replaces the last one's maze.
    if config_file:
        recipe, named = _from_config(config_file, given | ({"output_file": str(out)} if out else {}))
        if is_the_config_s and not force:
            _refuse_to_replace(config_file, named)
        out, to = named, to or (None if out and _names_a_format(out) else "hex")
    else:
        given["generator"] = given.pop("algorithm", Recipe.generator)
        recipe = replace(Recipe(*_size_for(shape)), **given)
    recipe = replace(recipe, pattern=closed or recipe.pattern, mask=shape, blocks=blocks)
    recipe = replace(recipe, bonuses=bonuses, waypoints=waypoints, teleports=teleports)
    if record:
        from maze_viz.export import Options, exporter_for

        exporter_for(record)
        options = Options(theme=theme)
    if to and not out:
        raise MazeError("--to names the format of a file; add -o FILE")

    with about(config_file), progress_bar("Generating"):
        maze, carving = _make(recipe, watched=animate or record is not None)
    output.warn(config_file, maze.warnings)
    if out:
        written = replace(maze, title=maze.title if out.suffix == ".maze" else "")
        output.warn(out, write_file(written, out, to, force=force, may_replace=is_the_config_s))
        output.say(f"Wrote {out}")
        sys.stdout.flush()
    if carving and animate:
        output.note(animate_carving(output.console(), carving))
    (run,) = proven_runs(maze)
    with searching(run):
        run.finish()
    print_run(run, animate)
    if carving and record:
        from maze_viz.animations.generator import GeneratorAnimation
        from maze_viz.cli.record import write_animation

        output.say(write_animation(GeneratorAnimation(carving), record, options))
    return output.DONE


def _puzzle_from(file: Path | None, name: str | None, size: str | None) -> Puzzle:
    if bool(file) == bool(name):
        raise MazeError("--depth needs either --puzzle NAME or a .puzzle file")
    if name and find_puzzle(name).name == "sliding":
        width, height = pair("size", size or "3x3")
        if not (2 <= width <= 5 and 2 <= height <= 5):
            raise MazeError(f"a board of {width}x{height} is not between 2x2 and 5x5")
        return Puzzle(Sliding(width, in_order := (*range(1, width * height), 0), in_order))
    if size:
        raise MazeError("--size is for a maze or --puzzle sliding; for another puzzle's size, give a .puzzle file")
    if name:
        return Puzzle(find_puzzle(name).example)
    with about(file):
        return replace(as_puzzle(read_source(Source.open(Path(str(file))))[0], "--depth"), note="", comments=())


def _from_config(path: Path, given: dict[str, Any]) -> tuple[Recipe, Path]:
    with about(path):
        source = Source.open(path)
        parsed = config.parse(source, given)
    output.warn(path, source.warnings)
    return parsed.recipe, Path(parsed.output_file)


def _names_a_format(path: Path) -> bool:
    try:
        return bool(format_for(path))
    except MazeError:
        return False


def _refuse_to_replace(config_file: Path, target: Path) -> None:
    """A config may come from anyone, and must not be able to overwrite other work."""
    try:
        if target.exists():
            hexfile.parse(Source.open(target))
    except (MazeError, OSError):
        raise MazeError(
            f"{config_file}: OUTPUT_FILE {target} exists and is not a hex maze; name another, or use --force"
        ) from None


def _size_for(mask: Shape | None) -> tuple[int, int]:
    if mask is None:
        return DEFAULT_SIZE
    height, width = mask.shape
    shrink = min(1, LONGEST_MASK_SIDE / max(width, height))
    return max(1, round(width * shrink)), max(1, round(height * shrink))


def _make(recipe: Recipe, watched: bool) -> tuple[Maze, CarvingTimeline | None]:
    if not watched:
        return make(recipe), None
    carving = CarvingTimeline(recipe)
    carving.pull()
    if carving.maze is None:
        raise MazeError(carving.failure)
    return carving.maze, carving
