"""The form of a script, which holds all that the window says about one generator."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from maze_viz.text import counted
from maze_viz.worlds.maze.generators import MazeBuilder
from maze_viz.worlds.maze.grid import Cell


@dataclass(frozen=True)
class StepFacts:
    """A step's facts, with its rooms as cells of the board."""

    room: Cell
    other: Cell
    numbers: tuple[int, ...]
    held: int  # The size of the working set after the step.
    cost: int  # Of `room`, after the step.
    cell_of: Callable[[int], Cell]

    def cell(self, index: int) -> Cell:
        """One of the numbers, where it is a room."""
        return self.cell_of(self.numbers[index])

    def count(self, index: int, noun: str) -> str:
        """One of the numbers, where it counts something."""
        return counted(self.numbers[index], noun)


@dataclass(frozen=True)
class WorkingSet:
    """How the labelled rooms are listed."""

    heading: str
    columns: tuple[str, ...]  # The first stands over the cells. A second stands over their labels.
    first_row_label: str = ""
    rectangles: bool = False  # Each entry has a far corner, and two columns show its width and height.


@dataclass(frozen=True)
class Script:
    """Both the pseudocode and the sentences go by the words of a step's action.

    A line of pseudocode is `words|text`. It is lit by any of its words, and when a line indented under it is lit.
    """

    pseudocode: tuple[str, ...] = ()
    sentences: Mapping[str, Callable[[StepFacts], str]] = field(default_factory=dict)
    working_set: WorkingSet | None = None
    character: str = ""  # What its mazes are like, for the guarantee.
    uniform: bool = False


def worded_for(builder: MazeBuilder, text: str) -> str:
    """On a board of blocks the walls and passages are cells too, so what a generator works on are called rooms."""
    return text.replace("cell", "room") if builder.blocks else text
