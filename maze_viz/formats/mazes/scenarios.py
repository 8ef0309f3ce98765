"""Moving AI scenario files: starts and goals on the map beside them, with the published lengths."""

import re
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath

from maze_viz.errors import MazeError
from maze_viz.formats.mazes import movingai
from maze_viz.formats.reading import about
from maze_viz.formats.source import Line, Source, whole_number
from maze_viz.text import quoted
from maze_viz.worlds.maze.grid import Cell
from maze_viz.worlds.maze.model import Maze

_HEADER = r"version\s+1(\.0)?[\s,;]*"


@dataclass(frozen=True)
class Scenario:
    line: Line
    map_name: str
    size: tuple[int, int]
    start: Cell
    goal: Cell
    length: float


class Scenarios:
    def __init__(self, source: Source) -> None:
        first = source.expect(_HEADER, "the first line should be 'version 1'")
        while re.fullmatch(_HEADER, "".join(line.text for line in source.lines[first + 1 : first + 2]), re.I):
            first += 1
        self._source = source
        self._maps: dict[str, Maze] = {}
        self.all = [_parse(line) for line in source.after_title(first)[1:] if line.text]
        if not self.all:
            raise MazeError("there are no scenarios after 'version 1'")

    def maze(self, scenario: Scenario) -> Maze:
        if scenario.map_name not in self._maps:
            self._maps[scenario.map_name] = self._load_map(scenario)
        maze = self._maps[scenario.map_name]
        with scenario.line.blamed():
            if scenario.size != (maze.width, maze.height):
                stated = "x".join(map(str, scenario.size))
                raise MazeError(f"the scenario is for {stated} cells, but the map has {maze.width}x{maze.height}")
            return replace(maze, start=scenario.start, ends=(scenario.goal,))

    def _load_map(self, scenario: Scenario) -> Maze:
        folder = self._source.path.parent if self._source.path else Path()
        try:
            path = next((p for p in sorted(folder.iterdir()) if p.name.lower() == scenario.map_name.lower()), None)
        except OSError:
            path = None
        if path is None or not path.is_file():
            raise scenario.line.error(f"the map {quoted(scenario.map_name)} is not beside this file; put it there")
        with about(path.name):
            source = Source.open(path)
            maze = movingai.read(source)
        self._source.warnings += [f"{path.name}: {warning}" for warning in source.warnings]
        return maze


def declares(source: Source) -> bool:
    """'Version 1' may also be another format's title."""
    first = source.find(_HEADER)
    below = [line.text for line in source.lines[first : first + 12] if line.text][1:] if first is not None else [""]
    return not below or any(
        ".map" in text.lower() or re.match(r"\d+\W+[^\W\d].*(\W+\d+){7}", text[:300]) for text in below[:2]
    )


def read(source: Source) -> Maze:
    scenarios = Scenarios(source)
    count = len(scenarios.all)
    number = count - 1 if source.hints.scenario is None else source.hints.scenario
    if not 0 <= number < count:
        raise MazeError(f"there is no scenario {number}; choose from 0 to {count - 1}")
    return scenarios.maze(scenarios.all[number])


def _parse(line: Line) -> Scenario:
    separator = next((mark for mark in "\t;," if line.text.count(mark) >= 8), None)
    fields = [field.strip(' "') for field in line.text[:2000].split(separator)]
    if len(fields) < 9 or not re.fullmatch(r"[0-9]{1,9}([.,][0-9]*)?", fields[-1]):
        raise line.error("a scenario is: bucket, map, width, height, start x, start y, goal x, goal y, length")
    width, height, start_x, start_y, goal_x, goal_y = (whole_number(line, field) for field in fields[-7:-1])
    name = PureWindowsPath(" ".join(fields[1:-7])).name  # It takes either kind of slash.
    return Scenario(
        line, name, (width, height), (start_x, start_y), (goal_x, goal_y), float(fields[-1].replace(",", "."))
    )
