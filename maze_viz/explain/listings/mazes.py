"""The listings of the methods that need a grid."""

from maze_viz.core.run import Run
from maze_viz.explain.listings.parts import TAKEN, Line, line


def righthand(run: Run) -> list[Line]:
    ways = ("added: right", "added: ahead", "added: left", "added: behind", "cut off: boxed in")
    return [
        line("face east", "round opens"),
        line("until on GOAL:", *TAKEN),
        line("  if it stood here before, facing\n      the same way: give up", "expanded"),
        line("  if right is open: go right", *ways),
        line("  else if ahead is open: go ahead", *ways[1:]),
        line("  else if left is open: go left", *ways[2:]),
        line("  else if behind is open: go behind", *ways[3:]),
        line("  else: give up", *ways[4:]),
        line("return the walk", "found"),
    ]


def tremaux(run: Run) -> list[Line]:
    ways = ("added: old place", "added: unmarked", "added: marked once", "cut off: all marked twice")
    return [
        line("face east", "round opens"),
        *[line("if a jump is one-way: give up", "first step")] * (not run.can_walk_back),
        line("until on GOAL:", *ways, "found"),
        line("  look right, ahead, left, behind" + ",\n      then for a teleport" * run.task.has_teleports, *ways),
        line("  if a new passage led to an old\n      place: choose it again", *ways),
        line("  else if one is unmarked: choose it", *ways[1:]),
        line("  else if one has 1 mark: choose it", *ways[2:]),
        line("  else: return no route", *ways[3:]),
        line("  walk the passage, and mark it", *ways[:3]),
        line("return the passages with 1 mark", "found"),
    ]


def genetic(run: Run) -> list[Line]:
    return [
        line("population ← random genomes", "round opens", "first step"),
        line("until one arrives, or the limit:", "expanded"),
        line("  for half as many children:", "later step"),
        line("    select two parents by fitness", "later step"),
        line("    cross and mutate their genes", "later step"),
        line("    walk the child and score it", "later step"),
        line("  children replace the worst half", "later step"),
        line("return the best walk, if it arrives", "leg ends"),
    ]
