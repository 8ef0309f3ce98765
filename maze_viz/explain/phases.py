"""A step taken apart: take a node, test it, and then deal with each child."""

import itertools
from typing import NamedTuple

from maze_viz.core.run import Run
from maze_viz.core.timeline.search import RecordedFact
from maze_viz.explain.frontier import container
from maze_viz.explain.letting_go import is_let_go


class StepPhase(NamedTuple):
    kind: str  # 'pass over', 'take', 'test', 'child' or 'let go'.
    facts: list[RecordedFact]  # Those that it is about.
    part: int | None  # How many of the step's facts have happened by then. None for the last, which ends the step.


def phases_of(run: Run, position: int) -> list[StepPhase]:
    """Of the step that leads to a position. A search with no frontier has none, and neither has a local one."""
    timeline = run.timeline
    if run.algorithm.is_local or not (run.algorithm.has_frontier and 0 < position <= timeline.length):
        return []
    if run.algorithm.shows_reads():  # Reading a cell has no parts.
        return []
    facts = timeline.facts(timeline.facts_of_step(position - 1))
    main = main_fact(facts)
    phases = [StepPhase("pass over", [fact], done) for done, fact in enumerate(facts[:main], 1)]
    if main < len(facts):
        phases.append(StepPhase("take", [facts[main]], main + 1))
        tests_now = run.rules.goal_test == "taken" and (run.algorithm.follows("ties") or run.algorithm.keeps_values)
        if tests_now and facts[main].reason != "start" and not run.rules.explore:
            phases.append(StepPhase("test", [facts[main]], main + 1))
    done = main + 1
    # A stack's listing pushes the last child first, which is not the order of the facts. So they are one phase.
    is_turned = container(run) == "stack" and (run.rules.ties, run.rules.goal_test) == ("oldest", "taken")
    for subject, group in itertools.groupby(facts[done:], key=(lambda fact: "all") if is_turned else _subject):
        done += len(about := list(group))
        phases.append(StepPhase("let go" if subject == "let go" else "child", about, done))
    return [*phases[:-1], phases[-1]._replace(part=None)]


def _subject(fact: RecordedFact) -> int | str:
    return "let go" if is_let_go(fact) else "scans" if fact.event == "scanned" else fact.state


def main_fact(facts: list[RecordedFact]) -> int:
    """Where a step expands a node or finds a goal. Skips and cut-offs come before that, and children after."""
    return next((index for index, fact in enumerate(facts) if fact.event in ("expanded", "found")), len(facts))
