"""Points and straight edges in the plane. A segment is a pair of points."""

import numpy as np

from maze_viz.core.distances import Floats


def distances_to_segments(points: Floats, segments: Floats) -> Floats:
    """A row for each segment, with its distance to each point."""
    starts, along = segments[:, None, 0], segments[:, None, 1] - segments[:, None, 0]
    share = ((points - starts) * along).sum(axis=2) / np.maximum((along**2).sum(axis=2), 1e-12)
    distances: Floats = np.linalg.norm(points - starts - share.clip(0, 1)[..., None] * along, axis=2)
    return distances


def count_crossings(segments: Floats) -> int:
    """Segments that only share an end do not cross."""
    starts, along = segments[:, None, 0], segments[:, None, 1] - segments[:, None, 0]
    first, second = (
        along[..., 0] * (end - starts)[..., 1] - along[..., 1] * (end - starts)[..., 0]
        for end in (segments[:, 0], segments[:, 1])
    )
    straddles = first * second < -1e-12
    return int(np.count_nonzero(straddles & straddles.T)) // 2
