"""A uniform tree without end. A state is a node's number, counted from 1, level by level."""

from dataclasses import dataclass

from maze_viz.text import large_number

MOST_TREE_NODES = 10**11  # The highest goal.


@dataclass(frozen=True)
class Tree:
    branching: int
    goal: int

    start = 1

    @property
    def goals(self) -> list[int]:
        return [self.goal]

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def successors(self, state: int) -> list[tuple[int, int, str]]:
        before = self.branching * (state - 1) + 1
        return [(before + child, 1, f"child {child}") for child in range(1, self.branching + 1)]

    def predecessors(self, state: int) -> list[tuple[int, int]]:
        return [((state - 2) // self.branching + 1, 1)] if state > 1 else []

    def name(self, state: int) -> str:
        return large_number(state) if state > 10**15 else str(state)
