"""The rules of some well-known courses. `docs/conventions.md` gives their sources."""

from dataclasses import dataclass, field
from dataclasses import replace as copy_with

from maze_viz.search.rules import Rules


@dataclass(frozen=True)
class Course:
    label: str
    dfs: Rules
    bfs: Rules
    ucs: Rules  # Greedy search follows these too.
    astar: Rules  # So does weighted A*.
    grid_order: str = "NESW"  # The order of a cell's neighbours.
    others: dict[str, Rules] = field(default_factory=dict)  # For any further algorithm that it teaches, by name.
    names: dict[str, str] = field(default_factory=dict)  # What it calls an algorithm, where that differs.


_AIMA = Rules(children="name", count_goal=False)
_CS188 = Rules(count_goal=False)
_EXAM = Rules("closed", ties="name")
_MIT = Rules("path", ties="path", children="name")
_CS50 = Rules("seen")

COURSES = {
    "standard": Course(
        "Standard",
        dfs=Rules("replace"),
        bfs=Rules("replace"),
        ucs=Rules("replace"),
        astar=Rules("replace-reopen", ties="lowest-h"),
    ),
    "aima3": Course(
        "AIMA 3e",
        dfs=copy_with(_AIMA, repeats="seen"),
        bfs=copy_with(_AIMA, repeats="seen", goal_test="generated"),
        ucs=copy_with(_AIMA, repeats="replace"),
        astar=copy_with(_AIMA, repeats="replace"),
        others=dict.fromkeys(("iddfs", "idastar", "rbfs"), copy_with(_AIMA, repeats="tree")),
    ),
    "aima4": Course(
        "AIMA 4e",
        dfs=copy_with(_AIMA, repeats="path", ties="newest"),
        bfs=copy_with(_AIMA, repeats="seen", goal_test="generated"),
        ucs=copy_with(_AIMA, repeats="reached"),
        astar=copy_with(_AIMA, repeats="reached"),
        others={
            **dict.fromkeys(("iddfs", "idastar"), copy_with(_AIMA, repeats="path", ties="newest")),
            "rbfs": copy_with(_AIMA, repeats="tree"),
        },
    ),
    "cs188": Course(
        "CS 188 project",
        dfs=copy_with(_CS188, repeats="closed", ties="newest"),
        bfs=copy_with(_CS188, repeats="closed"),
        ucs=copy_with(_CS188, repeats="closed"),
        astar=copy_with(_CS188, repeats="closed-reopen"),
        grid_order="NSEW",
    ),
    "cs188-exam": Course("CS 188 exam", dfs=_EXAM, bfs=_EXAM, ucs=_EXAM, astar=_EXAM),
    "mit": Course(
        "MIT 6.034",
        dfs=_MIT,
        bfs=_MIT,
        ucs=_MIT,
        astar=copy_with(_MIT, repeats="closed"),
        others={"beam": _MIT, "hill-climbing": Rules("path", children="h")},
        names={"ucs": "branch and bound", "gbfs": "best-first"},
    ),
    "cs50": Course("CS50", dfs=copy_with(_CS50, ties="newest"), bfs=_CS50, ucs=_CS50, astar=_CS50, grid_order="NSWE"),
}
