"""Swinburne's robot navigation: [rows,columns], the start, goals parted by |, then walls as (x,y,width,height)."""

import re

import numpy as np

from maze_viz.formats.source import Line, Source
from maze_viz.worlds.maze.grid import Grid
from maze_viz.worlds.maze.limits import check_size
from maze_viz.worlds.maze.model import Maze

_SIZE = r"\[\s*[0-9]{1,9}\s*,\s*[0-9]{1,9}\s*\]\s*((//|#).*)?"


def declares(source: Source) -> bool:
    first = source.find(_SIZE)
    below = [line.text.lstrip() for line in source.lines[first : first + 6] if line.text] if first is not None else []
    return len(below) > 1 and below[1].startswith("(")


def read(source: Source) -> Maze:
    first = source.expect(_SIZE, "the first line should be the size, as in [5,11]")
    lines = [Line(line.number, re.split("//|#", line.text)[0].strip()) for line in source.after_title(first)]
    size, *rest = (line for line in lines if line.text)
    if len(rest) < 2:
        raise size.error("the start (x,y) and the goals should follow the size")
    height, width = map(int, re.findall("[0-9]+", size.text))
    check_size(width, height)
    floor = np.ones((height, width), bool)
    for line in rest[2:]:
        for x, y, across, down in _tuples(line, 4, "a wall, as in (2,0,2,1)"):
            if x + across > width or y + down > height:
                source.warn(line, f"the wall reaches past the {width}x{height} grid, and is cut off")
            floor[y : y + down, x : x + across] = False
    starts, goals = _tuples(rest[0], 2, "the start, as in (0,1)"), _tuples(rest[1], 2, "goals, as in (7,0) | (10,3)")
    if len(starts) > 1:
        raise rest[0].error("more than one start; keep one")
    return Maze(Grid(floor), (starts[0][0], starts[0][1]), tuple((x, y) for x, y in goals))


def _tuples(line: Line, length: int, example: str) -> list[list[int]]:
    one = r"\(" + ",".join([r"([0-9]{1,9})"] * length) + r"\)"
    text = "".join(line.text.split())
    if re.sub(one, "", text).strip("|,;") or "(" not in text:
        raise line.error(f"this should be {example}")
    return [list(map(int, numbers)) for numbers in re.findall(one, text)]
