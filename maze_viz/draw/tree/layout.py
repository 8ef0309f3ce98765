"""Where the nodes of a search tree go: each parent over the middle of its children, and siblings close together."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from maze_viz.core.timeline.search import RecordedRound
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.curves import smallest_type
from maze_viz.draw.fonts import Style
from maze_viz.draw.scene import Miniature
from maze_viz.draw.view import Point
from maze_viz.explain.search_tree import NEVER, SearchTree, TreeNode
from maze_viz.explain.tree_outline import MOST_NODES, Branch, Detail, Room, Stretch, outline, stretches

NAME, VALUE, ORDER = Style(14, "bold"), Style(12.5), Style(11, "bold")
CAPTION = Style(14)  # Of a picture.
# In layout units, at a size of 1.
BOX_HEIGHT, _PADDING, _NARROWEST, _GAP, _LEVEL_GAP, _MARGIN = 39, 16, 44, 11, 21, 14
LINE, FRAME = 16, 3.5  # Of the words above and below a picture, and of the coloured frame round it.
_SMALLEST = 0.72
_SIZES = (_SMALLEST, 0.8, 0.88, 1, 1.12, 1.25)  # Only a few, so that the type does not change size at every turn.
_STEPS_AHEAD = 4
_LONGEST_NAME = 170
_ANY_BADGE = 100  # Stands for a number that is not to be known yet.
_LARGEST_WHOLE = 1030, 780  # A larger tree would not fit whole in any room.
_ROOM_FOR_ANY = 640, 320  # What such a tree is given.

Outline = list[tuple[float, float]]  # The left and right edges of a branch at each of its levels.


class Box(NamedTuple):
    branch: Branch
    name: str
    label: str
    badge: int | None  # The number whose badge it keeps room for.
    rect: Rect
    parent: "Box | None"


class TreePicture(NamedTuple):
    boxes: list[Box]  # Each after its parent.
    size: float  # Of the type, as a share of the usual.


def badge_width(canvas: Canvas, order: int) -> int:
    """Of the badge at a box's corner that gives its place among the expansions."""
    return max(canvas.px(17), canvas.width(str(order), ORDER) + canvas.px(9))


class _Packed:
    """An outline laid out in layout units."""

    def __init__(self, roots: list[Branch], width_of: Callable[[TreeNode], float], pitch: float, gap: float) -> None:
        self.roots, self.widths, self.offsets = roots, dict[Branch, float](), dict[Branch, float]()
        self._width_of = width_of
        edges = self._side_by_side(roots)
        self.left, self.levels = min(left for left, _ in edges), len(edges)
        self.width = max(right for _, right in edges) - self.left
        self.height = self.levels * pitch - gap

    def size_in(self, width: float, height: float) -> float:
        return min(width / (self.width + 2 * _MARGIN), height / (self.height + 2 * _MARGIN + 8))

    def _side_by_side(self, siblings: list[Branch]) -> Outline:
        """Sets each one's offset from the middle of them all."""
        edges: Outline = []
        for branch in siblings:
            own = self._with_children(branch)
            shift = max((right + _GAP - left for (_, right), (left, _) in zip(edges, own, strict=False)), default=0)
            moved = [(left + shift, right + shift) for left, right in own]
            shared = [(old[0], new[1]) for old, new in zip(edges, moved, strict=False)]
            edges, self.offsets[branch] = shared + (edges[len(shared) :] or moved[len(shared) :]), shift
        middle = self.offsets[siblings[-1]] / 2
        for branch in siblings:
            self.offsets[branch] -= middle
        return [(left - middle, right - middle) for left, right in edges]

    def _with_children(self, branch: Branch) -> Outline:
        self.widths[branch] = width = self._width_of(branch.node)
        return [(-width / 2, width / 2), *(self._side_by_side(branch.children) if branch.children else [])]


