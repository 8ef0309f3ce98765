"""Each algorithm as the few lines that the inspector shows, under the rules in force.

Followed literally, a listing gives exactly the run; a test executes them to prove it. Each line names the facts that
show that it ran in a step: an event, an event with its reason, one of the moments that `_moments` gives,
or the name of a phase.
"""

from typing import NamedTuple

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.explain.frontier import container
from maze_viz.explain.phases import StepPhase
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.search.facts import CutOff
from maze_viz.search.rules import TREE_LIKE, Rules


class Line(NamedTuple):
    text: str  # It may be broken by a line end.
    ran: tuple[str, ...]


def _line(text: str, *ran: str) -> Line:
    return Line(text, ran)


def _indented(lines: list[Line]) -> list[Line]:
    return [Line("  " + line.text.replace("\n", "\n  "), line.ran) for line in lines]


_TAKEN = ("expanded", "skipped", "cut off: depth limit", "found: taken")
_KEPT = ("added", "reopened")
_CHILD = (*_KEPT, "dropped", "cut off: over the bound")


def lit_listing(run: Run, playhead: Playhead, phase: StepPhase | None = None) -> list[tuple[str, bool]]:
    """Each line as it is shown, and whether it ran in the step just taken. Of a phase, only the last that ran."""
    lines = listing(run)
    happened = set() if phase else _moments(playhead)
    for event, reason in {fact[:2] for fact in (phase or playhead).facts}:
        happened |= {event, f"{event}: {reason.partition(', ')[0]}"}
    if phase and phase.kind in ("take", "test"):
        happened = {"start tested" if "found: start" in happened else phase.kind}
    lit = [index for index, line in enumerate(lines) if not happened.isdisjoint(line.ran)]
    if phase:
        lit = [index for index in lit if "met" in happened or "met" not in lines[index].ran][-1:]
    return [(text, index in lit) for index, line in enumerate(lines) for text in line.text.split("\n")]


def _moments(playhead: Playhead) -> set[str]:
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
    }
    return {name for name, holds in moments.items() if holds}


def listing(run: Run) -> list[Line]:
    """An algorithm need not have one."""
    if run.algorithm.family is Family.STUDENT:
        return []
    noun = "target" if run.has_legs else "goal" if run.plan else run.task.goal_word
    goal = f"a {noun}" if run.plan else run.task.the_goal
    make = {
        **dict.fromkeys(("dfs", "bfs", "ucs", "gbfs", "astar", "weighted-astar"), _best_first),
        **dict.fromkeys(("bidirectional-bfs", "bidirectional-astar"), _bidirectional),
        **dict.fromkeys(("iddfs", "idastar"), _deepening),
        "jps": _best_first,
        "righthand": _righthand,
        "tremaux": _tremaux,
        "genetic": _genetic,
    }.get(run.algorithm.name)
    return (
        [Line(line.text.replace("GOALS", f"{noun}s").replace("GOAL", goal), line.ran) for line in make(run)]
        if make
        else []
    )


def _container(run: Run) -> str:
    """A stack gives the first child first only if the last is pushed first, which would test the goals out of turn."""
    awkward = container(run) == "stack" and (run.rules.ties, run.rules.goal_test) == ("oldest", "generated")
    return "frontier" if awkward or container(run) == "priority queue" else container(run)


def _priority(run: Run) -> str:
    return {"f": "g + w·h" if run.algorithm.weighted else "g + h"}.get(run.algorithm.takes, run.algorithm.takes)


def _add(run: Run) -> str:
    return {"stack": "push m", "queue": "add m at the back"}.get(_container(run), "add m to frontier")


def _loop(run: Run, before_expanding: list[Line], for_a_child: list[Line]) -> list[Line]:
    """From the making of the frontier to the end of its loop."""
    rules, frontier = run.rules, _container(run)
    best = _priority(run) if run.algorithm.takes in ("deepest", "shallowest") else f"lowest {_priority(run)}"
    take = {"stack": "pop the top", "queue": "take the front"}.get(
        frontier, f"take the {best}\n    (ties: {TIE_WORDS[rules.ties].listing})"
    )
    for_each = _for_each_child(rules, turned=frontier == "stack" and rules.ties == "oldest")
    if run.algorithm.family is Family.JUMP_POINT:
        for_each = _line("for each jump point m that the\n    scans from n stop at:", "expanded", "scanned")
    when_taken = rules.goal_test == "taken"
    return [
        _line(f"{frontier} ← [start]", "round opens"),
        *([] if when_taken else [_line("if start is GOAL: return it", "first step", "start tested")]),
        _line(f"while {frontier} is not empty:", *_TAKEN),
        *_indented(
            [
                _line(f"n ← {take}", *_TAKEN, "take"),
                *([_line("if n is GOAL: return its path", *_TAKEN, "test")] if when_taken else []),
                *before_expanding,
                for_each,
                *_indented([] if when_taken else [_line("if m is GOAL: return its path", *_CHILD, "found: generated")]),
                *_indented(for_a_child),
            ]
        ),
    ]


def _for_each_child(rules: Rules, *, turned: bool) -> Line:
    """A stack gives the first child first if the children are pushed in the `turned` order."""
    if rules.children == "name":
        return _line(f"for each child m of n, {'Z to A' if turned else 'A to Z'}:", "expanded")
    return _line(f"for each child m of n{', last first' * (turned != (rules.children == 'reversed'))}:", "expanded")


def _depth_test(limit: object) -> Line:
    return _line(f"if depth(n) = {limit}: cut it off", "expanded", "cut off")


