"""What only puzzles and the user's own problems have. Their modules are loaded when they are first needed."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from maze_viz.app.background.recorder import recordings_folder
from maze_viz.app.commands import files
from maze_viz.app.commands.drawing import start_over
from maze_viz.app.forms.form import Button, question
from maze_viz.app.jobs import Job
from maze_viz.app.parts import Parts
from maze_viz.files import unused
from maze_viz.text import printable

if TYPE_CHECKING:
    from maze_viz.worlds.puzzle.model import Puzzle

MOST_STATES_SEEN = 150  # As a graph. With more, its nodes would have no names.


def _puzzle(parts: Parts) -> "Puzzle":
    from maze_viz.worlds.puzzle.model import as_puzzle

    return as_puzzle(parts.workspace.world, "that")


def set_up(parts: Parts) -> None:
    from maze_viz.app.dialogs.puzzles import set_up_form

    parts.show_dialog(set_up_form(_puzzle(parts), parts.workspace.document.edit))


def scramble(parts: Parts, depth: int | None = None) -> None:
    from maze_viz.worlds.puzzle.scramble import Scrambler

    document, pointer = parts.workspace.document, parts.puzzle_pointer
    puzzle, depth = _puzzle(parts), pointer.depth if depth is None else depth

    def done(scrambled: "Puzzle") -> None:
        if parts.workspace.document is document and document.world.drawing == puzzle.drawing:
            document.edit(replace(_puzzle(parts), problem=scrambled.problem))
            pointer.depth = depth
            parts.workspace.reopen()

    parts.jobs.start(
        lambda job: Scrambler(puzzle, job.check_cancel).at_depth(depth, Random()),
        done,
        "Scrambling",
        files.QUICK_SECONDS,
    )


def choose_depth(parts: Parts) -> None:
    from maze_viz.app.dialogs.puzzles import depth_form

    parts.show_dialog(depth_form(parts.puzzle_pointer.depth, partial(scramble, parts)))


def see_as_a_graph(parts: Parts) -> None:
    from maze_viz.formats.puzzles.as_graph import state_graph
    from maze_viz.worlds.puzzle.model import as_open

    world = as_open(parts.workspace.world, "that")
    start_over(parts, state_graph(world, MOST_STATES_SEEN))
    parts.notices.post(f"This is every state that can be reached. Undo brings the {world.kind} back.")


def show_growth(parts: Parts) -> None:
    from maze_viz.app.dialogs.puzzles import GrowthResults, growth_form
    from maze_viz.exercises.growth import Experiment, Measure, measure

    def run(experiment: Experiment) -> None:
        def work(job: Job) -> tuple[list[Measure], list[str]]:
            tasks = experiment.tasks(job.check_cancel)
            measures = [measure(task, partial(job.progress, index / len(tasks))) for index, task in enumerate(tasks)]
            return measures, experiment.dominance(job.check_cancel)

        def save(measures: list[Measure], remarks: list[str]) -> None:
            from maze_viz.exercises.growth_plot import write_growth

            write_growth(experiment, measures, remarks, path := unused(recordings_folder() / "growth.png"))
            parts.notices.post(f"Saved {path.resolve()}", verbatim=True)

        parts.jobs.start(
            work, lambda found: parts.show_dialog(GrowthResults(*found, partial(save, *found))), "Measuring growth"
        )

    parts.show_dialog(growth_form(_puzzle(parts), run))


def choose_problem(parts: Parts) -> None:
    files.choose_path(parts, "Run a problem in Python", partial(open_problem, parts))


def open_problem(parts: Parts, path: Path) -> None:
    from maze_viz.worlds.puzzle.own import load_problem

    parts.jobs.start(
        lambda job: load_problem(str(path)),
        partial(files.open_world, parts),
        f"Running {path.name}",
        files.QUICK_SECONDS,
    )


def ask_how_to_run(parts: Parts, path: Path) -> None:
    """A file that is dropped by mistake must not run."""
    answers = [
        Button("As a plug-in", partial(parts.plugins.load, path)),
        Button("As a problem", partial(open_problem, parts, path)),
    ]
    text = f"{printable(path.name)} is a program, and can do all that you can. Run it only if you trust it."
    parts.show_dialog(question("Run this file?", text, answers))
