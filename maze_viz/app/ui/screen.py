"""Laying the window out and drawing all of it."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from maze_viz.animations.row_column import scene_for
from maze_viz.app.actions import RunAction
from maze_viz.app.commands.cancelling import cancel
from maze_viz.app.commands.searching import pin_layer
from maze_viz.app.controls import Controls, Hotspot
from maze_viz.app.parts import Parts
from maze_viz.app.ui import sidebar, transport
from maze_viz.app.ui.hover import Hovered, draw_hover
from maze_viz.app.ui.messages import draw_messages
from maze_viz.app.ui.quiz_bar import draw_quiz_bar, put_question
from maze_viz.app.ui.sidebar_rows import sidebar_rows
from maze_viz.core.world import Place
from maze_viz.draw import inspector
from maze_viz.draw.board import Picture
from maze_viz.draw.canvas import BODY, Canvas
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.frames import MARGIN, slide_scale
from maze_viz.draw.scene import Inspection, Scene
from maze_viz.draw.stage import Stage
from maze_viz.draw.theme import find_theme
from maze_viz.draw.tree.painter import ShownNode
from maze_viz.explain.question import Choice
from maze_viz.explain.titles import world_name
from maze_viz.text import printable

DESIGN_SIZE = 1440, 900
SMALLEST_SCALE = 0.88
_MIN_STAGE_WIDTH = 740  # With less room than this for the stage, the inspector folds away.


class Screen:
    def __init__(self, parts: Parts, run_action: RunAction) -> None:
        self._parts, self._run_action = parts, run_action
        self.sidebar = sidebar.Sidebar(parts.workspace, run_action)
        self.scene: Scene | None = None
        self.frontier_rows: list[inspector.ShownRow] = []
        self.hotspots: list[Hotspot] = []
        self.density = 1.0  # Pixels per window unit. It is above 1 on a HiDPI screen.
        self._fonts, self._stage = Fonts(), Stage()

    def hotspot_at(self, point: tuple[int, int]) -> Hotspot | None:
        return next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(point)), None)

    def board_at(self, point: tuple[int, int]) -> tuple[int, Picture] | None:
        """The pane under a point, unless the world has changed too much since it was drawn."""
        for pane, picture in enumerate(self._parts.view.layout.projections):
            if self._parts.pointer.fits(picture) and Rect(picture.area).collidepoint(point):
                return pane, picture
        return None

    def choice_at(self, point: tuple[int, int]) -> Choice | None:
        """On a board, in the search tree or in the frontier's table."""
        if node := self._tree_node_at(point):
            return Choice(node.place, (node.row,))
        if row := self._row_at(point):
            return Choice(row.place, row.nodes)
        hovered = self._hovered(point)
        return hovered and Choice(hovered.place)

    def state_at(self, point: tuple[int, int]) -> tuple[int, Place, int | None] | None:
        """Its pane, its place and, in a search tree, its node."""
        layout = self._parts.view.layout
        if node := self._tree_node_at(point):
            pane = next(index for index, room in enumerate(layout.tree_rooms) if room and room.colliderect(node.rect))
            return pane, node.place, node.row
        found = self.board_at(point)
        return (found[0], place, None) if found and (place := found[1].place_at(point)) else None

    def catch_up(self, mouse: tuple[int, int]) -> None:
        """Draw again if an edit since the last frame has left nothing to point at."""
        if not all(map(self._parts.pointer.fits, self._parts.view.layout.projections)):
            self._parts.workspace.sync()
            self.draw(mouse)

    def draw(self, mouse: tuple[int, int]) -> None:
        parts = self._parts
        mouse = (-1, -1) if parts.view.presenting and parts.view.mouse_rests else mouse
        surface = parts.window.get_surface()
        self.density = surface.width / parts.window.size[0]
        scale = max(SMALLEST_SCALE * self.density, min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1]))
        canvas = Canvas(surface, find_theme(parts.preferences.theme), round(scale * 50) / 50, self._fonts)
        controls = Controls(
            canvas,
            (-1, -1) if parts.dialogs else mouse,
            self.density,
            row_column=parts.view.row_column and parts.workspace.world.has("grid"),
        )

        area = surface.get_rect()
        self.sidebar.area = Rect(0, 0, 0 if parts.view.presenting else canvas.px(sidebar.WIDTH), area.height)
        area = Rect(self.sidebar.area.right, 0, area.width - self.sidebar.area.width, area.height)
        surface.fill(canvas.theme["stage"], area)
        if parts.view.is_blank:
            surface.fill("black")
            self.hotspots = []
            parts.window.flip()
            return
        with parts.guarded():
            area = self._draw_stage(controls, area)
        with parts.guarded():
            if not parts.view.presenting:
                self.sidebar.draw(controls, sidebar_rows(parts))
            self._draw_hover(controls)
        controls.mouse = mouse
        if parts.dialogs:
            with parts.guarded():
                parts.dialogs[-1].draw(controls)
        messages = area.inflate(-canvas.px(40), 0)
        messages.height = (parts.view.layout.words_top or area.bottom - canvas.px(140)) - canvas.px(8)
        draw_messages(controls, messages, parts.notices, parts.waits, partial(cancel, parts))
        self.hotspots = controls.hotspots
        if (spot := self.hotspot_at(controls.mouse)) and spot.tip:
            controls.tooltip(spot.tip)
        self._set_caption()
        parts.window.flip()

    def _draw_stage(self, controls: Controls, area: Rect) -> Rect:
        """Returns the part of `area` that the inspector leaves free."""
        parts, canvas, is_slide = self._parts, controls.canvas, self._parts.view.presenting
        workspace, player, quiz = parts.workspace, parts.workspace.player, parts.quiz
        if is_slide:
            canvas = Canvas(canvas.surface, canvas.theme, slide_scale(area.size), canvas.fonts, is_slide=True)
        px = canvas.px
        parts.view.inspector_fits = not is_slide and area.width - px(inspector.WIDTH) >= px(_MIN_STAGE_WIDTH)
        display = parts.view.display(workspace.panes)
        hovered = self._hovered(controls.mouse)
        self.scene = scene = scene_for(
            player.animation,
            player.position,
            replace(
                display, hovered=hovered and hovered.place, quiz=bool(quiz and quiz.question), moment=player.moment
            ),
        )
        if quiz:
            put_question(scene, quiz, controls)
        elif parts.view.is_locked:
            pass
        elif workspace.generation and not workspace.generating and player.at_end:
            scene.caption = "Press Space to search this maze, or R to record how it was made."
        elif words := parts.pointer.prompt or parts.pointer.advice:
            scene.caption, scene.tone = words, ""
        panel = Rect(area.right, 0, 0, area.height)
        if display.inspector:  # The panel stays even when it is empty, so that the board does not jump.
            panel = Rect(area.right - px(inspector.WIDTH), 0, px(inspector.WIDTH), area.height)
            area = Rect(area.topleft, (area.width - panel.width, area.height))
        inner = area.inflate(-2 * px(MARGIN), -2 * px(MARGIN)) if is_slide else area.inflate(-px(44), -px(28))
        bar = inner.move_to(height=(px if quiz else controls.canvas.px)(transport.HEIGHT)).move_to(bottom=inner.bottom)
        if quiz or not is_slide:  # On a slide, the bar comes up only when the mouse goes down to it.
            inner.height -= bar.height + px(12)
        parts.view.layout = self._stage.draw(canvas, scene, inner, parts.pointer.view)
        for title in () if parts.view.is_locked else parts.view.layout.pane_titles:
            controls.add("pane", title, partial(self._run_action, "line-up"))
        for left, tile in parts.view.layout.layers.items():
            controls.add(
                f"layer {left}", tile, partial(pin_layer, parts, left), "Click to pin this layer, or let it go"
            )
        racing = workspace.search is not None and workspace.line_up.comparing
        if quiz:
            usual, controls.canvas = controls.canvas, canvas  # A room must be able to read the score.
            draw_quiz_bar(controls, bar, parts, quiz)
            controls.canvas = usual
        elif not is_slide or controls.mouse[1] >= bar.top:
            canvas.fill(bar.inflate(px(8), px(8)), canvas.theme["stage"])
            transport.draw_transport(controls, bar, player, self._run_action, racing=racing)
        self.frontier_rows = []
        if display.inspector:
            self._draw_inspector(canvas, scene.inspection, panel, hovered)
        return area

    def _draw_inspector(
        self, canvas: Canvas, inspection: Inspection | None, panel: Rect, hovered: Hovered | None
    ) -> None:
        px = canvas.px
        canvas.surface.fill(canvas.theme["panel"], panel)
        inner = panel.inflate(-2 * px(MARGIN), -px(16))
        if inspection is None:
            canvas.text("The inspector explains a search.", BODY, "muted", (inner.left, inner.top + px(20)))
            return
        self.frontier_rows = inspector.draw_inspector(canvas, inspection, inner, hovered and hovered.place)

    def _hovered(self, mouse: tuple[int, int], *, with_words: bool = False) -> Hovered | None:
        search = self._parts.workspace.search
        if (found := self.board_at(mouse)) and (place := found[1].place_at(mouse)):
            words = search.describe(found[0], place) if search and with_words else str(place)
            return Hovered(place, words, on_board=True)
        node = self._tree_node_at(mouse)
        return node and Hovered(node.place, node.explanation() if with_words else "")

    def _tree_node_at(self, point: tuple[int, int]) -> ShownNode | None:
        """None if the tree was drawn for another world."""
        layout = self._parts.view.layout
        node = next((node for node in layout.tree_nodes if node.rect.collidepoint(point)), None)
        return node if node and all(map(self._parts.pointer.fits, layout.projections)) else None

    def _row_at(self, point: tuple[int, int]) -> inspector.ShownRow | None:
        return next((row for row in self.frontier_rows if row.rect.collidepoint(point)), None)

    def _draw_hover(self, controls: Controls) -> None:
        parts, canvas = self._parts, controls.canvas
        for picture in parts.view.layout.projections:
            with canvas.clipped(Rect(picture.area)):
                parts.pointer.draw(canvas, picture)
        if parts.quiz and (chosen := parts.quiz.chosen):
            draw_hover(controls, parts.view.layout, Hovered(chosen.place, nodes=chosen.nodes))
        row = self._row_at(controls.mouse)
        if hovered := self._hovered(controls.mouse, with_words=True) or (row and Hovered(row.place)):
            draw_hover(controls, parts.view.layout, hovered)
            if hovered.words and not parts.pointer.button:
                controls.tooltip(hovered.words)

    def _set_caption(self) -> None:
        document = self._parts.workspace.document
        name = printable(document.path.name) if document.path else world_name(document.world)
        caption = " - ".join(
            filter(None, [f"*{name[:100] or 'Untitled'}" if document.unsaved else name[:100], "Maze Viz"])
        )
        if caption != self._parts.window.title:
            self._parts.window.title = caption