def _best_first(run: Run) -> list[Line]:
    rules, reached_the_test = run.rules, ("expanded", "skipped", "cut off")
    tests = {
        "closed": [_line("if n was expanded: skip it", *reached_the_test)],
        "closed-reopen": [_line("if n was expanded at no\n    higher g: skip it", *reached_the_test)],
    }.get(rules.repeats, [])
    limited = rules.depth_limit is not None
    return [
        *_loop(run, tests + [_depth_test(rules.depth_limit)] * limited, _rule_for_repeats(run)),
        *[_line("if any was cut off: return cut off", "exhausted")] * limited,
        _line("return no route", "no route"),
    ]


def _rule_for_repeats(run: Run) -> list[Line]:
    """What happens to a child. Where a rule comes to the same as a shorter one, the shorter is shown."""
    repeats, takes, add = run.rules.repeats, run.algorithm.takes, _add(run)

    def only_if(test: str, action: str = add) -> list[Line]:
        return [_line(f"if {test}:", *_CHILD), _line(f"  {action}", *_KEPT)]

    if repeats in ("tree", "closed", "closed-reopen"):
        return [_line(add, *_KEPT)]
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
        _line("if m is waiting:", *_CHILD),
        _line(f"  if {better}: replace it", "replaced", "dropped: already waiting"),
        _line("else if m was not expanded:", "added: new", *expanded),
        _line(f"  {add}", "added: new"),
        *[_line(f"else if this g is lower: {add.removesuffix(' to frontier')}", *expanded)]
        * (repeats == "replace-reopen"),
    ]


def _deepening(run: Run) -> list[Line]:
    by_f, textbook = run.algorithm.uses_h, run.rules.repeats in TREE_LIKE
    measure, within = "f(m)" if by_f else "depth(m)", (*_KEPT, "cut off")
    if textbook and not by_f:
        loop = _loop(run, [_depth_test("bound")], _rule_for_repeats(run))
    else:
        drop = {"tree": "", "path": "m is on n's path"}.get(
            run.rules.repeats, "m has a better way, or was\n    added by an equal one"
        )
        add = _add(run) if textbook else "push m, or move it up" if _add(run) == "push m" else "add m, replacing any"
        for_a_child = [
            *[_line(f"if {drop}: drop m", *_CHILD)] * bool(drop),
            _line(f"{'else ' * bool(drop)}if {measure} > bound: cut m off", *within),
            _line(f"else: {add}", *_KEPT),
        ]
        loop = _loop(run, [], for_a_child)
    was = "was" if textbook else "is still"
    return [
        _line(f"bound ← {'h(start)' if by_f else '0'}", "leg opens"),
        _line("repeat:", "round opens"),
        *_indented(loop),
        _line(f"  if none {was} cut off: no route", "bound rises", "exhausted"),
        _line(f"  bound ← {f'lowest f that {was} cut off' if by_f else 'bound + 1'}", "bound rises"),
    ]


def _bidirectional(run: Run) -> list[Line]:
    by_f = run.algorithm.uses_h
    hope = "both sides' lowest f are" if by_f else "the two lowest depths total"
    take = "take this side's lowest g + h\n    (ties: lowest h, then oldest)" if by_f else "take this side's front"
    return [
        _line("forward ← [start], backward ← GOALS", "round opens"),
        _line("if start is GOAL: return it", "first step", "start tested"),
        _line(f"while {hope}\n    less than the best meeting:", "expanded"),
        *_indented(
            [
                _line(f"n ← {take}", "expanded", "take"),
                _for_each_child(run.rules, turned=False),
                _line(f"  if {'m is new, or this g is lowest' if by_f else 'this side never added m'}:", *_CHILD),
                _line(f"    {'add m, replacing any that waits' if by_f else 'add m at the back'}", *_KEPT),
                _line("    if both reached m: a meeting", *_KEPT, "met"),
                _line("switch sides", "expanded"),
            ]
        ),
        _line("return the best meeting, if any", "found: best meeting", "no route"),
    ]


def _righthand(run: Run) -> list[Line]:
    ways = ("added: right", "added: ahead", "added: left", "added: behind", "cut off: boxed in")
    return [
        _line("face east", "round opens"),
        _line("until on GOAL:", *_TAKEN),
        _line("  if it stood here before, facing\n      the same way: give up", "expanded"),
        _line("  if right is open: go right", *ways),
        _line("  else if ahead is open: go ahead", *ways[1:]),
        _line("  else if left is open: go left", *ways[2:]),
        _line("  else if behind is open: go behind", *ways[3:]),
        _line("  else: give up", *ways[4:]),
        _line("return the walk", "found"),
    ]


def _tremaux(run: Run) -> list[Line]:
    ways = ("added: old place", "added: unmarked", "added: marked once", "cut off: all marked twice")
    return [
        _line("face east", "round opens"),
        *[_line("if a jump is one-way: give up", "first step")] * (not run.can_walk_back),
        _line("until on GOAL:", *ways, "found"),
        _line("  look right, ahead, left, behind" + ",\n      then for a teleport" * run.task.has_teleports, *ways),
        _line("  if a new passage led to an old\n      place: choose it again", *ways),
        _line("  else if one is unmarked: choose it", *ways[1:]),
        _line("  else if one has 1 mark: choose it", *ways[2:]),
        _line("  else: return no route", *ways[3:]),
        _line("  walk the passage, and mark it", *ways[:3]),
        _line("return the passages with 1 mark", "found"),
    ]


def _genetic(run: Run) -> list[Line]:
    return [
        _line("population ← random genomes", "round opens", "first step"),
        _line("until one arrives, or the limit:", "expanded"),
        _line("  for half as many children:", "later step"),
        _line("    select two parents by fitness", "later step"),
        _line("    cross and mutate their genes", "later step"),
        _line("    walk the child and score it", "later step"),
        _line("  children replace the worst half", "later step"),
        _line("return the best walk, if it arrives", "leg ends"),
    ]
