"""What is on a sheet and on its key."""

from collections.abc import Sequence
from random import Random

from maze_viz.animations.search import SearchAnimation
from maze_viz.core.run import Run
from maze_viz.draw.figure import as_drawing, before_the_search
from maze_viz.draw.fonts import Fonts
from maze_viz.draw.scene import Display
from maze_viz.exercises.blocks import Blank, Block, Figure, Gap, Heading, Paragraph, Table, Title
from maze_viz.exercises.questions import QUESTIONS, Question
from maze_viz.exercises.words import answers_in_words, rules_in_words
from maze_viz.explain.markup import UNBROKEN
from maze_viz.explain.titles import method_title
from maze_viz.explain.trace import trace_of
from maze_viz.search.ties import name_key
from maze_viz.text import joined, number
from maze_viz.worlds.kinds import make_run, practice_of

_NOTHING = "–"


def sheet_and_key(
    runs: Sequence[Run], label: str, fonts: Fonts, title: str, kinds: Sequence[str], rng: Random
) -> tuple[list[Block], list[Block]]:
    """`label` is the variant's number, and `kinds` are among `QUESTIONS`."""
    world = runs[0].world
    practice = practice_of(world.kind, "exercises")
    informed = make_run(world.using(algorithm="astar" if practice.has_h(world) else "ucs"), runs[0].proof)
    informed.timeline.pull(0)
    problem = as_drawing(before_the_search(SearchAnimation([informed]).scene(0, Display()).panes[0]), fonts)
    course = "" if world.settings.course == "standard" or title else world.settings.course_label
    title = joined(title or world.title or "Search", course, f"variant {label}")
    rules = list(map(rules_in_words, runs))
    shared = [sentence for sentence in rules[0] if len(runs) > 1 and all(sentence in own for own in rules)]
    searches = "both searches" if len(runs) == 2 else f"questions 1 to {len(runs)}"
    sheet: list[Block] = [
        Title(title, "Name: " + "_" * 26),
        Paragraph(practice.problem_in_words(world)),
        Figure(f"problem-{label}", problem, practice.figure_height),
        *[Paragraph(f"Rules for {searches}: {' '.join(shared)}")] * bool(shared),
    ]
    key: list[Block] = [Title(title, "Key"), Figure(f"problem-{label}", problem, 165)]
    questions = [
        _order(run, [each for each in own if each not in shared], label, fonts, rng)
        for run, own in zip(runs, rules, strict=True)
    ]
    questions += (question for kind, ask in QUESTIONS.items() if kind in kinds for question in ask(runs, rng))
    for index, question in enumerate(questions, 1):
        for page, blocks in ((sheet, question.asked), (key, question.answer)):
            rows = sum(len(block.rows) for block in blocks if isinstance(block, Table))
            needs = (80 if page is sheet else 130) + 22 * rows * (index > 1)
            page += [Heading(f"{index}. {question.heading}", needs), *blocks]
    return sheet, key


def _order(run: Run, rules: list[str], label: str, fonts: Fonts, rng: Random) -> Question:
    order, trace, cost = list(map(str, run.expanded_places())), trace_of(run), run.finish().cost
    names = sorted({*map(str, run.places(run.timeline.state.data)), *map(str, run.world.places())}, key=name_key)
    asked: list[Block] = [
        Paragraph(" ".join(rules)),
        Blank("Order of expansion:", 2 + sum(len(name) + 2 for name in order) // 45),
        Blank("Route, and its cost:", 1 + len(" → ".join(map(run.task.name, run.finish().route))) // 45),
        Gap(
            f"Order of expansion, with {_NOTHING} for the rest:",
            [*order, *[_NOTHING] * rng.randint(1, 3)],
            [_NOTHING, *names],
        ),
        Gap("The route's cost, or −1 if it finds none:", [number(-1 if cost is None else cost)]),
    ]
    pane = SearchAnimation([run]).scene(run.timeline.length, Display(tree=True)).panes[0]
    table: list[Block] = [Table(trace.table(tie=UNBROKEN)), Paragraph(trace.key, is_small=True)]
    answer: list[Block] = [
        *map(Paragraph, answers_in_words(run)),
        *table * practice_of(run.world.kind, "exercises").fits_a_table,
        Figure(f"tree-{label}-{run.algorithm.name}", as_drawing(pane, fonts), 230),
    ]
    return Question(method_title(run).partition(" · ")[0], asked, answer)
