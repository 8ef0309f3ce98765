"""The formats, from the most particular to the loosest. A new one is one module and one row."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import Any

from maze_viz.core.world import World
from maze_viz.formats.source import Source
from maze_viz.text import choose

Writer = Callable[..., bytes]  # It takes a world of its format's kind.


@dataclass(frozen=True)
class _Lazy:
    """A dotted name that is imported only when it is called, so that reading one format does not load them all."""

    dotted_name: str

    def __getattr__(self, name: str) -> "_Lazy":
        if name.startswith("_"):  # Such as those that `copy` looks for.
            raise AttributeError(name)
        return _Lazy(f"{self.dotted_name}.{name}")

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        module, _, function = self.dotted_name.rpartition(".")
        return getattr(import_module(module), function)(*arguments, **options)


graphs, grids, mazes, puzzles = (_Lazy(f"maze_viz.formats.{name}") for name in ("graphs", "grids", "mazes", "puzzles"))


def _never(source: Source) -> bool:
    return False


@dataclass(frozen=True)
class Format:
    name: str
    label: str
    read: Callable[[Source], World]
    # Whether a file says that it is in this format, by its first bytes or a line that no other format has.
    declares: Callable[[Source], bool] = _never
    # Whether a file that declares no format looks enough like this one to be tried.
    resembles: Callable[[Source], bool] = _never
    # By file ending; the first is the usual one. Empty if the format is read only.
    writers: Mapping[str, Writer] = field(default_factory=dict)
    thin_walls: bool = False
    # Which of the start and end it shows only as gaps in the border.
    gaps: tuple[str, ...] = ()
    kind: str = "maze"
    guesses: bool = False  # Whether it works out what a file's parts mean, where the others have fixed rules.


_MATRIX_WRITERS: dict[str, Writer] = {
    ".map": mazes.matrix.write,
    ".csv": partial(mazes.matrix.write, separator=","),
    ".tsv": partial(mazes.matrix.write, separator="\t"),
    ".xlsx": mazes.workbook.write,
}
_IMAGE_WRITERS: dict[str, Writer] = {
    f".{kind.lower()}": partial(mazes.image.write, kind=kind) for kind in ("PNG", "BMP", "GIF")
}
_BOTH = ("start", "end")
_graph = partial(Format, kind="graph")

# fmt: off
_ROWS = [
    Format("image", "Image", mazes.image.read, mazes.image.declares, writers=_IMAGE_WRITERS, gaps=_BOTH),
    Format("maze", "Maze Viz", mazes.native.read, mazes.native.declares, writers={".maze": mazes.native.write},
           thin_walls=True),
    _graph("graph", "Maze Viz", graphs.native.read, graphs.native.declares, graphs.native.resembles,
           {".graph": graphs.native.write}),
    Format("puzzle", "Maze Viz", puzzles.native.read, puzzles.native.declares,
           writers={".puzzle": puzzles.native.write}, kind="puzzle"),
    Format("pyamaze", "pyamaze", mazes.pyamaze.read, mazes.pyamaze.declares, thin_walls=True),
    Format("robot", "Robot navigation", mazes.robot.read, mazes.robot.declares),
    Format("berkeley", "Berkeley test", graphs.berkeley.read, graphs.berkeley.declares),
    _graph("dot", "Graphviz", graphs.dot.read, graphs.dot.declares,
           writers={".dot": graphs.dot.write, ".gv": graphs.dot.write}),
    _graph("graphml", "GraphML", graphs.exchange.read_graphml, graphs.exchange.declares_graphml),
    _graph("gml", "GML", graphs.exchange.read_gml, graphs.exchange.declares_gml),
    _graph("dimacs", "DIMACS", graphs.dimacs.read, graphs.dimacs.declares),
    _graph("mermaid", "Mermaid", graphs.mermaid.read, graphs.mermaid.declares),
    Format("movingai", "Moving AI map", mazes.movingai.read, mazes.movingai.declares,
           writers={".map": mazes.movingai.write}),
    Format("scenario", "Moving AI scenarios", mazes.scenarios.read, mazes.scenarios.declares),
    Format("config", "A-Maze-ing config", mazes.config.read, mazes.config.declares),
    _graph("literal", "JSON or Python", graphs.literal.read, resembles=graphs.literal.resembles),
    Format("hex", "A-Maze-ing hex", mazes.hexfile.read, resembles=mazes.hexfile.resembles,
           writers={".hex": mazes.hexfile.write, ".txt": mazes.hexfile.write}, thin_walls=True),
    Format("hcmus", "HCMUS lab", mazes.hcmus.read, resembles=mazes.hcmus.resembles,
           writers={".txt": mazes.hcmus.write}, gaps=("end",)),
    Format("xlsx", "Spreadsheet", mazes.matrix.read, writers={".xlsx": mazes.workbook.write}),
    Format("matrix", "LABERINTO matrix", mazes.matrix.read, resembles=mazes.matrix.resembles, writers=_MATRIX_WRITERS),
    Format("micromouse", "Micromouse", mazes.micromouse.read, resembles=mazes.micromouse.resembles,
           writers={".txt": mazes.micromouse.write}, thin_walls=True),
    Format("pacman", "Pac-Man layout", mazes.pacman.read, resembles=mazes.pacman.resembles,
           writers={".lay": mazes.pacman.write}),
    Format("runner", "Maze Runner", mazes.runner.read, resembles=mazes.runner.resembles,
           writers={".maz.txt": mazes.runner.write}, gaps=_BOTH),
    Format("sketch", "Sketch", mazes.sketch.read, resembles=mazes.sketch.resembles,
           writers={".sketch": mazes.sketch.write, ".txt": mazes.sketch.write}),
    _graph("edges", "Edge list", graphs.blocks.read, resembles=graphs.blocks.resembles,
           writers={".csv": graphs.blocks.edge_list.write_edges}, guesses=True),
    _graph("adjacency", "Adjacency matrix", partial(graphs.blocks.read, expects_matrix=True),
           resembles=graphs.blocks.has_matrix, guesses=True),
    Format("wall-bits", "Wall bits", mazes.wall_bits.read, resembles=mazes.wall_bits.resembles, thin_walls=True,
           guesses=True),
    Format("grid", "Grid", grids.read, resembles=grids.resembles, thin_walls=True, guesses=True),
]
# fmt: on

FORMATS = {row.name: row for row in _ROWS}
_ALIASES = {"native": "maze", "scen": "scenario", "csv": "matrix", "tsv": "matrix", "png": "image", "json": "literal"}


def find_format(name: str, kind: str = "maze") -> Format:
    """'csv' and 'native' mean one format for a maze and another for a graph."""
    aliases = _ALIASES | ({"csv": "edges", "native": "graph"} if kind == "graph" else {"native": kind})
    return FORMATS[choose("format", name, FORMATS, aliases)]
