"""The player's state machine. Exporting is not a phase, so the maze can be edited during an export."""

from enum import Enum, auto


class Phase(Enum):
    EDITING = auto()
    GENERATING = auto()
    PLAYING = auto()
    PAUSED = auto()
    FINISHED = auto()


class Trigger(Enum):
    OPEN = auto()  # Another maze is opened.
    EDIT = auto()  # The maze is edited, or the method is changed.
    GENERATE = auto()  # A generation starts or resumes.
    PLAY = auto()
    PAUSE = auto()  # Also any step or scrub.
    REACH_END = auto()


_FROM_ANY = {
    Trigger.OPEN: Phase.EDITING,
    Trigger.GENERATE: Phase.GENERATING,
    Trigger.PLAY: Phase.PLAYING,
    Trigger.PAUSE: Phase.PAUSED,
    Trigger.REACH_END: Phase.FINISHED,
}
# An edit rewinds a search that is under way, and re-solves one that has finished.
_AFTER_EDIT = {
    Phase.EDITING: Phase.EDITING,
    Phase.GENERATING: Phase.EDITING,
    Phase.PLAYING: Phase.PAUSED,
    Phase.PAUSED: Phase.PAUSED,
    Phase.FINISHED: Phase.FINISHED,
}


def after(phase: Phase, trigger: Trigger) -> Phase:
    return _AFTER_EDIT[phase] if trigger is Trigger.EDIT else _FROM_ANY[trigger]
