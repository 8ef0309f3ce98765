"""What Esc and the Cancel buttons do."""

from maze_viz.app.commands import presenting
from maze_viz.app.jobs import Job
from maze_viz.app.parts import Parts


def cancel_job(parts: Parts, job: Job) -> None:
    job.cancel()
    parts.notices.post(f"Cancelled: {job.label[0].lower()}{job.label[1:]}", "caution")


def back_out(parts: Parts) -> None:
    """Each press of Esc ends one thing that is under way."""
    if parts.pointer.prompt:
        parts.pointer.give_up()
    elif parts.jobs.visible:
        cancel_job(parts, parts.jobs.visible[-1])
    elif parts.workspace.generating:
        parts.workspace.leave_generation()
    elif parts.view.presenting:
        presenting.toggle(parts)
    else:
        parts.notices.dismiss()
