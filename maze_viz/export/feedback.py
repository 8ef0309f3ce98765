"""A student's feedback as one HTML page, with each failing problem pictured beside the right answer."""

import base64
import html
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from maze_viz.animations.search import SearchAnimation
from maze_viz.core.method import Method
from maze_viz.core.world import World
from maze_viz.export import png
from maze_viz.export.options import Options
from maze_viz.export.source import FrameSource
from maze_viz.formats.writing import as_native
from maze_viz.students.marks import Mark
from maze_viz.students.plugin import Plugin, Setup
from maze_viz.text import joined, printable, sentence
from maze_viz.worlds.kinds import make_run, prove_world

_STYLE = (
    "body{font:17px/1.45 system-ui,sans-serif;max-width:62em;margin:2em auto;padding:0 1em;color:#151a26}"
    "img{width:100%;border:1px solid #d9dee9}pre{background:#f4f6fa;padding:.7em;white-space:pre-wrap}"
    ".passed{color:#0b7a4b}.failed{color:#b3140f}.unmarked{color:#7a4a12}"
)


class Feedback:
    def __init__(self, student: str, page: str, setup: Setup) -> None:
        """`page` is the file's name, and `setup` is as the marker gave it."""
        self._student, self._page, self._setup = student, page, setup
        self._sections: list[str] = []
        self._problems: dict[str, bytes] = {}

    def add(self, file: Path | None, mark: Mark, plugin: Plugin | None) -> None:
        name = joined(file.name if file else "", mark.function)
        parts = [f'<h2>{_text(name)}{": " * bool(name)}<span class="{mark.verdict}">{mark.verdict}</span></h2>']
        sentences = filter(None, (mark.failure.text if mark.failure else "", mark.summary, mark.score, *mark.notes))
        parts += (f"<p>{_text(sentence(each))}.</p>" for each in sentences)
        if mark.failure and mark.failure.world and plugin:
            parts += self._problem(mark.failure.world, mark, plugin)
        self._sections.append("\n".join(parts))

    def files(self) -> dict[str, bytes]:
        """The page and its failing problems, by name."""
        title = _text(f"Feedback for {self._student}")
        head = f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{title}</title>'
        head += f"\n<style>{_STYLE}</style>"
        return {self._page: "\n".join([head, f"<h1>{title}</h1>", *self._sections, ""]).encode(), **self._problems}

    def _problem(self, world: World, mark: Mark, plugin: Plugin) -> list[str]:
        assert mark.failure is not None
        world = replace(
            _under_the_course_s_rules(world).using(algorithm=mark.reference),
            title="A failing problem",
            note=f"{sentence(mark.failure.text)}.",
            source=None,
        )
        name = f"{Path(self._page).stem}-{len(self._sections) + 1}-{mark.function}.{world.kind}"
        self._problems[name] = as_native(world)
        proof = prove_world(world)
        plugin.afresh = True
        if mark.failure.kind == "time-out":  # The start of the run shows enough.
            plugin.seconds = min(plugin.seconds, 2)
        theirs = make_run(world, proof, Method(plugin, plugin_heuristic=not plugin.function))
        options = Options((1280, 640), "light", overlay="order")
        race = SearchAnimation([theirs, make_run(world, proof)])
        source = FrameSource(race, options, False, lambda fraction: None)
        picture = base64.b64encode(png.encode(source.frame(source.positions[-1])[1])).decode("ascii")
        words = ["python", "main.py", name, "--plugin", plugin.path.name, "--function", mark.function]
        words += [word for folder in self._setup.imports for word in ("--with", str(folder))]
        words += ["--cells", self._setup.cells] if self._setup.cells else []
        command = " ".join(f'"{word}"' if " " in word else word for word in words)
        whose = "your code" if plugin.function else "A* with your heuristic"
        reads = plugin.function and plugin.function.takes_grid
        numbers = "the order in which you read the cells, and in the second " * bool(reads) + "the order of expansion"
        return [
            f"<p>The first picture is {whose} on a problem where it fails, and the second a right answer. "
            f"The numbers give {numbers}.</p>",
            f'<img alt="Your run beside a right one" src="data:image/png;base64,{picture}">',
            f'<p>To step through it, put <a href="{quote(name)}">this problem</a> beside your code, and run:</p>',
            f"<pre>{_text(command)}</pre>",
        ]


def _under_the_course_s_rules(world: World) -> World:
    """A marker's own problem may have rules, such as a depth limit, under which no algorithm gives a right answer."""
    return world.using(course=world.settings.course)


def _text(words: str) -> str:
    return html.escape(printable(words))
