"""The search options, which several commands share."""

import functools
import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import Field, dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from maze_viz.api.options import OTHER_OPTIONS, configured, direction_from, settings_from
from maze_viz.cli import output
from maze_viz.cli.progress import progress_bar
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.settings import OPTIONS, Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats import Hints, about, read_file
from maze_viz.formats.hints import as_flag
from maze_viz.worlds.maze.model import Maze, as_maze

Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Csv = Annotated[bool, Option("--csv", help="Print the table as CSV.")]
Force = Annotated[bool, Option("--force", help="Write even if something would be lost, or another file replaced.")]
To = Annotated[str | None, Option(metavar="NAME", help="The format to write, where the ending does not say.")]
Seed = Annotated[str | None, Option(help="A number or a word; the same seed gives the same result.")]
Theme = Annotated[str, Option(metavar="NAME", help="dark, light or high-contrast.")]
FunctionName = Annotated[str | None, Option("--function", metavar="NAME", help="Which of a file's searches to run.")]
Imports = Annotated[list[Path] | None, Option("--with", metavar="DIR", help="A folder of modules that it imports.")]
CellOrder = Annotated[
    str | None, Option("--cells", metavar="ORDER", help="A grid function's: row-column or x-y. Default: by trial.")
]


def style_from(as_csv: bool, as_json: bool) -> str:
    """How a table is printed: 'csv', 'json', or empty for people."""
    if as_csv and as_json:
        raise MazeError("--csv and --json cannot both be printed; give one")
    return "json" if as_json else "csv" if as_csv else ""


def _flag_for(row: Field[Any]) -> Any:
    """A row of a table of options, as Typer wants it. A pair is typed as text."""
    is_algorithm, about = row.name == "algorithm", row.metadata
    names = ", ".join(ALGORITHMS if is_algorithm else about["names"])
    words = ": ".join(filter(None, [about["help"], names])) + "."
    flags = ("--algorithm", "-a") if is_algorithm else ()
    kind: Any = str if isinstance(row.default, tuple) else row.type
    return Annotated[kind | None, Option(*flags, metavar="NAME" if names else about["metavar"] or None, help=words)]


@dataclass(frozen=True)
class SearchFlags:
    """None is a flag that was not given, so that a `.maze` file's own setting stands."""

    given: Mapping[str, Any] = field(default_factory=dict)  # One for each of `Settings`.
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
    problem: Annotated[str | None, Option(metavar="FILE.py[:NAME]", help="Run this file, and search its problem.")] = (
        None
    )
    plugin: Annotated[Path | None, Option(metavar="FILE.py", help="A student's search or heuristic.")] = None
    function: FunctionName = None
    imports: Imports = None
    cells: CellOrder = None

    @property
    def options(self) -> dict[str, Any]:
        options = {**self.given, **{name: getattr(self, name) for name in OTHER_OPTIONS}}
        return {name: value for name, value in options.items() if name != "algorithm"}

    @property
    def algorithm(self) -> str | None:
        return self.given.get("algorithm")

    @property
    def hints(self) -> Hints:
        given = {each.name: getattr(self, each.name) for each in fields(Hints)}
        return replace(Hints(**given), directed=direction_from(self.options))

    def settings(self) -> Settings:
        """The flags alone. This also finds a bad one before any file is read."""
        return settings_from(Settings(), self.algorithm, self.options)

    def apply(self, world: World) -> World:
        return configured(world, self.algorithm, self.options)

    def inputs(self, files: Sequence[object] | None) -> list[str]:
        """Some files, and then any --problem."""
        if not (files or self.problem):
            raise MazeError("give a file, or --problem FILE.py; see --help")
        return [*map(str, files or ()), *filter(None, [self.problem])]

    def only_input(self, file: str | None) -> str:
        if file and self.problem:
            raise MazeError("a file and --problem each say what to search; give one")
        return self.inputs([file] if file else [])[0]

    def is_the_problem(self, file: object) -> bool:
        return self.problem is not None and Path(str(file)) == Path(self.problem)

    def _problem(self, where: str) -> World:
        for name, value in vars(replace(self.hints, start=None, end=None)).items():
            if value is not None:
                raise MazeError(f"{as_flag(name, value).split()[0]} is for a file that is read, not for --problem")
        from maze_viz.worlds.puzzle.own import load_problem

        return load_problem(where)

    def open(self, file: str, *, quiet: bool = False) -> World:
        if self.problem and self.is_the_problem(file):
            world = self._problem(self.problem)
        else:
            with nullcontext() if quiet else progress_bar(f"Reading {Path(file).name}"):
                world = read_file(file, self.hints)[0]
        return self.applied_to(world, file, quiet=quiet)

    def applied_to(self, world: World, file: str, *, quiet: bool = False) -> World:
        """As `apply`, and the file's warnings and the flags' are printed."""
        applied = self.apply(world)
        output.warn(file, () if quiet else applied.warnings)
        return applied

    def open_maze(self, file: str, command: str) -> Maze:
        if self.problem:
            raise MazeError(f"{command} needs a grid, so it takes no --problem")
        world = self.open(file)
        with about(file):
            return as_maze(world, command)


def search_flags(
    *, only: tuple[str, ...] = (), without: tuple[str, ...] = (), also: Sequence[Field[Any]] = ()
) -> Callable[[Callable[..., int]], Callable[..., int]]:
    """Show a command's `flags` parameter to Typer as the separate options. Its `**` parameter gets those of `also`."""
    every = {name: _flag_for(each) for name, each in OPTIONS.items()}
    every |= {each.name: each.type for each in fields(SearchFlags) if each.name != "given"}
    shared = {name: flag for name, flag in every.items() if name not in without and (not only or name in only)}

    def decorate(command: Callable[..., int]) -> Callable[..., int]:
        @functools.wraps(command)
        def wrapper(**values: Any) -> int:
            given = {name: values.pop(name) for name in shared if name in OPTIONS}
            others = {name: values.pop(name) for name in shared if name not in OPTIONS}
            return command(flags=SearchFlags(given, **others), **values)

        keyword = inspect.Parameter.KEYWORD_ONLY
        own = [
            each.replace(kind=keyword)
            for each in inspect.signature(command).parameters.values()
            if each.name != "flags" and each.kind is not each.VAR_KEYWORD
        ]
        added = {each.name: _flag_for(each) for each in also} | shared
        own += [inspect.Parameter(name, keyword, default=None, annotation=flag) for name, flag in added.items()]
        wrapper.__signature__ = inspect.Signature(own)  # type: ignore[attr-defined]
        wrapper.__annotations__ = {each.name: each.annotation for each in own}
        return wrapper

    return decorate


FILE_FLAGS = (*(each.name for each in fields(Hints)), "undirected", "problem")
