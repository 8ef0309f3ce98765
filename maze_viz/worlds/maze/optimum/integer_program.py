"""The order of the stops as an integer program in HiGHS, with a 0/1 variable for each link and each visit."""

import math
import time
from typing import Any

import highspy
import numpy as np
from numpy.typing import ArrayLike, NDArray

from maze_viz.core.distances import Floats
from maze_viz.errors import CancelCheck, Cancelled
from maze_viz.worlds.maze.optimum.blossoms import blossoms
from maze_viz.worlds.maze.optimum.min_cut import weak_groups
from maze_viz.worlds.maze.optimum.tour import Best, Tour, improve

OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    # The program is solved many times, each from a good order, so HiGHS's own search for one does not pay.
    "mip_heuristic_effort": 0.0,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_allow_restart": False,
    "mip_pscost_minreliable": 1,  # The trees are small, and trying out branches would take most of the time.
}


class Program:
    def __init__(self, tour: Tour, check_cancel: CancelCheck) -> None:
        self.tour, self.check_cancel = tour, check_cancel
        self.points = count = tour.end + 1
        between = tour.distance[1:-1, 1:-1]
        # The start is only ever left and the end only entered, so their distances cannot break symmetry.
        self.symmetric = bool(np.allclose(between, between.T, rtol=0, atol=1e-9))
        usable = np.isfinite(tour.distance) & ~np.eye(count, dtype=bool)
        usable[:, 0] = usable[-1, :] = False
        self.tails, self.heads = np.nonzero(np.triu(usable) if self.symmetric else usable)
        self.links = len(self.tails)
        costs = np.concatenate([tour.distance[self.tails, self.heads], tour.value])
        self.whole_numbers = False
        self._least_cost_with = np.full(self.links, -math.inf)  # A bound on the routes that use each link.
        self.whole_costs = bool((costs == np.round(costs)).all())

        self.highs: Any = highspy.Highs()
        for option, value in OPTIONS.items():
            self.highs.setOptionValue(option, value)
        self._found: list[Floats] = []
        self.highs.cbMipSolution += lambda event: self._found.append(np.array(event.data_out.mip_solution))
        self.highs.cbMipInterrupt += self._interrupt_if_cancelled
        self.highs.cbSimplexInterrupt += self._interrupt_if_cancelled
        lower = np.concatenate([np.zeros(self.links), tour.required.astype(np.float64)])
        lower[[self.links, -1]] = 1
        self.highs.addVars(len(costs), lower, np.ones(len(costs)))
        self.highs.changeColsCost(len(costs), np.arange(len(costs), dtype=np.int32), costs)
        self._add_degrees()

    def run(self, deadline: float) -> bool:
        """Whether the program as it stands was solved in time."""
        self.check_cancel()
        # HiGHS counts a relaxation's time from the first run, and an integer program's from this one.
        spent = 0 if self.whole_numbers else self.highs.getRunTime()
        self.highs.setOptionValue("time_limit", spent + max(deadline - time.monotonic(), 0.001))
        self.highs.run()
        return bool(self.highs.getModelStatus() == highspy.HighsModelStatus.kOptimal)

    def rounded_up(self, bound: float) -> float:
        return float(math.ceil(bound - 1e-4)) if self.whole_costs else bound

    def require_whole_numbers(self) -> None:
        """Turn the solved relaxation into the integer program."""
        reduced = np.array(self.highs.getSolution().col_dual[: self.links])
        self._least_cost_with = self.highs.getObjectiveValue() + reduced
        self.whole_numbers = True
        total = self.links + self.points
        self.highs.changeColsIntegrality(total, np.arange(total, dtype=np.int32), np.ones(total, np.uint8))

    def drop_links_dearer_than(self, cost: float) -> None:
        useless = np.flatnonzero(self._least_cost_with > cost + 1e-4).astype(np.int32)
        self.highs.changeColsBounds(len(useless), useless, np.zeros(len(useless)), np.zeros(len(useless)))

    def suggest(self, order: list[int]) -> None:
        points = [0, *order, self.points - 1]
        used = np.zeros((self.points, self.points))
        used[points[:-1], points[1:]] = 1
        if self.symmetric:
            used += used.T
        solution = highspy.HighsSolution()
        solution.col_value = [*used[self.tails, self.heads], *np.isin(np.arange(self.points), points)]
        self.highs.setSolution(solution)

    def offer_to(self, best: Best) -> None:
        """Make an order by following the solution's heaviest links: the solution itself, if it is a route."""
        flow, visits = self._parts(self._solution())
        if self.symmetric:
            flow += flow.T
        distance, end = self.tour.distance, self.points - 1
        left = [stop for stop in range(1, end) if visits[stop] > 0.5]
        order = [0]
        while left:
            reachable = np.isfinite(distance[np.ix_(left, left)]).sum(axis=1)  # Strand as few as can be.
            pick = np.lexsort((distance[order[-1], left], -flow[order[-1], left], -reachable))[0]
            order.append(left.pop(pick))
        if math.isfinite(self.tour.cost(order[1:])):
            improve(self.tour, best, order[1:], self.check_cancel)

    def add_cuts(self) -> bool:
        """Forbid each group of stops that the solution leaves cut off. Whether there was one.

        The solutions that HiGHS met on its way would come next, so their groups are forbidden too.
        """
        own = self._cuts_for(self._solution())
        cuts = own.union(*map(self._cuts_for, self._found))
        self._found.clear()
        for group, uncounted in sorted(cuts):
            # Without a cycle, a group holds fewer links than visited stops, whichever of them is left uncounted.
            self._add_row(-math.inf, self._links_within(group), self.links + np.setdiff1d(group, uncounted), 1)
        return bool(own)

    def add_blossoms(self) -> bool:
        found = list(blossoms(self.points, self.tails, self.heads, self._solution()[: self.links]))
        for group, taken in found:
            # Each visit has two link ends, so the links inside a group say how many cross its edge.
            terminals = np.isin([0, self.points - 1], group).sum()
            links = np.concatenate([self._links_within(group), taken])
            self._add_row(-math.inf, links, self.links + group, 1, upper=(len(taken) - 1 - terminals) / 2)
        return bool(found)

    def _cuts_for(self, solution: Floats) -> set[tuple[tuple[int, ...], int]]:
        flow, visits = self._parts(solution)
        groups = weak_groups(flow + flow.T, visits, self.check_cancel)
        return {(tuple(sorted(group)), max(group, key=visits.__getitem__)) for group in groups}

    def _links_within(self, group: ArrayLike) -> NDArray[Any]:
        return np.flatnonzero(np.isin(self.tails, group) & np.isin(self.heads, group))

    def _add_degrees(self) -> None:
        for point in range(self.points):
            visit = np.array([self.links + point])
            leaving, entering = np.flatnonzero(self.tails == point), np.flatnonzero(self.heads == point)
            if self.symmetric or point in (0, self.points - 1):
                self._add_row(0, np.concatenate([leaving, entering]), visit, 2 if 0 < point < self.points - 1 else 1)
            else:
                self._add_row(0, leaving, visit, 1)
                self._add_row(0, entering, visit, 1)

    def _add_row(self, lower: float, plus: NDArray[Any], minus: NDArray[Any], times: int, upper: float = 0) -> None:
        """lower ≤ sum(plus) − times × sum(minus) ≤ upper"""
        columns = np.concatenate([plus, minus]).astype(np.int32)
        factors = np.concatenate([np.ones(len(plus)), np.full(len(minus), -float(times))])
        self.highs.addRow(lower, upper, len(columns), columns, factors)

    def _solution(self) -> Floats:
        return np.array(self.highs.getSolution().col_value)

    def _parts(self, values: Floats) -> tuple[Floats, Floats]:
        """The links as a matrix, and the visits."""
        flow = np.zeros((self.points, self.points))
        flow[self.tails, self.heads] = values[: self.links]
        return flow, values[self.links :]

    def _interrupt_if_cancelled(self, event: Any) -> None:
        try:
            self.check_cancel()
        except (Cancelled, TimeoutError):  # Stop HiGHS. The next `check_cancel` raises again, in Python.
            event.interrupt()
