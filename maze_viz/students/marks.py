"""What is asked of a student's function, and what it gets."""

import statistics
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from maze_viz.core.world import World
from maze_viz.text import counted, number

PROMISES = ("any", "fewest-moves", "cheapest")
# The checks, each with its weight in a search's points.
CHECKS = {"route": 1, "best": 2, "order": 2, "no-route": 1, "speed": 1}
SKIPPABLE = ("order", "no-route", "speed")


@dataclass(frozen=True)
class Scheme:
    """What the lecturer asks for. Fields are named as the flags."""

    expect: str | None = None
    algorithm: str | None = None
    course: str | None = None
    mode: str | None = None
    on: tuple[World, ...] = ()
    seed: int | str = 0
    skip: tuple[str, ...] = ()
    required: tuple[str, ...] = ()  # The searches of --points.

    @property
    def has_items(self) -> bool:
        return self.mode not in (None, "normal")


@dataclass(frozen=True)
class Failure:
    kind: str
    text: str
    world: World | None = None
    doubt: str = ""  # Why the fault may be ours, if it may.
    exhausted: bool = False  # Whether it ran out of time, memory or stack.
    check: str = "route"
    mistake: str = ""  # The likely one, if the evidence shows it.


@dataclass
class Mark:
    function: str
    passed: bool | None  # None if the code could not be judged.
    checked: str = ""  # With a failure, what was asked for. Otherwise only the checks that were made.
    failure: Failure | None = None
    notes: list[str] = field(default_factory=list)  # What was not checked, or was assumed.
    problems: int = 0
    gaps: list[float] = field(default_factory=list)  # For whole routes: how far each was above the proven optimum.
    reference: str = "astar"  # An algorithm that gives a right answer to the failing problem.
    algorithm: str = ""  # The classic one that it says that it is.
    checks: dict[str, bool | None] = field(default_factory=dict)  # Whether each that applies held, if that is known.

    @property
    def verdict(self) -> str:
        return {True: "passed", False: "failed", None: "unmarked"}[self.passed]

    @property
    def summary(self) -> str:
        how = "Asked for" if self.failure else f"Checked on {counted(self.problems, 'problem')}"
        return f"{how}: {self.checked}" if self.problems else ""

    @property
    def score(self) -> str:
        """Of whole routes."""
        if not self.gaps:
            return ""
        gap = number(round(statistics.fmean(self.gaps), 2))
        return (
            f"{self.gaps.count(0)} of {counted(len(self.gaps), 'route')} were the cheapest, and the mean gap is {gap}"
        )


class Row(NamedTuple):
    file: Path | None  # As it is shown.
    mark: Mark

    @property
    def label(self) -> str:
        return " in ".join(filter(None, [self.mark.function, self.file.name if self.file else ""]))


def unmarked(function: str, *notes: str) -> Mark:
    return Mark(function, None, notes=list(notes))
