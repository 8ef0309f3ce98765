"""The lines that several listings share."""

from typing import NamedTuple

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.explain.frontier import container
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.search.rules import Rules


class Line(NamedTuple):
    text: str  # It may be broken by a line end.
    ran: tuple[str, ...]


def line(text: str, *ran: str) -> Line:
    return Line(text, ran)


def indented(lines: list[Line]) -> list[Line]:
    return [Line("  " + each.text.replace("\n", "\n  "), each.ran) for each in lines]


TAKEN = (
    "expanded",
    "skipped",
    "cut off: depth limit",
    "found: taken",
    "found: best so far",
    "pruned: not under the bound",
)
KEPT = ("added", "reopened")
CHILD = (*KEPT, "dropped", "cut off: over the bound")


def _container(run: Run) -> str:
    """A stack gives the first child first only if the last is pushed first, which would test the goals out of turn."""
    awkward = container(run) == "stack" and (run.rules.ties, run.rules.goal_test) == ("oldest", "generated")
    return "frontier" if awkward or container(run) == "priority queue" else container(run)


def _priority(run: Run) -> str:
    return {"f": "g + w·h" if run.algorithm.weighted else "g + h"}.get(run.algorithm.takes, run.algorithm.takes)


def adding(run: Run) -> str:
    return {"stack": "push m", "queue": "add m at the back"}.get(_container(run), "add m to frontier")


def loop(run: Run, before_expanding: list[Line], for_a_child: list[Line], *, tests_goal: bool = True) -> list[Line]:
    """From the making of the frontier to the end of its loop."""
    rules, frontier = run.rules, _container(run)
    best = _priority(run) if run.algorithm.takes in ("deepest", "shallowest") else f"lowest {_priority(run)}"
    take = {"stack": "pop the top", "queue": "take the front"}.get(
        frontier, f"take the {best}\n    (ties: {TIE_WORDS[rules.ties].listing})"
    )
    for_each = for_each_child(rules, turned=frontier == "stack" and rules.ties == "oldest")
    if run.algorithm.family is Family.JUMP_POINT:
        for_each = line("for each jump point m that the\n    scans from n stop at:", "expanded", "scanned")
    test = rules.goal_test if tests_goal and not rules.explore else ""
    when_taken, when_generated = test == "taken", test == "generated"
    return [
        line(f"{frontier} ← [start]", "round opens"),
        *[line("if start is GOAL: return it", "first step", "start tested")] * when_generated,
        line(f"while {frontier} is not empty:", *TAKEN),
        *indented(
            [
                line(f"n ← {take}", *TAKEN, "take"),
                *[line("if n is GOAL: return its path", *TAKEN, "test")] * when_taken,
                *before_expanding,
                for_each,
                *indented([line("if m is GOAL: return its path", *CHILD, "found: generated")] * when_generated),
                *indented(for_a_child),
            ]
        ),
    ]


def for_each_child(rules: Rules, *, turned: bool) -> Line:
    """A stack gives the first child first if the children are pushed in the `turned` order."""
    if rules.children == "h":
        return line(f"for each child m of n, {'highest' if turned else 'lowest'} h first:", "expanded")
    if rules.children == "name":
        return line(f"for each child m of n, {'Z to A' if turned else 'A to Z'}:", "expanded")
    return line(f"for each child m of n{', last first' * (turned != (rules.children == 'reversed'))}:", "expanded")


def depth_test(limit: object) -> Line:
    return line(f"if depth(n) = {limit}: cut it off", "expanded", "cut off")


def rule_for_repeats(run: Run, add: str = "") -> list[Line]:
    """What happens to a child. Where a rule comes to the same as a shorter one, the shorter is shown."""
    repeats, takes, add = run.rules.repeats, run.algorithm.takes, add or adding(run)

    def only_if(test: str, action: str = add) -> list[Line]:
        return [line(f"if {test}:", *CHILD), line(f"  {action}", *KEPT)]

    if repeats in ("tree", "closed", "closed-reopen"):
        return [line(add, *KEPT)]
    if repeats == "path":
        return only_if("m is not on n's path")
    if repeats == "reached":
        return only_if("m is new, or this g is lowest")
    unlimited = run.rules.depth_limit is None  # A node that is cut off was added, yet is neither waiting nor expanded.
    if repeats == "seen" or (repeats == "replace" and (takes == "shallowest" or (takes == "h" and unlimited))):
        return only_if("m was never added")
    if repeats == "replace" and takes == "deepest":
        return only_if(
            "m was not expanded",
            "push m, or move it to the top" if add == "push m" else "add m, replacing any that waits",
        )
    if unlimited and (takes == "g" or (takes == "f" and repeats == "replace-reopen")):
        return only_if("m is new, or this g is lowest", "add m, replacing any that waits")

    better = {"deepest": "this is deeper", "shallowest": "this is shallower", "h": "this h is lower"}.get(
        takes, "this g is lower"
    )
    expanded = ("reopened", "dropped: already expanded")
    return [
        line("if m is waiting:", *CHILD),
        line(f"  if {better}: replace it", "replaced", "dropped: already waiting"),
        line("else if m was not expanded:", "added: new", *expanded),
        line(f"  {add}", "added: new"),
        *[line(f"else if this g is lower: {add.removesuffix(' to frontier')}", *expanded)]
        * (repeats == "replace-reopen"),
    ]
