"""A run's result beside the optimum. Nothing is called cheapest unless that was proven."""

from enum import Enum
from typing import NamedTuple

from maze_viz.core.proof import Proof
from maze_viz.core.timeline.notes import Outcome
from maze_viz.search.facts import CutOff, GaveUp, Lost
from maze_viz.text import number, sentence


class Standing(Enum):
    CHEAPEST = "cheapest"
    DEARER = "dearer"
    UNPROVEN = "unproven"
    NO_ROUTE = "no route"
    GAVE_UP = "gave up"
    CUT_OFF = "cut off"
    SOLVED = "solved"  # From a random state, so there is no cheapest to compare it with.
    EXPLORED = "explored"


class Verdict(NamedTuple):
    standing: Standing
    text: str
    gap: float | None = None
    fault: str = ""  # What was wrong with a student's code, such as 'illegal move'.

    @property
    def missed_optimum(self) -> bool:
        return self.standing in (Standing.DEARER, Standing.GAVE_UP, Standing.CUT_OFF)


def judge(outcome: Outcome, proof: Proof | None) -> Verdict:
    """`proof` is None while it is still being worked out."""
    if outcome.cost is None:
        return _without_route(outcome, proof)
    cost = f"Cost {number(outcome.cost)}"
    if proof is None:
        return Verdict(Standing.UNPROVEN, f"{cost}: not yet proven")
    if not proof.proven or proof.cost is None:
        bound = f"; no route costs less than {number(proof.lower_bound)}" if proof.lower_bound is not None else ""
        return Verdict(Standing.UNPROVEN, f"{cost}: not proven within {proof.limit}{bound}")
    gap = outcome.cost - proof.cost
    rounding = max(1e-6, 1e-13 * outcome.cost)
    assert gap > -rounding, "a route cannot beat the proven optimum"
    if gap < rounding:
        return Verdict(Standing.CHEAPEST, f"{cost}: the cheapest possible", 0)
    more = number(gap) if gap >= 0.005 else f"{gap:.1g}"
    return Verdict(Standing.DEARER, f"{cost}: {more} more than the cheapest", gap)


def _without_route(outcome: Outcome, proof: Proof | None) -> Verdict:
    reason = outcome.reason
    exists = f". A route of cost {number(proof.cost)} exists" if proof and proof.cost is not None else ""
    if outcome.kind not in (GaveUp.kind, CutOff.kind, Lost.kind):  # It did not give up; it went wrong.
        rest = f". There is no route: {proof.obstacle}" if proof and proof.obstacle else exists
        return Verdict(Standing.GAVE_UP, f"{outcome.kind.capitalize()}: {reason}{rest}", fault=outcome.kind)
    if proof and proof.obstacle:
        return Verdict(
            Standing.NO_ROUTE,
            f"No route: {proof.obstacle}" + (f" ({reason})" if reason and outcome.kind != Lost.kind else ""),
        )
    if not reason:
        reason = (
            f"the plan is stranded at {outcome.stranded_at}" if outcome.stranded_at else "the search found no route"
        )
    if proof is None:
        return Verdict(Standing.UNPROVEN, f"Stopped: {reason} (not yet proven)")
    if outcome.kind == Lost.kind:
        return Verdict(Standing.GAVE_UP, f"{sentence(reason)}{exists}")
    if outcome.kind == CutOff.kind:
        return Verdict(Standing.CUT_OFF, f"{sentence(reason)}{exists}")
    return Verdict(Standing.GAVE_UP, f"Gave up: {reason}{exists}")
