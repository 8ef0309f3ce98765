"""What `search(problem)` is given, in our spelling and in Berkeley's."""

from array import array
from collections.abc import Iterable
from typing import Any

from maze_viz.students.child.errors import Runaway
from maze_viz.students.child.states import Cells, states_of

_DIRECTIONS = {(0, -1): "North", (0, 1): "South", (1, 0): "East", (-1, 0): "West"}


class StudentProblem:
    def __init__(self, request: dict[str, Any], steps: list[int], seen: dict[str, Any]) -> None:
        """Each expansion goes into `steps`, and what else the marking must know of the code into `seen`."""
        self._request, self._states, self._steps, self._seen = request, states_of(request), steps, seen
        self._h = array("d", request["h"])
        self._goals = set(request["goals"])
        state = self._states.state
        self.start = self.startState = state(request["start"])
        self.bonuses = {state(cell): value for cell, value in request["bonuses"].items()}
        self.waypoints = [state(cell) for cell in request["waypoints"]]
        self.teleports = {state(pad): state(twin) for pad, twin in request.get("jumps", {}).items()}
        if isinstance(self._states, Cells):
            self.width, self.height = self._states.width, self._states.height

    @property
    def ends(self) -> list[Any]:
        self._seen["read_the_goal"] = True
        return [self._states.state(goal) for goal in self._request["goals"]]

    @property
    def end(self) -> Any:
        return self.ends[0]

    goal = end

    def cost(self, cell: Any) -> int:
        """What it costs to enter a cell; 0 if it is a wall or outside the maze."""
        try:
            return int(self._request["costs"][self._states.index(cell)])
        except ValueError:
            return 0

    def is_goal(self, cell: Any) -> bool:
        is_goal = self._states.index(cell) in self._goals
        if self._steps:
            self._seen.setdefault("first_test", len(self._steps))
        if is_goal and self._steps:
            self._seen.setdefault("goal_seen", len(self._steps))
        return is_goal

    def heuristic(self, cell: Any, problem: object = None) -> float:
        self._seen["read_h"] = True
        h = self._h[self._states.index(cell)]
        return int(h) if h.is_integer() else h

    def successors(self, cell: Any) -> list[tuple[Any, float]]:
        self._steps.append(self._states.index(cell))
        if len(self._steps) > self._request["most_steps"]:
            raise Runaway(f"it was still going after {self._request['most_steps']:,} expansions")
        return self._moves(cell)

    # Berkeley's spelling.

    isGoalState = is_goal

    def getStartState(self) -> Any:
        return self.start

    def getSuccessors(self, state: Any) -> list[tuple[Any, str, float]]:
        return [(child, action_to(state, child), cost) for child, cost in self.successors(state)]

    expand = getSuccessors  # Its name in some years.

    def getCostOfActions(self, actions: Iterable[str] | None) -> float:
        try:
            return 999_999 if actions is None else sum(cost for _, cost in self._follow(actions))
        except ValueError:
            return 999_999  # As theirs does for an illegal move.

    getCostOfActionSequence = getCostOfActions

    def _follow(self, actions: Iterable[Any]) -> list[tuple[Any, float]]:
        """Each state that some actions lead to from the start, with the cost of its move."""
        state, moves = self.start, []
        for action in actions:
            move = next((move for move in self._moves(state) if action_to(state, move[0]) == action), None)
            if move is None:
                raise ValueError(f"the action {action!r:.40} is not possible at {state}")
            moves.append(move)
            state = move[0]
        return moves

    def _moves(self, state: Any) -> list[tuple[Any, float]]:
        index, request, named = self._states.index(state), self._request, self._states.state
        if index in request["irregular"]:
            return [(named(target), cost) for target, cost in request["irregular"][index]]
        walks = request["walks"][request["exits"][index]]
        return [(named(index + step), request["costs"][index + step] * length) for step, length in walks]


def is_action(value: object) -> bool:
    return isinstance(value, str) and (value in _DIRECTIONS.values() or value.startswith("-> "))


def action_to(state: Any, child: Any) -> str:
    step = None if isinstance(child, str) else (child[0] - state[0], child[1] - state[1])
    return _DIRECTIONS.get(step or (0, 0), f"-> {child}")
