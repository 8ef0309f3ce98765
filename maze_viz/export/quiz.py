"""The questions of one or more runs as a web page, with vector pictures."""

import hashlib
import html
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pygame import Rect

from maze_viz.animations.row_column import as_row_column, scene_for
from maze_viz.animations.search import SearchAnimation
from maze_viz.core.run import Run
from maze_viz.draw.frames import FramePainter
from maze_viz.draw.scene import Display
from maze_viz.draw.theme import find_theme
from maze_viz.errors import MazeError
from maze_viz.explain.question import Choice, Question, question_at
from maze_viz.explain.quiz import check_can_ask, worth_asking
from maze_viz.explain.titles import method_title, world_name
from maze_viz.export import vectors
from maze_viz.export.options import Options
from maze_viz.export.player import colours_of, in_a_script
from maze_viz.export.source import FrameSource, Progress
from maze_viz.export.table import only_run
from maze_viz.files import bundled, write_whole
from maze_viz.text import joined, printable

MOST_CHOICES, MOST_QUESTIONS = 6, 600
_SIZE, _BADGE = (560, 560), 13  # In layout units. A phone shows the picture at about two thirds of that.


def write(source: FrameSource, path: Path) -> None:
    page = QuizPage(source.options)
    page.add(only_run(source.animation, "a quiz"), source.positions[:-1], source.progress)
    source.frames_written = len(page.questions)
    write_whole(path, page.encoded())


class QuizPage:
    """Most shapes are in many pictures, so each is stored once."""

    def __init__(self, options: Options) -> None:
        self._options, self._theme = options, find_theme(options.theme)
        self._shapes: dict[str, int] = {}
        self.questions: list[dict[str, Any]] = []
        self._titles: list[str] = []

    def add(self, run: Run, positions: range | None = None, progress: Progress = lambda share: None) -> None:
        check_can_ask(run)
        asked = worth_asking(run, positions)
        if not asked:
            raise MazeError("no node is taken in these steps, so there is nothing to ask")
        if len(self.questions) + len(asked) > MOST_QUESTIONS:
            raise MazeError(f"a page has at most {MOST_QUESTIONS} questions; give fewer problems")
        animation, options = SearchAnimation([run]), self._options
        display = Display(options.overlay, row_column=options.row_column, quiz=True, slide=True, bare=True)
        animation.prepare(display)
        trees = [False, True] if options.tree and not animation.boards[0].always_has_tree else [False]
        painters = {tree: FramePainter(_SIZE, self._theme, scale=1) for tree in trees}
        spell = as_row_column if options.row_column and animation.names_cells else str
        self._titles.append(title := printable(joined(method_title(run).partition(" · ")[0], world_name(run.world))))
        for done, position in enumerate(asked):
            progress(done / len(asked))
            question = question_at(run, position)
            assert question is not None
            choices = question.likely_choices(MOST_CHOICES)
            pictures = (
                self._picture(painter, animation, position, replace(display, tree=tree), choices)
                for tree, painter in painters.items()
            )
            words = {"title": title, "text": question.text, "rules": question.rules, "hint": question.hint}
            self.questions.append(
                {name: text if name == "title" else spell(text) for name, text in words.items()}
                | {"step": position + 1, "pictures": list(pictures)}
                | {"choices": [{name: spell(text) for name, text in _words(question, each)} for each in choices]}
            )

    def encoded(self) -> bytes:
        data: dict[str, Any] = {"shapes": list(self._shapes), "questions": self.questions}
        data["key"] = hashlib.sha256(json.dumps(data).encode()).hexdigest()[:6]  # An address fits only its own quiz.
        title = self._options.title or (self._titles[0] if len(self._titles) == 1 else "Predict the search")
        head, tail = bundled("assets", "quiz.html").read_text("utf-8").split("{data}")
        head = head.replace("{colours}", colours_of(self._theme)).replace("{title}", html.escape(title))
        return (head + in_a_script(data) + tail).encode()

    def _picture(
        self, painter: FramePainter, animation: SearchAnimation, position: int, display: Display, choices: list[Choice]
    ) -> list[int]:
        drawing, layout = painter.as_drawing(scene_for(animation, position, display)), painter.layout
        drawing.bounds = layout.extent.inflate(2 * _BADGE, 2 * _BADGE)
        opening, _, *elements, closing = vectors.svg(drawing, "").decode().splitlines()
        rects = list[Rect]()
        for index, choice in enumerate(choices):
            boxes = [node.rect for node in layout.tree_nodes if node.row in (choice.nodes or ())]
            rect = boxes[0] if boxes else None if layout.tree_nodes else layout.projections[0].rect_of(choice.place)
            if rect:
                elements.append(_badge(index, rect, rects.count(rect)))
                rects.append(rect)
        opening = f"<svg {opening[opening.index('viewBox') :]}"  # The page sets its size.
        return [self._shapes.setdefault(each, len(self._shapes)) for each in (opening, *elements, closing)]


def _words(question: Question, choice: Choice) -> Iterator[tuple[str, str]]:
    is_right = question.is_right(choice)
    yield "name", printable(str(choice.place))
    yield "numbers", " · ".join(question.numbers(choice))
    yield "why", question.why_right(choice) if is_right else question.why_not(choice)
    yield "mistake", "" if is_right else question.mistake(choice)


def _badge(index: int, rect: Rect, earlier: int) -> str:
    """A choice's number: on a small cell, and at the corner of anything that has words on it."""
    x, y = rect.center if rect.width < 2.2 * _BADGE else rect.topright
    x += 2 * _BADGE * earlier
    area = '<rect data-choice="{}" x="{}" y="{}" width="{}" height="{}" fill="none"/>'.format(index, *rect)
    disc = f'<circle cx="{x}" cy="{y}" r="{_BADGE}" fill="#151a26" stroke="#fff" stroke-width="2"/>'
    font = 'font-family="sans-serif" font-weight="bold" font-size="19" fill="#fff"'
    return f'{area}{disc}<text x="{x}" y="{y + 7}" {font}>{index + 1}</text>'
