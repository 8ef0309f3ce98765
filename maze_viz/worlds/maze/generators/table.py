"""The generators. A new one is a module, a row here, and a script in `carving/scripts.py`."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from maze_viz.text import choose
from maze_viz.worlds.maze.generators.aldous_broder import aldous_broder
from maze_viz.worlds.maze.generators.backtracker import backtracker
from maze_viz.worlds.maze.generators.binary_tree import binary_tree
from maze_viz.worlds.maze.generators.division import division
from maze_viz.worlds.maze.generators.eller import eller
from maze_viz.worlds.maze.generators.growing_tree import growing_tree
from maze_viz.worlds.maze.generators.hunt_and_kill import hunt_and_kill
from maze_viz.worlds.maze.generators.kruskal import kruskal
from maze_viz.worlds.maze.generators.lattice import ACTIVE, ERASED, FIRST_SET, FRONTIER, Carving, Lattice
from maze_viz.worlds.maze.generators.prim import prim
from maze_viz.worlds.maze.generators.scatter import scatter
from maze_viz.worlds.maze.generators.sidewinder import sidewinder
from maze_viz.worlds.maze.generators.terrain import terrain
from maze_viz.worlds.maze.generators.wilson import wilson


@dataclass(frozen=True)
class Generator:
    name: str
    label: str
    carve: Callable[[Lattice, random.Random], Carving]
    idea: str
    marks: Mapping[int, str] = field(default_factory=dict)  # What its marks mean, for the legend.
    starts_open: bool = False
    open_field: bool = False  # It sets costs instead of making walls between rooms.


_SETS = {FIRST_SET: "Sets, in 12 colours that repeat"}
# fmt: off
_ROWS = [
    Generator("backtracker", "Recursive backtracker", backtracker,
              "Walk at random into new cells, and back up along the stack when stuck.", {ACTIVE: "Stack"}),
    Generator("prim", "Prim", prim, "Join a random cell of the frontier to the maze.", {FRONTIER: "Frontier"}),
    Generator("wilson", "Wilson", wilson, "Walk at random, erasing loops, until the walk hits the maze.",
              {ACTIVE: "Walk", ERASED: "Erased loop"}),
    Generator("kruskal", "Kruskal", kruskal, "Remove a random wall if it parts two different sets.", _SETS),
    Generator("eller", "Eller", eller, "Merge some sets in a row, then carry every set down.", _SETS),
    Generator("aldous-broder", "Aldous-Broder", aldous_broder,
              "Walk at random, and carve into each cell on the first visit."),
    Generator("hunt-and-kill", "Hunt and kill", hunt_and_kill,
              "Walk until stuck, then hunt for the first new cell beside the maze.", {ACTIVE: "Walk"}),
    Generator("growing-tree", "Growing tree", growing_tree,
              "Grow from the newest active cell, or from a random one.", {ACTIVE: "Active"}),
    Generator("sidewinder", "Sidewinder", sidewinder,
              "Carve a run eastward, and end it with one passage north.", {ACTIVE: "Run"}),
    Generator("binary-tree", "Binary tree", binary_tree, "Every cell carves either north or west."),
    Generator("division", "Recursive division", division,
              "Split each chamber in two by a wall with one gap.", starts_open=True),
    Generator("scatter", "Scattered obstacles", scatter,
              "Drop obstacles at random, but never one that cuts the field in two.",
              starts_open=True, open_field=True),
    Generator("terrain", "Terrain", terrain, "Blend random heights into hills that cost more to cross.",
              starts_open=True, open_field=True),
]
# fmt: on

GENERATORS = {row.name: row for row in _ROWS}
_ALIASES = {**dict.fromkeys(("recursive-backtracker", "dfs", "backtracking", "ib"), "backtracker"), "prims": "prim"}


def find_generator(name: str) -> Generator:
    return GENERATORS[choose("generator", name, GENERATORS, _ALIASES)]
