"""Sharing a pane between its board and its search tree."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

_SHARES = (0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65)  # The board's.

SizeIn = Callable[[tuple[int, int]], float]  # How large something is in a room: 1 where it has all that it needs.


class Split(NamedTuple):
    beside: bool
    share: float
    tree_first: bool = False  # Whether the tree is on the left.

    def rooms(self, pane: Rect, gap: int) -> tuple[Rect, Rect]:
        """The board's and the tree's."""
        if self.tree_first:
            tree, board = Split(self.beside, 1 - self.share).rooms(pane, gap)
            return board, tree
        if self.beside:
            board = pane.move_to(width=round((pane.width - gap) * self.share))
            return board, Rect(board.right + gap, pane.top, max(0, pane.width - board.width - gap), pane.height)
        board = pane.move_to(height=round((pane.height - gap) * self.share))
        return board, Rect(pane.left, board.bottom + gap, pane.width, max(0, pane.height - board.height - gap))


def best_split(pane: Rect, gap: int, board: SizeIn, tree: SizeIn) -> Split:
    """The one that leaves the smaller of the two largest."""

    def smaller(split: Split) -> float:
        board_room, tree_room = split.rooms(pane, gap)
        return min(board(board_room.size), tree(tree_room.size))

    return max((Split(beside, share) for share in _SHARES for beside in (False, True)), key=smaller)
