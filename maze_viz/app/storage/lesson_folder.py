"""Reading a folder of the user's mazes and graphs as lessons."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from maze_viz.core.world import World
from maze_viz.errors import MazeError
from maze_viz.formats.asking import likeliest, open_or_ask
from maze_viz.text import printable, some

MOST_FILES = 100


class LessonFolder(NamedTuple):
    path: Path
    worlds: list[World]
    left_out: str  # Sentences about the files that are not among them. Empty if there are none.


def read_folder(folder: Path, progress: Callable[[float], None]) -> LessonFolder:
    """Hidden files and subfolders are passed over."""
    name = printable(str(folder))
    try:
        files = [path for path in folder.iterdir() if path.is_file() and not path.name.startswith(".")]
    except OSError as error:
        raise MazeError(f"{name}: cannot list the folder: {error.strerror}") from error
    wanted = sorted(files, key=_as_people_sort)[:MOST_FILES]
    worlds, unreadable = [], []
    for index, path in enumerate(wanted):
        progress(index / len(wanted))
        try:
            worlds.append(likeliest(open_or_ask(path, previews_guesses=False)))
        except MazeError:
            unreadable.append(printable(path.name))

    sentences = []
    if len(files) > MOST_FILES:
        sentences.append(f"Only the first {MOST_FILES} of {len(files):,} files were read.")
    if unreadable:
        sentences.append(f"Not readable as a maze: {some(unreadable, 12)}.")
    if not worlds:
        raise MazeError(" ".join([f"{name}: no maze was found in this folder.", *sentences]))
    return LessonFolder(folder, worlds, " ".join(sentences))


def _as_people_sort(path: Path) -> tuple[list[int | str], str]:
    """A2 comes before A10, and case does not count."""
    pieces = re.split(r"(\d+)", path.stem.casefold())
    return [int(piece) if piece.isdecimal() else piece for piece in pieces], path.name
