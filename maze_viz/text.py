"""Wording shared by messages, the window and exports."""

import difflib
import math
import operator
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from maze_viz.errors import MazeError

_JOINERS = "\u200c\u200d"  # Invisible, but part of how some scripts and emoji are spelled.


def number(value: float) -> str:
    """A cost as people write it: 42, 1.125, or where the digits go on, 5.83."""
    digits = 4 if math.isinf(value) or abs(value - round(value, 4)) < 1e-9 else 2
    return f"{round(value, digits) + 0:.{digits}f}".rstrip("0").rstrip(".").replace("inf", "∞")


def sign_of_sum(g: float, h: float, weight: float = 1) -> str:
    """'=' if g + weight × h still adds up after `number` has rounded all of it, and otherwise '≈'."""
    if not math.isfinite(g + h):
        return "="
    return "=" if number(float(number(g)) + weight * float(number(h))) == number(g + weight * h) else "≈"


def large_number(count: int) -> str:
    """'1,200,000', or past a million million, '3.4 × 10^15'."""
    digits = str(count)
    return f"{count:,}" if len(digits) <= 12 else f"{digits[0]}.{digits[1]} × 10^{len(digits) - 1}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    """'a', 'a and b', or 'a, b and c'."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def some(things: Sequence[object], most: int = 6) -> str:
    """The first few of a list that may be long."""
    words = [str(thing) for thing in things[:most]]
    return listed(words if len(things) <= most else [*words, f"{len(things) - most:,} more"])


def printable(text: str) -> str:
    """One line with nothing in it that a terminal, a font or a spreadsheet would act on."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in _JOINERS else " " if char.isspace() else "?" for char in text)


def sentence(message: str) -> str:
    """With a capital, unless it begins with a file's name."""
    return message[:1].upper() + message[1:] if message.partition(" ")[0].isalpha() else message


def quoted(text: str) -> str:
    """A piece of a user's file, short enough for a one-line message."""
    return f"'{printable(text if len(text) <= 40 else text[:39] + '…')}'"


def choose(kind: str, given: object, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> str:
    """The name that `given` means, in any case, or an error that suggests the nearest one."""
    known = {name: name for name in names}
    choices = listed(list(known), "or")
    known.update(aliases or {})
    wanted = "-".join(str(given).lower().replace("_", " ").split())
    if wanted in known:
        return known[wanted]
    nearest = difflib.get_close_matches(wanted[:40], known, n=1)
    remedy = f"did you mean {known[nearest[0]]}?" if nearest else f"use {choices}"
    raise MazeError(f"unknown {kind} {quoted(str(given))}; {remedy}")


def spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def pair(name: str, value: Any) -> tuple[int, int]:
    """Two whole numbers, given as such or as '3,4' or '20x10'."""
    try:
        parts = map(int, re.split(r"[,xX×]", value.strip("()[] "))) if isinstance(value, str) else value
        first, second = map(operator.index, parts)
    except (TypeError, ValueError):
        example = "20x10" if name == "size" else "3,4"
        raise MazeError(f"the {name} {quoted(str(value))} is not two whole numbers, as in {example}") from None
    return first, second


def suggestion(name: str, known: Iterable[str]) -> str:
    """ "; did you mean 'Arad'?", if there is such a name."""
    by_folded = {each.casefold(): each for each in known}
    nearest = difflib.get_close_matches(name.casefold(), by_folded, n=1, cutoff=0.5)
    return f"; did you mean {quoted(by_folded[nearest[0]])}?" if nearest else ""


def step_range(steps: Any) -> tuple[int | None, int | None]:
    """'10:50', ':50', '10:', or one step, '10'."""
    try:
        parts = steps.split(":") if isinstance(steps, str) else steps or (None, None)
        first, last = (None if part in (None, "") else int(part) for part in (parts if len(parts) > 1 else parts * 2))
    except (TypeError, ValueError):
        raise MazeError(f"the steps {quoted(str(steps))} are not FROM:TO, as in 10:50") from None
    return first, last
