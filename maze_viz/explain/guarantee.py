"""What an algorithm promises on one maze or graph, under the rules in force."""

import math
from typing import NamedTuple

from maze_viz.core.algorithms import Family, Promise
from maze_viz.core.audit import Audit
from maze_viz.core.run import Run
from maze_viz.explain.plans import order_sentence
from maze_viz.search.rules import TREE_LIKE
from maze_viz.text import number, sentence

CHEAPEST = "Finds the cheapest route"
MAY_MISS = "May miss the cheapest route"
FEWEST = "Finds the fewest moves"
MAY_FAIL = "May miss every route"


class Check(NamedTuple):
    """A condition on the heuristic, and whether it holds here."""

    condition: str
    holds: bool
    evidence: str = ""


class Guarantee(NamedTuple):
    headline: str
    detail: str
    cheapest: bool | None = False  # Whether any route, or leg of the solver's, is the cheapest. None if not known.
    checks: tuple[Check, ...] = ()


def guarantee(run: Run, audit: Audit | None) -> Guarantee:
    """`audit` is None while it is being worked out, or if the run has no heuristic to audit."""
    promise = _of_one_search(run, audit)
    if run.has_legs:
        promise = _of_each_leg(run, promise)
    elif run.searches_items and run.task.bonuses:
        worth = -sum(run.task.bonuses.values())
        charge = f"Finishing is charged what the bonuses left are worth, so the final g is the cost plus {worth:,}."
        charge += " Finishing counts towards the depth limit." * (run.rules.depth_limit is not None)
        promise = promise._replace(detail=f"{promise.detail} {charge}")
    if run.stand_in_note:
        promise = promise._replace(detail=f"{sentence(run.stand_in_note)}. {promise.detail}")
    if limit := run.limit:
        is_a_promise = promise.headline.startswith(("Finds", "Costs", "Each", "Its g"))
        has_ended = run.timeline.outcome is not None and not run.timeline.outcome.reason
        headline = promise.headline + ", if it ends" * (is_a_promise and not has_ended)
        promise = promise._replace(headline=headline, detail=f"{promise.detail} {limit}")
    return promise._replace(checks=heuristic_checks(audit)) if audit and audit.checked else promise


def _of_each_leg(run: Run, promise: Guarantee) -> Guarantee:
    """The algorithm answers only for one leg at a time."""
    weight = number(run.rules.weight)
    headlines = {
        CHEAPEST: "Finds each leg's cheapest way",
        MAY_MISS: "May miss a leg's cheapest way",
        FEWEST: "Finds each leg's fewest moves",
        MAY_FAIL: "May not finish a leg",
        _within(weight): f"Each leg costs at most {weight} × its least",
    }
    blind = (
        " It ignores what bonuses are worth."
        if run.task.bonuses and not (run.algorithm.uses_h and run.plan == "greedy")
        else ""
    )
    cheapest = promise.cheapest and run.plan == "optimal"
    return Guarantee(
        headlines.get(promise.headline, promise.headline), f"{promise.detail}{blind} {order_sentence(run)}", cheapest
    )


def _within(weight: str) -> str:
    return f"Costs at most {weight} × the least"


def _of_one_search(run: Run, audit: Audit | None) -> Guarantee:
    algorithm, rules = run.algorithm, run.rules
    if algorithm.family is Family.STUDENT:
        return Guarantee("No promise", "This is a plug-in. The grade command tests it on many problems.")
    if algorithm.promise is Promise.NOTHING:
        return Guarantee("No promise", algorithm.caveat)
    if algorithm.family is Family.WALKER and not run.can_walk_back:
        return Guarantee("No promise", "It must be able to walk back, which these teleports prevent.")
    if rules.depth_limit is not None:
        return Guarantee(MAY_FAIL, f"It expands nothing at depth {rules.depth_limit:,}, however near a goal is.")
    if rules.explore:
        return _exploring(run)
    if algorithm.promise is Promise.FEWEST_MOVES:
        return _fewest_moves(run)
    if algorithm.promise is Promise.SOME_ROUTE:
        heed = "It ignores the cost so far, whatever its heuristic." if algorithm.uses_h else "It pays no heed to cost."
        is_complete = not (run.has_legs or run.limit)
        return Guarantee(MAY_MISS, heed + " It finds a route if there is one." * is_complete)
    if rules.goal_test == "generated":
        return Guarantee(MAY_MISS, "It stops at the first goal that it generates, though a cheaper way may be waiting.")
    if rules.repeats == "seen":
        return Guarantee(MAY_MISS, f"It keeps the first way to each {run.noun}, though a cheaper may turn up later.")
    if not algorithm.uses_h:
        why = "of what their moves cost" if run.has_legs else "of cost, and no move costs less than nothing"
        return Guarantee(CHEAPEST, f"It takes nodes in order {why}.", True)
    informed = _informed(run, audit)
    if rules.bound < math.inf and informed.cheapest:
        return Guarantee(MAY_FAIL, f"It finds the cheapest route only if that costs less than {number(rules.bound)}.")
    return informed


