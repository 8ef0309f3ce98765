"""What a user can say about how to read a file, and the question that is asked when it matters."""

import re
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from maze_viz.errors import MazeError
from maze_viz.text import listed
from maze_viz.worlds.maze.grid import Cell

_SWITCHES = {"directed": ("--undirected", "--directed"), "ignore_case": ("--match-case", "--ignore-case")}


@dataclass(frozen=True)
class Hints:
    """Named as the flags. None is a flag that was not given."""

    format: str | None = None
    scenario: int | None = None
    legend: str | None = None
    directed: bool | None = None
    h_file: Path | None = None
    cost_from: str | None = None
    ignore_case: bool | None = None
    start: str | None = None
    end: str | None = None

    @property
    def cells(self) -> list[Cell]:
        """The start and the end, if they are given as cells."""
        pairs = (re.fullmatch(r"\W*([0-9]{1,9}) *, *([0-9]{1,9})\W*", each or "") for each in (self.start, self.end))
        return [(int(pair[1]), int(pair[2])) for pair in pairs if pair]

    @property
    def kind(self) -> str | None:
        """'maze' or 'graph', if the flags show which the user expects."""
        if self.directed is not None or self.h_file or self.cost_from:
            return "graph"
        return self.start and ("maze" if replace(self, end=None).cells else "graph")


class Ambiguous(MazeError):
    """A file that has several readings. `answers` gives each one a label, and the hints that choose it."""

    def __init__(self, cause: str, answers: Mapping[str, Mapping[str, Any]]) -> None:
        flags = [" ".join(as_flag(*each) for each in hints.items()) for hints in answers.values()]
        super().__init__(f"{cause}; give {listed(flags, 'or')}" if flags else cause)
        self.cause, self.answers = cause, answers


def as_flag(name: str, value: Any) -> str:
    return _SWITCHES[name][value] if name in _SWITCHES else f"--{name.replace('_', '-')} {shlex.quote(str(value))}"


def which_direction(cause: str) -> Ambiguous:
    return Ambiguous(cause, {"Two-way": {"directed": False}, "One-way": {"directed": True}})
