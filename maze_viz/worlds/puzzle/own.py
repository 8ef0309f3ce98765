"""The user's own problem, in our spelling, aima-python's or Berkeley's."""

import inspect
import itertools
import math
import os
import re
import reprlib
import runpy
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from numbers import Real
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any, ClassVar

from maze_viz.core.world import World
from maze_viz.errors import CancelCheck, MazeError
from maze_viz.search.ties import name_key
from maze_viz.text import listed, printable, suggestion
from maze_viz.worlds.puzzle.guard import Guard
from maze_viz.worlds.puzzle.model import OpenWorld

MOST_STATES_CHECKED = 2000  # For a negative cost that the search and the proof would never meet.
MOST_MOVES = 10_000  # Of one state.
_SPELLINGS = (
    "a problem needs start, is_goal and successors; or aima-python's initial, actions, result and goal_test; "
    "or Berkeley's getStartState, isGoalState and getSuccessors"
)


@dataclass(frozen=True, repr=False)
class OwnProblem(OpenWorld):
    kind: ClassVar[str] = "problem"
    can_be_saved: ClassVar[bool] = False

    @property
    def heuristics(self) -> Sequence[str]:
        return ("own", "zero") if self.problem.has_h else ("zero",)

    @property
    def size_words(self) -> str:
        return printable(type(self.problem.given).__name__)

    def name(self, state: Any) -> str:
        return printable(" ".join(" / ".join(self.problem.name(state).splitlines()).split()))

    def check_costs(self, check_cancel: CancelCheck) -> None:
        space, deadline = self.space(), time.monotonic() + 1
        for state in range(MOST_STATES_CHECKED):
            check_cancel()
            if state == space.size or time.monotonic() > deadline:
                return
            try:
                if not space.is_goal(state):
                    space.successors(state)
            except NegativeCost:
                raise
            except MazeError:  # It is reported if a search ever comes here.
                continue


class NegativeCost(MazeError):
    """With one anywhere, no search can be sure of the cheapest route."""


class Checked:
    """A problem in our spelling, whose every answer is checked, and whose errors name their own file and line."""

    def __init__(self, given: Any) -> None:
        self.given, self._guard = given, Guard()
        self._spelled = spelled = self._guard.call("the problem", _in_our_spelling, given)
        self.has_h = spelled.heuristic is not None
        self.start = self._hashable(spelled.start, "the start")
        if hasattr(given, "random_state"):
            self.random_state = self._random_state
        if (
            not self.is_goal(self.start)
            and len({frozenset(move[0] for move in self.successors(self.start)) for _ in range(2)}) > 1
        ):
            raise MazeError(
                "successors gives other states each time that it is asked about the start; if a state is an object, "
                "make it a frozen dataclass, or give it __eq__ and __hash__"
            )

    def is_goal(self, state: Any) -> bool:
        return self._guard.call("the goal test", lambda: bool(self._spelled.is_goal(state)))

    def successors(self, state: Any) -> list[tuple[Any, float, str]]:
        """Of several moves to one state, only the cheapest stay, as in a graph."""
        moves = self._guard.call("successors", self._moves, state)
        least: dict[Any, float] = {}
        for onward, cost, _ in moves:
            least[onward] = min(cost, least.get(onward, cost))
        return [move for move in moves if move[1] == least[move[0]]]

    def own(self, state: Any) -> float:
        h = self._guard.call("the heuristic", self._spelled.heuristic, state)
        if not isinstance(h, Real | Decimal) or not float(h) >= 0:
            raise MazeError(f"the heuristic gives {_shown(h)} at {_shown(state)}; it must give a number, 0 or more")
        return float(h)

    def name(self, state: Any) -> str:
        return self._guard.call("name", lambda: str(self._spelled.name(state)))

    def _random_state(self, rng: Random) -> Any:
        return self._hashable(self._guard.call("random_state", self.given.random_state, rng), "a random state")

    def _moves(self, state: Any) -> list[tuple[Any, float, str]]:
        given = self._spelled.successors(state)
        if not isinstance(given, Iterable) or isinstance(given, Mapping):
            raise MazeError(f"successors gives {_shown(given)} at {_shown(state)}; give a list of (state, cost)")
        moves = list(itertools.islice(given, MOST_MOVES + 1))
        if len(moves) > MOST_MOVES:
            raise MazeError(f"successors does not end: it gives over {MOST_MOVES:,} moves at {_shown(state)}")
        return [self._move(state, move) for move in moves]

    def _move(self, state: Any, move: Any) -> tuple[Any, float, str]:
        if not (isinstance(move, tuple | list) and len(move) in (2, 3) and isinstance(move[1], Real | Decimal)):
            raise MazeError(
                f"successors gives {_shown(move)} at {_shown(state)}; give (state, cost) or (state, cost, action)"
            )
        onward, cost, *action = move
        if type(onward) is int and type(state) is tuple and len(state) == len(move):
            raise MazeError(f"successors gives the state {_shown(move)} without its cost; give (state, cost)")
        if not 0 <= float(cost) < math.inf:
            kind, cause = (NegativeCost, "is negative") if float(cost) < 0 else (MazeError, "is not finite")
            raise kind(f"the cost {cost} from {_shown(state)} to {_shown(onward)} {cause}; give 0 or more")
        name = printable(str(action[0])) if action and action[0] is not None else ""
        return self._hashable(onward, "the state"), float(cost), name

    def _hashable(self, state: Any, what: str) -> Any:
        try:
            hash(state)
        except TypeError:
            raise MazeError(
                f"{what} {_shown(state)} cannot be hashed; use tuples for lists, and frozensets for sets"
            ) from None
        return state


