"""A student's feedback as one HTML page, with each failing problem pictured beside the right answer."""

import base64
import html
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from maze_viz.export import png
from maze_viz.export.source import FrameSource, Options
from maze_viz.files import write_whole
from maze_viz.formats.writing import write_file
from maze_viz.render.search_animation import SearchAnimation
from maze_viz.runs.method import Method
from maze_viz.runs.worlds import make_run, prove_world
from maze_viz.students.grading import Mark
from maze_viz.students.plugin import Plugin
from maze_viz.teaching.titles import joined
from maze_viz.text import counted, printable, sentence
from maze_viz.world import World

_STYLE = (
    "body{font:17px/1.45 system-ui,sans-serif;max-width:62em;margin:2em auto;padding:0 1em;color:#151a26}"
    "img{width:100%;border:1px solid #d9dee9}pre{background:#f4f6fa;padding:.7em;white-space:pre-wrap}"
    ".passed{color:#0b7a4b}.failed{color:#b3140f}.unmarked{color:#7a4a12}"
)


class Feedback:
    def __init__(self, student: str, page: Path) -> None:
        self._student, self._page = student, page
        self._sections: list[str] = []

    def add(self, file: Path | None, mark: Mark, plugin: Plugin | None) -> None:
        """With a failing problem, it saves that beside the page."""
        name = joined(file.name if file else "", mark.function)
        parts = [f'<h2>{_text(name)}{": " * bool(name)}<span class="{mark.verdict}">{mark.verdict}</span></h2>']
        sentences = [mark.failure.text] if mark.failure else []
        how = "Asked for" if mark.failure else f"Checked on {counted(mark.problems, 'problem')}"
        sentences += [f"{how}: {mark.checked}"] if mark.problems else []
        parts += (f"<p>{_text(sentence(each))}.</p>" for each in (*sentences, *filter(None, [mark.score]), *mark.notes))
        if mark.failure and mark.failure.world and plugin:
            parts += self._problem(mark.failure.world, mark, plugin)
        self._sections.append("\n".join(parts))

    def write(self) -> None:
        title = _text(f"Feedback for {self._student}")
        head = f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{title}</title>'
        head += f"\n<style>{_STYLE}</style>"
        write_whole(self._page, "\n".join([head, f"<h1>{title}</h1>", *self._sections, ""]).encode())

    def _problem(self, world: World, mark: Mark, plugin: Plugin) -> list[str]:
        assert mark.failure is not None
        world = replace(
            world.using(algorithm=mark.reference),
            title="The smallest failing problem",
            note=f"{sentence(mark.failure.text)}.",
            source=None,
        )
        path = self._page.with_name(f"{self._page.stem}-{len(self._sections) + 1}-{mark.function}.{world.kind}")
        write_file(world, path)
        proof = prove_world(world)
        plugin.seconds, plugin.afresh = min(plugin.seconds, 2), True
        theirs = make_run(world, proof, Method(plugin, plugin_heuristic=not plugin.function))
        options = Options((1280, 640), "light", overlay="order")
        source = FrameSource(SearchAnimation([theirs, make_run(world, proof)]), options, False, lambda fraction: None)
        picture = base64.b64encode(png.encode(source.frame(source.positions[-1])[1])).decode("ascii")
        words = ["python", "main.py", path.name, "--plugin", plugin.path.name, "--function", mark.function]
        words += [word for folder in plugin.setup.imports for word in ("--with", str(folder))]
        command = " ".join(f'"{word}"' if " " in word else word for word in words)
        return [
            "<p>The first picture is your code on the smallest such problem, and the second a right answer. "
            "The numbers give the order of expansion.</p>",
            f'<img alt="Your run beside a right one" src="data:image/png;base64,{picture}">',
            f'<p>To step through it, put <a href="{quote(path.name)}">this problem</a> beside your code, and run:</p>',
            f"<pre>{_text(command)}</pre>",
        ]


def _text(words: str) -> str:
    return html.escape(printable(words))
