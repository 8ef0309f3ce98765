"""What a generator promises with the options that it was given."""

import numpy as np

from maze_viz.explain.guarantee import Guarantee
from maze_viz.worlds.maze.carving.script_form import Script, worded_for
from maze_viz.worlds.maze.carving.scripts import SCRIPTS
from maze_viz.worlds.maze.generators import MazeBuilder
from maze_viz.worlds.maze.generators.lattice import Lattice
from maze_viz.worlds.maze.generators.loops import LEAST_LOOPS


def generator_guarantee(builder: MazeBuilder) -> Guarantee:
    headline, detail = _promise(builder)
    return Guarantee(headline, worded_for(builder, detail.strip()), None)


def _promise(builder: MazeBuilder) -> tuple[str, str]:
    script = SCRIPTS.get(builder.generator.name, Script())
    if builder.generator.open_field:
        return "An open field", script.character
    one_route = "Exactly one route joins any two cells."
    possible_loops = _possible_loops(builder.lattice)
    if not possible_loops:
        return "The only maze of this shape", f"No loop fits in the shape. {one_route}"
    if not builder.recipe.perfect:
        loops = f"at least {LEAST_LOOPS} loops" if possible_loops >= LEAST_LOOPS else "the one loop that fits"
        return "A maze with loops", f"It has {loops}, no open 3×3 cells, and no dead end unless the shape forces one."
    if script.uniform:
        return "Perfect and uniform", f"{one_route} Every such maze is equally likely."
    return "Perfect, by a biased method" if script.character else "Perfect", f"{one_route} {script.character}"


def _possible_loops(lattice: Lattice) -> int:
    """A perfect maze opens one wall fewer than it has rooms. Each further inner wall could make a loop."""
    inside = lattice.shaped(lattice.costs) > 0
    inner_walls = np.count_nonzero(inside[1:] & inside[:-1]) + np.count_nonzero(inside[:, 1:] & inside[:, :-1])
    return int(inner_walls) - (len(lattice.rooms) - 1)
