"""Finding each student's files, and copying them to where they are run."""

import os
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from maze_viz.errors import MazeError
from maze_viz.search.ties import name_key
from maze_viz.students.functions import contents_of
from maze_viz.students.plugin import Setup

# What systems and tools leave in a folder, beside the names that begin with a dot.
_LITTER = ("__macosx", "__pycache__", "venv", "site-packages", "thumbs.db", "desktop.ini")
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_MEANT = re.compile(rb"def \w*(search|heuristic|[db]fs|ucs|star|solve)", re.I)


@dataclass(frozen=True)
class Submission:
    student: str
    root: Path  # The student's file or folder.
    files: tuple[Path, ...] = ()  # The Python to mark.
    unread: tuple[Path, ...] = ()  # Files that may hold their work, but cannot be run.
    has_other_code: bool = False  # Whether there is more than one file of code.


def find_submissions(inputs: Sequence[Path], imports: Sequence[Path], ignored: Collection[Path]) -> list[Submission]:
    """A file is a student. So is each file and each subfolder of a folder, but for the marker's own."""
    not_students = {path.resolve() for path in (*imports, *ignored)}
    given_out = {(file.name, _bytes_of(file)) for folder in imports for file in folder.glob("*.py")}
    found = []
    for given in inputs:
        if not given.exists():
            raise MazeError(f"{given}: there is no such file or folder")
        if not given.is_dir():
            found.append(_file(given, is_python=_is_python(given) or bool(contents_of(_bytes_of(given)).searches)))
            continue
        try:
            entries = [path for path in given.iterdir() if _is_visible(path) and path.resolve() not in not_students]
        except OSError as error:
            raise MazeError(f"{given}: cannot list the folder: {error.strerror}") from error
        for path in sorted(entries, key=lambda path: name_key(path.name)):
            if path.is_dir():
                found.append(_folder(path, given_out))
            elif not (_is_python(path) and (path.name == "__init__.py" or (path.name, _bytes_of(path)) in given_out)):
                found.append(_file(path, is_python=_is_python(path)))
    if not found:
        raise MazeError(f"{inputs[0]}: there is no student's file or folder in it")
    return _told_apart(found)


def why_unread(file: Path) -> str:
    if file.suffix.lower() in _ARCHIVES:
        return f"{file.name} is an archive; unpack it into a folder"
    if file.suffix.lower() == ".ipynb":
        return f"{file.name} is a notebook, which cannot be run; export it as a .py file"
    return f"{file.name} is not a .py file; if it holds Python, rename it"


@contextmanager
def own_copy(submission: Submission, file: Path, setup: Setup) -> Iterator[tuple[Path, Setup]]:
    """One of its files in a temporary copy of the submission and the course's folders, and how to run it there."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        own, alone = Path(name).resolve() / "own", file == submission.root
        imports = [own.with_name(f"course-{index}") for index in range(len(setup.imports))]
        copy = own / (file.name if alone else file.relative_to(submission.root))
        try:
            own.mkdir()
            for source, target in (
                (submission.root, copy if alone else own),
                *zip(setup.imports, imports, strict=True),
            ):
                _copy(source, target, own.parent)
        except OSError as error:
            raise MazeError(f"cannot copy {error.filename or file} to run it: {error.strerror or error}") from error
        yield copy, replace(setup, imports=(*[own] * (not alone), *imports), alone=alone, marking=True)


def _copy(source: Path, target: Path, scratch: Path) -> None:
    """Without permissions, so that the copy can be written to. The source may hold the `scratch` folder itself."""
    if not source.is_dir():
        shutil.copyfile(source, target)
        return
    target.mkdir(exist_ok=True)
    for path in [each for each in _walk(source) if not each.resolve().is_relative_to(scratch)]:
        if path.is_dir():
            (target / path.relative_to(source)).mkdir()
        elif path.is_file():
            shutil.copyfile(path, target / path.relative_to(source))


def _walk(folder: Path) -> Iterator[Path]:
    """Each folder comes before its contents. A link to a folder is not followed, since it may lead to the class."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if _is_visible(Path(name))]
        yield from filter(_is_visible, (Path(parent, name) for name in (*folders, *files)))


def _file(path: Path, *, is_python: bool) -> Submission:
    student = re.sub(r"\.(py|tar)$", "", path.stem, flags=re.I)
    return Submission(student, path, files=(path,)) if is_python else Submission(student, path, unread=(path,))


def _folder(folder: Path, given_out: Collection[tuple[str, bytes]]) -> Submission:
    """The files that define a search, or were meant to. Failing that, any one."""
    paths = sorted(path for path in _walk(folder) if path.is_file())
    sources = {path: _bytes_of(path) for path in filter(_is_python, paths)}
    sources = {path: source for path, source in sources.items() if source and (path.name, source) not in given_out}
    runnable = [path for path, source in sources.items() if contents_of(source).searches]
    imported = {
        word.decode()
        for path in runnable
        for line in re.findall(rb"(?m)^\s*(?:import|from) .*", sources[path])
        for word in re.findall(rb"\w+", line)
    }

    def has_a_search(path: Path) -> bool:
        contents = contents_of(sources[path])
        is_broken = not contents.parses and _MEANT.search(sources[path])
        return path in runnable or (path.stem not in imported and bool(contents.out_of_reach or is_broken))

    meant = [path for path, source in sources.items() if _MEANT.search(source)]
    files = list(filter(has_a_search, sources)) or meant or list(sources)[:1]
    unread = [path for path in paths if path.name.lower().endswith((".ipynb", ".py.txt", *_ARCHIVES))]
    return Submission(folder.name, folder, tuple(files), tuple(unread), len(sources) + len(unread) > 1)


def _told_apart(found: list[Submission]) -> list[Submission]:
    """Students of one name in several folders go by their folders."""
    homes = defaultdict(set)
    for each in found:
        homes[each.student.casefold()].add(each.root.parent.resolve())
    return [
        replace(each, student=f"{each.root.parent.resolve().name} {each.student}")
        if len(homes[each.student.casefold()]) > 1
        else each
        for each in found
    ]


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".") and path.name.lower() not in _LITTER


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py"


def _bytes_of(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""
