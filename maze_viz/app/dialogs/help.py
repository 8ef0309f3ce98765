"""The key help."""

from collections.abc import Mapping, Sequence

from maze_viz.app.controls import Controls, split
from maze_viz.app.forms.dialog import Dialog
from maze_viz.app.keys import key_label
from maze_viz.draw.canvas import HEADING, KEY, SMALL

_LINE = 22
_COLUMNS = (("Search", "Play"), ("Draw", "Files"), ("Teach", "View"), ("Mouse",))
_MOUSE = [
    ("Change a value", "Wheel on it"),
    ("Zoom", "Wheel"),
    ("Pan", "Shift+drag"),
    ("Go to its step", "Alt+click"),
    ("Open, or run a .py", "Drop"),
]


def _keys_text(keys: Sequence[str]) -> str:
    """There is room for a second key only after a single character."""
    return " ".join(keys[:2]) if len(keys[0]) == 1 else keys[0]


class Help(Dialog):
    title = "Keys"

    def __init__(
        self, groups: Mapping[str, Sequence[tuple[str, Sequence[str]]]], gestures: Sequence[tuple[str, str]]
    ) -> None:
        """Each group lists its actions as (label, keys)."""
        self.groups = {"Mouse": [*gestures, *_MOUSE]}
        for name, rows in groups.items():
            self.groups[name] = [(label.removeprefix("Algorithm: "), _keys_text(keys)) for label, keys in rows]

    def press(self, key: str) -> bool:
        if key in ("?", "F1", "Enter", "Space"):
            self.close()
        return True

    def draw(self, controls: Controls) -> None:
        canvas, px = controls.canvas, controls.canvas.px
        lines = max(sum(len(self.groups[name]) + 1.5 for name in names) for names in _COLUMNS)
        body = self.card(controls, 1040, _LINE * lines)
        pitch = body.height / lines
        for names, column in zip(_COLUMNS, split(body, len(_COLUMNS), px(26)), strict=True):
            y = column.top + pitch / 2
            for name in names:
                canvas.text(name.upper(), HEADING, "muted", (column.left, round(y)))
                for label, keys in self.groups[name]:
                    y += pitch
                    key = canvas.text(key_label(keys), KEY, "caution", (column.right, round(y)), "right")
                    canvas.text(label, SMALL, "text", (column.left, round(y)), room=key.left - column.left - px(6))
                y += 1.5 * pitch
