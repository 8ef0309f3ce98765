"""Finding a small maze or graph on which a method misses the optimum."""

import random
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from maze_viz.core.evolution import Evolution
from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.settings import Settings
from maze_viz.core.world import World
from maze_viz.explain.plans import plan_title
from maze_viz.explain.titles import convention_titles, method_title
from maze_viz.text import joined, number
from maze_viz.worlds.kinds import complete_run, practice_of

TRIES = 6000
SECONDS = 20
SHORT_EVOLUTION = Evolution(generations=50)  # The genetic solver gets this, whatever its settings are.


class Counterexample(NamedTuple):
    world: World | None
    tried: int


def find_counterexample(
    settings: Settings,
    method: Method = BUILT_IN,
    seed: int | str = 0,
    progress: Callable[[float], None] = lambda fraction: None,
    kind: str = "maze",
) -> Counterexample:
    practice, method = practice_of(kind, "counterexamples"), replace(method, evolution=SHORT_EVOLUTION)
    rng, began, tried = random.Random(seed), time.monotonic(), 0

    def misses(world: World) -> bool:
        progress(min(1, max(tried / TRIES, (time.monotonic() - began) / SECONDS)))
        verdict = complete_run(world, method).verdict
        return verdict is not None and verdict.missed_optimum

    found: list[Counterexample] = []
    while tried < TRIES and time.monotonic() - began < SECONDS and len(found) < practice.counterexamples_compared:
        tried += 1
        world = practice.try_for_a_miss(rng, tried, settings, misses)
        if world:
            found.append(Counterexample(_annotated(world, method), tried))
    return min(found, key=lambda each: practice.complexity(each.world), default=Counterexample(None, tried))


def _annotated(world: World, method: Method) -> World:
    run = complete_run(world, method)
    outcome, proof = run.timeline.outcome, run.proof
    assert outcome is not None and proof is not None and proof.cost is not None
    result = "gives up" if outcome.cost is None else f"pays {number(outcome.cost)}"
    title = joined(method_title(run), plan_title(run), *convention_titles(run))
    note = f"{title} {result} here. The cheapest route costs {number(proof.cost)}."
    return replace(world, title="Counterexample", note=note)
