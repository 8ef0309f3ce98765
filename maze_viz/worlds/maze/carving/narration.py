"""What a generator did in a step: a sentence with the real cells, and the lines of pseudocode that ran."""

from collections.abc import Collection, Sequence

from maze_viz.worlds.maze.carving.script_form import StepFacts, worded_for
from maze_viz.worlds.maze.carving.scripts import script_at
from maze_viz.worlds.maze.carving.timeline import CarvingPlayhead


def step_sentence(playhead: CarvingPlayhead) -> str:
    builder, script, facts = playhead.timeline.builder, script_at(playhead), playhead.facts
    if facts is None or not script.sentences:
        return builder.generator.idea
    cost = int(playhead.costs.flat[facts.room])
    step = StepFacts(
        builder.cell(facts.room), builder.cell(facts.other), facts.numbers, playhead.held, cost, builder.cell
    )
    sentences = [script.sentences[word](step) for word in facts.action.split()]
    if playhead.at_end and playhead.timeline.maze:
        sentences.append("The maze is finished.")
    return worded_for(builder, " ".join(sentences))


def step_pseudocode(playhead: CarvingPlayhead) -> list[tuple[str, bool]]:
    """Each line, and whether it is lit."""
    facts = playhead.facts
    lines = _lit(script_at(playhead).pseudocode, facts.action.split() if facts else ())
    return [(worded_for(playhead.timeline.builder, text), lit) for text, lit in lines]


def _lit(pseudocode: Sequence[str], words: Collection[str]) -> list[tuple[str, bool]]:
    """Works from the bottom up, so that a lit line can light the loops and tests around it."""
    lines = []
    lit_indent = 0  # Of the nearest lit line below.
    for line in reversed(pseudocode):
        tags, text = line.split("|")
        indent = len(text) - len(text.lstrip())
        lit = indent < lit_indent or any(tag in words for tag in tags.split())
        if lit:
            lit_indent = indent
        lines.append((text, lit))
    return lines[::-1]
