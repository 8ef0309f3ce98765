"""The player's phases. Exporting is not a phase, so the maze can be edited during an export."""

from enum import Enum, auto


class Phase(Enum):
    EDITING = auto()
    GENERATING = auto()
    PLAYING = auto()
    PAUSED = auto()
    FINISHED = auto()


# An edit, or another method, rewinds a search that is under way, and re-solves one that has finished.
AFTER_EDIT = {
    Phase.EDITING: Phase.EDITING,
    Phase.GENERATING: Phase.EDITING,
    Phase.PLAYING: Phase.PAUSED,
    Phase.PAUSED: Phase.PAUSED,
    Phase.FINISHED: Phase.FINISHED,
}
