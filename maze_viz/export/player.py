"""One HTML file that plays the renderer's frames, stored as the patches in which they differ."""

import base64
import html
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from maze_viz.draw.scene import Scene
from maze_viz.draw.theme import Theme
from maze_viz.export import png
from maze_viz.export.pacing import pace
from maze_viz.export.source import FrameSource, Pixels, bounds, title_of
from maze_viz.files import bundled, staged
from maze_viz.text import printable

MOST_FRAMES = 2000
WHOLE_EVERY = 60  # Going back replays from the last whole frame.
_BAND_GAP = 12  # Changed rows closer than this share a patch.


def write(source: FrameSource, path: Path) -> None:
    positions = source.pages(MOST_FRAMES, "frames")
    timed = pace(source.positions, source.options.fps, source.options.duration)
    first = source.frame(positions[0])[0]
    head, tail = bundled("assets", "player.html").read_text("utf-8").split("{frames}")
    fields = {
        "colours": colours_of(source.theme),
        "width": source.size[0],
        "height": source.size[1],
        "delay": round(sum(shot.milliseconds for shot in timed[:-1]) / max(1, len(positions) - 1), 2) or 100,
        "narration_class": "unseen" if source.display.narration else "",
        "title": html.escape(title_of(first)).replace("{", "&#123;"),
        "note": html.escape(printable(first.note)),
    }
    for name, value in fields.items():
        head = head.replace(f"{{{name}}}", str(value))

    with staged(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.write(head)
        previous = None
        for index, (scene, pixels) in enumerate(source.frames(positions)):
            whole = index % WHOLE_EVERY == 0
            patches = list(_patches(pixels, None if whole else previous))
            frame = {"step": positions[index], **_words(scene), "whole": whole, "patches": patches}
            file.write("," * bool(index) + in_a_script(frame) + "\n")
            previous = pixels
        file.write(tail)


def colours_of(theme: Theme) -> str:
    """As variables of CSS."""
    roles = "stage", "panel", "control", "text", "accent", "good", "bad"
    return "".join(f"--{role}:#{bytes(theme[role]).hex()};" for role in roles)


def in_a_script(value: object) -> str:
    """No text can end the script."""
    return json.dumps(value).replace("<", "\\u003c")


def _words(scene: Scene) -> dict[str, object]:
    """The page does not show again what the picture says. It keeps those words for screen readers."""
    text, drawn, rest = scene.narration.partition(scene.caption) if scene.tone else (scene.narration, "", "")
    return {"text": text, "drawn": drawn + rest, "noteDrawn": scene.caption == scene.note}


def _patches(pixels: Pixels, previous: Pixels | None) -> Iterator[tuple[int, int, str]]:
    changed = np.ones(pixels.shape, bool) if previous is None else pixels != previous
    rows = np.flatnonzero(changed.any(axis=1))
    for band in np.split(rows, np.flatnonzero(np.diff(rows) > _BAND_GAP) + 1) if len(rows) else ():
        down = slice(int(band[0]), int(band[-1]) + 1)
        across = bounds(changed[down])[1]
        yield across.start, down.start, base64.b64encode(png.encode(pixels[down, across])).decode("ascii")
