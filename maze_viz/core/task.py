"""What a route must do. Places are whole numbers."""

from collections.abc import Callable, Iterable


class Task:
    def __init__(self, start: int, ends: Iterable[int], goal_word: str, name: Callable[[int], str]) -> None:
        """There are no `ends` if only a test tells which states are goals."""
        self.start, self.ends, self.name = start, frozenset(ends), name
        self.goal_word = goal_word  # A maze has ends, and other worlds goals.
        self.has_end = True  # Without one, the route stops on a waypoint.
        self.has_teleports = False
        self.bonuses: dict[int, int] = {}
        self.waypoints: list[int] = []

    @property
    def the_goal(self) -> str:
        """'the end', 'an end', 'the goal' or 'a goal'"""
        several = self.has_end and len(self.ends) != 1
        return f"{'the' if not several else 'an' if self.goal_word == 'end' else 'a'} {self.goal_word}"
