"""The search options, which several commands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from maze_viz.algorithms import ALGORITHMS
from maze_viz.api.options import SearchOptions, configured, direction_from, settings_from
from maze_viz.cli import output
from maze_viz.formats import Hints, about, read_file
from maze_viz.maze import Maze, Settings
from maze_viz.maze.settings import MODES, NAMES, PLANS, TELEPORT_HEURISTICS
from maze_viz.world import World, as_maze

Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Force = Annotated[bool, Option("--force", help="Write even if something would be lost, or another file replaced.")]
To = Annotated[str | None, Option(metavar="NAME", help="The format to write, where the ending does not say.")]
Seed = Annotated[str | None, Option(help="A number or a word; the same seed gives the same result.")]
Theme = Annotated[str, Option(metavar="NAME", help="dark, light or high-contrast.")]
FunctionName = Annotated[str | None, Option("--function", metavar="NAME", help="Which of a file's searches to run.")]
Imports = Annotated[list[Path] | None, Option("--with", metavar="DIR", help="A folder of modules that it imports.")]
CellOrder = Annotated[
    str | None, Option("--cells", metavar="ORDER", help="A grid function's: row-column or x-y. Default: by trial.")
]


def _one_of(names: Any, *flags: str, about: str = "") -> Any:
    return Option(*flags, metavar="NAME", help=f"{about and about + ': '}{', '.join(names)}.")


@dataclass(frozen=True)
class SearchFlags:
    """None is a flag that was not given, so that a `.maze` file's own setting stands."""

    algorithm: Annotated[str | None, _one_of(ALGORITHMS, "--algorithm", "-a")] = None
    heuristic: Annotated[str | None, _one_of(NAMES["heuristic"])] = None
    weight: Annotated[float | None, Option(help="Of weighted-astar. Default 2.")] = None
    mode: Annotated[str | None, _one_of(MODES)] = None
    plan: Annotated[str | None, _one_of(PLANS)] = None
    time_limit: Annotated[float | None, Option(metavar="SECONDS", help="For the optimal plan. Default 10.")] = None
    diagonal: Annotated[bool | None, Option(help="Allow diagonal moves.")] = None
    order: Annotated[str | None, Option(metavar="NESW", help="The order of the neighbours.")] = None
    teleport_cost: Annotated[int | None, Option(metavar="N", help="0 to 9. Default 1.")] = None
    teleport_forced: Annotated[bool | None, Option(help="Stepping on a pad always jumps.")] = None
    teleport_one_way: Annotated[bool | None, Option(help="Jump from the first pad only.")] = None
    teleport_heuristic: Annotated[str | None, _one_of(TELEPORT_HEURISTICS)] = None
    state_heuristic: Annotated[str | None, _one_of(NAMES["state_heuristic"], about="For --plan states")] = None
    course: Annotated[str | None, _one_of(NAMES["course"], about="Whose rules to follow")] = None
    repeats: Annotated[str | None, _one_of(NAMES["repeats"], about="What to do about a state met again")] = None
    goal_test: Annotated[str | None, _one_of(NAMES["goal_test"], about="When a node is tested")] = None
    ties: Annotated[str | None, _one_of(NAMES["ties"], about="Which of two equal nodes goes first")] = None
    children: Annotated[str | None, _one_of(NAMES["children"], about="The order of a node's children")] = None
    depth_limit: Annotated[int | None, Option(metavar="N", help="Expand no node at this depth.")] = None
    count_goal: Annotated[bool | None, Option(help="Count taking the goal as an expansion.")] = None
    start: Annotated[str | None, Option(metavar="X,Y|NAME", help="Move the start.")] = None
    end: Annotated[str | None, Option(metavar="X,Y|NAME", help="Make this the only end, or goal.")] = None
    directed: Annotated[bool | None, Option("--directed", help="The edges of a list are one-way.")] = None
    undirected: Annotated[bool | None, Option("--undirected", help="Make every edge of a graph two-way.")] = None
    scenario: Annotated[int | None, Option(metavar="N", help="Of a .scen file, from 0. Default the last.")] = None
    format: Annotated[str | None, Option(metavar="NAME", help="Read the file as this format.")] = None
    legend: Annotated[
        str | None, Option(metavar="ROLES", help="What a grid's symbols mean: 'wall=0 floor=1 end=3'.")
    ] = None
    h_file: Annotated[Path | None, Option(metavar="FILE", help="A graph's table of h: a name and h a line.")] = None
    cost_from: Annotated[str | None, Option(metavar="NAME", help="The edges' column of costs, or none.")] = None
    ignore_case: Annotated[
        bool | None, Option("--ignore-case/--match-case", help="Whether the names a and A are one node.")
    ] = None
    plugin: Annotated[Path | None, Option(metavar="FILE.py", help="A student's search or heuristic.")] = None
    function: FunctionName = None
    imports: Imports = None
    cells: CellOrder = None

    @property
    def options(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name in SearchOptions.__annotations__}

    @property
    def hints(self) -> Hints:
        given = {field.name: getattr(self, field.name) for field in fields(Hints)}
        return replace(Hints(**given), directed=direction_from(self.options))

    def settings(self) -> Settings:
        """The flags alone. This also finds a bad one before any file is read."""
        return settings_from(Settings(), self.algorithm, self.options)

    def apply(self, world: World) -> World:
        return configured(world, self.algorithm, self.options)

    def open(self, file: str, *, quiet: bool = False) -> World:
        world = read_file(file, self.hints)[0]
        return self.applied_to(world, file, quiet=quiet)

    def applied_to(self, world: World, file: str, *, quiet: bool = False) -> World:
        """As `apply`, and the file's warnings and the flags' are printed."""
        applied = self.apply(world)
        output.warn(file, () if quiet else applied.warnings)
        return applied

    def open_maze(self, file: str, command: str) -> Maze:
        world = self.open(file)
        with about(file):
            return as_maze(world, command)


def search_flags(
    *, only: tuple[str, ...] = (), without: tuple[str, ...] = ()
) -> Callable[[Callable[..., int]], Callable[..., int]]:
    """Show a command's `flags` parameter to Typer as the separate options."""
    shared = [field for field in fields(SearchFlags) if field.name not in without and (not only or field.name in only)]

    def decorate(command: Callable[..., int]) -> Callable[..., int]:
        @functools.wraps(command)
        def wrapper(**values: Any) -> int:
            return command(flags=SearchFlags(**{field.name: values.pop(field.name) for field in shared}), **values)

        keyword = inspect.Parameter.KEYWORD_ONLY
        own = [
            each.replace(kind=keyword)
            for each in inspect.signature(command).parameters.values()
            if each.name != "flags"
        ]
        own += [inspect.Parameter(field.name, keyword, default=None, annotation=field.type) for field in shared]
        wrapper.__signature__ = inspect.Signature(own)  # type: ignore[attr-defined]
        wrapper.__annotations__ = {each.name: each.annotation for each in own}
        return wrapper

    return decorate


FILE_FLAGS = (*(field.name for field in fields(Hints)), "undirected")
