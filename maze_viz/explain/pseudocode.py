"""An algorithm's listing, with the lines that ran in a step lit."""

from collections.abc import Callable

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.explain.gauges import ends_a_level
from maze_viz.explain.listings import frontiers, little_memory, local, mazes
from maze_viz.explain.listings.parts import Line
from maze_viz.explain.local import decision
from maze_viz.explain.phases import StepPhase
from maze_viz.search.facts import CutOff

_LISTINGS: dict[Family, Callable[[Run], list[Line]]] = {
    Family.BEST_FIRST: frontiers.best_first,
    Family.JUMP_POINT: frontiers.best_first,
    Family.BIDIRECTIONAL: frontiers.bidirectional,
    Family.DEEPENING: little_memory.deepening,
    Family.BOUNDING: little_memory.branch_and_bound,
    Family.BEAM: little_memory.beam,
    Family.RECURSIVE: little_memory.recursive_best_first,
    Family.CLIMBING: local.hill_climbing,
    Family.ANNEALING: local.annealing,
    Family.WALKER: lambda run: (mazes.tremaux if run.algorithm.marks_passages else mazes.righthand)(run),
    Family.GENETIC: mazes.genetic,
}


def listing(run: Run) -> list[Line]:
    """An algorithm need not have one."""
    noun = "target" if run.has_legs else "goal" if run.plan else run.task.goal_word
    goal = f"a {noun}" if run.plan else run.task.the_goal
    lines = _LISTINGS.get(run.algorithm.family, lambda run: [])(run)
    return [Line(line.text.replace("GOALS", f"{noun}s").replace("GOAL", goal), line.ran) for line in lines]


def lit_listing(run: Run, playhead: Playhead, phase: StepPhase | None = None) -> list[tuple[str, bool]]:
    """Each line as it is shown, and whether it ran in the step just taken. Of a phase, only the last that ran."""
    lines = listing(run)
    happened = set() if phase else _moments(run, playhead)
    for event, reason in {fact[:2] for fact in (phase or playhead).facts}:
        happened |= {event, f"{event}: {reason.partition(', ')[0]}"}
    if phase and phase.kind in ("take", "test", "let go"):
        happened = {"start tested" if "found: start" in happened else phase.kind}
    lit = [index for index, line in enumerate(lines) if not happened.isdisjoint(line.ran)]
    if phase:
        lit = [index for index in lit if "met" in happened or "met" not in lines[index].ran][-1:]
    return [(text, index in lit) for index, line in enumerate(lines) for text in line.text.split("\n")]


def _moments(run: Run, playhead: Playhead) -> set[str]:
    own_round, following, timeline = playhead.round, playhead.next_round, playhead.timeline
    if own_round is None or playhead.position == 0:
        return {"leg opens", "round opens"}
    first = playhead.position == own_round.first_step + 1
    earlier = timeline.round_at(own_round.first_step)
    outcome = timeline.outcome if playhead.at_end and not playhead.arrived else None
    exhausted = bool(outcome and (not outcome.reason or outcome.kind == CutOff.kind))
    moments = {
        "first step": first,
        "later step": not first,
        "round opens": first and own_round.first_step > 0,  # The very first opened at step 0.
        "leg opens": first and earlier is not None and earlier.leg != own_round.leg,
        "bound rises": following is not None and following.leg == own_round.leg,
        "exhausted": exhausted,
        "no route": exhausted and outcome is not None and not outcome.reason,
        "leg ends": playhead.arrived or playhead.at_end,
        "fails": outcome is not None and not len(playhead.waiting),
        "level ends": run.algorithm.family is Family.BEAM and ends_a_level(playhead),
        "goes on": not playhead.arrived and bool(len(playhead.waiting)),
        "restarts": run.algorithm.is_local and following is not None and not playhead.arrived,
        decision(run, playhead) if run.algorithm.is_local else "": True,
    }
    return {name for name, holds in moments.items() if holds}
