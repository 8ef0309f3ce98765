"""Runs side by side. They are compared by work done and route found, never by wall time."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from maze_viz.algorithms import find_algorithm
from maze_viz.maze import Maze
from maze_viz.maze.settings import HEURISTICS, PLANS, TELEPORT_HEURISTICS
from maze_viz.optimum.proof import Proof
from maze_viz.runs.run import Run
from maze_viz.runs.verdict import Standing
from maze_viz.text import choose, number

HEADINGS = ("Cost", "Gap", "Expanded", "Largest frontier")
MOST_RUNS = 4


@dataclass(frozen=True)
class Rival:
    """A built-in rival in a race. What it leaves as None follows the maze's settings."""

    algorithm: str
    heuristic: str | None = None
    teleport_heuristic: str | None = None
    plan: str | None = None

    @classmethod
    def named(cls, name: str) -> "Rival":
        """'bfs', or with a heuristic or plan, 'astar:euclidean'."""
        algorithm, *variants = name.split(":")
        kinds = {"heuristic": HEURISTICS, "teleport_heuristic": TELEPORT_HEURISTICS, "plan": PLANS}
        kind_of = {variant: kind for kind, names in kinds.items() for variant in names}
        chosen = [choose("heuristic or plan", variant, kind_of) for variant in variants]
        return cls(find_algorithm(algorithm).name, **{kind_of[variant]: variant for variant in chosen})

    @property
    def variant(self) -> str:
        return self.heuristic or self.teleport_heuristic or self.plan or ""

    def run(self, maze: Maze, proof: Proof | None) -> Run:
        return Run(maze.using(**vars(self)), proof)


@dataclass(frozen=True)
class Score:
    cost: float | None
    gap: float | None
    expanded: int
    largest_frontier: int
    standing: Standing

    def cells(self) -> tuple[str, ...]:
        """As text, under `HEADINGS`."""
        cost = self.standing.value if self.cost is None else number(self.cost)
        gap = ("–" if self.cost is None else "?") if self.gap is None else f"+{number(self.gap)}" if self.gap else "0"
        return cost, gap, f"{self.expanded:,}", f"{self.largest_frontier:,}"


def score(run: Run) -> Score:
    timeline, verdict = run.timeline, run.verdict
    assert timeline.outcome is not None and verdict is not None, "the run has finished"
    return Score(timeline.outcome.cost, verdict.gap, timeline.length, timeline.largest_frontier, verdict.standing)


def first_difference(runs: Sequence[Run]) -> int | None:
    """The first position at which the runs, as far as they are recorded, have not expanded the same cells."""
    shared = min(run.timeline.length for run in runs)
    cells = np.array([run.timeline.expanded.data[:shared] % run.graph.size for run in runs])
    differing = np.flatnonzero((cells != cells[0]).any(axis=0))
    if len(differing):
        return int(differing[0]) + 1
    one_ended = any(run.timeline.finished and run.timeline.length == shared for run in runs)
    return shared + 1 if one_ended and any(run.timeline.length > shared for run in runs) else None
