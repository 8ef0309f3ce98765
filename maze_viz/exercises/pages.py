"""What is on a sheet and on its key, as blocks that PDF and LaTeX each lay out."""

from collections.abc import Sequence
from typing import NamedTuple

from maze_viz.animations.search import SearchAnimation
from maze_viz.core.run import Run
from maze_viz.draw.figure import as_drawing, before_the_search
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scene import Display
from maze_viz.draw.vector import Drawing
from maze_viz.errors import never_cancel
from maze_viz.exercises.words import answers_in_words, h_in_words, rules_in_words
from maze_viz.explain.markup import UNBROKEN, Rows
from maze_viz.explain.trace import trace_of
from maze_viz.text import joined
from maze_viz.worlds.kinds import make_run, practice_of


class Title(NamedTuple):
    text: str
    beside: str  # At the right margin.


class Heading(NamedTuple):
    text: str
    needs: float = 130  # The room in points for what must follow it on the same page.


class Paragraph(NamedTuple):
    text: str
    is_small: bool = False


class Figure(NamedTuple):
    name: str  # For its file, beside a LaTeX source.
    drawing: Drawing
    most_height: float  # In points.


class Table(NamedTuple):
    rows: Rows


class Blank(NamedTuple):
    """Ruled lines for an answer."""

    label: str
    lines: int = 1


Block = Title | Heading | Paragraph | Figure | Table | Blank


def sheet_and_key(runs: Sequence[Run], label: str, fonts: Fonts) -> tuple[list[Block], list[Block]]:
    """`label` is the variant's number."""
    world = runs[0].world
    practice = practice_of(world.kind, "exercises")
    informed = make_run(world.using(algorithm="astar" if practice.has_h(world) else "ucs"), runs[0].proof)
    informed.timeline.pull(0)
    problem = as_drawing(before_the_search(SearchAnimation([informed]).scene(0, Display()).panes[0]), fonts)
    course = "" if world.settings.course == "standard" else world.settings.course_label
    title = joined(world.title or "Search", course, f"variant {label}")
    sheet: list[Block] = [
        Title(title, "Name: " + "_" * 26),
        Paragraph(practice.problem_in_words(world)),
        Figure(f"problem-{label}", problem, 235),
    ]
    key: list[Block] = [Title(title, "Key"), Figure(f"problem-{label}", problem, 165)]
    for index, run in enumerate(runs, 1):
        heading, trace = Heading(f"{index}. {run.algorithm.label}"), trace_of(run)
        room = 1 + sum(len(str(place)) + 2 for place in run.expanded_places()) // 45
        sheet += (
            heading,
            Paragraph(rules_in_words(run)),
            Blank("Order of expansion:", room),
            Blank("Route, and its cost:"),
        )
        pane = SearchAnimation([run]).scene(run.timeline.length, Display(tree=True)).panes[0]
        key += (
            heading._replace(needs=110 + 26 * len(trace.rows) * (index > 1)),
            *map(Paragraph, answers_in_words(run)),
            Table(trace.table(tie=UNBROKEN)),
            Paragraph(trace.key, is_small=True),
        )
        key.append(Figure(f"tree-{label}-{run.algorithm.name}", as_drawing(pane, fonts), 230))
    if practice.has_h(world):
        heading = Heading(f"{len(runs) + 1}. The heuristic")
        question = Paragraph(
            "Is h admissible? Is it consistent? Where it is not, name a node or an edge that shows it."
        )
        sheet += heading, question, Blank("Admissible:"), Blank("Consistent:")
        key += heading, *map(Paragraph, h_in_words(informed.audit(never_cancel)))
    return sheet, key
