"""The words of an exercise: its rules, in full enough to work it from the sheet alone, and its answers."""

import re

from maze_viz.core.algorithms import Family
from maze_viz.core.audit import Audit
from maze_viz.core.run import Run
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.text import number
from maze_viz.worlds.kinds import practice_of

_TAKES = {
    "deepest": "Take the deepest node from the frontier.",
    "shallowest": "Take the shallowest node from the frontier.",
    "g": "Take the node with the lowest g, the cost of its path.",
    "h": "Take the node with the lowest h.",
    "f": "Take the node with the lowest f = g + {weight}h, where g is the cost of its path.",
}
_HOW = {
    Family.DEEPENING: "Search depth-first with a limit of 0, then start again with 1, 2 and so on. A node at the "
    "limit is tested for being a goal, but is not expanded. List the rounds' expansions one after another.",
    Family.BEAM: "Take the nodes of a level in order, and pool their children. When the level is done, the {width} of "
    "lowest h in the pool, in that order, are the next level. Discard the rest.",
    Family.CLIMBING: "Expand the present node, and move to its child of lowest h if that h is lower than its own"
    "{sideways}. Otherwise stop.",
}
_REPLACE = "If a child's {noun} is waiting, it replaces that node if it {is_better}, and is dropped if not. "
_REPEATS = {
    "tree": "Add every child, even if its {noun} has been seen before.",
    "path": "Drop a child whose {noun} is already on its own path, and add every other.",
    "seen": "Drop a child whose {noun} has ever been added, and add every other.",
    "closed": "Add every child. Skip a node that is taken if its {noun} has been expanded, and do not list it.",
    "closed-reopen": "Add every child. Skip a node that is taken if its {noun} has been expanded at the same or a "
    "lower cost, and do not list it.",
    "replace": _REPLACE + "Drop a child whose {noun} has been expanded.",
    "replace-reopen": _REPLACE
    + "If a child's {noun} is not waiting but was expanded, add it only if it is a cheaper way there.",
    "reached": "Add a child only if it is cheaper than every way to its {noun} so far. An older node for that {noun} "
    "stays in the frontier, and is expanded when its turn comes.",
}


def rules_in_words(run: Run) -> list[str]:
    """Only those that can make a difference."""
    rules, family, practice = run.rules, run.algorithm.family, practice_of(run.world.kind, "exercises")
    if rules.goal_test == "generated":
        goal = "Stop as soon as a goal is generated as a child, and do not list it."
    else:
        goal = f"Stop when a goal is taken, {'and list it last' if rules.count_goal else 'but do not list it'}."
    sentences = [_HOW.get(family) or _TAKES[run.algorithm.takes], TIE_WORDS[rules.ties].rule(practice.by_name)]
    sentences += re.split(r"(?<=\.) ", _REPEATS[_plainest_repeats(run)]) * (family is not Family.CLIMBING) + [goal]
    if rules.depth_limit is not None:
        sentences.append(f"Do not expand or list a node that is {rules.depth_limit} moves from the start.")
    words = {
        "noun": run.noun,
        "weight": f"{number(rules.weight)} × " * run.algorithm.weighted,
        "is_better": {"deepest": "is deeper", "shallowest": "is shallower", "h": "has a lower h"}.get(
            run.algorithm.takes, "is cheaper"
        ),
        "width": rules.width,
        "sideways": f", or equal for up to {rules.sideways} moves in a row" * bool(rules.sideways),
    }
    sentences = [each.format(**words) for each in sentences]
    if rules.ties not in ("name", "path") or rules.goal_test == "generated":  # The order of children matters.
        sentences.append(practice.children_in_words(run.world, rules.children))
    return sentences


def _plainest_repeats(run: Run) -> str:
    """A later way is never shallower, and never has a lower h, so such a search replaces nothing."""
    never_replaces = run.algorithm.takes == "shallowest" or (
        run.algorithm.takes == "h" and run.rules.depth_limit is None
    )
    return "seen" if run.rules.repeats == "replace" and never_replaces else run.rules.repeats


def answers_in_words(run: Run) -> list[str]:
    outcome = run.finish()
    order = "Order of expansion: " + (", ".join(map(str, run.expanded_places())) or "nothing is expanded")
    if outcome.cost is None:
        return [order, f"Route: none. {run.verdict.text if run.verdict else ''}"]
    route = " → ".join(map(str, run.route_places(outcome.route)))
    return [order, f"Route: {route}", run.verdict.text if run.verdict else f"Cost {number(outcome.cost)}"]


def h_in_words(audit: Audit) -> list[str]:
    """Whether it is admissible and consistent, with the node and the edge that break it."""
    admissible = "Admissible: yes. No h is above the true cost from its node to a goal."
    if worst := audit.worst:
        h = f"h({worst.state}) = {number(worst.h)}"
        admissible = f"Admissible: no. {h}, but the true cost from there is {number(worst.true)}."
    consistent = "Consistent: yes. h(n) ≤ cost(n, m) + h(m) on every edge, and h is 0 at a goal."
    if move := audit.worst_move:
        consistent = (
            f"Consistent: no. From {move.state} to {move.onward}, h({move.state}) = {number(move.h)} is more than "
            f"the cost {number(move.cost)} plus h({move.onward}) = {number(move.h_onward)}."
        )
    elif worst:
        consistent = "Consistent: no. h is not 0 at a goal."
    return [admissible, consistent]
