"""Writing files whole or not at all, and finding the files that ship with the program."""

import itertools
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from maze_viz.errors import MazeError

PathLike = str | os.PathLike[str]
Stamp = tuple[int, int]


def bundled(*parts: str) -> Path:
    """A path under `assets/` or `maps/`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    return (package if (package / "assets").is_dir() else package.parent).joinpath(*parts)


def home_folder() -> Path:
    """For the settings, the last maze, recovered work, the log and unfinished marking."""
    import platformdirs

    return Path(os.environ.get("MAZE_VIZ_HOME") or platformdirs.user_data_dir("maze-viz", appauthor=False))


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """Give a temporary path to write. It becomes `path` only if the block ends well."""
    draft = None
    try:
        target = path.resolve()  # Write through a link instead of replacing it.
        if target.exists() and not target.is_file():
            raise MazeError(f"{path}: is a folder or a device; give a file name")
        if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise MazeError(f"{path}: is read-only; allow writing to it, or give another name")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{os.urandom(6).hex()}.part")
        draft.touch()
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise MazeError(f"{path}: cannot write the file: {cause_of(error)}") from error
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def cause_of(error: OSError) -> str:
    """Windows says only 'Access is denied' of a file that another program holds open."""
    may_be_open = sys.platform == "win32" and isinstance(error, PermissionError)
    return f"{error.strerror or error}".rstrip(".") + "; if another program has it open, close it there" * may_be_open


@contextmanager
def leaving_no_drafts(folder: Path | None) -> Iterator[None]:
    """For work in other processes, which may be ended before they can remove their own."""
    before = set(folder.rglob(".*.part")) if folder else set()
    try:
        yield
    except BaseException:
        for draft in set(folder.rglob(".*.part") if folder else ()) - before:
            with suppress(OSError):
                draft.unlink()
        raise


def write_whole(path: Path, data: bytes) -> None:
    with staged(path) as draft:
        draft.write_bytes(data)


def write_all(files: Iterator[tuple[Path, bytes]]) -> None:
    """Write a series of files, none of which appears until all are written."""
    with ExitStack() as stack:
        for path, data in files:
            stack.enter_context(staged(path)).write_bytes(data)


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise MazeError(f"{path}: cannot remove the file: {cause_of(error)}") from error


def stamp_of(path: Path) -> Stamp | None:
    """Something that changes whenever the file is written, or None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def unused(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3`… that does not exist."""
    numbered = (path.with_stem(f"{path.stem}-{count}") for count in itertools.count(2))
    return next(name for name in itertools.chain([path], numbered) if not name.exists())
