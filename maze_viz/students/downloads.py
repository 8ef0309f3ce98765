"""A class as Canvas, Moodle or Gradescope hands it over, zipped or not. Each student gets a folder of their own."""

import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from maze_viz.errors import MazeError
from maze_viz.files import cause_of

MOST_BYTES, MOST_FILES, MOST_NESTED = 2 * 10**9, 100_000, 3  # Unpacked, in all the archives of one run.
MOST_BYTES_EACH = 200 * 10**6  # Of one student's archive.
_METADATA = "submission_metadata.yml"
# What each system calls a student's file or folder.
_NAMES = {
    "moodle": re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext|comments)_?(?P<file>.*)"),
    "canvas": re.compile(
        r"(?P<name>.+?)_(?:late_)?(?P<id>\d{2,})_(?:\d{3,}_|(?=(?:text|link)\.html$))(?P<file>.+)", re.I
    ),
}


class Student(NamedTuple):
    name: str
    id: str = ""  # Canvas's user ID, Moodle's participant number, or the student ID that Gradescope has.
    email: str = ""
    system: str = ""  # 'canvas', 'moodle' or 'gradescope'.


class Unpacker:
    """Everything goes under one scratch folder, and counts towards one limit."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._count, self._bytes, self._files = scratch, 0, 0, 0

    def new_folder(self) -> Path:
        self._count += 1
        (folder := self._scratch / str(self._count)).mkdir()
        return folder

    def unpacked(self, archive: Path, most: int = MOST_BYTES) -> Path:
        """`zipfile` keeps each member inside the folder, makes no links, and stops at a member's stated size."""
        folder = self.new_folder()
        try:
            with _opened(archive) as members:
                size, count = sum(each.file_size for each in members.infolist()), len(members.infolist())
                if size > most:
                    raise MazeError(
                        f"{archive.name} unpacks to {size // 10**6:,} MB, and the most is {most // 10**6:,}"
                    )
                if self._bytes + size > MOST_BYTES or self._files + count > MOST_FILES:
                    limit = f"{MOST_BYTES // 10**6:,} MB and {MOST_FILES:,} files"
                    raise MazeError(f"{archive.name} would take all the archives past their limit of {limit}")
                self._bytes, self._files = self._bytes + size, self._files + count
                for member in members.infolist():
                    member.filename = member.filename.replace("\\", "/")  # As some programs on Windows write it.
                    members.extract(member, folder)
        except (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError, EOFError) as error:
            raise MazeError(f"{archive.name} cannot be unpacked: {error}") from error
        except OSError as error:
            raise MazeError(f"{archive.name} cannot be unpacked: {cause_of(error)}") from error
        return folder

    def unpack_within(self, folder: Path) -> dict[Path, str]:
        """Each zip in a scratch folder becomes a folder. Returns why each of the others could not."""
        faults: dict[Path, str] = {}
        for _ in range(MOST_NESTED):
            for archive in sorted(path for path in folder.rglob("*") if is_zip(path) and path not in faults):
                try:
                    if "__MACOSX" not in archive.parts:
                        inside = self.unpacked(archive, most=MOST_BYTES_EACH)
                        archive.unlink()
                        inside.rename(archive)
                except MazeError as error:
                    faults[archive] = str(error)
        return faults


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def students_in(folder: Path, entries: list[Path], unpacker: Unpacker) -> list[tuple[Student, Path]] | None:
    """Each with a scratch folder that holds their files under their own names. None if it is no such download."""
    if (folder / _METADATA).is_file():
        return list(_from_gradescope(folder, entries, unpacker))
    for system, pattern in _NAMES.items():
        matches = {entry: pattern.fullmatch(entry.name) for entry in entries}
        if 2 * sum(map(bool, matches.values())) > len(entries):
            folders: dict[Student, Path] = {}
            for entry, found in matches.items():
                student = Student(found["name"], found["id"], system=system) if found else Student(entry.stem)
                own = folders[student] = folders.get(student) or unpacker.new_folder()
                copy_into(entry, own, (found and found["file"]) or entry.name)
            return list(folders.items())
    return None


def copy_into(source: Path, folder: Path, name: str) -> None:
    """A folder's contents, or a file under a name."""
    try:
        if source.is_dir():
            shutil.copytree(source, folder, symlinks=True, dirs_exist_ok=True, copy_function=shutil.copyfile)
        else:
            shutil.copyfile(source, folder / name if name not in ("..", ".") else folder / source.name)
    except OSError as error:
        raise MazeError(f"{source}: cannot copy it: {cause_of(error)}") from error


def _from_gradescope(folder: Path, entries: list[Path], unpacker: Unpacker) -> Iterator[tuple[Student, Path]]:
    """Each member of a group gets the group's folder."""
    import yaml

    try:  # As plain text, so that an ID keeps its zeros, and Ruby's tags mean nothing.
        metadata = yaml.load((folder / _METADATA).read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        submitters = {
            key: [Student(each[":name"], each.get(":sid", ""), each.get(":email", ""), "gradescope") for each in people]
            for key, about in metadata.items()
            for people in [about[":submitters"]]
        }
    except (yaml.YAMLError, OSError, KeyError, TypeError, AttributeError) as error:
        raise MazeError(f"{_METADATA} does not list each submission's submitters; export it again") from error
    by_name = {entry.name: entry for entry in entries if entry.name != _METADATA}
    for key in {**submitters, **by_name}:
        own = unpacker.new_folder()
        if key in by_name:
            copy_into(by_name[key], own, key)
        yield from ((student, own) for student in submitters.get(key) or [Student(key)])


def _opened(archive: Path) -> zipfile.ZipFile:
    """macOS writes names in UTF-8 without saying so."""
    try:
        return zipfile.ZipFile(archive, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(archive)
