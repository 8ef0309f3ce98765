"""The forms that set a puzzle up, and that run an experiment on its growth."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from pygame import Rect

from maze_viz.app.controls import Controls, split
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.forms.fields import Text
from maze_viz.app.forms.form import Button, Form
from maze_viz.draw.canvas import BODY, SMALL
from maze_viz.draw.fonts import Style
from maze_viz.errors import MazeError
from maze_viz.exercises.growth import Experiment, Measure, growth_table
from maze_viz.formats.puzzles.lines import keys_of, lines_of_problem, problem_from
from maze_viz.formats.puzzles.native import memory_from
from maze_viz.text import quoted
from maze_viz.worlds.puzzle.model import Puzzle

_HINTS = {"start": "The usual one", "cost": "flips or size", "goal": "The usual one"}


def set_up_form(puzzle: Puzzle, apply: Callable[[Puzzle], object]) -> Form:
    """Its fields are the lines of the puzzle's file."""
    lines = lines_of_problem(puzzle.problem)
    fields = {key: Text(key.capitalize(), lines.get(key, ""), _HINTS.get(key, "")) for key in keys_of(puzzle.type.name)}
    memory = Text("Memory, in nodes", f"{puzzle.memory:,}")

    def submit() -> None:
        problem = problem_from(puzzle.type.name, {key: field.text for key, field in fields.items() if field.text})
        apply(replace(puzzle, problem=problem, memory=memory_from(memory.text)))

    message = "Part rows with /, and write _ for a gap. A search stops when it holds more nodes than its memory."
    buttons = [Button("Apply", submit), Button("Cancel")]
    return Form(f"Set up: {puzzle.size_words}", [*fields.values(), memory], buttons, message, width=620)


def depth_form(depth: int | None, scramble: Callable[[int], None]) -> Form:
    field = Text("Depth", "" if depth is None else str(depth), "The moves that it will need")

    def submit() -> None:
        if not re.fullmatch(r"[0-9]{1,5}", field.text):
            raise MazeError(f"the depth {quoted(field.text)} is not a whole number")
        scramble(int(field.text))

    return Form(
        "Scramble", [field], [Button("Scramble", submit), Button("Cancel")], "G scrambles it to this depth again."
    )


def growth_form(puzzle: Puzzle, run: Callable[[Experiment], None]) -> Form:
    fields = [
        Text("Rivals", hint="Such as bfs, astar:misplaced"),
        Text("Depths", "2:12" if puzzle.type.name == "sliding" else "1:4"),
        Text("Instances", "20"),
        Text("Seed", "0"),
    ]

    def submit() -> None:
        rivals, depths, samples, seed = (field.text for field in fields)
        if not re.fullmatch(r"[0-9]{1,5}", samples):
            raise MazeError(f"the number of instances, {quoted(samples)}, is not a whole number")
        run(Experiment.of(puzzle, rivals.replace(",", " ").split(), depths, int(samples), seed))

    message = "Each rival solves the same random instances. With none given, breadth-first search meets A* with each h."
    return Form("Growth with depth", fields, [Button("Run", submit), Button("Cancel")], message, width=560)


class GrowthResults(Dialog):
    title = "Growth with depth"
    closes_on_outside_click = False

    def __init__(self, measures: Sequence[Measure], remarks: Sequence[str], save: Callable[[], None]) -> None:
        self.measures, self.remarks, self._save = measures, remarks, save

    def press(self, key: str) -> bool:
        if key == "Enter":
            self._save()
        return True

    def draw(self, controls: Controls) -> None:
        from maze_viz.exercises.growth_plot import draw_growth

        canvas, px = controls.canvas, controls.canvas.px
        body = self.card(controls, 1240, 600)
        plot, table = split(body.move_to(height=body.height - px(76)), (6, 5), px(16))
        draw_growth(canvas, self.measures, plot)
        rows = growth_table(self.measures)
        canvas.text("Nodes generated (b*)", BODY, "muted", (table.left, table.top + px(12)))
        pitch = min(px(26), (table.height - px(36)) // len(rows))
        for index, row in enumerate(rows):
            line = Rect(table.left, table.top + px(34) + index * pitch, table.width, pitch)
            for text, cell in zip(row, split(line, (0.4, *[1] * (len(row) - 1)), px(6)), strict=True):
                style = canvas.fitted(text, Style(min(SMALL.size, 0.8 * pitch / canvas.scale)), cell.width)
                canvas.text(text, style, "text" if index else "muted", cell.midright, "right", cell.width)
        for index, remark in enumerate(self.remarks[:3]):
            at = body.left, body.bottom - px(52 - 20 * index)
            canvas.text(remark, SMALL, "text", at, room=body.width - px(210))
        controls.button(
            Rect(body.right - px(190), body.bottom - px(36), px(190), px(34)),
            "Save the plot",
            self._save,
            key="Enter",
            selected=True,
        )
