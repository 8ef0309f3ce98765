"""Notices and progress bars, stacked over the foot of the board."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from maze_viz.app.controls import Controls
from maze_viz.app.jobs import Wait
from maze_viz.app.notices import Notices
from maze_viz.draw.canvas import BODY
from maze_viz.text import joined

_WIDEST, _LINE = 620, 20


def draw_messages(
    controls: Controls, area: Rect, notices: Notices, waits: Sequence[Wait], cancel: Callable[[Wait], None]
) -> None:
    canvas, px = controls.canvas, controls.canvas.px
    widest, bottom = min(px(_WIDEST), area.width), area.bottom

    def card(width: int, height: int, edge: str, fill: str) -> Rect:
        nonlocal bottom
        rect = Rect(area.right - width, bottom - height, width, height)
        bottom = rect.top - px(8)
        canvas.box(rect.inflate(2, 2), edge, 10)
        canvas.box(rect, fill, 9)
        return rect

    for wait in waits:
        _draw_wait(controls, card(min(widest, px(480)), px(58), "accent", "panel"), wait, cancel)
    for notice in reversed(notices.current):
        text = notice.text if notice.verbatim else controls.spelled(notice.text)
        lines = canvas.wrap(text, BODY, widest - px(28))[:5]
        width = max(canvas.width(line, BODY) for line in lines) + px(28)
        rect = card(width, px(18 + _LINE * len(lines)), notice.tone, f"{notice.tone}_card")
        controls.add("notice", rect, partial(notices.dismiss, notice))
        for index, line in enumerate(lines):
            canvas.text(line, BODY, "text", (rect.left + px(14), rect.top + px(9 + _LINE * (index + 0.5))))


def _draw_wait(controls: Controls, rect: Rect, wait: Wait, cancel: Callable[[Wait], None]) -> None:
    canvas, px = controls.canvas, controls.canvas.px
    controls.add("job", rect)
    button = Rect(rect.right - px(112), rect.centery - px(15), px(100), px(30))
    bar = Rect(rect.left + px(14), rect.bottom - px(19), button.left - rect.left - px(28), px(6))
    canvas.text(joined(wait.label, wait.detail), BODY, "text", (bar.left, rect.top + px(20)), room=bar.width)
    canvas.box(bar, "hover", 3)
    if wait.fraction is None:  # A moving block shows that the work goes on.
        bar = Rect(
            bar.left + round(bar.width * 0.8 * ((time.monotonic() - wait.began) / 2 % 1)),
            bar.top,
            bar.width // 5,
            bar.height,
        )
    else:
        bar.width = round(bar.width * wait.fraction)
    canvas.box(bar, "accent", 3)
    controls.button(button, "Cancel", partial(cancel, wait), key="Esc", name="cancel-job")
