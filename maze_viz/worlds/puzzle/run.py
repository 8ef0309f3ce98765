"""A run on a puzzle, or on the user's own problem."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from maze_viz.core.algorithms import Family, Promise
from maze_viz.core.audit import Audit
from maze_viz.core.limits import PATIENCE, Reports, start, watched
from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.problem_run import ProblemRun
from maze_viz.core.proof import Proof, prove_problem
from maze_viz.core.space import StateSpace
from maze_viz.core.timeline.search import Ints
from maze_viz.core.verdict import Standing, Verdict
from maze_viz.core.world import Place
from maze_viz.errors import CancelCheck, MazeError, never_cancel
from maze_viz.explain.guarantee import guarantee
from maze_viz.search.facts import GaveUp, Round
from maze_viz.search.rules import TREE_LIKE
from maze_viz.text import counted
from maze_viz.worlds.puzzle.model import OpenWorld
from maze_viz.worlds.puzzle.problems.hanoi import Hanoi
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.puzzle.queens_proof import prove_queens
from maze_viz.worlds.puzzle.table import HEURISTIC_TITLES

MOST_STATES_RECORDED, MOST_FACTS_RECORDED = 2_000_000, 5_000_000
HOPELESS_EXPANSIONS = 100  # A search that cannot succeed shows this many, and is then stopped.
_STOPPED = "so the search was stopped"
_LARGEST_STATE = 10**300  # A search that only goes down a tree would fill the memory with digits.
_DEEP = 200  # Nearer the start, so large a number is a board kept as bits.
_STEPS_FOR_READING = 60


@dataclass(frozen=True)
class NamedState:
    """A state as a place. Two states may have one name."""

    state: Any
    world: OpenWorld = field(compare=False)

    def __str__(self) -> str:
        return self.world.name(self.state)


class PuzzleRun(ProblemRun):
    world: OpenWorld
    names_moves = True

    def __init__(self, world: OpenWorld, proof: Proof | None, method: Method = BUILT_IN) -> None:
        super().__init__(world, proof, method)
        self.foregone_note = "" if self.rules.explore else world.obstacle and f"There is no route: {world.obstacle}"
        draws_ties = self.algorithm.family is Family.CLIMBING and world.has("random start") and not world.settings.ties
        self.rules = replace(self.rules, draws_ties=draws_ties)
        self.timeline.batch = 10 if world.has("random start") else 50
        self.file_words = world.heuristic
        # The user's code may take any time, and a plug-in or a backward search may need every state first.
        self.has_slow_steps = not world.can_be_saved or bool(method.plugin) or self.must_explore

    def uses(self, option: str) -> bool:
        return super().uses(option) or (option == "seed" and getattr(self.world.problem, "is_drawn", False) is True)

    def new_space(self) -> StateSpace:
        return self.world.space()

    @property
    def is_for_reading(self) -> bool:
        return self.timeline.finished and self.timeline.length <= _STEPS_FOR_READING

    @property
    def heuristic_title(self) -> str:
        pieces = "discs" if isinstance(self.world.problem, Hanoi) else "tiles"
        return HEURISTIC_TITLES[self.world.heuristic].format(pieces)

    @property
    def moves_cost_the_same(self) -> bool | None:
        return getattr(self.world.problem, "cost", "flips") == "flips" if self.world.can_be_saved else None

    @property
    def limit(self) -> str:
        stopped = f"It is stopped once it holds more than {counted(self.world.memory, 'node')}."
        return "" if self.algorithm.is_local else stopped

    @property
    def verdict(self) -> Verdict | None:
        """Where the space is too large for a proof, it adds what the algorithm's guarantee implies."""
        if (outcome := self.timeline.outcome) and outcome.cost is not None and self.has_restarted:
            restarts, moves = counted(len(self.timeline.rounds) - 1, "restart"), counted(len(outcome.route) - 1, "move")
            return Verdict(Standing.SOLVED, f"Solved after {restarts}, in a last climb of {moves}")
        verdict = super().verdict
        if not (verdict and verdict.standing is Standing.UNPROVEN and self.proof):
            return verdict
        promise, label = guarantee(self, Audit()), self.algorithm.label  # As if h were faultless.
        if promise.headline == "No promise" or self.algorithm.promise is Promise.NOTHING:
            return verdict
        is_informed = self.algorithm.uses_h and self.algorithm.promise is not Promise.SOME_ROUTE
        needs = "consistent" if "consistent" in promise.detail else "admissible"
        condition = f" if h is {needs}" if is_informed and not promise.headline.startswith("May") else ""
        implied = promise.headline[0].lower() + promise.headline[1:]
        return verdict._replace(text=f"{verdict.text}. {label} {implied}{condition}")

    def audit(self, check_cancel: CancelCheck) -> Audit:
        """It goes to states that the search may never meet, where the user's code may fail."""
        if self.world.heuristic == "zero" and not self.method.heuristic:
            return Audit()  # It cannot be too high, however many states there are.
        try:
            return super().audit(check_cancel)
        except MazeError as error:
            return Audit(checked=False, why_unchecked=f"of an error: {error}")

    def route_places(self, route: Sequence[int]) -> list[Place]:
        return [NamedState(self.states.states[state], self.world) for state in route]

    def value_of(self, place: Any) -> Any:
        return self.world.value_of(place.state)

    def place_keys(self, states: Ints) -> Ints:
        """Each run numbers the states in its own order."""
        return np.fromiter(map(self.states.states.__getitem__, states.tolist()), object, len(states))

    def _search(self) -> Reports:
        remembers = self.rules.repeats not in TREE_LIKE
        let_go = "depth limit", "not under the bound", *(() if remembers else ("outside the beam", "best so far"))
        held = expansions = deepest = facts = 0

        def watch(report: Any) -> None:
            nonlocal held, expansions, deepest, facts
            if type(report) is not tuple:
                held = 0 if isinstance(report, Round) else held
            elif report[0] == "expanded":
                depth, state = report[1].depth, self.states.states[report[1].state]
                if type(state) is int and state > _LARGEST_STATE and depth > _DEEP:
                    raise GaveUp(f"it only goes deeper, so it was stopped at depth {depth:,}")
                # Tree search holds only its frontier and the path that it is on.
                self._stop_if_due(
                    held if remembers or self.algorithm.is_local else held + depth, expansions, deepest, facts
                )
                held, expansions, deepest = held - (not remembers), expansions + 1, max(depth, deepest)
            elif report[0] in ("added", "reopened", "revalued"):
                held += 1
            elif report[0] in ("replaced", "skipped", "forgotten") or report[2] in let_go:
                held -= 1
            facts += 1

        return watched(start(self.algorithm, self.states, self.rules), watch)

    def _stop_if_due(self, held: int, expansions: int, deepest: int, facts: int) -> None:
        if held > self.world.memory:
            cause = f"it ran out of memory, with {counted(held, 'node')} held"
        elif self.states.size > MOST_STATES_RECORDED or facts > MOST_FACTS_RECORDED:
            cause = "the record of its steps is full"
        elif (self.foregone_note and expansions == HOPELESS_EXPANSIONS) or (
            expansions == PATIENCE and self._may_never_end and (self.proof or prove_open(self.world)).obstacle
        ):
            raise GaveUp(_STOPPED)
        else:
            return
        raise GaveUp(f"{cause}, after {counted(expansions, 'expansion')} that reached depth {deepest:,}")

    @property
    def _may_never_end(self) -> bool:
        return (
            self.rules.repeats in TREE_LIKE and not self.algorithm.is_local
        ) or self.algorithm.family is Family.DEEPENING


def prove_open(world: OpenWorld, check_cancel: CancelCheck = never_cancel) -> Proof:
    if world.obstacle:
        return Proof(True, obstacle=world.obstacle)
    if isinstance(world.problem, Queens):
        return prove_queens(world.problem, check_cancel, world.settings.time_limit)
    world.check_costs(check_cancel)
    return prove_problem(world.posed(), check_cancel, world.settings.time_limit)
