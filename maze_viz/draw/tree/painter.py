"""Drawing the search tree."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from pygame import Rect, Vector2

from maze_viz.core.world import Place
from maze_viz.draw import theme as cells
from maze_viz.draw.canvas import Canvas, Stamp
from maze_viz.draw.curves import draw_dashes, draw_sheet
from maze_viz.draw.motion import eased
from maze_viz.draw.scene import TreeView
from maze_viz.draw.tree.layout import CAPTION, FRAME, LINE, NAME, ORDER, VALUE, Box, TreeLayout, badge_width
from maze_viz.explain.search_tree import STRUCK_OUT, SearchTree, TreeNode
from maze_viz.explain.tree_outline import Branch

_MARGIN = 10  # Round a box, for its badge, its outline and its dots.


class ShownNode(NamedTuple):
    """For whoever must point at it."""

    rect: Rect
    place: Place
    row: int  # In the timeline, or -1 for a dropped child.
    explanation: Callable[[], str]


class TreePainter:
    """Keeps one pane's layout from frame to frame."""

    def __init__(self) -> None:
        self._layout: TreeLayout | None = None
        self._stamps: dict[tuple[object, ...], Stamp] = {}

    def layout(self, canvas: Canvas, view: TreeView) -> TreeLayout:
        kept = self._layout
        wanted = view.tree, view.spell, view.looks_ahead
        if kept is None or kept.scale != canvas.scale or (kept.tree, kept.spell, kept.looks_ahead) != wanted:
            kept = self._layout = TreeLayout(canvas, *wanted, view.miniature)
        return kept

    def draw(self, canvas: Canvas, view: TreeView, area: Rect) -> list[ShownNode]:
        if not view.miniature:  # Pictures have a ground of their own.
            draw_sheet(canvas, area)
        if view.round is None or min(area.size) < 40:
            return []
        tree, picture = view.tree, self.layout(canvas, view).picture(view.round, view.position, area)
        facts = view.facts
        boxes = [box for box in picture.boxes if box.branch.node.born < facts]
        small = canvas.scaled(canvas.scale * picture.size)
        margin = small.px(_MARGIN)
        path = {branch for row in view.path_ends for branch in _path_to(boxes, row)}
        # The children of this step come out from behind their parent.
        settled = tree.facts_before(view.round, view.position - 1) if view.progress < 1 else facts
        moving = [_on_its_way(box, eased(view.progress, 0.15, 0.9)) for box in boxes if box.branch.node.born >= settled]
        drawn = [*moving, *(box for box in boxes if box.branch.node.born < settled)]
        with canvas.clipped(area):
            for box in sorted(drawn, key=lambda box: box.branch in path):
                _draw_edge(small, box, view, on_path=box.branch in path)
            canvas.stamp(
                (self._stamp(small, box, view, facts), box.rect.move(-margin, -margin).topleft) for box in drawn
            )
        places = tree.run.places(np.array([box.branch.node.state for box in boxes], np.int32))
        return [
            ShownNode(box.rect, place, box.branch.node.row, partial(_explain, tree, box.branch, facts))
            for box, place in zip(boxes, places, strict=True)
        ]

    def _stamp(self, canvas: Canvas, box: Box, view: TreeView, facts: int) -> Stamp:
        """A box seldom changes from one step to the next, so its pixels are kept."""
        node, margin = box.branch.node, canvas.px(_MARGIN)
        state = (
            view.tree.has_left(node, facts),
            node.row == view.current,
            box.branch.folded,
            view.shading,
            view.is_route,
        )
        key = view.tree, node.born, box.name, box.label, box.badge, box.rect.size, canvas.scale, canvas.theme, state
        if key not in self._stamps:
            if len(self._stamps) > 500:
                self._stamps.clear()
            moved = box._replace(rect=box.rect.move_to(topleft=(margin, margin)))
            size = box.rect.inflate(2 * margin, 2 * margin).size
            self._stamps[key] = Stamp(
                canvas, size, lambda own, _: (_draw_picture if view.miniature else _draw_box)(own, moved, view, facts)
            )
        return self._stamps[key]


