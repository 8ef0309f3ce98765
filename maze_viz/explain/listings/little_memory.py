"""The listings of the searches that hold little at a time."""

from maze_viz.core.run import Run
from maze_viz.explain.listings.parts import (
    CHILD,
    KEPT,
    TAKEN,
    Line,
    adding,
    depth_test,
    for_each_child,
    indented,
    line,
    loop,
    rule_for_repeats,
)
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.search.rules import TREE_LIKE


def deepening(run: Run) -> list[Line]:
    by_f, textbook = run.algorithm.uses_h, run.rules.repeats in TREE_LIKE
    measure, within = "f(m)" if by_f else "depth(m)", (*KEPT, "cut off")
    if textbook and not by_f:
        one_round = loop(run, [depth_test("bound")], rule_for_repeats(run))
    else:
        drop = {"tree": "", "path": "m is on n's path"}.get(
            run.rules.repeats, "m has a better way, or was\n    added by an equal one"
        )
        add = (
            adding(run) if textbook else "push m, or move it up" if adding(run) == "push m" else "add m, replacing any"
        )
        for_a_child = [
            *[line(f"if {drop}: drop m", *CHILD)] * bool(drop),
            line(f"{'else ' * bool(drop)}if {measure} > bound: cut m off", *within),
            line(f"else: {add}", *KEPT),
        ]
        one_round = loop(run, [], for_a_child)
    was = "was" if textbook else "is still"
    return [
        line(f"bound ← {'h(start)' if by_f else '0'}", "leg opens"),
        line("repeat:", "round opens"),
        *indented(one_round),
        line(f"  if none {was} cut off: no route", "bound rises", "exhausted"),
        line(f"  bound ← {f'lowest f that {was} cut off' if by_f else 'bound + 1'}", "bound rises"),
    ]


def branch_and_bound(run: Run) -> list[Line]:
    tests = [
        line("if g + h of n ≥ bound: prune it", *TAKEN),
        line("if n is GOAL: best ← its path,\n    bound ← its g, and go on", "expanded", "found", "test"),
    ]
    return [
        line(f"bound ← {run.rules.bound:.12g}".replace("inf", "∞"), "round opens"),
        *loop(run, tests, rule_for_repeats(run), tests_goal=False),
        line("return best, if there is one", "leg ends"),
    ]


def beam(run: Run) -> list[Line]:
    rules = run.rules
    best = f"the {rules.width:,} of lowest h in pool\n    (ties: {TIE_WORDS[rules.ties].listing})"
    step = [
        line("n ← take the first of level", *TAKEN, "take"),
        line("if n is GOAL: return its path", *TAKEN, "test"),
        for_each_child(rules, turned=False),
        *indented(rule_for_repeats(run, "add m to pool")),
        line("if level is empty:", "expanded"),
        *indented([line(f"level ← {best}", "level ends"), line("prune the rest of pool", "level ends", "let go")]),
    ]
    return [
        line("level ← [start], pool ← []", "round opens"),
        line("while level is not empty:", *TAKEN),
        *indented(step),
        line("return failure", "fails"),
    ]


def recursive_best_first(run: Run) -> list[Line]:
    call = [
        line("if n is GOAL: end with its path", *TAKEN, "take", "test"),
        for_each_child(run.rules, turned=False),
        *indented(rule_for_repeats(run, "f(m) ← max(g + h of m, f(n))")),
        line("loop:", "expanded"),
        line("  low ← its children's lowest f", "expanded"),
        line("  if low > limit, or is ∞: return low", "expanded", "let go"),
        line("  b ← the first child with that f", "goes on"),
        line("  f(b) ← search(b, min(limit,\n      the other children's f))", "goes on"),
    ]
    return [
        line("search(n, limit):", "round opens"),
        *indented(call),
        line("f(start) ← its h; search(start, ∞)", "round opens"),
    ]
