"""Buttons that run an action, and show its key."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from maze_viz.app.actions import ACTIONS, RunAction
from maze_viz.app.controls import Controls
from maze_viz.app.keys import key_label


class ActionButton(NamedTuple):
    action: str
    label: str
    selected: bool = False
    hint: str | None = None  # Shown in place of the action's key. If it is empty, the key goes in a tooltip.
    danger: bool = False

    def draw(self, controls: Controls, rect: Rect, run_action: RunAction) -> None:
        action = ACTIONS[self.action]
        controls.button(
            rect,
            self.label,
            partial(run_action, self.action),
            key="".join(action.keys[:1]) if self.hint is None else self.hint,
            selected=self.selected,
            danger=self.danger,
            name=self.action,
            tip=f"{action.label}: {key_label(action.keys[0])}" if action.keys and self.hint == "" else "",
        )
