"""Where a graph's positions fall on the screen."""

import math
from typing import NamedTuple

import numpy as np
from pygame import Rect

from maze_viz.draw.view import Array, Frame, View
from maze_viz.worlds.graph.model import Point

MOST_STRETCH = 1.9  # Of one axis against the other, to fill the room.
_MOST_ZOOM = 40


class GraphProjection(NamedTuple):
    area: tuple[int, int, int, int]
    frame: Frame  # What the area shows before any zoom.
    zoom: float
    middle: Point  # The share of the frame that is in the middle of the area.

    @classmethod
    def of(cls, points: Array, fitted_scales: Point, area: Rect, view: View) -> "GraphProjection":
        """While a graph is edited its view keeps a frame, so that it stays still. Otherwise the frame fits it."""
        low, high = (points.min(axis=0), points.max(axis=0)) if len(points) else np.zeros((2, 2))
        frame = view.frame
        if frame is None or frame.pixels != area.size or not (frame.holds(*low) and frame.holds(*high)):
            size = np.array(area.size).clip(1) / fitted_scales
            left, top = ((low + high - size) / 2).tolist()
            frame = Frame(left, top, size.item(0), size.item(1), area.size)
        edge = 0.5 / view.zoom
        x, y = (min(1 - edge, max(edge, share)) for share in view.centre)
        return cls((area.x, area.y, area.width, area.height), frame, view.zoom, (x, y))

    @property
    def scales(self) -> Point:
        """Pixels for one unit, across and down."""
        return max(1, self.area[2]) * self.zoom / self.frame.width, max(1, self.area[3]) * self.zoom / self.frame.height

    def to_screen(self, points: Array) -> Array:
        on_screen: Array = (points - self._position_in_the_middle()) * self.scales + Rect(self.area).center
        return on_screen

    def position(self, point: Point) -> Point:
        """A screen point in the graph's units, with no more digits than a pixel needs."""
        x, y = (np.subtract(point, Rect(self.area).center) / self.scales + self._position_in_the_middle()).tolist()
        digits = max(0, math.ceil(math.log10(max(self.scales))))
        return round(x, digits) + 0.0, round(y, digits) + 0.0

    def zoomed(self, view: View, factor: float, point: Point) -> View:
        """A closer or wider view that keeps `point` over the same place in the graph."""
        zoom = min(_MOST_ZOOM, max(1, self.zoom * factor))
        x, y = (
            self.middle + self._shares(np.subtract(point, Rect(self.area).center)) * (1 - self.zoom / zoom)
        ).tolist()
        return view._replace(zoom=zoom, centre=(x, y))

    def panned(self, view: View, shift: Point) -> View:
        x, y = (self.middle - self._shares(np.array(shift))).tolist()
        return view._replace(centre=(x, y))

    def _shares(self, pixels: Array) -> Array:
        shares: Array = pixels / np.array(self.area[2:]).clip(1) / self.zoom
        return shares

    def _position_in_the_middle(self) -> Point:
        frame = self.frame
        return frame.left + frame.width * self.middle[0], frame.top + frame.height * self.middle[1]


def fitting_scales(points: Array, room: Point, stretch: float, largest: float) -> Point:
    """Pixels for one unit, across and down, at which some points fill a room."""
    spans = np.ptp(points, axis=0).tolist() if len(points) else [0, 0]
    across, down = (
        min(largest, max(1, side) / span) if span > 1e-9 else math.inf for side, span in zip(room, spans, strict=True)
    )
    if math.inf in (across, down):
        return min(across, down, largest), min(across, down, largest)
    return min(across, down * stretch), min(down, across * stretch)


def nearest_distances(points: Array) -> Array:
    """From each point, or from some if there are many, to the nearest other. Points in one place do not count."""
    some = points[:: 1 + len(points) // 120]
    apart = np.hypot(some[:, None, 0] - points[:, 0], some[:, None, 1] - points[:, 1])
    nearest: Array = np.where(apart > 1e-9, apart, np.inf).min(axis=1, initial=np.inf)
    return nearest[np.isfinite(nearest)]
