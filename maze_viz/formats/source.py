"""A file's bytes, and its text however it was saved."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from maze_viz.errors import MazeError
from maze_viz.files import cause_of
from maze_viz.formats import sheets
from maze_viz.formats.hints import Hints
from maze_viz.text import quoted
from maze_viz.worlds.maze.limits import MAX_FILE_BYTES, MAX_SIDE

MAX_LINES = 500_000
FORMAT_LINE = "# maze-viz format: "  # Written above a maze that would otherwise have several readings.
# Two numbers side by side are a cell, a size or an edge. A date, a version and 'Week 3, 2026' are not.
_TWO_NUMBERS = re.compile(r"(?<![\w.:/-])-?\d+(?:\.\d+)?[\s,;()]+-?(?!(?:19|20)\d\d\b)\d+(?:\.\d+)?(?![\w:/%-])")


class Line(NamedTuple):
    number: int  # From 1, as editors count.
    text: str  # Without trailing white space, which editors add and trim at will.
    padding: int = 0  # How much of that there was.

    def error(self, cause: str, column: int | None = None) -> MazeError:
        return MazeError(f"line {self.number}{'' if column is None else f', column {column + 1}'}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this line's number in front of the errors raised inside, unless they have it."""
        try:
            yield
        except MazeError as error:
            raise self.error(str(error).removeprefix(f"line {self.number}: ")) from error


@dataclass(eq=False)
class Source:
    data: bytes
    path: Path | None = None
    hints: Hints = field(default_factory=Hints)
    warnings: list[str] = field(default_factory=list)
    encoding: str | None = None  # Known only of the files that this program writes for itself.
    skipped: int = 0  # How many lines a reading has passed over as titles and notes.

    @classmethod
    def open(cls, path: Path, hints: Hints | None = None) -> "Source":
        too_big = MazeError(f"the file is past the limit of {MAX_FILE_BYTES >> 20} MB")
        try:
            if path.is_dir():
                raise MazeError("this is a folder; give a file")
            if path.stat().st_size > MAX_FILE_BYTES:
                raise too_big
            with path.open("rb") as file:
                data = file.read(path.stat().st_size or MAX_FILE_BYTES + 1)  # A pipe has no size.
        except OSError as error:
            raise MazeError(f"cannot read the file: {cause_of(error)}") from error
        if len(data) > MAX_FILE_BYTES:
            raise too_big
        return cls(data, path, hints or Hints())

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @cached_property
    def all_lines(self) -> list[Line]:
        """A workbook's are the rows of its first sheet, with tabs between the cells."""
        texts = sheets.first_sheet(self.data) if self.is_workbook else _lines_of(self._text())
        return [Line(number, bare := text.rstrip(), len(text) - len(bare)) for number, text in enumerate(texts, 1)]

    @cached_property
    def stated_format(self) -> str | None:
        first = next((line.text for line in self.all_lines if line.text), "")
        return first.removeprefix(FORMAT_LINE).strip(",; ") if first.startswith(FORMAT_LINE) else None

    @cached_property
    def lines(self) -> list[Line]:
        """From the first line that is not blank to the last."""
        filled = [index for index, line in enumerate(self.all_lines) if line.text][bool(self.stated_format) :]
        return self.all_lines[filled[0] : filled[-1] + 1] if filled else []

    def warn(self, line: Line | None, message: str) -> None:
        self.warnings.append(f"line {line.number}: {message}" if line else message)

    def skip(self, lines: Sequence[Line], kind: str = "title") -> None:
        """Pass over a title or a note, with a warning."""
        if skipped := [line for line in lines if line.text]:
            check_prose(skipped)
            self.skipped += len(skipped)
            more = f" and {len(skipped) - 1} more" if len(skipped) > 1 else ""
            self.warn(skipped[0], f"{quoted(skipped[0].text.strip())}{more} taken as a {kind} and skipped")

    def after_title(self, first: int) -> list[Line]:
        """The lines from index `first` on."""
        self.skip(self.lines[:first])
        return self.lines[first:]

    def find(self, pattern: str) -> int | None:
        """The index of the first line, near enough the top to be under a title, that is all `pattern`."""
        top = enumerate(self.lines[:12])
        return next((index for index, line in top if re.fullmatch(pattern, line.text.strip(), re.I)), None)

    def expect(self, pattern: str, complaint: str) -> int:
        """As `find`, for a line that the format cannot do without."""
        if (index := self.find(pattern)) is None:
            raise MazeError(complaint)
        return index

    def _text(self) -> str:
        if self.encoding:
            return self.data.decode(self.encoding, "replace")
        import chardet

        # Rows of symbols mislead chardet towards the encodings of DOS and mainframes, so it is not offered those.
        found = chardet.detect(
            self.data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=MAX_FILE_BYTES, prefer_superset=True
        )
        text = self.data.decode(found["encoding"] or "utf-8", "replace")
        text = text.removesuffix("\x1a").replace("\u00a0", " ").replace("\ufeff", "")
        if "\0" in text or found["mime_type"] == "application/pdf":
            is_named = found["mime_type"] not in ("application/octet-stream", "text/plain")
            kind = f": it is {found['mime_type']}" if is_named else ""
            raise MazeError(f"this is not a text file, a picture or an .xlsx workbook{kind}")
        if found["encoding"] and not (found["encoding"].lower().startswith("utf") or text.isascii()):
            self.warn(None, f"the text is not UTF-8, and was read as {found['encoding']}")
        return text


def _lines_of(text: str) -> list[str]:
    if "\r\n" not in text.replace("\r\r\n", ""):  # Line ends converted twice.
        text = text.replace("\r\r\n", "\n")
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")
    if text.count("\n") > MAX_LINES:
        raise MazeError(f"the file is past the limit of {MAX_LINES:,} lines")
    return text.split("\n")


def check_prose(lines: Sequence[Line]) -> None:
    """A reading must account for every line, so one that holds data cannot be skipped."""
    for line in lines:
        if not line.text.lstrip().startswith(("#", "//")) and _TWO_NUMBERS.search(line.text[:500]):
            raise line.error(f"{quoted(line.text.strip())} holds numbers that are not understood; remove the line")


def without_leading_blanks(lines: list[Line]) -> list[Line]:
    return lines[next((index for index, line in enumerate(lines) if line.text), len(lines)) :]


def whole_number(line: Line, text: str) -> int:
    """A spreadsheet's 1.0 is 1, and a word processor's minus sign is a minus."""
    found = re.fullmatch(r"([-+]?[0-9]{1,12})(?:[.,]0*)?", text.strip().replace("−", "-").replace("–", "-"))
    if not found:
        raise line.error(f"{quoted(text)} is not a whole number")
    return int(found[1])


def cell_in(line: Line, text: str) -> tuple[int, int]:
    parts = re.split(r"\s*[,;]\s*|\s+", text.strip("[]() \t"), maxsplit=2)
    if len(parts) != 2:
        raise line.error(f"{quoted(text)} is not a cell; write it as x,y")
    return whole_number(line, parts[0]), whole_number(line, parts[1])


def check_row(line: Line, cells: int) -> None:
    if cells > MAX_SIDE:
        raise line.error(f"a row of {cells:,} cells is past the limit of {MAX_SIDE}x{MAX_SIDE}")
