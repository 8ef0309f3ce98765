"""A list of a folder's files, for systems that have no file dialog."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from maze_viz.app.forms.menus import MOST_ROWS, Entry, Menu
from maze_viz.text import printable

_LONGEST_PATH = 70  # Characters shown.


class FileBrowser(Menu):
    """Typing narrows the list, or gives a whole path. With a `new_name` it offers to save under that."""

    closes_on_outside_click = False
    hint = "Type a name or a path"

    def __init__(
        self, title: str, folder: Path, new_name: str, chosen: Callable[[Path], None], browse: Callable[[Path], None]
    ) -> None:
        """Picking a file calls `chosen`, and picking a folder calls `browse`. Either closes this list."""
        self._folder, self._new_name, self._chosen, self._browse = folder, new_name, chosen, browse
        self.listing_error = ""
        try:
            with os.scandir(folder) as found:
                names = [(not _is_folder(each.path), each.name) for each in found if not each.name.startswith(".")]
        except OSError as error:
            names = []
            self.listing_error = f"{printable(str(folder))} cannot be listed: {error.strerror}"
        names.sort(key=lambda each: (each[0], each[1].casefold()))
        up = [(False, os.pardir)] if folder.parent != folder else []
        super().__init__(title, [self._entry(name, not is_file) for is_file, name in up + names], searchable=True)
        self.width, self.rows = 640, MOST_ROWS

    @property
    def matches(self) -> list[Entry]:
        typed = self.typed.strip("\"'")
        path = self._path_of(typed)
        if typed and (_is_folder(path) or (not self._new_name and os.path.exists(path))):  # noqa: PTH110
            first = [self._entry(typed, _is_folder(path))]
        elif self._new_name:
            name = typed or self._new_name
            first = [Entry(f"Save here as {name}", partial(self._chosen, self._path_of(name)))]
        else:
            first = []
        return first + [entry for entry in super().matches if not first or entry.label != first[0].label]

    def footer(self, matching: int) -> str:
        folder = printable(str(self._folder))
        folder = folder if len(folder) <= _LONGEST_PATH else f"…{folder[-_LONGEST_PATH:]}"
        return f"{folder} · scroll for more" if matching > self.rows else folder

    def _entry(self, name: str, is_folder: bool) -> Entry:
        if is_folder:
            return Entry(printable(name.rstrip(os.sep)) + os.sep, partial(self.enter, name), "folder")
        return Entry(printable(name), partial(self._chosen, self._path_of(name)))

    def _path_of(self, name: str) -> Path:
        return self._folder / os.path.expanduser(name)  # noqa: PTH111

    def enter(self, name: str) -> None:
        self._browse(self._path_of(name).resolve())


class FolderBrowser(FileBrowser):
    """Lists only folders. Its first entry chooses the one that it shows."""

    @property
    def matches(self) -> list[Entry]:
        folders = [entry for entry in super().matches if entry.key == "folder"]
        return folders if self.typed else [Entry("Choose this folder", partial(self._chosen, self._folder)), *folders]


def _is_folder(path: str | Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (unlike pathlib's, these never raise, whatever is typed)
