"""The exact order of many stops, by solving the integer program again and again.

A solution may fall apart into a route and separate cycles, so cuts that forbid those are added until none is left.
Most cuts are found on the relaxation, which is far quicker to solve, and cuts on parity then raise its bound.
"""

import math
import random
from collections.abc import Callable

from maze_viz.errors import CancelCheck
from maze_viz.worlds.maze.optimum.integer_program import Program
from maze_viz.worlds.maze.optimum.tour import Best, Tour, shake


def solve_exactly(tour: Tour, best: Best, deadline: float, check_cancel: CancelCheck) -> None:
    """Improve `best` until it is proven or the deadline passes."""
    program = Program(tour, check_cancel)
    try:
        _cut_and_solve(program, best, deadline)
    finally:
        # The callbacks refer to the program from inside HiGHS, where Python's garbage collector cannot free it.
        program.highs.clearCallbacks()


def _cut_and_solve(program: Program, best: Best, deadline: float) -> None:
    for tighten in (program.add_cuts, lambda: program.add_cuts() or program.add_blossoms()):
        if not _solve_relaxation(program, best, deadline, tighten):
            return
        program.offer_to(best)
    program.require_whole_numbers()

    rng = random.Random(0)
    while not best.proven:
        # A better order rules out more links and branches, and is the answer if time runs out.
        shake(program.tour, best, rng, program.check_cancel)
        if best.proven:
            return
        program.drop_links_dearer_than(best.cost)
        program.suggest(best.order)
        solved = program.run(deadline)
        bound = program.highs.getInfo().mip_dual_bound
        if math.isfinite(bound):
            best.lower_bound = max(best.lower_bound, min(best.cost, program.rounded_up(bound)))
        if program.highs.getSolution().value_valid:
            program.offer_to(best)
        if not solved:
            return
        if not program.add_cuts():  # The solution has no separate loops, so it is a route, and optimal.
            return


def _solve_relaxation(program: Program, best: Best, deadline: float, tighten: Callable[[], bool]) -> bool:
    """Solve the linear relaxation and add cuts, until no more are found.

    Return whether the best route is still unproven and there is time left.
    """
    while not best.proven and program.run(deadline):
        best.lower_bound = max(best.lower_bound, program.rounded_up(program.highs.getObjectiveValue()))
        if not tighten():
            return not best.proven
    return False
