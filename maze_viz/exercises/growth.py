"""The textbook's experiment: how the nodes generated grow with a puzzle's depth, and which heuristic dominates."""

import itertools
import math
import re
import statistics
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from maze_viz.core.distances import Wave
from maze_viz.core.space import StateSpace
from maze_viz.core.world import World
from maze_viz.errors import CancelCheck, MazeError, never_cancel
from maze_viz.text import quoted
from maze_viz.worlds.puzzle.model import Puzzle, as_puzzle
from maze_viz.worlds.puzzle.scramble import Scrambler
from maze_viz.worlds.rival import Rival

MOST_SAMPLES, MOST_STATES_COMPARED = 1000, 200_000


class Measure(NamedTuple):
    """One rival at one depth. There is no mean if it failed on any instance, since the rest would flatter it."""

    depth: int
    rival: str
    samples: int
    solved: int
    generated: float | None
    branching_factor: float | None


@dataclass(frozen=True)
class Experiment:
    puzzle: Puzzle
    rivals: tuple[Rival, ...]
    depths: range
    samples: int
    seed: int | str = 0

    @classmethod
    def of(cls, world: World, rivals: Sequence[str], depths: str, samples: int, seed: int | str = 0) -> "Experiment":
        """With no rivals, breadth-first search meets A* with each heuristic."""
        puzzle = as_puzzle(world, "an experiment on growth")
        found = re.fullmatch(r"\s*(\d{1,4})(?:\s*[:-]\s*(\d{1,4})(?:\s*:\s*([1-9]\d?))?)?\s*", depths)
        steps = found and range(int(found[1]), int(found[2] or found[1]) + 1, int(found[3] or 1))
        if not steps or steps[0] < 1:
            raise MazeError(f"the depths {quoted(depths)} are not FROM:TO or FROM:TO:STEP, as in 2:20, from 1 up")
        if not 1 <= samples <= MOST_SAMPLES:
            raise MazeError(f"{samples:,} samples is not between 1 and {MOST_SAMPLES:,}")
        informed = [f"astar:{name}" for name in puzzle.heuristics[:-1]] or ["iddfs"]
        chosen = tuple(dict.fromkeys(map(Rival.named, rivals or ["bfs", *informed])))
        for rival in chosen:
            rival.run(puzzle, None)  # One that does not apply is refused now.
        return cls(puzzle, chosen, steps, samples, seed)

    def instances(self, check_cancel: CancelCheck = never_cancel) -> dict[int, list[Puzzle]]:
        """A depth's instances do not depend on which other depths are asked for."""
        scrambler, by_depth = Scrambler(self.puzzle, check_cancel), {}
        for depth in self.depths:
            rng = Random(f"{self.seed} {depth}")
            by_depth[depth] = [scrambler.at_depth(depth, rng) for _ in range(self.samples)]
        return by_depth

    def tasks(self, check_cancel: CancelCheck = never_cancel) -> list[tuple[int, Rival, list[Puzzle]]]:
        """What `measure` takes: one for each depth and rival."""
        return [(depth, rival, some) for depth, some in self.instances(check_cancel).items() for rival in self.rivals]

    def dominance(self, check_cancel: CancelCheck = never_cancel) -> list[str]:
        """A sentence for each pair of the rivals' heuristics."""
        runs = [rival.run(self.puzzle, None) for rival in self.rivals]
        names = list(dict.fromkeys(run.world.heuristic for run in runs if run.algorithm.uses_h))
        if len(names) < 2:
            return []
        # These are reached from an instance, since the puzzle's own start may have no route.
        instance = Scrambler(self.puzzle, check_cancel).at_depth(self.depths[-1], Random(self.seed))
        space, done = instance.space(), 0
        while done < space.size < MOST_STATES_COMPARED:
            check_cancel()
            space.successors(done)
            done += 1
        where = f"all {space.size:,} states" if done == space.size else f"the {space.size:,} states that were tried"
        h = {name: self.puzzle.h(name) for name in names}
        values = {name: list[float]() for name in names}
        for state in space.states:
            check_cancel()
            for name in names:
                values[name].append(h[name](state))
        sentences = [_compared(values, one, other, where) for one, other in itertools.combinations(names, 2)]
        # A higher h saves work only while it is admissible, so a winner that is not must not pass for the better one.
        true = _costs_near_the_goal(space, check_cancel)
        for name in names:
            if any(h[name](space.states[state]) > cost for state, cost in true.items()):
                sentences.append(f"{name} is not admissible, so A* with it may miss the cheapest route")
        return sentences


def _costs_near_the_goal(space: StateSpace, check_cancel: CancelCheck) -> dict[int, float]:
    """The true costs of the first few thousand states, among which a fault in a puzzle's h shows."""
    wave = Wave(space.goals, space.predecessors)
    while wave.waiting and len(wave.cost) < 5000:
        check_cancel()
        wave.advance()
    return {state: cost for state, cost in wave.cost.items() if cost <= wave.radius}


def _compared(values: Mapping[str, Sequence[float]], one: str, other: str, where: str) -> str:
    differences = np.subtract(values[one], values[other])
    higher, lower = np.count_nonzero(differences > 0), np.count_nonzero(differences < 0)
    if higher and lower:
        return f"neither {one} nor {other} dominates: of {where}, they are higher at {higher:,} and {lower:,}"
    if not (higher or lower):
        return f"{one} and {other} are equal at {where}"
    winner, loser = (one, other) if higher else (other, one)
    return f"{winner} dominates {loser}: of {where}, it is lower at none, and higher at {higher + lower:,}"


def measure(task: tuple[int, Rival, Sequence[Puzzle]], check_cancel: CancelCheck = never_cancel) -> Measure:
    depth, rival, instances = task
    generated: dict[Puzzle, int | None] = {}
    for instance in dict.fromkeys(instances):  # A shallow depth has few, which come again and again.
        timeline = rival.run(instance, None).timeline
        while not timeline.finished:
            check_cancel()
            timeline.pull(math.inf, time.monotonic() + 0.01)
        generated[instance] = timeline.generated if timeline.outcome and timeline.outcome.route else None
    counts = [count for instance in instances if (count := generated[instance]) is not None]
    if len(counts) < len(instances):
        return Measure(depth, rival.name, len(instances), len(counts), None, None)
    mean = statistics.fmean(counts)
    return Measure(depth, rival.name, len(counts), len(counts), round(mean, 2), round(branching_factor(mean, depth), 3))


def branching_factor(generated: float, depth: int) -> float:
    """b*: the b for which a uniform tree of that depth has as many nodes, b + b² + … + b^depth."""
    low, high = 0.0, float(generated ** (1 / depth))
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(middle**level for level in range(1, depth + 1)) < generated else (low, middle)
    return high


def growth_table(measures: Sequence[Measure]) -> list[list[str]]:
    """The headings, and a row for each depth. Each rival has the nodes generated, and b* in brackets."""
    rows: dict[int, list[str]] = {}
    for each in measures:
        is_whole = each.generated is not None
        cell = (
            f"{each.generated:,.0f} ({each.branching_factor:.2f})"
            if is_whole
            else f"solved {each.solved} of {each.samples}"
        )
        rows.setdefault(each.depth, [str(each.depth)]).append(cell)
    return [["Depth", *dict.fromkeys(each.rival for each in measures)], *rows.values()]