def _on_its_way(box: Box, share: float) -> Box:
    origin = Vector2((box.parent or box).rect.center)
    return box._replace(rect=box.rect.move_to(center=origin.lerp(box.rect.center, share)))


def _colour(node: TreeNode, view: TreeView) -> int:
    """An index into the theme's cell colours."""
    event = view.tree.fate(node, view.facts).event
    if node.row == view.current and event not in STRUCK_OUT:
        return cells.CURRENT
    if event == "expanded":
        return int(view.shading.of(np.array((view.tree.order(node, view.facts) or 1) - 1)))
    waiting = cells.FRONTIER_BACK if node.side else cells.FRONTIER
    if event in ("added", "reopened", "revalued"):
        return waiting
    return cells.CUT_OFF if event in ("cut off", "pruned") else cells.FLOOR


def _path_to(boxes: list[Box], row: int) -> set[Branch]:
    path, box = set(), next((box for box in boxes if box.branch.node.row == row), None)
    while box:
        path.add(box.branch)
        box = box.parent
    return path


def _explain(tree: SearchTree, branch: Branch, facts: int) -> str:
    folded = branch.folded and tree.is_expanded(branch.node, facts)
    above = f" · {branch.moves_above:,} moves below the node that it hangs from" * (branch.moves_above > 1)
    return tree.explain(branch.node, facts) + above + " · its branch is folded" * folded


def _draw_edge(canvas: Canvas, box: Box, view: TreeView, *, on_path: bool) -> None:
    if box.parent is None or box.rect.top < box.parent.rect.bottom:
        return
    ends, on_sheet = [Vector2(box.parent.rect.midbottom), Vector2(box.rect.midtop)], not view.miniature
    colour, width = canvas.theme.trail if on_sheet else canvas.theme["muted"], canvas.px(1.4)
    if on_path and view.is_route:
        colour, width = canvas.theme["route"], canvas.px(3.4)
    elif on_path:
        colour, width = canvas.theme["ink" if on_sheet else "text"], canvas.px(2.2)
    if box.branch.moves_above > 1:
        draw_dashes(canvas, colour, ends, max(2, width - 1), canvas.px(4))
        words, middle = f"{box.branch.moves_above:,} moves", ends[0].lerp(ends[1], 0.55)
        plate = Rect(0, 0, canvas.width(words, ORDER) + canvas.px(4), canvas.px(12))
        canvas.fill(
            plate := plate.move_to(midleft=middle + Vector2(canvas.px(13), 0)),
            canvas.theme["floor" if on_sheet else "stage"],
        )
        canvas.text(words, ORDER, "tree" if on_sheet else "muted", plate.center, "centre")
    else:
        canvas.curve(ends, colour, width)


