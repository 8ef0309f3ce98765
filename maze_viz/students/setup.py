"""How a student's file is to be run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Setup:
    function: str | None = None  # By default `search`, or else the file's first search.
    imports: tuple[Path, ...] = ()  # Folders with the course's own modules.
    cells: str | None = None  # 'row-column' or 'x-y', for a grid function. By default a trial decides.
    adapter: Path | None = None  # A marker's file whose functions call the student's.
    alone: bool = False  # Whether the file came by itself. It is named for its student, and must hide no module.
    marking: bool = False  # If so it runs in the folder that holds it, and `time.sleep` takes no time.
