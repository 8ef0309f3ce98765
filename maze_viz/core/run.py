"""One algorithm on one world: its timeline, the proof and the verdict. Each kind of world has a subclass."""

import itertools
import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from maze_viz.core import limits
from maze_viz.core.algorithms import Family, Promise
from maze_viz.core.audit import Audit
from maze_viz.core.method import BUILT_IN, Method
from maze_viz.core.proof import Proof
from maze_viz.core.settings import TUNING
from maze_viz.core.task import Task
from maze_viz.core.timeline.codes import EXPANDS
from maze_viz.core.timeline.memory import Keeps, Memory
from maze_viz.core.timeline.notes import Outcome
from maze_viz.core.timeline.playhead import Playhead, States
from maze_viz.core.timeline.search import Ints, SearchTimeline
from maze_viz.core.verdict import Standing, Verdict, judge
from maze_viz.core.world import Place, World
from maze_viz.errors import CancelCheck
from maze_viz.search.rules import TREE_LIKE
from maze_viz.text import counted


class Run(ABC):
    """With no proof yet, nothing is called cheapest."""

    task: Task
    states: States
    timeline: SearchTimeline
    noun: str  # What sentences call a state.
    order_by_name: str  # How its states sort, in words.
    lists_paths = False  # Whether its names are short enough to give the path of each waiting node.
    names_moves = False
    has_slow_steps = False  # Whether a few of them may outlast a frame.
    can_walk_back = False  # Whether every move can be undone by one move back. Only a walker on a grid needs to know.
    file_words = ""  # What a recording's name says of the heuristic.
    stand_in_note = ""  # Why another algorithm runs than the one that was asked for, if one does.
    h_note = ""  # That the table of h in force does not go with the goals, if it does not.
    plan = ""  # The plan in force, or nothing if there are no items to put in order.
    foregone_note = ""  # That there is no route, if that is known without a search.

    variants: Sequence[str] = ()  # The settings that were given for this run alone, as a rival's are.

    def __init__(self, world: World, proof: Proof | None, method: Method = BUILT_IN) -> None:
        self.world, self.proof, self.method = world, proof, method
        self.algorithm = method.algorithm(world.settings)
        world.require(self.algorithm.needs, f"the algorithm {self.algorithm.name}")
        self.rules = self.algorithm.rules(world.settings)

    def finish(self) -> Outcome:
        self.timeline.pull()
        assert self.timeline.outcome is not None
        return self.timeline.outcome

    @property
    def verdict(self) -> Verdict | None:
        outcome = self.timeline.outcome
        if outcome and self.rules.explore and not outcome.reason:
            reached = counted(len(np.unique(self.timeline.order())), self.noun)
            return Verdict(Standing.EXPLORED, f"Explored every {self.noun} that can be reached: {reached}")
        return judge(outcome, self.proof) if outcome else None

    @property
    def has_succeeded(self) -> bool:
        """Whether it finds a route, or explores all that it was to."""
        outcome = self.finish()
        return outcome.cost is not None or (self.rules.explore and not outcome.reason)

    @property
    def has_restarted(self) -> bool:
        """Whether its route begins at a random state, and so cannot be compared with the cheapest from the start."""
        return self.algorithm.is_local and len(self.timeline.rounds) > len(self.timeline.legs)

    def memory(self) -> Memory | None:
        """A new one. None if we cannot see what the search holds."""
        algorithm = self.algorithm
        if not algorithm.has_frontier or algorithm.family is Family.STUDENT:
            return None
        keeps = Keeps.NODE if algorithm.is_local else Keeps.PATH if self.rules.repeats in TREE_LIKE else Keeps.STATES
        return Memory(self.timeline, Keeps.UNTIL_FORGOTTEN if algorithm.keeps_values else keeps)

    @cached_property
    def most_held(self) -> int | None:
        """Of a finished run: the most nodes in memory at once."""
        assert self.timeline.finished
        memory = self.memory()
        return memory.at(self.timeline.length)[1] if memory else None

    def distances(self) -> dict[Place, float]:
        """The lowest g at which each place was expanded."""
        timeline, lowest = self.timeline, dict[Place, float]()
        nodes = timeline.subject.data[timeline.codes.effects_of(timeline.code.data) & EXPANDS > 0]
        for place, g in zip(self.places(timeline.state.data[nodes]), timeline.g.data[nodes].tolist(), strict=True):
            lowest[place] = min(int(g) if g.is_integer() else g, lowest.get(place, math.inf))
        return lowest

    @property
    def stands_in(self) -> bool:
        """Whether this is a quick route shown in place of the optimal plan's."""
        return False

    @property
    def warnings(self) -> list[str]:
        """One for each thing that was asked for and does not apply, or does not fit."""
        unused = [self.unused_note(name) for name in self.variants if not self.uses(name)]
        notes = filter(None, [self.stand_in_note, self.h_note])
        return [*notes, *self.algorithm.warnings(self.world.settings), *unused]

    def uses(self, option: str) -> bool:
        """False for one of the settings that has no effect on this algorithm or plan. The conventions are apart."""
        if option == "heuristic":
            return self.algorithm.reads_h(self.rules) and not self.method.heuristic
        return option in self.algorithm.options or option not in ("weight", "explore", *TUNING)

    def unused_note(self, option: str) -> str:
        flag = f"--{option.replace('_', '-')}"
        if not (option.endswith("heuristic") and self.algorithm.reads_h(self.rules)):
            return f"{flag} does not apply to {self.algorithm.label}"
        if self.method.heuristic:
            return f"{flag} does not apply, since the plug-in gives the heuristic"
        if option == "state_heuristic":
            return f"{flag} applies only under --plan states, with bonuses or waypoints"
        return f"under --plan states, {flag} applies only with --state-heuristic simple"

    @property
    def has_legs(self) -> bool:
        return self.plan in ("optimal", "greedy")

    @property
    def is_for_reading(self) -> bool:
        """Whether each step is meant to be followed, however many there are."""
        return False

    @property
    def searches_items(self) -> bool:
        """Whether a state is a place together with the items that are left."""
        return self.plan == "states"

    @property
    def can_audit(self) -> bool:
        """Among bonuses, the greedy plan's h counts their values and later legs, so it is no estimate of a distance."""
        rests_on_h = self.algorithm.uses_h and self.algorithm.promise is not Promise.NOTHING
        return rests_on_h and not (self.plan == "greedy" and self.task.bonuses)

    @property
    def limit(self) -> str:
        """Why the search may be stopped before it ends, if it may."""
        if self.rules.repeats not in TREE_LIKE or self.algorithm.is_local:
            return ""
        stop = f"it is stopped after {limits.MOST_TREE_EXPANSIONS:,} expansions"
        return f"In general, tree search {limits.tree_search_danger(self.rules)}, so {stop}."

    def redrawn(self, world: World) -> "Run":
        """The same run, on a world that differs only in where its nodes are drawn."""
        return self

    def cost_so_far(self, playhead: Playhead) -> float:
        return playhead.cost_so_far()

    def playhead(self) -> Playhead:
        """A new one, at step 0."""
        return Playhead(self.timeline, self.states, 2 if self.algorithm.family is Family.BIDIRECTIONAL else 1)

    def places(self, states: Ints) -> list[Place]:
        """The place of each state."""
        return self.route_places(states.tolist())

    def expanded_places(self) -> list[Place]:
        return self.places(self.timeline.order())

    def move_names(self, source: int, target: int) -> list[str]:
        """Of each move from one state to another that has a name."""
        return []

    def move_name(self, source: int, target: int) -> str:
        """For a sentence. The timeline does not tell apart two moves that lead to one state."""
        return " or ".join(dict.fromkeys(self.move_names(source, target)))

    def actions(self) -> list[str] | None:
        """The name of each move of the route, if its moves have names."""
        moves = itertools.pairwise(self.finish().route)
        return [next(iter(self.move_names(*move)), "") for move in moves] if self.names_moves else None

    def value_of(self, place: Any) -> Any:
        """What a caller of `solve` gets for a place."""
        return place

    def place_keys(self, states: Ints) -> Ints:
        """Values that are equal, in any two runs on this world, where the places are."""
        return states

    def remark_on(self, state: int, children: Sequence[int]) -> str:
        """A sentence that the world adds about an expansion."""
        return ""

    @abstractmethod
    def audit(self, check_cancel: CancelCheck) -> Audit:
        """Test its heuristic against true costs."""

    @abstractmethod
    def route_places(self, route: Sequence[int]) -> list[Place]: ...

    @abstractmethod
    def move_cost(self, source: int, target: int) -> float:
        """What the move from one state to another adds to g."""

    @property
    @abstractmethod
    def heuristic_title(self) -> str:
        """The built-in heuristic in force, such as 'Manhattan, through teleports'."""

    @property
    @abstractmethod
    def moves_cost_the_same(self) -> bool | None:
        """None if that is not known."""
