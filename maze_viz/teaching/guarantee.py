"""What an algorithm promises on one maze, under the rules in force."""

from dataclasses import dataclass, replace

from maze_viz.algorithms import Family, Promise
from maze_viz.runs.run import Run
from maze_viz.runs.searching import MOST_TREE_EXPANSIONS
from maze_viz.search.rules import TREE_LIKE
from maze_viz.teaching.audit import Audit, can_audit
from maze_viz.text import number

CHEAPEST = "Finds the cheapest route"
MAY_MISS = "May miss the cheapest route"


@dataclass(frozen=True)
class Check:
    """A condition on the heuristic, and whether it holds on this maze."""

    condition: str
    holds: bool
    evidence: str = ""


@dataclass(frozen=True)
class Guarantee:
    headline: str
    detail: str
    cheapest: bool | None = False  # Whether any route that it returns is the cheapest. None while that is not known.
    checks: tuple[Check, ...] = ()


def guarantee(run: Run, audit: Audit | None) -> Guarantee:
    """`audit` is None while it is being worked out, or if the run has no heuristic to audit."""
    promise = _if_it_ends(run, audit)
    if run.rules.repeats in TREE_LIKE:
        why = "may never end" if run.rules.repeats == "tree" else "tries every path"
        headline = promise.headline + ", if it ends" * promise.headline.startswith(("Finds", "Costs", "Each"))
        detail = f"{promise.detail} Tree search {why}, and is stopped after {MOST_TREE_EXPANSIONS:,} expansions."
        promise = replace(promise, headline=headline, detail=detail)
    return replace(promise, checks=heuristic_checks(audit)) if audit else promise


def _if_it_ends(run: Run, audit: Audit | None) -> Guarantee:
    algorithm, maze, rules = run.algorithm, run.maze, run.rules
    if algorithm.family is Family.STUDENT:
        return Guarantee("No promise", "This is a plug-in. The grade command tests it on many mazes.")
    if algorithm.promise is Promise.NOTHING:
        return Guarantee("No promise", "It may give up although there is a route.")
    if algorithm.family is Family.WALKER and not run.graph.is_reversible:
        return Guarantee("No promise", "It must be able to walk back, which these teleports prevent.")
    if rules.depth_limit is not None:
        return Guarantee(
            "May miss every route", f"It expands nothing at depth {rules.depth_limit:,}, however near a goal is."
        )
    if maze.has_stops and maze.settings.plan == "greedy":
        return Guarantee(MAY_MISS, "The greedy plan goes for what looks best now, without weighing the whole order.")
    if maze.has_stops and not (run.proof and run.proof.proven):
        return Guarantee("Not yet proven", "The best choice and order of the stops is not known.", None)
    if algorithm.promise is Promise.FEWEST_MOVES:
        return _fewest_moves(run)
    if algorithm.promise is Promise.SOME_ROUTE:
        heed = "It ignores the cost so far, whatever its heuristic." if algorithm.uses_h else "It pays no heed to cost."
        return Guarantee(MAY_MISS, heed + " It finds a route if there is one." * (rules.repeats not in TREE_LIKE))
    if rules.goal_test == "generated":
        return Guarantee(MAY_MISS, "It stops at the first goal that it generates, though a cheaper way may be waiting.")
    if rules.repeats == "seen":
        return Guarantee(MAY_MISS, "It keeps the first way to each cell, though a cheaper one may turn up later.")
    if not algorithm.uses_h:
        return Guarantee(CHEAPEST, "It takes nodes in order of cost, and no move costs less than nothing.", True)
    return _informed(run, audit)


def _informed(run: Run, audit: Audit | None) -> Guarantee:
    """A* and its relatives, whose promise rests on the heuristic."""
    if not can_audit(run):
        return Guarantee("Nothing to promise", "This maze has no route.")
    if audit is None:
        return Guarantee("Checking the heuristic…", "It is being compared with the true distances.", None)
    repeats, is_best_first = run.rules.repeats, run.algorithm.family is Family.BEST_FIRST
    if is_best_first and repeats in ("closed", "replace"):
        met, needs = audit.consistent, "It never reopens a cell, so it needs a consistent h."
    elif is_best_first and repeats not in TREE_LIKE:
        met, needs = audit.admissible, "It can reopen a cell, so it needs only an admissible h."
    else:
        met, needs = audit.admissible, "It needs an admissible h."
    if not met:
        return Guarantee(MAY_MISS, needs)
    if not audit.backward_admissible:
        return Guarantee(MAY_MISS, "The backward search's heuristic overestimates on this maze.")
    if run.algorithm.promise is Promise.WITHIN_WEIGHT and run.rules.weight > 1:
        each = "Each leg costs" if run.maze.has_stops else "Costs"
        return Guarantee(f"{each} at most {number(run.rules.weight)} × the least", needs)
    return Guarantee(CHEAPEST, needs, True)


def heuristic_checks(audit: Audit) -> tuple[Check, Check]:
    """h* is the true cost to the nearest goal, and c the cost of the move from n to m."""
    too_high = too_steep = ""
    if worst := audit.worst:
        too_high = f"At {worst.cell}: {_unequal(worst.h, worst.true)}"
    if move := audit.worst_move:
        too_steep = f"From {move.cell} to {move.onward}: {_unequal(move.h, move.cost, move.h_onward)}"
    elif worst:  # If every move passes and h is still too high somewhere, it is too high at a goal.
        too_steep = "Every move passes, but h must be 0 at a goal"
    return (
        Check("Admissible, h(n) ≤ h*(n):", audit.admissible, too_high),
        Check("Consistent, h(n) ≤ c(n, m) + h(m):", audit.consistent, too_steep),
    )


def _unequal(left: float, *terms: float) -> str:
    """'5 > 1 + 3', with more digits if two would make it look false."""
    write = number if left - sum(terms) > 0.02 else "{:.9g}".format
    return f"{write(left)} > {' + '.join(map(write, terms))}"


def _fewest_moves(run: Run) -> Guarantee:
    costs = {cost for moves in run.graph.irregular.values() for _, cost in moves}
    if costs <= {1} and not (run.maze.grid.has_terrain or run.maze.settings.diagonal):
        return Guarantee(CHEAPEST, "It finds the fewest moves, and here every move costs the same.", True)
    each = " a leg" if run.maze.has_stops else ""
    return Guarantee(f"Finds the fewest moves{each}", "Moves differ in cost here, so that may not be the cheapest.")