def _shown(value: object) -> str:
    return printable(reprlib.repr(value))


def _plainly(state: Any) -> str:
    """As `str`, but a set is written in order, so that a state's name is the same in every run."""
    if isinstance(state, frozenset):
        return "{" + ", ".join(sorted(map(_plainly, state), key=name_key)) + "}"
    return f"({', '.join(map(_plainly, state))})" if type(state) is tuple else str(state)


def _first(given: Any, *names: str) -> Any:
    return next((getattr(given, name) for name in names if callable(getattr(given, name, None))), None)


def _in_our_spelling(given: Any) -> SimpleNamespace:
    ours = SimpleNamespace(name=_first(given, "name") or _plainly, heuristic=_first(given, "heuristic", "h"))
    ours.is_goal = _first(given, "is_goal", "goal_test", "isGoalState")
    if hasattr(given, "start") and _first(given, "successors"):
        ours.start, ours.successors = given.start() if inspect.ismethod(given.start) else given.start, given.successors
    elif hasattr(given, "initial") and _first(given, "actions") and _first(given, "result"):
        ours.start, ours.successors = given.initial, partial(_aima_moves, given)
        if h := _first(given, "h"):  # It takes a node.
            ours.heuristic = lambda state: h(SimpleNamespace(state=state))
    elif _first(given, "getStartState") and (expand := _first(given, "getSuccessors", "expand")):
        ours.start = given.getStartState()
        ours.successors = lambda state: ((onward, cost, action) for onward, action, cost in expand(state))
    if not (ours.is_goal and hasattr(ours, "start")):
        lacking = [name for name in ("start", "is_goal", "successors") if not hasattr(given, name)]
        why = f"it has no {listed(lacking, 'or')}" if 0 < len(lacking) < 3 else _SPELLINGS
        raise NotAProblem(f"{printable(type(given).__name__)} is no problem; {why}")
    return ours


def _aima_moves(problem: Any, state: Any) -> Iterator[tuple[Any, float, Any]]:
    for action in problem.actions(state):
        onward = problem.result(state, action)
        if hasattr(problem, "action_cost"):  # The 4th edition's.
            yield onward, problem.action_cost(state, action, onward), action
        else:
            yield onward, problem.path_cost(0, state, action, onward) if hasattr(problem, "path_cost") else 1, action


class NotAProblem(MazeError, TypeError):
    """An object that has none of the spellings."""


def own_problem(given: Any) -> World:
    """`given` is the problem, or its class."""
    return OwnProblem(Checked(Guard().call("making the problem", given) if isinstance(given, type) else given))


def load_problem(where: str) -> World:
    """Run FILE.py and take its `problem`, or with FILE.py:NAME, what has that name."""
    file, name = found.groups() if (found := re.fullmatch(r"(.+):(\w+)", where)) else (where, "problem")
    if not os.path.isfile(file):  # noqa: PTH113 (unlike pathlib's, it never raises)
        raise MazeError(f"{printable(file)}: there is no such file")
    sys.path.insert(0, str(Path(file).resolve().parent))  # For the modules beside it, as when Python runs it.
    with redirect_stdout(sys.stderr):
        names = Guard(seconds=60).call("the top level", runpy.run_path, file)
        if name not in names:
            hint = suggestion(name, names) or "; end it with a line such as problem = Jugs(), or give FILE.py:NAME"
            raise MazeError(f"{printable(file)}: nothing is named {name}{hint}")
        return replace(names[name] if isinstance(names[name], World) else own_problem(names[name]), source=where)
