"""A folder of feedback, in which each run takes the place of the last and the marker's own files are left alone."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.files import cause_of, write_all

_MANIFEST = ".maze-viz-feedback.json"  # The name and the digest of each file that the last run wrote.


def written_earlier(folder: Path) -> list[Path]:
    """A file that was changed since is the marker's."""
    try:
        digests = dict(json.loads((folder / _MANIFEST).read_bytes()))
    except (OSError, ValueError, TypeError):
        return []
    listed = (path for path in folder.iterdir() if path.name in digests and path.is_file() and not path.is_symlink())
    return [path for path in listed if _digest(path.read_bytes()) == digests[path.name]]


def check_free(folder: Path, names: Iterable[str]) -> None:
    if folder.exists() and not folder.is_dir():
        raise MazeError(f"{folder}: is a file; give --out a folder")
    ours = {path.name.casefold() for path in written_earlier(folder)}
    for name in names:
        if (folder / name).exists() and name.casefold() not in ours:
            raise MazeError(f"{folder / name}: is not as the last run left it; move it, or give --out another folder")


def replace_feedback(folder: Path, files: Mapping[str, bytes]) -> None:
    check_free(folder, files)
    for path in written_earlier(folder):
        try:
            path.unlink()
        except OSError as error:
            raise MazeError(f"{path}: cannot remove the earlier feedback: {cause_of(error)}") from error
    manifest = json.dumps({name: _digest(data) for name, data in files.items()}, indent=1).encode()
    write_all((folder / name, data) for name, data in {**files, _MANIFEST: manifest}.items())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
