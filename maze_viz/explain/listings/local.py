"""The listings of local search."""

from maze_viz.core.run import Run
from maze_viz.explain.listings.parts import TAKEN, Line, indented, line
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.search.local import COLD


def hill_climbing(run: Run) -> list[Line]:
    rules = run.rules
    ties = "at random" if rules.draws_ties else TIE_WORDS[rules.ties].listing
    order = {"reversed": "last first", "name": "A to Z", "h": "A to Z"}.get(rules.children, "")
    order = f", {order}" if order and not rules.draws_ties else ""
    spent = f", after {rules.sideways:,} such\n    moves in a row" * bool(rules.sideways)
    step = [
        line(f"m ← its child of lowest h{order}\n    (ties: {ties})", "expanded"),
        line("if there is none, or h(m) > h(n):", "expanded"),
        line("  stuck at a local minimum", "local minimum"),
        line(f"if h(m) = h(n){spent}:", "moves", "plateau"),
        line("  stuck on a plateau", "plateau"),
        line("n ← m", "moves"),
    ]
    again = line(f"when stuck, up to {rules.restarts:,} times:\n    begin again at a random state", "restarts")
    return [
        line("n ← start", "leg opens"),
        line("until n is GOAL:", *TAKEN),
        *indented(step),
        line("return its path", "found"),
        *[again] * bool(rules.restarts),
    ]


def annealing(run: Run) -> list[Line]:
    step = [
        line(f"if T < {COLD}, or n has no child:", "expanded"),
        line("  give up", "stops"),
        line("m ← a random child of n", "added"),
        line("r ← a random number from 0 to 1", "added"),
        line("if r < exp((h(n) − h(m)) / T):", "added"),
        line("  n ← m", "moves"),
        line(f"T ← T × {run.rules.cooling:.12g}", "added"),
    ]
    return [
        line(f"n ← start, T ← {run.rules.temperature:.12g}", "round opens"),
        line("until n is GOAL:", *TAKEN),
        *indented(step),
        line("return its path", "found"),
    ]
