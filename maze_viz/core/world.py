"""What is searched: a maze, a graph or any other problem, as an immutable document."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self

from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.settings import OPTIONS, Settings
from maze_viz.errors import MazeError
from maze_viz.text import listed

Place = Hashable  # What a user can point at, such as a cell or a node. `str` gives its name.


class Comment(NamedTuple):
    """A comment in a typed file, kept so that saving does not lose it."""

    text: str  # With its #.
    about: tuple[str, ...] = ()  # The line that it belongs to: its key, and any nodes that it names.
    is_beside: bool = False  # At the end of that line, and not above it.


@dataclass(frozen=True, repr=False, kw_only=True)
class World(ABC):
    kind: ClassVar[str]
    noun: ClassVar[str] = "node"  # What a place is called.
    can_be_saved: ClassVar[bool] = True
    features: ClassVar[tuple[str, ...]] = ()  # Such as 'grid'. An algorithm or an option says which it needs.

    settings: Settings = field(default_factory=Settings)
    title: str = ""
    note: str = ""
    source: str | None = field(default=None, compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False)
    comments: tuple[Comment, ...] = field(default=(), compare=False)

    @property
    @abstractmethod
    def heuristics(self) -> Sequence[str]:
        """The names of its own, the default first."""

    @property
    @abstractmethod
    def drawing(self) -> tuple[object, ...]:
        """All that a user draws or types, without the choice of method."""

    @property
    @abstractmethod
    def size_words(self) -> str:
        """Such as '22 × 17', or '20 nodes'."""

    @abstractmethod
    def headline(self, name: str) -> str:
        """What is searched, in a few words. `name` is its title or its file's name, and may be empty."""

    @property
    def mode(self) -> str:
        return self.kind

    @property
    def heuristic(self) -> str:
        """The one in force."""
        return self.settings.heuristic or self.heuristics[0]

    @property
    def missing(self) -> str | None:
        """What it needs before it can be searched, such as 'start'."""
        return None

    @property
    def searched(self) -> tuple[object, ...]:
        """The part of the drawing that a search depends on."""
        return self.drawing

    @property
    def rule_titles(self) -> list[str]:
        """Each rule of its own that is off its default."""
        return []

    @property
    def names(self) -> Iterable[str]:
        """The user's own words that its picture shows."""
        return ()

    def places(self) -> Iterable[Place]:
        """All of them, if they are known before a search."""
        return ()

    def absence(self, place: Place) -> str:
        """Why a place can never be in the frontier, if it cannot."""
        return ""

    def bytes_beyond(self, other: "World | None") -> int:
        """About how much memory it takes that it does not share with another."""
        return 1000

    def has(self, feature: str) -> bool:
        return not feature or feature in self.features

    def require(self, feature: str, what: str) -> None:
        if feature == "random start" and not self.has(feature):
            raise MazeError(f"{what} is for a problem whose path does not matter, such as queens")
        if not self.has(feature):
            raise MazeError(f"{what} needs a {feature}, and this is a {self.kind}")

    def using(self, **settings: Any) -> Self:
        """The same world under other settings. None leaves a setting as it is."""
        self._require_for(name for name, value in settings.items() if value is not None)
        return replace(self, settings=self.settings.updated(**settings))

    def adopting(self, settings: Settings) -> Self:
        """The same world under as many of some settings as apply to it."""
        defaults = {name: each.default for name, each in OPTIONS.items() if not self.has(each.metadata["needs"])}
        if not self.has(ALGORITHMS[settings.algorithm].needs):
            defaults["algorithm"] = Settings.algorithm
        if settings.heuristic not in self.heuristics:
            defaults["heuristic"] = None
        return replace(self, settings=replace(settings, **defaults))  # type: ignore[arg-type]

    def restored_under(self, settings: Settings) -> Self:
        """As Undo brings it back, since the choice of method is no undo step."""
        return self.adopting(settings)

    def pinned(self) -> Self:
        """With nothing left to be worked out that a later edit could change by the way."""
        return self

    def with_random_start(self) -> Self:
        """One that the seed draws, if it is a puzzle whose boards are drawn at random."""
        return self

    def with_ends(self, start: Any, end: Any) -> Self:
        """With the start and the goal that a user gave. None leaves one as it is."""
        if start is not None or end is not None:
            raise MazeError(f"--{'end' if start is None else 'start'} does not apply to a {self.kind}")
        return self

    def _check_settings(self, heuristics: Sequence[str]) -> None:
        if (name := self.settings.heuristic) and name not in heuristics:
            why = _HEURISTIC_NEEDS.get(name, "is another problem's")
            raise MazeError(f"the heuristic {name} {why}; on this {self.kind} use {listed(heuristics, 'or')}")
        self._require_for(name for name, each in OPTIONS.items() if getattr(self.settings, name) != each.default)

    def _require_for(self, options: Iterable[str]) -> None:
        for name in options:
            self.require(OPTIONS[name].metadata["needs"], f"--{name.replace('_', '-')}")


_HEURISTIC_NEEDS = {
    "manhattan": "needs a grid, or sliding tiles",
    "euclidean": "needs a grid, or a graph's positions",
    "octile": "needs a grid",
    "chebyshev": "needs a grid",
    "table": "does not apply, since only a graph has a table of h",
}
