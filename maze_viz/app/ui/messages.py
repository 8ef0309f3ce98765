"""Notices and progress bars, stacked over the foot of the board."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from maze_viz.app.controls import Controls
from maze_viz.app.jobs import Job
from maze_viz.app.notices import Notices
from maze_viz.draw.canvas import BODY

_WIDEST, _LINE = 620, 20


def draw_messages(
    controls: Controls, area: Rect, notices: Notices, jobs: Sequence[Job], cancel_job: Callable[[Job], None]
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

    for job in jobs:
        _draw_job(controls, card(min(widest, px(480)), px(58), "accent", "panel"), job, cancel_job)
    for notice in reversed(notices.current):
        text = notice.text if notice.verbatim else controls.spelled(notice.text)
        lines = canvas.wrap(text, BODY, widest - px(28))[:5]
        width = max(canvas.width(line, BODY) for line in lines) + px(28)
        rect = card(width, px(18 + _LINE * len(lines)), notice.tone, f"{notice.tone}_card")
        controls.add("notice", rect, partial(notices.dismiss, notice))
        for index, line in enumerate(lines):
            canvas.text(line, BODY, "text", (rect.left + px(14), rect.top + px(9 + _LINE * (index + 0.5))))


def _draw_job(controls: Controls, rect: Rect, job: Job, cancel_job: Callable[[Job], None]) -> None:
    canvas, px = controls.canvas, controls.canvas.px
    controls.add("job", rect)
    cancel = Rect(rect.right - px(112), rect.centery - px(15), px(100), px(30))
    bar = Rect(rect.left + px(14), rect.bottom - px(19), cancel.left - rect.left - px(28), px(6))
    canvas.text(job.label, BODY, "text", (bar.left, rect.top + px(20)), room=bar.width)
    canvas.box(bar, "hover", 3)
    if job.fraction is None:  # The job reports no progress, so a moving block shows that it is running.
        bar = Rect(
            bar.left + round(bar.width * 0.8 * ((time.monotonic() - job.began) / 2 % 1)),
            bar.top,
            bar.width // 5,
            bar.height,
        )
    else:
        bar.width = round(bar.width * job.fraction)
    canvas.box(bar, "accent", 3)
    controls.button(cancel, "Cancel", partial(cancel_job, job), key="Esc", name="cancel-job")
