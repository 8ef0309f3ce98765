from functools import cache
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from maze_viz.cli import output
from maze_viz.cli.flags import FILE_FLAGS, SearchFlags, search_flags
from maze_viz.cli.progress import Bar, progress_bar
from maze_viz.cli.workers import spread
from maze_viz.errors import MazeError
from maze_viz.explain.report import Report
from maze_viz.formats import about
from maze_viz.formats.choosing import choose_reading
from maze_viz.formats.mazes import hexfile
from maze_viz.formats.mazes.hex_checks import check_hex
from maze_viz.formats.mazes.scenarios import Scenarios
from maze_viz.formats.reading import world_of
from maze_viz.formats.source import Source
from maze_viz.text import counted
from maze_viz.worlds.kinds import kind_of
from maze_viz.worlds.maze.runs.run import MazeRun

PUBLISHED_PRECISION = 0.01  # Some scenario files give only six digits.
_SCENARIOS_A_TASK = 40


@search_flags(only=(*FILE_FLAGS, "heuristic"))
def check(
    flags: SearchFlags,
    files: Annotated[list[Path] | None, Argument(metavar="FILE...")] = None,
    perfect: Annotated[
        bool | None, Option("--perfect/--imperfect", help="What a hex maze should be. Default: judged by its loops.")
    ] = None,
) -> int:
    """Describe a maze, a graph or a puzzle, and list what is wrong with it."""
    status = output.DONE
    for file in map(Path, flags.inputs(files)):
        try:
            with about(file), progress_bar(f"Checking {file.name}") as progress:
                name, report = _check_file(file, flags, perfect, progress)
        except MazeError as error:
            output.error(str(error))
            status = output.BAD_INPUT
            continue
        output.say(f"{file}: {name} format")
        output.say(*(f"  {key}: {fact}" for key, fact in report.facts.items()))
        output.say(*(f"  note: {remark}" for remark in report.remarks))
        output.say(*(f"  fault: {fault}" for fault in report.faults))
        output.say(f"  {counted(len(report.faults), 'fault') if report.faults else 'no faults'}")
        status = max(status, output.FAILED if report.faults else output.DONE)
    return status


def _check_file(file: Path, flags: SearchFlags, perfect: bool | None, progress: Bar) -> tuple[str, Report]:
    if flags.is_the_problem(file):
        world = flags.open(str(file))
        return "Python", kind_of(world).check(world)
    source = Source.open(file, flags.hints)
    reading = choose_reading(source)
    file_format = reading.format
    if file_format.name == "hex":
        report, warnings = check_hex(hexfile.parse(source), perfect), source.warnings
    elif file_format.name == "scenario" and flags.scenario is None:
        report, warnings = _check_scenarios(file, len(Scenarios(source).all), progress), source.warnings
    else:
        world = flags.apply(world_of(reading, source.hints))
        report, warnings = kind_of(world).check(world), list(world.warnings)
    for warning in warnings:  # An item that the file asks for and the maze lacks is the file's fault.
        (report.faults if " is dropped" in warning else report.remarks).append(warning)
    return file_format.name, report


def _check_scenarios(file: Path, count: int, progress: Bar) -> Report:
    _scenarios.cache_clear()
    tasks = [(file, range(count)[first : first + _SCENARIOS_A_TASK]) for first in range(0, count, _SCENARIOS_A_TASK)]
    faults = [fault for some in spread(_solve_scenarios, tasks, progress) for fault in some]
    return Report({"scenarios": f"{count - len(faults):,} of {count:,} match their published length"}, faults)


@cache
def _scenarios(file: Path) -> Scenarios:
    return Scenarios(Source.open(file))


def _solve_scenarios(task: tuple[Path, range]) -> list[str]:
    scenarios, faults = _scenarios(task[0]), []
    for index in task[1]:
        scenario = scenarios.all[index]
        cost = MazeRun(scenarios.maze(scenario), None).finish().cost
        if cost is None or abs(cost - scenario.length) > PUBLISHED_PRECISION:
            ours = "there is no route" if cost is None else f"the cheapest route costs {cost:.4f}"
            place = f"line {scenario.line.number}: scenario {index}, {scenario.start} to {scenario.goal}"
            faults.append(f"{place}, is published as {scenario.length:g}, but {ours}")
    return faults
