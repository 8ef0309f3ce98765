"""Turning an animation into a file. A new format is one module and one row of `EXPORTERS`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import maze_viz.draw  # noqa: F401 (it checks for pygame-ce)
from maze_viz.animations.animation import Animation
from maze_viz.animations.search import SearchAnimation
from maze_viz.draw.scripts import glyph_warnings
from maze_viz.errors import MazeError
from maze_viz.export import figure, gif, mp4, pdf, player, png, pptx, quiz, svg, table
from maze_viz.export.options import Options
from maze_viz.export.source import FrameSource, Progress, paced_for_reading
from maze_viz.text import listed

__all__ = ["EXPORTERS", "FrameSource", "Options", "endings_for", "export", "exporter_for", "paced_for_reading"]


@dataclass(frozen=True)
class Exporter:
    label: str
    write: Callable[[FrameSource, Path], None]
    narrated: bool = False  # Whether frames carry the narration unless told otherwise.
    check: Callable[[], object] = lambda: None  # Raises if the format cannot be written here.
    holds: tuple[str, ...] = ("frames",)  # The first is what it holds unless an option asks for another.


EXPORTERS = {
    ".gif": Exporter("GIF", gif.write),
    ".mp4": Exporter("MP4", mp4.write, check=mp4.load_av),
    ".png": Exporter("PNG", png.write, narrated=True, holds=("frames", "figure")),
    ".pdf": Exporter("PDF", pdf.write, narrated=True, holds=("frames", "figure")),
    ".pptx": Exporter("PPTX", pptx.write),
    ".html": Exporter("HTML", player.write, holds=("frames", "quiz")),
    ".svg": Exporter("SVG", svg.write, narrated=True, holds=("frames", "figure")),
    ".txt": Exporter("Text", partial(table.write, "text"), holds=("table",)),
    ".md": Exporter("Markdown", partial(table.write, "markdown"), holds=("table",)),
    ".tex": Exporter("LaTeX", partial(table.write, "latex"), holds=("table",)),
    ".csv": Exporter("CSV", partial(table.write, "csv"), holds=("table",)),
}


def endings_for(content: str) -> list[str]:
    return [ending for ending, exporter in EXPORTERS.items() if content in exporter.holds]


def exporter_for(path: Path) -> Exporter:
    exporter = EXPORTERS.get({".htm": ".html"}.get(path.suffix.lower(), path.suffix.lower()))
    if exporter is None:
        raise MazeError(f"{path}: the ending picks the format; use {listed(list(EXPORTERS), 'or')}")
    exporter.check()
    return exporter


def export(
    animation: Animation, path: Path, options: Options, progress: Progress = lambda fraction: None
) -> FrameSource:
    """`progress` may raise to cancel. Whatever goes wrong, no partial file is left."""
    exporter = exporter_for(path)
    for content, is_wanted in (("figure", options.figure), ("quiz", options.quiz)):
        if is_wanted and content not in exporter.holds:
            raise MazeError(f"{path}: a {content} is written as {listed(endings_for(content), 'or')}")
    if options.bare and exporter.holds[0] != "frames":
        raise MazeError(f"{path}: --bare is for a picture, and this is a table")
    source = FrameSource(animation, options, exporter.narrated, progress)
    if options.once and path.suffix.lower() != ".gif":
        source.warnings.append("--once applies only to a GIF")
    if options.title and options.figure:
        source.warnings.append("a figure has no heading, so --title is not drawn")
    for name in ("inspector", "narration", "fps", "duration") if options.quiz else ():
        source.warnings += [f"--{name} does not apply to a quiz"] * bool(getattr(options, name))
    keeps_text_as_text = "table" in exporter.holds or options.quiz or path.suffix.lower() == ".svg"
    if isinstance(animation, SearchAnimation) and not keeps_text_as_text:
        source.warnings += glyph_warnings(animation.runs[0].world)
    (figure.write if options.figure else quiz.write if options.quiz else exporter.write)(source, path)
    return source
