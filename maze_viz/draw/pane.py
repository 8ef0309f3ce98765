"""One pane of the stage: a board, and perhaps its search tree."""

from functools import partial
from typing import Any

from pygame import Rect

from maze_viz.draw.board import Drawn, Painter, Picture, Scale
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.scene import Pane, TreeView
from maze_viz.draw.tree.painter import ShownNode, TreePainter
from maze_viz.draw.tree.split import Split, best_split
from maze_viz.draw.view import View

_GAP, _SMALL_TREE = 10, 0.4


class PanePainter:
    """Keeps what one pane has worked out from frame to frame."""

    def __init__(self) -> None:
        self._painters: dict[type, Painter[Any, Any]] = {}
        self._tree = TreePainter()
        self._split: tuple[object, object, Split] | None = None

    def of(self, pane: Pane) -> Painter[Any, Any]:
        """The painter of its board."""
        if pane.painter not in self._painters:
            self._painters[pane.painter] = pane.painter()
        return self._painters[pane.painter]

    def size_in(self, canvas: Canvas, pane: Pane, room: tuple[int, int]) -> float:
        return self.of(pane).size_in(canvas, pane.board, room)

    def lay_out(
        self, canvas: Canvas, pane: Pane, area: Rect, view: View, *, with_rulers: bool, is_bare: bool = False
    ) -> tuple[Picture, Rect, Rect | None]:
        """The board's picture, the room that it takes with its rulers, and the tree's room."""
        painter = self.of(pane)
        tree_room = None
        if pane.tree and (is_bare or painter.is_inset(canvas, pane.board)):
            area, tree_room = area.move_to(size=(0, 0)), area
        elif pane.tree:
            split = painter.split(pane.board) or self._split_for(canvas, pane, pane.tree, area, view)
            area, tree_room = split.rooms(area, canvas.px(_GAP))
        left, top = painter.margins(canvas, pane.board) if with_rulers else (0, 0)
        room = Rect(area.left + left, area.top + top, max(0, area.width - left), max(0, area.height - top))
        picture: Picture = painter.project(canvas, pane.board, room, view)
        taken = Rect(
            picture.rect.left - left, picture.rect.top - top, picture.rect.width + left, picture.rect.height + top
        )
        return picture, taken.union(tree_room or taken), tree_room

    def draw_board(
        self, canvas: Canvas, pane: Pane, picture: Picture, scale: Scale | None, *, with_rulers: bool
    ) -> Drawn:
        if not picture.rect:
            return Drawn()
        if with_rulers:
            self.of(pane).draw_rulers(canvas, picture)
        return self.of(pane).draw(canvas, pane.board, picture, scale)

    def draw_tree(self, canvas: Canvas, pane: Pane, room: Rect | None) -> list[ShownNode]:
        return self._tree.draw(canvas, pane.tree, room) if pane.tree and room else []

    def draw_thumbnail(self, canvas: Canvas, pane: Pane, room: Rect) -> None:
        """The search tree, where that shows the search."""
        canvas.is_slide = True
        if pane.tree:
            self.draw_tree(canvas.scaled(canvas.scale * _SMALL_TREE), pane, room)
        else:
            self.of(pane).draw_thumbnail(canvas, pane.board, room)

    def _split_for(self, canvas: Canvas, pane: Pane, tree: TreeView, area: Rect, view: View) -> Split:
        """It stays as it is while the world is edited, or the board would move under the mouse."""
        world, kept = self.of(pane).outline(pane.board), self._split
        method = area.size, tree.tree.run.world.settings
        if kept is None or kept[0] != method or (kept[1] != world and not view.frame):
            size_of_tree = self._tree.layout(canvas, tree).size_in
            kept = method, world, best_split(area, canvas.px(_GAP), partial(self.size_in, canvas, pane), size_of_tree)
        self._split = kept
        return kept[2]
