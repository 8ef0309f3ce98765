"""The details on which courses differ when they run "the same" algorithm."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

TOLERANCE = 1e-9  # Numbers this close count as equal, because sums of fractions are not exact.

REPEATS = ("tree", "path", "seen", "closed", "closed-reopen", "replace", "replace-reopen", "reached")
TREE_LIKE = ("tree", "path")  # The rules that do not remember which states the search has been to.
GOAL_TESTS = ("taken", "generated")
TIES = ("oldest", "newest", "lowest-h", "name", "path")
CHILDREN = ("given", "reversed", "name", "h")


def is_lower(a: float, b: float) -> bool:
    """a < b, by more than a rounding error."""
    return a < b - TOLERANCE


def exceeds(a: float, b: float) -> bool:
    """a > b, by more than a rounding error."""
    return a > b + TOLERANCE


@dataclass(frozen=True)
class Rules:
    """The best-first searches follow all of these. The other algorithms say which they follow."""

    # What to do about a state that turns up more than once. "tree" is tree search, "path" is tree search without
    # cycles, and the rest are kinds of graph search. `repeats.py` explains each.
    repeats: str = "replace"
    # Whether a node is tested for being a goal when it is taken from the frontier, or as soon as it is generated.
    goal_test: str = "taken"
    # Which of two nodes of equal priority is taken first: the one added first ("oldest") or last ("newest"), that
    # with the lower h, or the first in alphabetical order of its state's "name" or of the names along its "path".
    ties: str = "oldest"
    # The order in which a node's children are generated: as "given" by the problem, "reversed", by "name",
    # or by "h" and then by name.
    children: str = "given"
    # A node at this depth is not expanded. None is no limit.
    depth_limit: int | None = None
    # Whether taking the goal counts as an expansion. It changes only the count that is shown, never the search.
    count_goal: bool = True
    # The w of weighted A*.
    weight: float = 2.0
    # How many nodes of each level beam search keeps.
    width: int = 2
    # The bound with which branch and bound begins.
    bound: float = math.inf
    # Of hill climbing: how many level moves it may make in a row, how often it may begin again, and whether it draws
    # at random among the children that tie.
    sideways: int = 0
    restarts: int = 0
    draws_ties: bool = False
    # Of annealing: its first temperature, and what that is multiplied by after each draw.
    temperature: float = 1.0
    cooling: float = 0.999
    # For whatever is random.
    seed: str = "0"
    # Whether the goals are ignored, so that the search goes everywhere.
    explore: bool = False
    # The name of a state, for the rules that go by name.
    name_of: Callable[[Any], str] = str
