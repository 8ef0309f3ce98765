"""A problem whose states are not known beforehand, as a world."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any, ClassVar, Self

from maze_viz.core.space import StateSpace
from maze_viz.core.world import World
from maze_viz.errors import CancelCheck, MazeError
from maze_viz.search.rules import Rules
from maze_viz.text import counted, joined
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.puzzle.problems.sliding import Sliding
from maze_viz.worlds.puzzle.table import PuzzleType, type_of

MOST_NODES_HELD = 500_000


@dataclass(frozen=True, repr=False)
class OpenWorld(World):
    """`problem` has `start`, `is_goal`, `successors` and `name`, and a method for each heuristic."""

    problem: Any
    memory: int = MOST_NODES_HELD  # The most nodes that a search may hold.

    def __post_init__(self) -> None:
        self._check_settings(self.heuristics)

    @property
    def drawing(self) -> tuple[object, ...]:
        return self.problem, self.memory

    @property
    def obstacle(self) -> str:
        """Why there is no route, if that is known without a search."""
        return getattr(self.problem, "obstacle", "")

    def has(self, feature: str) -> bool:
        """A problem that can draw a random state is one whose path does not matter."""
        return hasattr(self.problem, "random_state") if feature == "random start" else super().has(feature)

    def h(self, heuristic: str) -> Callable[[Any], float]:
        return (lambda state: 0) if heuristic == "zero" else getattr(self.problem, heuristic.replace("-", "_"))

    def posed(self) -> Any:
        """The problem with the heuristic in force, as the searches and the proof take it."""
        members = "start", "is_goal", "successors", "goals", "predecessors", "random_state"
        given = {name: getattr(self.problem, name) for name in members if hasattr(self.problem, name)}
        return SimpleNamespace(**given, heuristic=self.h(self.heuristic), heuristic_from_start=lambda state: 0)

    def check_costs(self, check_cancel: CancelCheck) -> None:
        """A proof holds only if no move costs less than nothing. No puzzle's does."""

    def space(self, *, lists_goals: bool = True) -> StateSpace:
        return StateSpace(self.posed(), self.name, lists_goals=lists_goals)

    def name(self, state: Any) -> str:
        """On one line."""
        name: str = self.problem.name(state)
        return name

    def value_of(self, state: Any) -> Any:
        """What a caller of `solve` gets for a state."""
        return state

    def headline(self, name: str) -> str:
        return name or self.size_words

    def __repr__(self) -> str:
        return f"<{self.size_words}>"


@dataclass(frozen=True, repr=False)
class Puzzle(OpenWorld):
    """An immutable puzzle. Get one from `load`. Public: `mode`, `title`, `note` and `warnings`."""

    kind: ClassVar[str] = "puzzle"

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.problem, Queens) and self.problem.is_drawn:
            object.__setattr__(self, "problem", Queens.drawn(len(self.problem.start), self.settings.seed or Rules.seed))

    def with_random_start(self) -> Self:
        if not isinstance(self.problem, Queens):
            return self
        return replace(self, problem=Queens.drawn(len(self.problem.start), self.settings.seed or Rules.seed))

    @property
    def type(self) -> PuzzleType:
        return type_of(self.problem)

    @property
    def heuristics(self) -> Sequence[str]:
        return *self.type.heuristics, "zero"

    @property
    def size_words(self) -> str:
        return self.type.label

    def headline(self, name: str) -> str:
        limit = "" if self.memory == MOST_NODES_HELD else f"memory for {counted(self.memory, 'node')}"
        return joined(name, "" if name == self.size_words else self.size_words, limit)

    def posed(self) -> Any:
        posed, problem = super().posed(), self.problem
        if isinstance(problem, Sliding):  # Its heuristics can estimate the way to any state.
            turned = replace(self, problem=replace(problem, goal=problem.start))
            posed.heuristic_from_start = turned.h(self.heuristic)
        return posed

    def value_of(self, state: Any) -> Any:
        return self.name(state)


def as_puzzle(world: World, what: str) -> Puzzle:
    """For `what`, which works only on puzzles."""
    if not isinstance(world, Puzzle):
        raise MazeError(f"{what} is for puzzles, and this is a {world.kind}")
    return world


def as_open(world: World, what: str) -> OpenWorld:
    """For `what`, which works only on puzzles and on the user's own problems."""
    return world if isinstance(world, OpenWorld) else as_puzzle(world, what)
