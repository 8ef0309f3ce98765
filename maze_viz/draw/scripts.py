"""Which font has which character, and the order in which right-to-left text is drawn.

All the fonts are those that pygame_gui installs, so a picture is the same on every computer.
"""

import importlib.util
import itertools
import re
import threading
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import pygame

from maze_viz.core.world import World
from maze_viz.text import printable, some

_FILES = {"regular": "NotoSans-Regular.ttf", "bold": "NotoSans-Bold.ttf", "mono": "FiraCode-Regular.ttf"}
for _script in ("Arabic.ttf", "Hebrew.ttf", "Georgian.ttf", "SC.otf", "JP.otf", "KR.ttf"):
    for _weight in ("Regular", "Bold"):
        _FILES[f"{_script[:-4]}-{_weight}"] = f"NotoSans{_script[:-4]}-{_weight}{_script[-4:]}"

_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_PHRASE = re.compile(rf"{_RIGHT_TO_LEFT}(?:{_RIGHT_TO_LEFT}|[-'\" 0-9\u200c\u200d]+{_RIGHT_TO_LEFT})*[0-9]*")
_EMPTY_BOX = "□"
_KANA = re.compile("[\u3040-\u30ff]")
_MIRRORED = str.maketrans("()<>«»", ")(><»«")
_lock = threading.Lock()  # A font may not be used by two threads at once.


@cache
def font_path(face: str) -> Path:
    spec = importlib.util.find_spec("pygame_gui")  # Finds the package without importing it.
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).with_name("data") / _FILES[face]


def runs_by_face(text: str, face: str) -> list[tuple[str, str]]:
    """A line as (face, piece) from left to right. `face` is used wherever it has the character."""
    if text.isascii():
        return [(face, text)] if text else []
    faces = _faces_to_try(face, is_japanese=bool(_KANA.search(text)))
    # A PDF would leave out a character that no font has, without a trace.
    drawable = (char if _first_with(char, faces) else _EMPTY_BOX for char in in_visual_order(text))
    runs = itertools.groupby(drawable, lambda char: _first_with(char, faces) or face)
    return [(own, "".join(chars)) for own, chars in runs]


def best_face(text: str, face: str) -> str:
    """For a text field, which can have only one font: the first that lacks the fewest characters.

    The Latin ones come first, since they hold a graph's keywords.
    """
    lacking = {char for char in set(text) if not char.isascii() and not _has(face, char)}
    if not lacking:
        return face
    faces = _faces_to_try(face, is_japanese=bool(_KANA.search(text)))
    latin = {char for char in text if char.isascii() and char.isprintable()}
    return max(faces, key=lambda each: [sum(_has(each, char) for char in chars) for chars in (latin, lacking)])


@lru_cache(maxsize=1000)
def in_visual_order(text: str) -> str:
    """With Arabic letters joined, and right-to-left words turned round, for drawing from left to right.

    In one of our sentences, routes or lists, each name is turned by itself, so that the names stay in their order.
    """
    if not re.search(_RIGHT_TO_LEFT, text):
        return text
    from arabic_reshaper import reshape
    from fpdf.bidi import BidiParagraph  # fpdf2 is slow to load.
    from fpdf.enums import TextDirection

    def turned(words: str) -> str:
        return BidiParagraph(reshape(words), TextDirection.RTL).get_reordered_string().translate(_MIRRORED)

    if any(char in "→·[=" or unicodedata.bidirectional(char) == "L" for char in text):
        return _PHRASE.sub(lambda phrase: turned(phrase[0]), text)
    return turned(text)


def glyph_warnings(world: World) -> list[str]:
    """One, if a picture of the world would show some of its text as empty boxes."""
    text, faces = (
        printable(" ".join([world.title, world.note, *world.names])),
        _faces_to_try("regular", is_japanese=False),
    )
    missing = [char for char in dict.fromkeys(text) if not _first_with(char, faces)]
    codes = [f"U+{ord(char):04X} ({unicodedata.name(char, 'unnamed').lower()})" for char in missing]
    return [f"no font here has {some(codes, 2)}, so an empty box is drawn instead"] if missing else []


@cache
def _faces_to_try(face: str, *, is_japanese: bool) -> tuple[str, ...]:
    """Chinese and Japanese share many characters, and draw some of them differently."""
    weight = "Bold" if face == "bold" else "Regular"
    scripts = ["Arabic", "Hebrew", "Georgian", *(["JP", "SC"] if is_japanese else ["SC", "JP"]), "KR"]
    return face, "mono", "regular", *(f"{script}-{weight}" for script in scripts)


def _first_with(char: str, faces: tuple[str, ...]) -> str | None:
    return faces[0] if char.isascii() else next((face for face in faces if _has(face, char)), None)


@lru_cache(maxsize=50_000)
def _has(face: str, char: str) -> bool:
    """pygame cannot say, so this looks whether the font draws the box that it draws for what is no character."""
    with _lock:
        font = _font_to_ask(face)
        if not font.size(char)[0]:  # An accent or a joiner.
            return True
        drawn, box = (pygame.image.tobytes(font.render(each, True, "white"), "RGBA") for each in (char, "\U0010fffd"))
    return drawn != box


@cache
def _font_to_ask(face: str) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_path(face), 24)
