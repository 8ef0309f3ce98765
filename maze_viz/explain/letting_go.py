"""The sentences for the nodes that a search gives up to save memory or work."""

from collections.abc import Sequence

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.core.timeline.search import RecordedFact
from maze_viz.explain.gauges import ends_a_level, limit_of
from maze_viz.text import counted, number, some

_MOST_NAMED = 3


def is_let_go(fact: RecordedFact) -> bool:
    return fact.event in ("forgotten", "revalued") or fact.reason == "outside the beam"


def tell_what_goes(run: Run, playhead: Playhead) -> str:
    """At the end of a step."""
    facts = list(filter(is_let_go, playhead.facts))
    if run.algorithm.family is Family.BEAM and ends_a_level(playhead) and len(playhead.waiting):
        return _cut(run, playhead, facts)
    return _backing_up(run, playhead, facts) if run.algorithm.family is Family.RECURSIVE else ""


def _cut(run: Run, playhead: Playhead, pruned: Sequence[RecordedFact]) -> str:
    assert playhead.ranking is not None
    if not pruned:
        return f"The level is done, and its pool of {len(playhead.waiting):,} fits the beam."

    def named(nodes: Sequence[int]) -> str:
        states, h = run.timeline.state.data, run.timeline.h.data
        return some([f"{run.states.name(states[node])} (h = {number(h[node])})" for node in nodes], _MOST_NAMED)

    kept = playhead.ranking.first(playhead.waiting, len(playhead.waiting))
    return f"The level is done: keeps {named(kept)}; prunes {named([fact.node for fact in pruned])}."


def _backing_up(run: Run, playhead: Playhead, facts: Sequence[RecordedFact]) -> str:
    timeline, copies = run.timeline, [fact for fact in facts if fact.event == "revalued"]
    if not copies or playhead.node is None:
        return ""
    value, top, before = timeline.value.data, copies[-1], playhead.node
    own = value[copies[0].node]
    if own == float("inf"):
        told = f"No child leads anywhere, so its f is backed up: {number(value[before])} → ∞."
    else:
        over = f"Its lowest child has f = {number(own)}, over the limit of {number(limit_of(playhead))}"
        told = f"{over}, so the branch is forgotten and its f is backed up: {number(value[before])} → {number(own)}."
    if len(copies) == 1:
        return told
    for _ in copies[1:]:
        before = timeline.parent.data[before]
    change = f"{number(value[before])} → {number(value[top.node])}"
    between = f"those of {counted(len(copies) - 1, 'node')} above it, up to" if len(copies) > 2 else "that of"
    return f"{told} So {'are' if len(copies) > 2 else 'is'} {between} {run.states.name(top.state)}: {change}."
