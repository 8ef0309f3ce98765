"""What comes back at the next launch, in `settings.json`."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from maze_viz.draw.theme import themes
from maze_viz.files import unused, write_whole
from maze_viz.search.courses import COURSES

VERSION = 3  # 2 added the course, and 3 the motion.
FILE_NAME = "settings.json"


@dataclass
class Preferences:
    theme: str = "dark"
    width: int = 1440
    height: int = 900
    last_file: str = ""
    export: dict[str, str] = field(default_factory=dict)  # The export dialog's last choices.
    course: str = "standard"  # The last one that the user chose.
    motion: bool = True

    @classmethod
    def load(cls, home: Path) -> tuple["Preferences", str]:
        """The preferences, and a warning if the file had to be set aside."""
        path = home / FILE_NAME
        try:
            return cls._parse(json.loads(path.read_text("utf-8-sig"))), ""
        except (FileNotFoundError, NotADirectoryError):
            return cls(), ""
        except (OSError, ValueError, RecursionError):
            aside = unused(path.with_name("settings-damaged.json"))
        try:
            path.replace(aside)
        except OSError:
            return cls(), f"The settings in {path} cannot be read, so the defaults are used"
        return cls(), f"The settings could not be read, so they were set aside as {aside}"

    def save(self, home: Path) -> None:
        stored = {"version": VERSION, **asdict(self)}
        write_whole(home / FILE_NAME, json.dumps(stored, indent=2).encode())

    @classmethod
    def _parse(cls, stored: Any) -> "Preferences":
        if not isinstance(stored, dict) or stored.get("version") not in (1, 2, VERSION):
            raise ValueError("not this version's settings")
        defaults = asdict(cls())
        values = {name: stored.get(name, default) for name, default in defaults.items()}
        if any(type(values[name]) is not type(default) for name, default in defaults.items()):
            raise ValueError("a setting of the wrong type")
        known = values["theme"] in themes() and values["course"] in COURSES
        if not known or not all(isinstance(text, str) for text in values["export"].values()):
            raise ValueError("a setting with an unknown value")
        return cls(**values)
