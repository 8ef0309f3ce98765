"""Whole frames for export: the stage, and the inspector if wanted, with no controls."""

from pygame import Rect, Surface

from maze_viz.draw import inspector
from maze_viz.draw.canvas import BODY, Canvas
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scene import Scene
from maze_viz.draw.stage import Layout, Stage
from maze_viz.draw.theme import Colour, Theme
from maze_viz.draw.vector import Drawing, VectorCanvas
from maze_viz.draw.view import View

SMALLEST_WORD = 22  # Pixels, in a frame 720 high.
MARGIN = 12  # In layout units.


def slide_scale(size: tuple[int, int]) -> float:
    """At which `BODY` can be read from the back of a room. A narrow frame goes by its width."""
    return SMALLEST_WORD / BODY.size * min(size[0] / 960, size[1] / 720)


class FramePainter:
    def __init__(self, size: tuple[int, int], theme: Theme, scale: float | None = None) -> None:
        surface = Surface(size, depth=32, masks=(0xFF0000, 0xFF00, 0xFF, 0))
        self.canvas = Canvas(surface, theme, scale or slide_scale(size), Fonts(), is_slide=True)
        self._stage = Stage()
        self.layout = Layout()  # Of the last frame.

    def draw(self, scene: Scene, ground: Colour | None = None) -> Surface:
        """The surface is reused for the next frame."""
        self.canvas.surface.fill(ground or self.ground(scene))
        self._draw(self.canvas, scene)
        return self.canvas.surface

    def as_drawing(self, scene: Scene) -> Drawing:
        like = self.canvas
        self._draw(canvas := VectorCanvas(like.theme, like.scale, like.fonts, like.size), scene)
        return Drawing(canvas.drawing.shapes, Rect((0, 0), like.size), self.ground(scene))

    def ground(self, scene: Scene) -> Colour:
        """A bare picture has no sheet, so all of it is the sheet's colour if its lines are dark."""
        pane = scene.panes[0]
        is_dark_on_light = not (pane.tree.miniature if pane.tree else pane.painter.has_own_ground)
        return self.canvas.theme["floor" if scene.is_bare and len(scene.panes) == 1 and is_dark_on_light else "stage"]

    def _draw(self, canvas: Canvas, scene: Scene) -> None:
        whole, margin = Rect((0, 0), canvas.size), canvas.px(2 if scene.is_bare else MARGIN)
        canvas.has_sheets = not scene.is_bare or len(scene.panes) > 1
        if scene.is_bare:  # Whoever takes the picture will choose its size.
            canvas.readable_type = 0
        if scene.inspection:
            panel = Rect(whole.right - canvas.px(inspector.WIDTH), 0, canvas.px(inspector.WIDTH), whole.height)
            canvas.fill(panel, canvas.theme["panel"])
            inspector.draw_inspector(canvas, scene.inspection, panel.inflate(-2 * margin, -canvas.px(12)))
            whole.width -= panel.width
        self.layout = self._stage.draw(canvas, scene, whole.inflate(-2 * margin, -2 * margin), View())
