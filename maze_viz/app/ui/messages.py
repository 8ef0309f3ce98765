"""Notices and progress bars, stacked over the foot of the board."""

import time
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from maze_viz.app.jobs import Job
from maze_viz.app.ui.controls import Controls
from maze_viz.render.canvas import BODY

if TYPE_CHECKING:
    from maze_viz.app.application import App

_WIDEST, _LINE = 620, 20


def draw_messages(app: "App", controls: Controls, area: Rect) -> None:
    canvas, px = controls.canvas, controls.canvas.px
    widest, bottom = min(px(_WIDEST), area.width), area.bottom

    def card(width: int, height: int, edge: str, fill: str) -> Rect:
        nonlocal bottom
        rect = Rect(area.right - width, bottom - height, width, height)
        bottom = rect.top - px(8)
        canvas.box(rect.inflate(2, 2), edge, 10)
        canvas.box(rect, fill, 9)
        return rect

    for job in app.jobs.visible:
        _draw_job(app, controls, job, card(min(widest, px(480)), px(58), "accent", "panel"))
    for notice in reversed(app.notices.current):
        lines = canvas.wrap(notice.text, BODY, widest - px(28))[:5]
        width = max(canvas.width(line, BODY) for line in lines) + px(28)
        rect = card(width, px(18 + _LINE * len(lines)), notice.tone, f"{notice.tone}_card")
        controls.add("notice", rect, partial(app.notices.dismiss, notice))
        for index, line in enumerate(lines):
            canvas.text(line, BODY, "text", (rect.left + px(14), rect.top + px(9 + _LINE * (index + 0.5))))


def _draw_job(app: "App", controls: Controls, job: Job, rect: Rect) -> None:
    canvas, px = controls.canvas, controls.canvas.px
    controls.add("job", rect)
    cancel = Rect(rect.right - px(112), rect.centery - px(15), px(100), px(30))
    bar = Rect(rect.left + px(14), rect.bottom - px(19), cancel.left - rect.left - px(28), px(6))
    canvas.text(job.label, BODY, "text", (bar.left, rect.top + px(20)), room=bar.width)
    canvas.box(bar, "hover", 3)
    if job.share is None:  # No way to know, so only show that it is alive.
        bar = Rect(
            bar.left + round(bar.width * 0.8 * ((time.monotonic() - job.began) / 2 % 1)),
            bar.top,
            bar.width // 5,
            bar.height,
        )
    else:
        bar.width = round(bar.width * job.share)
    canvas.box(bar, "accent", 3)
    controls.button(cancel, "Cancel", partial(app.cancel, job), key="Esc", name="cancel-job")
