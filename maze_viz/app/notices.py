"""Short messages that come and go."""

import time
from typing import NamedTuple

MOST_SHOWN = 3


class Notice(NamedTuple):
    text: str
    tone: str  # 'good', 'caution' or 'bad'.
    until: float
    verbatim: bool = False  # For a path or a plug-in's error, in which no cell is respelled.


class Notices:
    def __init__(self) -> None:
        self._notices: list[Notice] = []

    def post(self, text: str, tone: str = "good", *, verbatim: bool = False) -> None:
        seconds = (4 if tone == "good" else 7) + len(text) / 25
        others = [notice for notice in self.current if notice.text != text]
        self._notices = [*others, Notice(text, tone, time.monotonic() + seconds, verbatim)][-MOST_SHOWN:]

    def warn(self, warnings: list[str] | tuple[str, ...]) -> None:
        if warnings:
            more = f" (and {len(warnings) - 3} more)" if len(warnings) > 3 else ""
            self.post(f"Warning: {'; '.join(warnings[:3])}{more}", "caution")

    def dismiss(self, notice: Notice | None = None) -> None:
        self._notices = [each for each in self._notices if notice and each is not notice]

    @property
    def current(self) -> list[Notice]:
        return [notice for notice in self._notices if notice.until > time.monotonic()]
