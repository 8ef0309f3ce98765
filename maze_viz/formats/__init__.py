"""Bytes to and from a `Maze` or a `Graph`."""

from maze_viz.formats.hints import Hints
from maze_viz.formats.reading import about, read_file
from maze_viz.formats.table import FORMATS, Format
from maze_viz.formats.writing import WouldLose, write_file

__all__ = ["FORMATS", "Format", "Hints", "WouldLose", "about", "read_file", "write_file"]
