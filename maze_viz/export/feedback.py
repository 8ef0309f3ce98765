"""Feedback as HTML pages that stand alone: one for each student, and an overview of the class's mistakes."""

import base64
import html
import io
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from maze_viz.animations.search import SearchAnimation
from maze_viz.core.algorithms import ALGORITHMS
from maze_viz.core.method import Method
from maze_viz.core.run import Run
from maze_viz.core.world import World
from maze_viz.export import png
from maze_viz.export.options import Options
from maze_viz.export.source import FrameSource
from maze_viz.formats.writing import as_native
from maze_viz.students.examples import example_of
from maze_viz.students.marks import Failure, Mark
from maze_viz.students.plugin import Plugin
from maze_viz.students.trial import trial_of
from maze_viz.text import counted, joined, printable, sentence
from maze_viz.worlds.kinds import make_run, prove_world

_STYLE = (
    "body{font:17px/1.45 system-ui,sans-serif;max-width:62em;margin:1em auto;padding:0 1em;color:#151a26;"
    "background:#fff;overflow-wrap:anywhere}h1{font-size:1.5em}h2{font-size:1.2em}"
    "div{display:flex;flex-wrap:wrap;gap:8px}img{flex:1 1 280px;min-width:0;width:100%;border:1px solid #d9dee9;"
    "box-sizing:border-box}div img{width:280px}pre{background:#f4f6fa;padding:.7em;white-space:pre-wrap;font-size:14px}"
    ".passed{color:#0b7a4b}.failed{color:#b3140f}.unmarked{color:#7a4a12}"
)
_PICTURE = Options((720, 720), "light", overlay="order", narration=False)
_MOST_MISTAKES = 12


class Mistake(NamedTuple):
    """One failed search, for the overview. It names no student."""

    search: str
    cause: str
    text: str
    bulk: int  # Of its problem.
    pictures: tuple[bytes, bytes]  # The wrong run and the right one, as PNG.


class Feedback:
    def __init__(self, student: str, page: str) -> None:
        """`page` is the file's name."""
        self._student, self._page = student, page
        self._sections: list[str] = []
        self._problems: dict[str, bytes] = {}
        self.mistakes: list[Mistake] = []

    def add(self, file: Path | None, mark: Mark, plugin: Plugin | None) -> None:
        name, failure = joined(file.name if file else "", mark.function), mark.failure
        parts = [f'<h2>{_text(name)}{": " * bool(name)}<span class="{mark.verdict}">{mark.verdict}</span></h2>']
        if failure:
            parts += [_paragraph(failure.text)]
            parts += [f"<p><b>The likely mistake:</b> {_text(failure.mistake)}.</p>"] * bool(failure.mistake)
        if failure and failure.world and plugin:
            parts += self._problem(failure, failure.world, mark, plugin)
        self._sections.append(
            "\n".join([*parts, *map(_paragraph, filter(None, (mark.summary, mark.score, *mark.notes)))])
        )

    def files(self, points: str = "") -> dict[str, bytes]:
        """The page and its failing problems, by name."""
        sections = [*[_paragraph(points)] * bool(points), *self._sections]
        return {self._page: _page(f"Feedback for {self._student}", sections), **self._problems}

    def _problem(self, failure: Failure, world: World, mark: Mark, plugin: Plugin) -> list[str]:
        trial = trial_of(world)
        # A marker's own problem may have rules, such as a depth limit, under which no algorithm gives a right answer.
        world = world.using(course=world.settings.course, algorithm=mark.reference)
        world = replace(world, title="", note="", source=None)
        name = f"{Path(self._page).stem}-{len(self._sections) + 1}-{mark.function}.{world.kind}"
        self._problems[name] = as_native(replace(world, title="A failing problem", note=f"{sentence(failure.text)}."))
        plugin.afresh, proof = True, prove_world(world)
        if failure.kind in ("time-out", "repeated work"):  # The start of the run shows enough.
            plugin.seconds = min(plugin.seconds, 2)
        theirs = make_run(world, proof, Method(plugin, plugin_heuristic=not plugin.function))
        if plugin.function:  # A file may be named for its student.
            theirs.algorithm = replace(theirs.algorithm, label="The code")
        pictures = _picture(theirs), _picture(make_run(world, proof))
        search = ALGORITHMS[mark.algorithm].label if mark.algorithm else "A search"
        self.mistakes.append(Mistake(search, failure.mistake or failure.kind, failure.text, trial.bulk, pictures))

        whose = "your code" if plugin.function else "A* with your heuristic"
        reads = plugin.takes_grid()
        numbers = "the order in which you read the cells, and in the second " * reads + "the order of expansion"
        parts = [
            f"<p>The first picture is {whose} on a problem where it fails, and the second a right answer. "
            f"{'This problem has no route. ' * (proof.cost is None)}The numbers give {numbers}.</p>",
            f"<div>{_image(pictures[0], 'Your run')}{_image(pictures[1], 'A right run')}</div>",
        ]
        if example := example_of(plugin, trial):
            return [*parts, "<p>To try it, put this under your code and run it:</p>", _code(example)]
        return [*parts, "<p>The problem is:</p>", _code("\n".join(trial.drawn()))]


def overview(by_student: Sequence[Sequence[Mistake]]) -> bytes:
    """The commonest first, each with its smallest problem."""
    groups = defaultdict[tuple[str, str], list[Mistake]](list)
    for mistakes in by_student:
        for key, mistake in {each[:2]: each for each in mistakes}.items():
            groups[key].append(mistake)
    sections = []
    for (search, cause), alike in sorted(groups.items(), key=lambda item: (-len(item[1]), item[0]))[:_MOST_MISTAKES]:
        smallest = min(alike, key=lambda each: each.bulk)
        sections += [
            f"<h2>{_text(search)}: {_text(cause)}</h2>",
            _paragraph(f"{len(alike):,} of {counted(len(by_student), 'student')}. Here, {smallest.text}"),
            _image(_side_by_side(smallest.pictures), "A wrong run beside a right one"),
        ]
    return _page("The class's commonest mistakes", sections or [_paragraph("no search that could be run has failed")])


def _picture(run: Run) -> bytes:
    source = FrameSource(SearchAnimation([run]), _PICTURE, False, lambda fraction: None)
    return png.encode(source.frame(source.positions[-1])[1])


def _side_by_side(pictures: Sequence[bytes]) -> bytes:
    width, height = _PICTURE.size
    whole = Image.new("RGB", (width * len(pictures), height))
    for index, picture in enumerate(pictures):
        whole.paste(Image.open(io.BytesIO(picture)), (index * width, 0))
    whole.save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def _page(title: str, sections: Sequence[str]) -> bytes:
    head = '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
    head += '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
    head += f"<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n<h1>{_text(title)}</h1>"
    return "\n".join([head, *sections, ""]).encode()


def _image(picture: bytes, words: str) -> str:
    return f'<img alt="{words}" src="data:image/png;base64,{base64.b64encode(picture).decode("ascii")}">'


def _paragraph(words: str) -> str:
    return f"<p>{_text(sentence(words))}.</p>"


def _code(text: str) -> str:
    return "<pre>{}</pre>".format("\n".join(map(_text, text.splitlines())))


def _text(words: str) -> str:
    return html.escape(printable(words))