def _exploring(run: Run) -> Guarantee:
    takes, detail = run.algorithm.takes, f"It ignores the goals, and expands every {run.noun} that can be reached."
    if (takes == "g" and run.rules.repeats != "seen") or (takes == "shallowest" and run.moves_cost_the_same):
        return Guarantee(f"Finds each {run.noun}'s least g", detail, True)
    return Guarantee(f"May miss a {run.noun}'s least g", detail)


def _informed(run: Run, audit: Audit | None) -> Guarantee:
    """A* and its relatives, whose promise rests on the heuristic."""
    if not run.can_audit:
        when = "Once no waypoint is left, its" if run.task.waypoints else "Its"
        return Guarantee("No promise", f"{when} h counts the bonuses' values, so it is no estimate of a leg's cost.")
    if audit is None:
        return Guarantee("Checking the heuristic…", "It is being compared with the true costs.", None)
    repeats, is_best_first = run.rules.repeats, run.algorithm.family is Family.BEST_FIRST
    if is_best_first and repeats in ("closed", "replace"):
        met, needs = audit.consistent, f"It never reopens a {run.noun}, so it needs a consistent h."
    elif is_best_first and repeats not in TREE_LIKE:
        met, needs = audit.admissible, f"It can reopen a {run.noun}, so it needs only an admissible h."
    else:
        met, needs = audit.admissible, "It needs an admissible h."
    if not audit.checked:
        return Guarantee("Heuristic not checked", f"{needs} That is not checked, because {audit.why_unchecked}.", None)
    if not met:
        return Guarantee(MAY_MISS, needs)
    if not audit.backward_admissible:
        return Guarantee(MAY_MISS, "The backward search's heuristic overestimates here.")
    if run.algorithm.promise is Promise.WITHIN_WEIGHT and run.rules.weight > 1:
        within = _within(number(run.rules.weight))
        return Guarantee(
            within.replace("Costs", "Its g is") if run.searches_items and run.task.bonuses else within, needs
        )
    return Guarantee(CHEAPEST, needs, True)


def heuristic_checks(audit: Audit) -> tuple[Check, Check]:
    """h* is the true cost to the nearest goal, and c the cost of the move from n to m."""
    too_high = too_steep = ""
    if worst := audit.worst:
        too_high = _in_leg(worst.leg, f"at {worst.state}: {unequal(worst.h, worst.true)}")
    if move := audit.worst_move:
        too_steep = _in_leg(
            move.leg, f"from {move.state} to {move.onward}: {unequal(move.h, move.cost, move.h_onward)}"
        )
    elif worst:  # If every move passes and h is still too high somewhere, it is too high at a goal.
        too_steep = "Every move passes, but h must be 0 at a goal"
    return (
        Check("Admissible, h(n) ≤ h*(n):", audit.admissible, too_high),
        Check("Consistent, h(n) ≤ c(n, m) + h(m):", audit.consistent, too_steep),
    )


def _in_leg(leg: int | None, evidence: str) -> str:
    """The worst fault may be in another leg than the one on the board."""
    return sentence(evidence) if leg is None else f"In leg {leg + 1}, {evidence}"


def unequal(left: float, *terms: float) -> str:
    """'5 > 1 + 3', with more digits if two would make it look false."""
    write = number if left - sum(terms) > 0.02 else "{:.9g}".format
    return f"{write(left)} > {' + '.join(map(write, terms))}"


def _fewest_moves(run: Run) -> Guarantee:
    if run.searches_items and run.task.bonuses:
        return Guarantee(FEWEST, "It counts only moves, so it ignores the bonuses.")
    if run.moves_cost_the_same is None:
        return Guarantee(FEWEST, "That is the cheapest only if every move costs the same.")
    if run.moves_cost_the_same:
        return Guarantee(CHEAPEST, "It finds the fewest moves, and here every move costs the same.", True)
    return Guarantee(FEWEST, "Moves differ in cost here, so that may not be the cheapest.")
