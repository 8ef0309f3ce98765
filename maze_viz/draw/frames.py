"""Whole frames for export: the stage, and the inspector if wanted, with no controls."""

from pygame import Rect, Surface

from maze_viz.draw import inspector
from maze_viz.draw.canvas import Canvas
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scene import Scene
from maze_viz.draw.stage import Layout, Stage
from maze_viz.draw.theme import Theme
from maze_viz.draw.view import View


class FramePainter:
    def __init__(self, size: tuple[int, int], theme: Theme) -> None:
        # Type is larger than in the window, for a slide seen from the back of the room.
        scale = min(size[0] / 1090, size[1] / 612) if size[0] > 1.3 * size[1] else min(size[0] / 860, size[1] / 612)
        self.canvas = Canvas(
            Surface(size, depth=32, masks=(0xFF0000, 0xFF00, 0xFF, 0)), theme, scale, Fonts(), is_export=True
        )
        self._stage = Stage()
        self.layout = Layout()  # Of the last frame.

    def draw(self, scene: Scene) -> Surface:
        """The surface is reused for the next frame."""
        canvas = self.canvas
        whole = canvas.surface.get_rect()
        canvas.surface.fill(canvas.theme["stage"])
        if scene.inspection:
            panel = Rect(whole.right - canvas.px(inspector.WIDTH), 0, canvas.px(inspector.WIDTH), whole.height)
            canvas.surface.fill(canvas.theme["panel"], panel)
            inspector.draw_inspector(canvas, scene.inspection, panel.inflate(-canvas.px(32), -canvas.px(16)))
            whole.width -= panel.width
        self.layout = self._stage.draw(canvas, scene, whole.inflate(-canvas.px(40), -canvas.px(26)), View())
        return canvas.surface
