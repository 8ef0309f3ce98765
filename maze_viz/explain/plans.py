"""Saying who chooses the order of the items, and where a leg goes."""

from maze_viz.core.run import Run
from maze_viz.core.timeline.notes import Leg
from maze_viz.text import counted, listed

_NEAREST = "each leg goes to the target that the search reaches first"


def plan_title(run: Run) -> str:
    """A few words for the title. They say who chose the order, and never that the route is a good one."""
    if run.stands_in:
        return "quick route, not yet proven" if run.proof is None else "greedy plan, for lack of time"
    if run.plan == "optimal":
        return "order by the optimal plan" + (", not proven" if run.proof and not run.proof.proven else "")
    return f"{run.plan} plan" if run.plan else ""


def plan_line(run: Run, finder: str) -> str:
    """The line under the title. `finder` is what searches the legs."""
    if run.plan == "states":
        charge = "; finishing is charged for the bonuses left behind" if run.task.bonuses else ""
        return f"One search over (cell, items left){charge}"
    if run.plan == "optimal":
        return f"A separate solver chose the order; {finder} finds each leg"
    return _why_nearest(run) if run.plan else ""


def _why_nearest(run: Run) -> str:
    asked_for = run.world.settings.plan
    if asked_for == "greedy":
        return _NEAREST.capitalize()
    if asked_for == "states":
        return f"The states plan does not apply here, so {_NEAREST}"
    if run.proof is None:
        return f"Until the solver has chosen the order, {_NEAREST}"
    return f"The solver {'found no route' if run.proof.obstacle else 'ran out of time'}, so {_NEAREST}"


def order_sentence(run: Run) -> str:
    """For the guarantee: where the order comes from, and what that means for the whole route."""
    if run.plan == "greedy":
        return "Each leg goes to the first target reached, so the whole route may cost more than it need."
    chose = "which bonuses to take, and the order" if run.task.bonuses else "the order"
    proven = run.proof is not None and run.proof.proven
    return f"A separate solver chose {chose}{'' if proven else ', the best that it found in time'}."


def leg_title(run: Run, number: int) -> str:
    """'Leg 2 of 5, to the −14 bonus'. Items on the way are collected too, so the count is known only at the end."""
    timeline = run.timeline
    complete = timeline.outcome is not None and timeline.outcome.cost is not None
    return (
        f"Leg {number + 1}{f' of {len(timeline.legs)}' if complete else ''}, to {_targets(run, timeline.legs[number])}"
    )


def _targets(run: Run, leg: Leg) -> str:
    items = sorted(leg.targets & leg.items_left)
    waypoints = [cell for cell in items if cell in run.task.waypoints]
    bonuses = [cell for cell in items if cell not in waypoints]
    names = [
        item_name(run, cells[0]) if len(cells) == 1 else f"any of {counted(len(cells), noun, plural)}"
        for cells, noun, plural in ((waypoints, "waypoint", "waypoints"), (bonuses, "bonus", "bonuses"))
        if cells
    ]
    if leg.targets - leg.items_left:
        names.append(run.task.the_goal if run.task.has_end else "a waypoint to stop on")
    return listed(names, "or")


def item_name(run: Run, cell: int) -> str:
    if cell in run.task.waypoints:
        return f"the waypoint at {run.task.name(cell)}"
    value = run.task.bonuses[cell]
    has_twin = list(run.task.bonuses.values()).count(value) > 1
    return f"the −{-value} bonus{f' at {run.task.name(cell)}' if has_twin else ''}"
