"""What `solve` and `record` return. Both display themselves in a notebook."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from maze_viz.api.runs import warnings_of
from maze_viz.core.run import Run

if TYPE_CHECKING:
    from maze_viz.export import FrameSource


def place_key(place: object) -> str:
    """'3,4' for a cell, and otherwise its name."""
    return ",".join(map(str, place)) if isinstance(place, tuple) else str(place)


@dataclass(frozen=True)
class Result:
    """The fields of `solve --json`, and the verdict as a sentence. `path` and `order` hold cells, names or states."""

    file: str | None
    mode: str
    algorithm: str
    found: bool
    cost: float | None
    optimum: float | None
    proven: bool
    lower_bound: float | None
    expanded: int
    generated: int
    path: list[Any] = field(repr=False)
    order: list[Any] | None = field(repr=False)
    actions: list[str] | None = field(repr=False)
    warnings: list[str]
    verdict: str
    visited: list[Any] | None = field(repr=False)
    distances: dict[Any, float] | None = field(repr=False)
    _run: Run = field(repr=False, compare=False)

    @classmethod
    def _of(cls, run: Run, trace: bool = False, options: Mapping[str, object] | None = None) -> "Result":
        outcome, proof, verdict = run.timeline.outcome, run.proof, run.verdict
        assert outcome is not None and proof is not None and verdict is not None
        is_comparable = not (run.has_restarted and outcome.route)  # The proof is of routes from the start.
        distances = run.distances() if run.rules.explore else None
        return cls(
            file=run.world.source,
            mode=run.world.mode,
            algorithm=run.algorithm.name,
            found=outcome.cost is not None,
            cost=outcome.cost,
            optimum=proof.cost if proof.proven and is_comparable else None,
            proven=proof.proven and is_comparable,
            lower_bound=proof.lower_bound if is_comparable else None,
            expanded=run.timeline.expansions(),
            generated=run.timeline.generated,
            path=list(map(run.value_of, run.route_places(outcome.route))),
            order=list(map(run.value_of, run.expanded_places())) if trace else None,
            actions=run.actions(),
            warnings=[*run.world.warnings, *warnings_of([run], options or {})],
            verdict=verdict.text,
            visited=list(map(run.value_of, run.places(run.timeline.visited()))) if trace else None,
            distances=distances and {run.value_of(place): g for place, g in distances.items()},
            _run=run,
        )

    def _as_json(self) -> dict[str, Any]:
        """The user's own states may be any values, so they are given by their names."""
        run, optional = self._run, ("lower_bound", "order", "actions", "visited", "distances")
        fields = {
            name: value
            for name, value in vars(self).items()
            if name != "_run" and not (name in optional and value is None)
        }
        if not run.world.can_be_saved:
            fields["path"] = list(map(run.states.name, run.finish().route))
            fields |= {} if self.order is None else {"order": list(map(str, run.expanded_places()))}
            fields |= {} if self.visited is None else {"visited": list(map(str, run.places(run.timeline.visited())))}
        if self.distances is not None:
            fields["distances"] = {place_key(place): g for place, g in run.distances().items()}
        return fields

    def _repr_png_(self) -> bytes:
        from maze_viz.animations.search import SearchAnimation
        from maze_viz.export import FrameSource, Options, png

        source = FrameSource(SearchAnimation([self._run]), Options((960, 540), "light"), False, lambda fraction: None)
        return png.encode(source.frame(source.positions[-1])[1])


@dataclass(frozen=True)
class Recording:
    """`data` is the GIF, if no path was given. `duration` is in seconds, and 0 for stills."""

    path: Path | None
    frames: int
    duration: float
    warnings: list[str]
    data: bytes | None = field(repr=False)

    @classmethod
    def _of(cls, source: "FrameSource", path: Path | None, data: bytes | None, warnings: Sequence[str]) -> "Recording":
        return cls(path, source.frames_written, source.seconds, [*warnings, *source.warnings], data)

    def _repr_html_(self) -> str | None:
        if self.data is None:
            return None
        return f'<img alt="A search, animated" src="data:image/gif;base64,{base64.b64encode(self.data).decode()}">'
