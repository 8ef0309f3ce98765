"""Two questions about paths, answered without going through the whole path each time.

This file is only about speed. `node.path()` would give the same answers, but a path may have 100,000 states.
"""

from collections.abc import Callable, Hashable
from typing import Any

from maze_viz.search.problem import Node
from maze_viz.search.ties import NameKey, name_key


class CurrentPath:
    """After `move_to(node)`, `state in current_path` means `state in node.path()`. The path must have no cycle."""

    def __init__(self) -> None:
        self._nodes: dict[Hashable, Node] = {}  # By state, from the start on.

    def __contains__(self, state: Hashable) -> bool:
        return state in self._nodes

    def move_to(self, node: Node) -> None:
        """Keep the part that the old and the new path share, and change the rest."""
        new_part = []
        shared: Node | None = node
        while shared and self._nodes.get(shared.state) is not shared:
            new_part.append(shared)
            shared = shared.parent
        while len(self._nodes) > node.depth + 1 - len(new_part):
            self._nodes.popitem()
        for each in reversed(new_part):
            self._nodes[each.state] = each


class PathOrder:
    """`key(a) < key(b)` means that the names along a's path come before those along b's, as words in a dictionary."""

    def __init__(self, name_of: Callable[[Any], str]) -> None:
        self._name_of = name_of
        self._keys: dict[Node | None, _Names] = {None: _Names(None, ())}

    def key(self, node: Node) -> "_Names":
        without_key = []
        ancestor: Node | None = node
        while ancestor and ancestor not in self._keys:
            without_key.append(ancestor)
            ancestor = ancestor.parent
        for each in reversed(without_key):
            self._keys[each] = self._keys[each.parent].followed_by(name_key(self._name_of(each.state)))
        return self._keys[node]


class _Names:
    """A list of names, stored as its last name and a link to the list before that. Equal lists are one object.

    `jump` links further back, as in a skew-binary list, so that any earlier part is reached in O(log n) links.
    """

    __slots__ = ("_longer", "before", "jump", "last", "length")

    def __init__(self, before: "_Names | None", last: NameKey) -> None:
        self.last = last
        self.before: _Names = before or self
        self.length: int = before.length + 1 if before else 0
        self.jump: _Names = self.before
        if before and before.length - before.jump.length == before.jump.length - before.jump.jump.length:
            self.jump = before.jump.jump
        self._longer: dict[NameKey, _Names] = {}

    def followed_by(self, name: NameKey) -> "_Names":
        if name not in self._longer:
            self._longer[name] = _Names(self, name)
        return self._longer[name]

    def __lt__(self, other: "_Names") -> bool:
        ours, theirs = self._first(other.length), other._first(self.length)
        if ours is theirs:  # One list begins with the other.
            return self.length < other.length
        while ours.before is not theirs.before:  # Go back to the first names that differ.
            ours, theirs = (ours.before, theirs.before) if ours.jump is theirs.jump else (ours.jump, theirs.jump)
        return ours.last < theirs.last

    def _first(self, count: int) -> "_Names":
        names = self
        while names.length > count:
            names = names.jump if names.jump.length >= count else names.before
        return names