class TreeLayout:
    """The pictures of one tree at one scale. It keeps the last few, since one serves many steps."""

    def __init__(
        self,
        canvas: Canvas,
        tree: SearchTree,
        spell: Callable[[str], str],
        looks_ahead: bool,
        miniature: Miniature | None,
    ) -> None:
        self.tree, self.scale, self.spell, self._canvas = tree, canvas.scale, spell, canvas
        self.looks_ahead, self._miniature = looks_ahead, miniature
        self._height = miniature.height + 2 * FRAME + LINE * (1 + miniature.shows_moves) if miniature else BOX_HEIGHT
        self._level_gap = _LEVEL_GAP - 3 if miniature else _LEVEL_GAP
        self._pitch = self._height + self._level_gap
        self._readable = min(_SMALLEST, max(smallest_type(canvas), canvas.readable_type) / canvas.px(VALUE.size))
        self._packings: dict[tuple[int, Stretch, Point, int], _Packed | None] = {}
        self._last: tuple[_Packed, Rect, TreePicture] | None = None
        self._words = lru_cache(4000)(self._words_of)

    def size_in(self, room: tuple[int, int]) -> float:
        """How large the whole of the last round would be in a room, as a share of the usual size."""
        timeline, (width, height) = self.tree.timeline, (side / self.scale for side in room)
        last = timeline.rounds[-1] if timeline.finished and timeline.rounds else None
        last = None if self.tree.run.algorithm.keeps_values else last  # Its tree is never whole.
        whole = last and self._packed(last, Stretch(self._steps_of(last), Detail.WHOLE), _LARGEST_WHOLE)
        return whole.size_in(width, height) if whole else min(width / _ROOM_FOR_ANY[0], height / _ROOM_FOR_ANY[1])

    def picture(self, own_round: RecordedRound, position: int, area: Rect) -> TreePicture:
        width, height, steps = area.width / self.scale, area.height / self.scale, self._steps_of(own_round)
        steps = steps if self.looks_ahead else range(steps.start, position)
        if self._miniature:  # Pictures need the room, so little is kept for what comes much later.
            steps = steps[: math.ceil(max(1, position - steps.start) / _STEPS_AHEAD) * _STEPS_AHEAD]
        for stretch in stretches(
            steps, max(own_round.first_step, position - 1), forgets=self.tree.run.algorithm.keeps_values
        ):
            # Seeing the whole tree is worth the smallest type that can be read.
            size = self._readable if stretch == (steps, Detail.WHOLE) else _SMALLEST
            if packed := self._packed(own_round, stretch, (width / size, height / size)):
                break
        for most, size in ((12, _SMALLEST), (8, _SMALLEST), (5, _SMALLEST), (3, _SMALLEST), (2, 0.1)):
            # One node has more children than there is room for.
            packed = packed or self._packed(own_round, stretch, (width / size, height / size), most)
        if packed is None:
            return TreePicture([], 1)
        if self._last is None or self._last[:2] != (packed, area):
            self._last = packed, area, self._placed(packed, area)
        return self._last[2]

    def _steps_of(self, own_round: RecordedRound) -> range:
        steps = self.tree.timeline.steps_of(own_round)
        self.tree.catch_up()  # Another thread may have recorded the last of them a moment ago.
        return steps

    def _packed(
        self, own_round: RecordedRound, stretch: Stretch, size: Point, most_children: int = MOST_NODES
    ) -> _Packed | None:
        """None if it does not fit in a size, which is in layout units."""
        key = own_round.first_step, stretch, size, most_children
        if key not in self._packings:
            if len(self._packings) > 200:
                self._packings.clear()
            roots = self.tree.roots(own_round)
            narrow = max(_NARROWEST, 0.8 * self._words(self.tree.node(roots[0]))[-1]) if roots else _NARROWEST
            room = Room(1 + int(size[1] / self._pitch), 1 + int(size[0] / (min(narrow, 80) + _GAP)), most_children)
            branches = outline(self.tree, own_round, stretch, room)
            packed = (
                _Packed(branches, lambda node: self._words(node)[-1], self._pitch, self._level_gap)
                if branches
                else None
            )
            self._packings[key] = packed if packed and packed.size_in(*size) >= 1 else None
        return self._packings[key]

    def _words_of(self, node: TreeNode) -> tuple[str, str, int | None, float]:
        """Its name, its number, its badge, and the width of a box for them."""
        canvas, label = self._canvas, self.tree.label(node)
        if self._miniature:  # The name is that of its move.
            move = (
                canvas.cut(self.tree.move_name(node), CAPTION, canvas.px(_LONGEST_NAME))
                if self._miniature.shows_moves
                else ""
            )
            words = max(canvas.width(move, CAPTION), canvas.width(label, CAPTION)) / self.scale
            return move, label, None, max(self._miniature.width(node.state) + 2 * FRAME, words)
        name = canvas.cut(self.spell(self.tree.run.states.name(node.state)), NAME, canvas.px(_LONGEST_NAME))
        # A box that was wider only if it is going to be expanded would tell that it is.
        order = self.tree.order(node, NEVER) if self.looks_ahead else _ANY_BADGE
        beside_name = 2 * (badge_width(canvas, order) - canvas.px(_PADDING / 2)) if order else 0
        widest = max(canvas.width(name, NAME) + beside_name, canvas.width(label, VALUE)) / self.scale
        return name, label, order, max(_NARROWEST, widest + _PADDING)

    def _placed(self, packed: _Packed, area: Rect) -> TreePicture:
        size = packed.size_in(area.width / self.scale, area.height / self.scale)
        size = min(size, 1.5) if self._miniature else max((each for each in _SIZES if each <= size), default=size)
        unit, boxes = size * self.scale, []
        # Spare room parts the boxes a little more.
        across = unit * min(1.9 if self._miniature else 1.3, (area.width / unit - 2 * _MARGIN) / packed.width)
        spare = area.height / unit - packed.height - 2 * _MARGIN - 8
        pitch = unit * (self._pitch + min(28, spare / max(1, packed.levels - 1)))
        top = area.centery - (pitch * (packed.levels - 1) + self._height * unit) / 2
        top = min(top, area.top + 3 * _MARGIN * unit)

        def place(branch: Branch, x: float, level: int, parent: Box | None) -> None:
            x += packed.offsets[branch] * across
            width = packed.widths[branch] * unit
            rect = Rect(round(x - width / 2), round(top + level * pitch), round(width), round(self._height * unit))
            boxes.append(box := Box(branch, *self._words(branch.node)[:-1], rect, parent))
            for child in branch.children:
                place(child, x, level + 1, box)

        for root in packed.roots:
            place(root, area.centerx - (packed.left + packed.width / 2) * across, 0, None)
        return TreePicture(boxes, size)
