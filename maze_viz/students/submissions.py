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
from maze_viz.students.downloads import Student, Unpacker, copy_into, is_zip, students_in
from maze_viz.students.functions import contents_of
from maze_viz.students.names import is_a_course_s_name
from maze_viz.students.setup import Setup
from maze_viz.students.sources import CODE_ENDINGS, source_of

# What systems and tools leave in a folder, beside the names that begin with a dot.
_LITTER = ("__macosx", "__pycache__", "venv", "site-packages", "thumbs.db", "desktop.ini")
_ARCHIVES = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_DOCUMENTS = ".pdf", ".doc", ".docx", ".odt", ".html"  # With no code beside it, one may hold the work or a link to it.
_MEANT = re.compile(rb"def \w*(search|heuristic|[db]fs|ucs|star|solve)", re.I)
_MOST_CODE = 50 * 10**6  # Bytes. A notebook holds its pictures too.
_RENAMED = re.compile(r"(.+?)(?:-\d+| ?\(\d+\))+(\.\w+)")  # As a second upload or download is.


@dataclass(frozen=True)
class Submission:
    student: Student
    root: Path  # The student's file or folder, which may be a scratch copy.
    shown_as: Path  # Where the marker would look for it.
    files: tuple[Path, ...] = ()  # The Python to mark.
    unread: tuple[tuple[Path, str], ...] = ()  # Files that may hold their work but cannot be run, each with why.
    has_other_code: bool = False  # Whether there is more than one file of code.

    def shown(self, file: Path | None) -> Path | None:
        return file and self.shown_as / file.relative_to(self.root)


class Finder:
    """Archives are unpacked under `scratch`, which must last until the marking is done."""

    def __init__(self, scratch: Path, imports: Sequence[Path], ignored: Collection[Path]) -> None:
        self._unpacker, self._scratch = Unpacker(scratch), scratch
        self._not_students = {path.resolve() for path in (*imports, *ignored)}
        self._given_out = {(file.name, _source(file)) for folder in imports for file in folder.glob("*.py")}
        self._faults: dict[Path, str] = {}  # Of the archives that could not be unpacked.
        self.notes: list[str] = []

    def find(self, inputs: Sequence[Path], *, is_one: bool = False) -> list[Submission]:
        """A file is a student. So is each file and each subfolder of a class, but for the marker's own."""
        found = []
        for given in inputs:
            if not given.exists():
                raise MazeError(f"{given}: there is no such file or folder")
            if given.is_dir() or is_zip(given):
                found += self._in(given if given.is_dir() else self._unpacker.unpacked(given), given, is_one)
            else:
                found.append(_file(given, given, is_code=_is_code(given) or bool(contents_of(_source(given)).searches)))
        if not found:
            raise MazeError(f"{inputs[0]}: there is no student's file or folder in it")
        return _told_apart(found)

    def _in(self, folder: Path, given: Path, is_one: bool) -> list[Submission]:
        entries = self._entries(folder)
        students = None if is_one else students_in(folder, entries, self._unpacker)
        if students is not None:
            by_name = sorted(students, key=lambda each: name_key(each[0].name))
            return [self._folder(student, own, given / student.name) for student, own in by_name]
        if len(entries) == 1 and not is_one and (is_zip(entries[0]) or entries[0].is_dir()):
            (only,) = entries
            if (inside := self._wrapped(only, is_unpacked=folder.is_relative_to(self._scratch))) is not None:
                return self._in(inside, given / only.name, is_one)
        if is_one or _is_one_student_s(folder):
            self.notes += [f"{given} is taken as one student's work"] * (not is_one)
            return [self._folder(Student(given.resolve().name.removesuffix(".zip")), folder, given)]
        return [
            self._folder(Student(path.stem if is_zip(path) else path.name), path, given / path.name)
            if path.is_dir() or is_zip(path)
            else _file(path, given / path.name, is_code=_is_code(path))
            for path in entries
            if path.name != "__init__.py" and (path.name, _source(path)) not in self._given_out
        ]

    def _wrapped(self, only: Path, *, is_unpacked: bool) -> Path | None:
        """The class that a folder's only entry is, if it is no student. An archive often wraps all in a folder."""
        try:
            inside = self._unpacker.unpacked(only) if is_zip(only) else only
        except MazeError:
            return None
        is_a_download = students_in(inside, self._entries(inside), self._unpacker) is not None
        return inside if is_unpacked or is_a_download else None

    def _entries(self, folder: Path) -> list[Path]:
        try:
            entries = [
                each for each in folder.iterdir() if _is_visible(each) and each.resolve() not in self._not_students
            ]
        except OSError as error:
            raise MazeError(f"{folder}: cannot list the folder: {error.strerror}") from error
        return sorted(entries, key=lambda path: name_key(path.name))

    def _folder(self, student: Student, root: Path, shown_as: Path) -> Submission:
        if is_zip(root) or any(map(is_zip, _walk(root))):
            if is_zip(root) or not root.is_relative_to(self._scratch):  # The marker's own folder is never changed.
                shown_as = shown_as.parent if is_zip(root) else shown_as
                copy_into(root, copy := self._unpacker.new_folder(), root.name)
                root = copy
            self._faults |= self._unpacker.unpack_within(root)
        paths = sorted(path for path in _walk(root) if path.is_file())
        sources = {path: _source(path) for path in filter(_is_code, paths)}
        unread = [path for path in paths if path.name.lower().endswith((".py.txt", *_ARCHIVES))]
        unread += [path for path, source in sources.items() if not source and path.suffix.lower() == ".ipynb"]
        unread += [path for path in paths if not sources and path.suffix.lower() in _DOCUMENTS]
        sources = {path: text for path, text in sources.items() if text and (path.name, text) not in self._given_out}
        reasons = tuple((path, self._faults.get(path) or _why_unread(path)) for path in unread)
        return Submission(student, root, shown_as, _with_searches(sources), reasons, len(sources) + len(unread) > 1)


