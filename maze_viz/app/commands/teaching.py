"""Races and counterexamples."""

import math
import time
from dataclasses import replace
from functools import partial

from maze_viz.app.commands.drawing import start_over
from maze_viz.app.dialogs.line_up import line_up_form
from maze_viz.app.jobs import Job
from maze_viz.app.parts import Parts
from maze_viz.app.state import Phase
from maze_viz.core.algorithms import CLASSIC, Family
from maze_viz.errors import MazeError
from maze_viz.exercises.counterexample import SHORT_EVOLUTION, Counterexample, find_counterexample
from maze_viz.explain.comparison import first_difference
from maze_viz.text import counted

_SHORT_EVOLUTION_WORDS = f"the default genetic settings and at most {SHORT_EVOLUTION.generations} generations"


def toggle_compare(parts: Parts) -> None:
    """The maze and the first pane's method stay the same, so the position is kept too."""
    workspace, position = parts.workspace, parts.workspace.player.position
    searching = workspace.search is not None
    workspace.line_up.comparing = not workspace.line_up.comparing
    workspace.sync()
    if searching and workspace.player.phase is Phase.PAUSED:
        workspace.player.seek(position)


def choose_line_up(parts: Parts) -> None:
    line_up = parts.workspace.line_up
    line_up.comparing = True
    rivals = line_up.rivals_on(parts.workspace.world)
    parts.show_dialog(
        line_up_form(
            parts.workspace.world, rivals, line_up.most_rivals, line_up.choose_rivals, partial(race_all_five, parts)
        )
    )


def race_all_five(parts: Parts) -> None:
    workspace = parts.workspace
    if workspace.world.settings.algorithm not in CLASSIC:
        workspace.change(algorithm=CLASSIC[0])
    workspace.line_up.race_classics(workspace.world.settings.algorithm)


def jump_to_difference(parts: Parts) -> None:
    search = parts.workspace.search
    if search is None or len(search.runs) < 2:
        raise MazeError("there is only one run; press V to compare")

    def find(job: Job) -> int | None:
        while (position := first_difference(search.runs)) is None and not search.finished:
            job.check_cancel()
            search.pull(search.length + 1000, time.monotonic() + 0.005)
        return position

    def go(position: int | None) -> None:
        if position is None:
            parts.notices.post(f"They expand the same {search.world.noun}s in the same order")
        elif parts.workspace.search is search:
            parts.workspace.player.seek(position)

    parts.jobs.start(find, go, "Looking for a difference", wait=0.05)


def look_for_counterexample(parts: Parts) -> None:
    settings, method = parts.workspace.world.settings, parts.workspace.line_up.method
    label, kind = "Looking for a counterexample", parts.workspace.world.kind
    genetic = method.algorithm(settings).family is Family.GENETIC

    def found(finding: Counterexample) -> None:
        if finding.world is None:
            how = f", with {_SHORT_EVOLUTION_WORDS}" if genetic else ""
            parts.notices.post(f"No counterexample in {counted(finding.tried, f'random {kind}')}{how}", "caution")
            return
        world = finding.world
        if genetic:  # Under other settings the stage might not show the miss that the note describes.
            world = replace(world, note=f"{world.note} That is with {_SHORT_EVOLUTION_WORDS}.")
            parts.workspace.line_up.evolution = SHORT_EVOLUTION
            parts.notices.post(f"Rules now has {_SHORT_EVOLUTION_WORDS}, as the counterexample needs.", "caution")
        start_over(parts, world)
        parts.workspace.player.seek(math.inf)
        tries = counted(finding.tried, "try", "tries")
        parts.notices.post(f"Found in {tries}, and shrunk. Undo brings your {kind} back.")

    if all(job.label != label for job in parts.jobs.visible):
        parts.jobs.start(
            lambda job: find_counterexample(settings, method, progress=job.progress, kind=kind), found, label
        )
