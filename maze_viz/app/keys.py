"""Key presses as the names that the action table uses."""

import sys

import pygame
from pygame.event import Event

_NAMES = {
    pygame.K_SPACE: "Space",
    pygame.K_LEFT: "←",
    pygame.K_RIGHT: "→",
    pygame.K_UP: "↑",
    pygame.K_DOWN: "↓",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_ESCAPE: "Esc",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_TAB: "Tab",
    pygame.K_F1: "F1",
    pygame.K_F5: "F5",
    pygame.K_F11: "F11",
}
# These are matched by the character typed, because keyboard layouts put them on different keys.
_SYMBOLS = {"+": "+", "=": "+", "-": "-", "?": "?", **{digit: digit for digit in "12345"}}


def has_command(modifiers: int) -> bool:
    return bool(modifiers & (pygame.KMOD_CTRL | (pygame.KMOD_GUI if sys.platform == "darwin" else 0)))


def with_latin_key(event: Event) -> Event:
    """On a layout such as Cyrillic, a letter key stands for the Latin letter in its place on a US keyboard."""
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    is_foreign = event.key > 127 or event.key == pygame.K_UNKNOWN
    return Event(event.type, event.dict | {"key": pygame.K_a + place}) if is_foreign and 0 <= place < 26 else event


def key_name(event: Event) -> str:
    modifiers = getattr(event, "mod", 0)
    shift, command = bool(modifiers & pygame.KMOD_SHIFT), has_command(modifiers)
    plain = chr(event.key) if 32 < event.key < 127 else ""
    typed = getattr(event, "unicode", "") or ("?" if shift and plain == "/" else plain)
    # The keys 1 to 5 go by their place, since a Czech keyboard has + and letters there.
    digit = getattr(event, "scancode", 0) - pygame.KSCAN_1 + 1
    if 1 <= digit <= 5 and not command and not (shift and typed in _SYMBOLS):
        return str(digit)
    if typed in _SYMBOLS and not command:
        return _SYMBOLS[typed]
    alt = "Alt+" * bool(modifiers & pygame.KMOD_ALT)
    return "Ctrl+" * command + alt + "Shift+" * shift + (_NAMES.get(event.key) or plain.upper())


def key_label(key: str) -> str:
    """A key's name as this platform writes it."""
    return key.replace("Ctrl", "Cmd") if sys.platform == "darwin" else key
