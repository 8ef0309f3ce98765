"""What words, columns and attributes say about whether edges are one-way."""

import re

from maze_viz.errors import MazeError
from maze_viz.formats.graphs.costs import plain_word
from maze_viz.text import quoted

_ONE_WAY = re.compile(r"(is)?(oneway|directed|unidirectional|digraph)")
_TWO_WAY = re.compile(r"(is)?(twoway|undirected|bidirectional|bidirected|bothways?|both|mutual|symmetric)")
_ARROWS = {"->": False, "→": False, ">": False, "forward": False, "<->": True, "↔": True, "--": True}
_ANSWERS = dict.fromkeys(("yes", "y", "true", "t", "1"), True) | dict.fromkeys(
    ("no", "n", "false", "f", "0", ""), False
)
_DENIED = re.compile(r"\b(?:not|non)[ -]?((?:un)?directed)|((?:un)?directed)\W{1,4}(?:0|no|false)\b")


def is_two_way(word: str) -> bool | None:
    """What a word such as 'undirected' or 'one-way' says, or None if it is no such word."""
    plain = plain_word(word)
    return True if _TWO_WAY.fullmatch(plain) else False if _ONE_WAY.fullmatch(plain) else _ARROWS.get(word.lower())


def is_about_direction(heading: str) -> bool:
    return is_two_way(heading) is not None or plain_word(heading) in ("direction", "directions", "dir", "way", "ways")


def is_two_way_under(heading: str, value: str) -> bool:
    """For a value such as 'no' under 'oneway', or 'both' under 'direction'."""
    if (said := is_two_way(value)) is not None:
        return said
    question, answer = is_two_way(heading), _ANSWERS.get(value.lower().removesuffix(".0"))
    if question is None or answer is None:
        raise MazeError(f"{quoted(value)} under {quoted(heading)} is not understood; write one-way or two-way")
    return question == answer


def two_way_by_title(text: str) -> bool | None:
    """For a title or a comment, such as 'An undirected graph'. One with an exception says nothing sure."""
    text = _DENIED.sub(lambda found: "directed" if is_two_way(found[1] or found[2]) else "undirected", text.lower())
    words = re.findall(r"(?:one|two|both)[ -]?ways?|[a-z]+", text)
    said = {is_two_way(word) for word in words if word != "both"} - {None}
    return (
        said.pop() if len(said) == 1 and {"not", "no", "non", "some", "if", "or", "except"}.isdisjoint(words) else None
    )
