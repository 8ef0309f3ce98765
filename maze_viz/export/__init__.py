"""Turning an animation into a file. A new format is one module and one row of `EXPORTERS`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.export import gif, mp4, pdf, player, png
from maze_viz.export.source import FrameSource, Options, Progress, paced_for_reading
from maze_viz.render.animation import Animation
from maze_viz.text import listed

__all__ = ["EXPORTERS", "FrameSource", "Options", "export", "exporter_for", "paced_for_reading"]


@dataclass(frozen=True)
class Exporter:
    label: str
    write: Callable[[FrameSource, Path], None]
    narrated: bool = False  # Whether frames carry the narration unless told otherwise.
    check: Callable[[], object] = lambda: None  # Raises if the format cannot be written here.


EXPORTERS = {
    ".gif": Exporter("GIF", gif.write),
    ".mp4": Exporter("MP4", mp4.write, check=mp4.load_av),
    ".png": Exporter("PNG", png.write, narrated=True),
    ".pdf": Exporter("PDF", pdf.write, narrated=True),
    ".html": Exporter("HTML", player.write),
}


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
    source = FrameSource(animation, options, exporter.narrated, progress)
    exporter.write(source, path)
    return source