def _draw_box(canvas: Canvas, box: Box, view: TreeView, facts: int) -> None:
    px, rect, node, theme = canvas.px, box.rect, box.branch.node, canvas.theme
    event = view.tree.fate(node, facts).event
    struck = event in STRUCK_OUT
    if struck:
        canvas.box(rect, theme.trail)
        canvas.box(rect.inflate(-2, -2), "floor", 6)
        # A level stroke would turn an F into an E, and one through the number an = into a ≠.
        inner = rect.inflate(-px(7), -px(7))
        canvas.curve([Vector2(inner.bottomleft), Vector2(inner.topright)], theme["overestimate"], px(2))
        plate = Rect(0, 0, canvas.width(box.label, VALUE), px(11)).move_to(center=(rect.centerx, rect.top + px(28)))
        canvas.fill(plate.clip(rect.inflate(-2, -2)), theme["floor"])
    else:
        colour = _colour(node, view)
        if event == "found" and view.is_route:
            canvas.box(rect.inflate(2 * px(3), 2 * px(3)), "end", 9)
        canvas.box(rect, "ink" if colour == cells.CURRENT else theme.cell_colours[colour])
        canvas.box(rect.inflate(-2 * px(2.5), -2 * px(2.5)), theme.fills[colour], 5)
    ink = "tree" if struck else "ink"
    # Type does not scale evenly, so a word may need to be a little smaller than was planned.
    beside = badge_width(canvas, box.badge) - px(4) if box.badge else px(3)
    style = canvas.fitted(box.name, NAME, rect.width - 2 * beside)
    canvas.text(box.name, style, ink, (rect.centerx, rect.top + px(12.5)), "centre")
    canvas.text(
        box.label, canvas.fitted(box.label, VALUE, rect.width - px(4)), ink, (rect.centerx, rect.top + px(28)), "centre"
    )
    if box.branch.folded and event == "expanded":
        dots = Rect(0, 0, px(22), px(8)).move_to(midtop=(rect.centerx, rect.bottom - px(2)))
        canvas.box(dots, "tree", 4)
        for step in (-1, 0, 1):
            canvas.disc((dots.centerx + step * px(6), dots.centery), px(1.5), theme["floor"])
    if order := view.tree.order(node, facts):
        badge = Rect(0, 0, badge_width(canvas, order), px(17))
        badge.topleft = rect.left - px(5), rect.top - px(2)
        canvas.box(badge, "ink", 9)
        canvas.text(str(order), ORDER, "on_item", badge.center, "centre")


def _draw_picture(canvas: Canvas, box: Box, view: TreeView, facts: int) -> None:
    """A state's picture in a frame of the legend's colour, with its move above and its number below."""
    px, node, miniature = canvas.px, box.branch.node, view.miniature
    assert miniature is not None
    event = view.tree.fate(node, facts).event
    struck = event in STRUCK_OUT
    is_found = event == "found" and view.is_route
    colour = (
        canvas.theme["hover"] if struck else canvas.theme.cell_colours[cells.ROUTE if is_found else _colour(node, view)]
    )
    frame = Rect(0, 0, px(miniature.width(node.state)), px(miniature.height)).inflate(2 * px(FRAME), 2 * px(FRAME))
    frame.midbottom = box.rect.centerx, box.rect.bottom - px(LINE)
    if node.row == view.current and not (struck or is_found):  # A thicker frame tells it apart in grey too.
        canvas.box(frame.inflate(2 * px(2.5), 2 * px(2.5)), colour, 9)
    canvas.box(frame, colour, 7)
    canvas.box(inner := frame.inflate(-2 * px(FRAME), -2 * px(FRAME)), "wall", 4.5)
    miniature.draw(canvas, inner.inflate(-px(2), -px(2)), node.state, node.parent_state)
    if struck:
        canvas.curve([Vector2(frame.bottomleft), Vector2(frame.topright)], canvas.theme["overestimate"], px(3))
    for words, y, ink in (
        (box.name, frame.top - px(LINE / 2 + 1), "muted"),
        (box.label, frame.bottom + px(LINE / 2), "text"),
    ):
        style = canvas.fitted(words, CAPTION, box.rect.width + px(8))
        canvas.text(words, style, "muted" if struck else ink, (frame.centerx, y), "centre")
    if box.branch.folded and event == "expanded" and not box.branch.children:
        for step in (-1, 0, 1):
            canvas.disc((frame.centerx + step * px(6), box.rect.bottom + px(3)), px(1.8), canvas.theme["muted"])
    if order := view.tree.order(node, facts):
        badge = Rect(
            frame.left - px(9), frame.top - px(2 if miniature.shows_moves else 8), badge_width(canvas, order), px(17)
        )
        canvas.box(badge, colour, 9)
        canvas.text(str(order), ORDER, "on_item" if is_found else "ink", badge.center, "centre")
