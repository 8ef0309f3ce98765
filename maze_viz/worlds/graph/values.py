"""Checking the names and numbers that go into a graph, whether they are typed or given as Python values."""

import math
import re
from functools import lru_cache

from maze_viz.errors import MazeError
from maze_viz.text import quoted
from maze_viz.worlds.graph.model import Point, tidy_name

LONGEST_NAME = 100
SMALLEST_NUMBER, LARGEST_NUMBER = 0.0001, 1e9  # Outside these, the searches could not tell a tie from a rounding error.

_DECIMAL = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
_INFINITY = ("inf", "infinity", "∞")


def name_from(given: object) -> str:
    name = tidy_name(given)
    if not name or given is None:
        raise MazeError("a node has no name")
    if len(name) > LONGEST_NAME:
        raise MazeError(f"the name {quoted(name)} is past the limit of {LONGEST_NAME} characters")
    return name


@lru_cache(4096)
def is_number(text: str) -> bool:
    text = text.strip().replace("−", "-")
    return _DECIMAL.fullmatch(text) is not None or text.lower().lstrip("+") in _INFINITY


def number_from(what: str, given: object) -> float:
    """A decimal comma is read as a point, except where it might part thousands."""
    text = str(given).strip().replace("−", "-")
    if not is_number(text):
        raise MazeError(f"the {what} {quoted(text)} is not a number")
    if _THOUSANDS.fullmatch(text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise MazeError(f"the {what} {quoted(text)} could be {whole} or {decimal}; write one of those")
    value = float(text.replace(",", ".").replace("∞", "inf"))
    return int(value) if value.is_integer() else value


def cost_from(given: object) -> float:
    return _in_range("cost", number_from("cost", given))


def h_from(given: object) -> float:
    """Exam questions give a dead end an h of infinity."""
    h = number_from("h", given)
    return h if h == math.inf else _in_range("h", h)


def position_from(x: object, y: object) -> Point:
    position = number_from("x", x), number_from("y", y)
    if max(map(abs, position)) > LARGEST_NUMBER:
        raise MazeError(f"a position is past the limit of {LARGEST_NUMBER:,.0f}")
    return position


def written(value: float) -> str:
    """With every digit, so that it reads back as the same number."""
    return str(int(value)) if float(value).is_integer() else repr(value)


def _in_range(what: str, value: float) -> float:
    if value < 0:
        raise MazeError(f"the {what} {value:g} is negative; these searches need 0 or more")
    if value and not SMALLEST_NUMBER <= value <= LARGEST_NUMBER:
        raise MazeError(f"the {what} {value:g} is not 0, nor between {SMALLEST_NUMBER} and {LARGEST_NUMBER:,.0f}")
    return value
