"""The listings of the searches that keep all their frontier."""

from maze_viz.core.run import Run
from maze_viz.explain.listings.parts import (
    CHILD,
    KEPT,
    Line,
    depth_test,
    for_each_child,
    indented,
    line,
    loop,
    rule_for_repeats,
)


def best_first(run: Run) -> list[Line]:
    rules, reached_the_test = run.rules, ("expanded", "skipped", "cut off")
    tests = {
        "closed": [line("if n was expanded: skip it", *reached_the_test)],
        "closed-reopen": [line("if n was expanded at no\n    higher g: skip it", *reached_the_test)],
    }.get(rules.repeats, [])
    limited = rules.depth_limit is not None
    return [
        *loop(run, tests + [depth_test(rules.depth_limit)] * limited, rule_for_repeats(run)),
        *[line("if any was cut off: return cut off", "exhausted")] * limited,
        line("return each state's g" if rules.explore else "return no route", "no route"),
    ]


def bidirectional(run: Run) -> list[Line]:
    by_f = run.algorithm.uses_h
    hope = "both sides' lowest f are" if by_f else "the two lowest depths total"
    take = "take this side's lowest g + h\n    (ties: lowest h, then oldest)" if by_f else "take this side's front"
    return [
        line("forward ← [start], backward ← GOALS", "round opens"),
        line("if start is GOAL: return it", "first step", "start tested"),
        line(f"while {hope}\n    less than the best meeting:", "expanded"),
        *indented(
            [
                line(f"n ← {take}", "expanded", "take"),
                for_each_child(run.rules, turned=False),
                line(f"  if {'m is new, or this g is lowest' if by_f else 'this side never added m'}:", *CHILD),
                line(f"    {'add m, replacing any that waits' if by_f else 'add m at the back'}", *KEPT),
                line("    if both reached m: a meeting", *KEPT, "met"),
                line("switch sides", "expanded"),
            ]
        ),
        line("return the best meeting, if any", "found: best meeting", "no route"),
    ]
