"""The bar under the stage: play, step, scrub and speed."""

import math
from functools import cache, partial

import pygame
from pygame import Rect, Surface

from maze_viz.app.actions import ACTIONS, RunAction
from maze_viz.app.controls import Controls
from maze_viz.app.player import Player
from maze_viz.app.ui.buttons import ActionButton
from maze_viz.draw.canvas import MONO, smooth
from maze_viz.draw.theme import Colour

HEIGHT = 36
# A narrower bar has no room for these buttons of a race. Their keys still work.
_LINE_UP_FROM, _DIFFERENCE_FROM = 500, 630
_RIGHTWARD, _LEFTWARD = [(3, 2), (9, 6), (3, 10)], [(9, 2), (3, 6), (9, 10)]
_ICONS = {  # Polygons on a square of 12.
    "back": [_LEFTWARD],
    "play": [[(2, 0), (12, 6), (2, 12)]],
    "pause": [[(x, 1), (x + 3, 1), (x + 3, 11), (x, 11)] for x in (2, 7)],
    "forward": [_RIGHTWARD],
}


def draw_transport(controls: Controls, area: Rect, player: Player, run_action: RunAction, *, racing: bool) -> None:
    canvas, px = controls.canvas, controls.canvas.px
    left = area.left
    for name in ("back", "play", "forward"):
        rect, action = Rect(left, area.top, px(HEIGHT), area.height), ACTIONS[name]
        tip = f"{action.label}: {action.keys[0]}"
        controls.button(rect, "", partial(run_action, name), selected=name == "play", name=name, tip=tip)
        icon = _icon(
            "pause" if name == "play" and player.moving else name,
            px(13),
            canvas.theme["on_accent" if name == "play" else "text"],
        )
        canvas.surface.blit(icon, icon.get_rect(center=rect.center))
        left = rect.right + px(6)

    right = area.right
    extras = [(ActionButton("line-up", "Line-up…", hint=""), 82)] * (racing and area.width >= px(_LINE_UP_FROM))
    if racing and area.width >= px(_DIFFERENCE_FROM):
        extras.insert(0, (ActionButton("difference", "First difference"), 140))
    for button, width in [(ActionButton("speed", player.speed, hint="▼"), 126), *extras]:
        rect = Rect(right - px(width), area.top + px(3), px(width), area.height - px(6))
        button.draw(controls, rect, run_action)
        right = rect.left - px(6)

    length = player.animation.length
    label = f"step {player.position:,}"
    room = canvas.width(f"step {max(length, 100):,}", MONO) + px(16)
    canvas.text(label, MONO, "text", (right - room + px(6), area.centery))
    rail = Rect(left + px(4), area.top, max(px(24), right - room - left - px(4)), area.height)

    def scrub(fraction: float) -> None:
        player.seek(
            math.inf if fraction == 1 and player.animation.finished else round(fraction * player.animation.length)
        )

    controls.slider("scrubber", rail, player.position / max(1, length), scrub)


@cache
def _icon(name: str, side: int, colour: Colour) -> Surface:
    def paint(large: Surface, _: int) -> None:
        for polygon in _ICONS[name]:
            pygame.draw.polygon(large, colour, [(x * large.width / 12, y * large.width / 12) for x, y in polygon])

    return smooth((side, side), colour, paint)
