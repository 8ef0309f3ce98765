"""A maze with bonuses or waypoints as one search problem, over (cell, items left).

The goal is an end with no waypoint left. Bonuses have negative values, which a search cannot handle. So collecting one
gains nothing, and instead a last move, "finish", is charged what those left behind are worth. That adds the same amount
to every route, the worth of all the bonuses, so the cheapest route is still the cheapest.
"""

from collections.abc import Iterator

from maze_viz.worlds.maze.runs.item_heuristics import Simple, Zero
from maze_viz.worlds.maze.runs.states import FINISHED, ItemStates
from maze_viz.worlds.maze.task import RouteTask


class ItemProblem:
    def __init__(self, task: RouteTask, states: ItemStates, estimate: Zero | Simple) -> None:
        self.graph, self.states, self._estimate = task.graph, states, estimate
        self._ends, self._has_bonuses = task.ends, bool(task.bonuses)
        self._goal_left = FINISHED if task.bonuses else 0
        self._h: dict[int, float] = {}
        self.start = states.number(task.start, states.first_left)

    def is_goal(self, state: int) -> bool:
        cell, left = self.states.pairs[state]
        return left == self._goal_left and cell in self._ends

    def successors(self, state: int) -> list[tuple[int, float]]:
        states, (cell, left) = self.states, self.states.pairs[state]
        if left == FINISHED:
            return []
        moves: list[tuple[int, float]] = []
        if self._has_bonuses and cell in self._ends and not left & states.waypoints:
            moves.append((states.number(cell, FINISHED), states.worth_of(left)))
        for onward, cost in self.graph.successors(cell):
            moves.append((states.number(onward, left & ~states.bit.get(onward, 0)), cost))
        return moves

    def heuristic(self, state: int) -> float:
        if state not in self._h:
            cell, left = self.states.pairs[state]
            self._h[state] = 0 if left == FINISHED else self._estimate.to_goal(cell, left)
        return self._h[state]

    # A bidirectional search needs the rest.

    @property
    def goals(self) -> list[int]:
        return [self.states.number(end, self._goal_left) for end in sorted(self._ends)]

    def predecessors(self, state: int) -> Iterator[tuple[int, float]]:
        states, (cell, left) = self.states, self.states.pairs[state]
        here = states.bit.get(cell, 0)
        if left == FINISHED:
            for bonuses in self._subsets(states.first_left & ~states.waypoints & ~here):
                yield states.number(cell, bonuses), states.worth_of(bonuses)
            return
        for source, cost in self.graph.predecessors(cell):
            for before in dict.fromkeys([left | (here & states.first_left), left]):
                if not before & states.bit.get(source, 0):  # The item where one stands is never left.
                    yield states.number(source, before), cost

    def heuristic_from_start(self, state: int) -> float:
        return self._estimate.from_start(self.states.pairs[state][0])

    def _subsets(self, items: int) -> Iterator[int]:
        if 1 << items.bit_count() > self.states.size:
            raise self.states.too_many("searching backward, it would begin with every set of bonuses")
        subset = items
        while subset:
            yield subset
            subset = (subset - 1) & items
        yield 0
