"""The controls on the left. They scroll when the window is short."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from maze_viz.algorithms import ALGORITHMS, CLASSIC
from maze_viz.app.actions import ACTIONS
from maze_viz.app.dialogs.rules import WEIGHTS
from maze_viz.app.keys import shown
from maze_viz.app.tools import TOOLS
from maze_viz.app.ui.controls import Controls, Hotspot, split
from maze_viz.maze.generators import GENERATORS
from maze_viz.maze.settings import MODES
from maze_viz.render.canvas import BODY, HEADING, KEY, TITLE
from maze_viz.text import number

if TYPE_CHECKING:
    from maze_viz.app.application import App

WIDTH = 264
_MARGIN, _ROW, _BUTTON, _SECTION, _HEAD, _FOOT = 16, 33, 28, 27, 46, 90


@dataclass(frozen=True)
class Item:
    action: str
    label: str
    selected: bool = False
    hint: str | None = None  # In place of the action's key.


def action_button(app: "App", controls: Controls, rect: Rect, item: Item, *, danger: bool = False) -> None:
    action = ACTIONS[item.action]
    key = "".join(action.keys[:1]) if item.hint is None else item.hint
    tip = f"{action.label}: {shown(action.keys[0])}" if action.keys and item.hint == "" else ""
    controls.button(
        rect,
        item.label,
        partial(app.do, item.action),
        key=key,
        selected=item.selected,
        danger=danger,
        name=item.action,
        tip=tip,
    )


class Sidebar:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.area = Rect(0, 0, 0, 0)
        self._scroll = 0.0  # In layout units.
        self._kept: tuple[object, Surface, list[Hotspot]] | None = None

    def scroll_by(self, rows: float) -> None:
        self._scroll += rows * _ROW

    def draw(self, controls: Controls, area: Rect) -> None:
        """It seldom changes while a search plays, so the last picture usually serves."""
        canvas, workspace, rows = controls.canvas, self.app.workspace, self._rows()
        mouse = controls.mouse if area.collidepoint(controls.mouse) else None
        appearance = (
            rows,
            workspace.line_up.comparing,
            workspace.maze.settings.weight,
            self._scroll,
            mouse,
            area,
            canvas.theme,
            canvas.scale,
        )
        if self._kept and self._kept[0] == appearance:
            canvas.surface.blit(self._kept[1], area)
            controls.hotspots += self._kept[2]
            return
        first = len(controls.hotspots)
        self._paint(controls, area, rows)
        self._kept = appearance, canvas.surface.subsurface(area).copy(), controls.hotspots[first:]

    def _paint(self, controls: Controls, area: Rect, rows: list[str | Sequence[Item]]) -> None:
        canvas, px, app = controls.canvas, controls.canvas.px, self.app
        canvas.surface.fill(canvas.theme["panel"], area)
        inner = area.inflate(-2 * px(_MARGIN), 0)
        canvas.text("Maze Viz", TITLE, "text", (inner.left, px(26)))
        help_rect = Rect(inner.right - px(74), px(13), px(74), px(26))
        action_button(app, controls, help_rect, Item("help", "Keys"))

        middle = Rect(area.left, px(_HEAD), area.width, area.height - px(_HEAD + _FOOT))
        needed = sum(_SECTION if isinstance(row, str) else _ROW for row in rows)
        spare = middle.height / canvas.scale - needed
        self._scroll = max(0, min(self._scroll, -spare))
        air = max(0, min(8, spare / 4))
        y = _HEAD - self._scroll
        with canvas.clipped(middle):
            for row in rows:
                y += air if isinstance(row, str) else 0
                self._draw_row(controls, row, Rect(inner.left, px(y), inner.width, px(_BUTTON)))
                y += _SECTION if isinstance(row, str) else _ROW
        if spare < 0:
            self._draw_scrollbar(controls, middle, needed)

        foot = Rect(inner.left, middle.bottom + px(7), inner.width, px(_BUTTON))
        self._draw_row(
            controls, [Item("compare", "Compare", app.workspace.line_up.comparing), Item("present", "Present")], foot
        )
        record, export = split(Rect(inner.left, foot.top + px(_ROW + 1), inner.width, px(38)), (1.15, 1), px(6))
        action_button(app, controls, record, Item("record", "Record GIF"), danger=True)
        action_button(app, controls, export, Item("export", "Export"))

    def _rows(self) -> list[str | Sequence[Item]]:
        """A heading, a row of buttons, or an empty row for the weight."""
        app, workspace = self.app, self.app.workspace
        maze, settings, plugin = workspace.maze, workspace.maze.settings, workspace.line_up.method.plugin
        student = plugin.name if plugin and plugin.algorithm else ""
        chosen = "" if student and not workspace.line_up.comparing else settings.algorithm
        other = student if not chosen else "" if chosen in CLASSIC else ALGORITHMS[chosen].label
        modes = [Item(f"mode-{mode}", mode.capitalize(), maze.mode == mode) for mode in MODES[:4]]
        tools = [Item(f"tool-{tool}", tool.capitalize(), app.pointer.tool == tool) for tool in TOOLS]
        return [
            "MODE",
            modes[:2],
            modes[2:],
            [Item("mixed", "All items", maze.mode == "mixed", "on" if maze.mode == "mixed" else "off")],
            "ALGORITHM",
            *([Item(name, ALGORITHMS[name].label, chosen == name)] for name in CLASSIC),
            [Item("more", other or "More", bool(other), "▼"), Item("rules", "Rules…")],
            [Item("next-heuristic", f"Heuristic: {settings.distance.capitalize()}")],
            *([[]] if ALGORITHMS[settings.algorithm].weighted else []),
            "DRAW",
            *(tools[index : index + 2] for index in range(0, len(tools), 2)),
            "MAZE",
            [Item("generators", GENERATORS[app.generator_options.generator].label, hint="▼")],
            [Item("generate", "Generate"), Item("generation", "Options…", hint="")],
            [Item("new", "New", hint=""), Item("open", "Open", hint=""), Item("save", "Save", hint="")],
            [Item("lessons", "Lessons"), Item("counterexample", "Counterexample")],
        ]

    def _draw_row(self, controls: Controls, row: str | Sequence[Item], rect: Rect) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        if isinstance(row, str):
            canvas.text(row, HEADING, "muted", (rect.left, rect.top + px(14)))
            canvas.text("M" if row == "MODE" else "", KEY, "muted", (rect.right - px(8), rect.top + px(14)), "right")
        elif not row:
            weight = self.app.workspace.maze.settings.weight
            label, rail = split(rect, (2, 3), 0)
            canvas.text(f"Weight {number(weight)}", BODY, "text", (label.left + px(2), label.centery))
            controls.slider(
                "weight",
                rail,
                WEIGHTS.share(weight),
                lambda share: self.app.workspace.change(weight=WEIGHTS.value(share)),
            )
        else:
            shares = {"counterexample": (2, 3.3), "rules": (3, 2)}.get(row[-1].action, len(row))
            for item, place in zip(row, split(rect, shares, px(6)), strict=True):
                action_button(self.app, controls, place, item)

    def _draw_scrollbar(self, controls: Controls, middle: Rect, needed: float) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        share = middle.height / px(needed)
        lane = Rect(middle.right - px(13), middle.top, px(13), middle.height)
        thumb = Rect(
            lane.left + px(4), middle.top + round(px(self._scroll) * share), px(5), round(middle.height * share)
        )
        controls.add("scrollbar", lane, lambda: self.scroll_by(6 if controls.mouse[1] > thumb.centery else -6))
        canvas.box(thumb, "muted", 2)
        for y in (middle.top, middle.bottom):
            canvas.surface.fill(canvas.theme["hover"], (middle.left, y, middle.width, 1))