def _why_unread(file: Path) -> str:
    if file.suffix.lower() in _ARCHIVES:
        return f"{file.name} is an archive that was not unpacked; unpack it into a folder"
    if file.suffix.lower() == ".ipynb":
        return f"{file.name} is no notebook that can be read"
    return f"{file.name} is not a .py file; if it holds Python, rename it"


def _is_one_student_s(folder: Path) -> bool:
    """In a class, files and folders are named for people. In one student's work they are named as the course has it."""
    with_searches = [path for path in filter(_is_code, _walk(folder)) if contents_of(_source(path)).searches]
    names = (path.relative_to(folder).with_suffix("").parts[0] for path in with_searches)
    return bool(with_searches) and all(map(is_a_course_s_name, names))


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
            _mend(own, imports, [copy, *(own / each.relative_to(submission.root) for each in submission.files)])
        except OSError as error:
            raise MazeError(f"cannot copy {error.filename or file} to run it: {error.strerror or error}") from error
        homes = [] if alone else sorted({path.parent for path in own.rglob("*.py")} | {own})
        yield copy, replace(setup, imports=(*homes, *imports), alone=alone, marking=True)


def _mend(own: Path, imports: Sequence[Path], marked: Sequence[Path]) -> None:
    """A renamed file gets its first name too, and the course's files take the place of the student's copies."""
    for path in sorted(filter(Path.is_file, _walk(own)), key=lambda path: name_key(path.name), reverse=True):
        if (found := _RENAMED.fullmatch(path.name)) and not (first := path.with_name(found[1] + found[2])).exists():
            shutil.copyfile(path, first)
    course = {path.name: path for folder in reversed(imports) for path in folder.iterdir() if path.is_file()}
    for path in [each for each in _walk(own) if each.name in course and each.is_file() and each not in marked]:
        if not contents_of(_source(path)).searches:  # The course's would be the unfinished one.
            shutil.copyfile(course[path.name], path)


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


def _file(path: Path, shown_as: Path, *, is_code: bool) -> Submission:
    found = Submission(Student(re.sub(r"\.(py|tar)$", "", path.stem, flags=re.I)), path, shown_as)
    return replace(found, files=(path,)) if is_code else replace(found, unread=((path, _why_unread(path)),))


def _with_searches(sources: dict[Path, bytes]) -> tuple[Path, ...]:
    """The files that define a search, or were meant to. Failing that, any one."""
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
    return tuple(list(filter(has_a_search, sources)) or meant or list(sources)[:1])


def _told_apart(found: list[Submission]) -> list[Submission]:
    """Students of one name in several folders go by their folders."""
    homes = defaultdict(set)
    for each in found:
        homes[each.student.name.casefold(), each.student.id].add(each.shown_as.parent.resolve())
    return [
        replace(each, student=each.student._replace(name=f"{each.shown_as.parent.resolve().name} {each.student.name}"))
        if len(homes[each.student.name.casefold(), each.student.id]) > 1
        else each
        for each in found
    ]


def _is_visible(path: Path) -> bool:
    return not path.name.startswith(".") and path.name.lower() not in _LITTER


def _is_code(path: Path) -> bool:
    return path.suffix.lower() in CODE_ENDINGS


def _source(path: Path) -> bytes:
    try:
        return source_of(path) if path.is_file() and path.stat().st_size < _MOST_CODE else b""
    except (OSError, MazeError):
        return b""
