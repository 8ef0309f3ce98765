"""The dialog that makes question sheets and their keys."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from maze_viz.app.background.recorder import recordings_folder
from maze_viz.app.dialogs.files import typed_path
from maze_viz.app.forms.fields import Choice, Text
from maze_viz.app.forms.form import Button, Form
from maze_viz.core.settings import CONVENTIONS, Settings
from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.files import unused
from maze_viz.formats.mazes.config import seed_from
from maze_viz.search.courses import COURSES
from maze_viz.text import quoted

if TYPE_CHECKING:
    from maze_viz.api.exercises import Exercises


class ExercisesForm(Form):
    def __init__(self, world: World, make: Callable[["Exercises", Path], None]) -> None:
        self._world, self._make = world, make
        labels = {name: course.label for name, course in COURSES.items()}
        own = {"own": f"This {world.kind}"} if world.can_be_saved else {}
        choices = {
            "Problems": {"graph": "Random graphs", "maze": "Random mazes", "puzzle": "8-puzzles", **own},
            "Course": labels | {world.settings.course: world.settings.course_label},
            "Heuristic": {
                "": "Mixed",
                "consistent": "Consistent",
                "admissible": "Only admissible",
                "overestimating": "Too high",
            },
            "Paper": {"a4": "A4", "letter": "Letter"},
            "Also write": {"": "Nothing", "latex": "LaTeX", "moodle": "Moodle XML", "quiz": "A quiz page"},
        }
        self.chosen = {label: next(iter(each)) for label, each in choices.items()} | {"Course": world.settings.course}
        self.algorithms, self.variants, self.seed = (
            Text("Algorithms", hint="ucs, astar"),
            Text("Variants", "1"),
            Text("Seed", "0"),
        )
        self.heading = Text("Course title")
        self.folder = Text("Folder", hint="A new one in recordings")
        fields = [
            Choice(label, each, partial(self.chosen.__getitem__, label), partial(self.chosen.__setitem__, label))
            for label, each in choices.items()
        ]
        super().__init__(
            "Exercises",
            [*fields, self.heading, self.algorithms, self.variants, self.seed, self.folder],
            [Button("Make", self._submit), Button("Cancel")],
            "Each variant gets a sheet and a key as PDF. The same seed gives the same sheets.",
            width=600,
        )

    def _submit(self) -> None:
        from maze_viz.api.exercises import Exercises

        chosen, world = self.chosen, self._world
        if not (self.variants.text.isascii() and self.variants.text.isdigit() and len(self.variants.text) < 9):
            raise MazeError(f"the number of variants, {quoted(self.variants.text)}, is not a whole number")
        if chosen["Course"] != world.settings.course:  # As in the sidebar, another course clears the single rules.
            world = world.using(course=chosen["Course"])
        rules = Settings(course=chosen["Course"], **{name: getattr(world.settings, name) for name in CONVENTIONS})
        is_own = chosen["Problems"] == "own"
        exercises = Exercises(
            world if is_own else rules,
            self.algorithms.text or None,
            world.kind if is_own else chosen["Problems"],
            chosen["Heuristic"] or None,
            int(self.variants.text),
            seed_from(self.seed.text) or 0,
            chosen["Paper"],
            chosen["Also write"] == "latex",
            self.heading.text,
            moodle=chosen["Also write"] == "moodle",
            quiz=chosen["Also write"] == "quiz",
        )
        folder = recordings_folder()
        self._make(
            exercises, typed_path(self.folder.text, folder) if self.folder.text else unused(folder / "exercises")
        )
