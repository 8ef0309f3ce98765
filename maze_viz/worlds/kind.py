"""What a kind of world provides. All the rest of the program is shared."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Generic, TypeVar

from maze_viz.core.method import Method
from maze_viz.core.proof import Proof
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.errors import CancelCheck
from maze_viz.explain.report import Report
from maze_viz.worlds.practice import Practice

if TYPE_CHECKING:
    from maze_viz.draw.run_board import RunBoard

Own = TypeVar("Own", bound=World)
ProofWork = Callable[[CancelCheck], Proof]


class Kind(ABC, Generic[Own]):
    """Its view and the rest are loaded on first use, so that a command that draws nothing starts quickly."""

    run: Callable[[Own, Proof | None, Method], Run]  # Its subclass of `Run`.

    @abstractmethod
    def proof_work(self, world: Own, earlier: ProofWork | None = None) -> ProofWork:
        """It raises at once if the world cannot be searched. It may build on `earlier` work that has finished."""

    @abstractmethod
    def check(self, world: Own) -> Report: ...

    @abstractmethod
    def view(self) -> "type[RunBoard]": ...

    def practice(self) -> Practice[Own] | None:
        return None

    def terminal(self) -> ModuleType | None:
        """A module with `animate_search` and `print_solved`, if a terminal can draw it."""
        return None
