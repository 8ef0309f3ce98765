"""Choosing the part of a search tree to show, when there is no room for all of it.

An outline serves a stretch of steps. It holds every node that those steps will make, so that it is laid out once, and
no node moves while they play. The more of the tree it leaves folded, the longer the stretch that fits.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from maze_viz.core.timeline.search import RecordedRound
from maze_viz.explain.search_tree import SearchTree, TreeNode

MOST_NODES = 160


@dataclass(eq=False)
class Branch:
    node: TreeNode
    children: list["Branch"] = field(default_factory=list)
    folded: bool = False  # Whether it has children that are not shown.
    moves_above: int = 1  # From the branch that it hangs from. More than one leaves out the nodes between.


class Detail(Enum):
    WHOLE = auto()
    UNFINISHED = auto()  # Branches in which no node waits are folded.
    PATHS = auto()  # Only the paths to the nodes that are taken, and the children along them.
    ENDS = auto()  # The same, but only the beginning and the end of each path.
    NEAR = auto()  # Only the end of each.
    NEAREST = auto()  # Only the last node taken, and its children.


class Stretch(NamedTuple):
    steps: range
    detail: Detail


class Room(NamedTuple):
    """The most that could fit."""

    levels: int
    across: int
    children: int = MOST_NODES  # Any more of one node's are folded.


class _TooMany(Exception):
    pass


def stretches(steps: range, step: int, *, forgets: bool = False) -> Iterator[Stretch]:
    """Those that hold one of a round's steps, the best first. A search that `forgets` shows only what it holds."""

    def block(size: int) -> range:
        first = (step - steps.start) // size * size
        return steps[first : first + size]

    if forgets:
        yield from (Stretch(block(1), detail) for detail in (Detail.PATHS, Detail.ENDS, Detail.NEAR, Detail.NEAREST))
        return
    yield Stretch(steps, Detail.WHOLE)
    for size in (32, 16, 8, 4):
        yield from (Stretch(block(size), detail) for detail in (Detail.WHOLE, Detail.UNFINISHED, Detail.PATHS))
    yield Stretch(block(2), Detail.PATHS)
    for size in (8, 4, 2, 1):
        yield from (Stretch(block(size), detail) for detail in (Detail.ENDS, Detail.NEAR))
    yield Stretch(block(1), Detail.NEAREST)


def outline(tree: SearchTree, own_round: RecordedRound, stretch: Stretch, room: Room) -> list[Branch] | None:
    """The roots, or None if there would be too many nodes."""
    steps, detail = stretch
    facts = range(tree.facts_before(own_round, steps.start), tree.facts_before(own_round, steps.stop))
    if (detail is Detail.WHOLE and facts.stop - own_round.opening.start > 4 * MOST_NODES) or len(steps) > MOST_NODES:
        return None
    try:
        opened = _opened(tree, own_round, facts, detail, room)
        return _Outliner(tree, own_round, facts, opened, room).roots()
    except _TooMany:
        return None


def _opened(tree: SearchTree, own_round: RecordedRound, facts: range, detail: Detail, room: Room) -> set[int]:
    """The nodes whose children show."""
    rows = tree.taken(range(own_round.opening.start, facts.stop) if detail is Detail.WHOLE else facts)
    if detail is Detail.NEAREST:
        return set(rows[-1:])
    is_unbroken = detail in (Detail.WHOLE, Detail.UNFINISHED, Detail.PATHS)
    if is_unbroken and tree.timeline.depth.data.take(rows).max(initial=0) >= room.levels:
        raise _TooMany
    rows += tree.route_ends(own_round, facts) + tree.route_ends(own_round, facts[:0])
    if detail is Detail.ENDS:
        rows += [tree.during(tree.node(row), own_round, facts).row for row in tree.roots(own_round)]
    if detail is Detail.UNFINISHED:
        rows += tree.waiting(own_round, facts.start)[: MOST_NODES + 1].tolist()
    opened, parents = set[int](), tree.timeline.parent.data
    for row in rows:
        for _ in range(MOST_NODES + 1 if is_unbroken else 2):
            if row < 0 or (row in opened and is_unbroken):
                break
            opened.add(row)
            row = parents.item(row)
        if len(opened) > MOST_NODES:
            raise _TooMany
    return opened


class _Outliner:
    def __init__(self, tree: SearchTree, own_round: RecordedRound, facts: range, opened: set[int], room: Room) -> None:
        self._tree, self._round, self._facts, self._opened, self._room = tree, own_round, facts, opened, room
        self._shown: dict[int, Branch] = {}
        self._counts = [0] * room.levels  # Per level.
        self._levels: dict[int, int] = {}  # By row.

    def roots(self) -> list[Branch]:
        first_rows = [self._as_now(self._tree.node(row)).row for row in self._tree.roots(self._round)]
        roots = [self._branch(self._tree.node(row), 0) for row in first_rows[: self._room.children]]
        for row in sorted(self._opened):  # A parent's row is lower than its children's.
            if row not in self._shown:
                above = self._ancestor(row)
                if above not in self._shown:
                    roots.append(self._branch(self._tree.node(above), 0))
                if row not in self._shown:
                    self._shown[above].children.append(
                        branch := self._branch(self._tree.node(row), self._levels[above] + 1)
                    )
                    branch.moves_above = branch.node.depth - self._shown[above].node.depth
        return roots

    def _as_now(self, node: TreeNode) -> TreeNode:
        return self._tree.during(node, self._round, self._facts)

    def _ancestor(self, row: int) -> int:
        """The nearest that shows, or else its root. A plug-in may make a root by expanding what it never reached."""
        for depth in sorted({0, *(branch.node.depth for branch in self._shown.values())}, reverse=True):
            row = self._tree.ancestor(row, depth)
            if row in self._shown:
                break
        return row

    def _branch(self, node: TreeNode, level: int) -> Branch:
        if level == self._room.levels or self._counts[level] == self._room.across or len(self._shown) > MOST_NODES:
            raise _TooMany
        self._counts[level] += 1
        node = self._as_now(node)
        self._levels[node.row] = level
        self._shown[node.row] = branch = Branch(node)
        children = self._tree.children(node) if self._tree.is_expanded(node, self._facts.stop) else []
        if node.row in self._opened:
            if min(len(children), self._room.children) > self._room.across:
                raise _TooMany
            branch.children = [self._branch(child, level + 1) for child in children[: self._room.children]]
        branch.folded = len(branch.children) < len(children)
        return branch
