"""What happened in a step: one sentence with the real numbers, and the lines of pseudocode that ran."""

from dataclasses import dataclass

from maze_viz.algorithms import Frontier
from maze_viz.maze.moves import TOLERANCE
from maze_viz.maze.solvers.walking import AHEAD, BACK, EASTWARD, LEFT, RIGHT
from maze_viz.teaching.frontier import Entry, one_side, ranked, row_of
from maze_viz.text import counted, number, some
from maze_viz.timeline.playhead import EXPANDED, UNSEEN, WAITING, Playhead

_COMPASS = ("east", "north", "west", "south")
_TURNS = {
    RIGHT % 4: ("right", "right is open, so turn right"),
    AHEAD: ("ahead", "right is walled and ahead is open, so go on"),
    LEFT: ("left", "right and ahead are walled, so turn left"),
    BACK: ("back", "right, ahead and left are walled, so turn round"),
}


@dataclass(frozen=True)
class Explanation:
    sentence: str
    tags: frozenset[str]  # The pseudocode lines with one of these tags are lit.


def explain(playhead: Playhead) -> Explanation:
    run, stretch = playhead.run, playhead.stretch
    if stretch is None:
        return Explanation("", frozenset())
    if playhead.position == 0:
        return Explanation(_opening(playhead), frozenset({"start"}))
    tell = {Frontier.WALKER: _walk, Frontier.POPULATION: _generation}.get(run.algorithm.frontier, _expansion)
    sentence, tags = tell(playhead)
    if playhead.arrived:
        tags.add("goal")
    elif playhead.at_end:
        tags.add("fail")
    if run.maze.has_stops:
        sentence = f"Leg {stretch.leg + 1}. {sentence}"
    return Explanation(sentence, frozenset(tags))


def pseudocode(playhead: Playhead, explanation: Explanation) -> list[tuple[str, bool]]:
    """Each line, and whether it is lit."""
    lines = (line.split("|") for line in playhead.run.algorithm.pseudocode)
    return [(text, not explanation.tags.isdisjoint(tags.split())) for tags, text in lines]


def _opening(playhead: Playhead) -> str:
    run = playhead.run
    start = run.maze.start
    if run.algorithm.frontier is Frontier.WALKER:
        return f"The walker stands on the start, {start}, facing east."
    if run.algorithm.frontier is Frontier.POPULATION:
        return f"Every genome is a string of moves from the start, {start}."
    if len(playhead.frontier) > 1:
        return f"One frontier holds the start, {start}, and the other the target."
    return f"The frontier holds only the start, {start}."


def _expansion(playhead: Playhead) -> tuple[str, set[str]]:
    run, stretch, current = playhead.run, playhead.stretch, playhead.current
    assert stretch is not None and current is not None
    backward = current >= run.graph.size
    side = ("Backward, expand" if backward else "Forward, expand") if run.algorithm.two_sided else "Expand"
    sentence = f"{side} {run.graph.cell(current % run.graph.size)}: {_reason(playhead, backward)}."
    tags = {"take"}
    if stretch.bound is not None:
        sentence = f"Bound {number(stretch.bound)}. {sentence}"
        if playhead.position == stretch.first_step + 1:
            tags.add("round")

    if playhead.arrived and len(stretch.roots) == 1:  # Two frontiers end by meeting instead.
        return f"{sentence} {_arrival(playhead)}", tags
    tags.add("add" if len(playhead.added) else "look")
    sentence += f" {_additions(playhead)}"
    if run.algorithm.two_sided:
        cells = run.timeline.cell.data[playhead.added]
        met = cells[playhead.state[(cells + run.graph.size) % len(playhead.state)] != UNSEEN] % run.graph.size
        if len(met):
            tags.add("meet")
            sentence += f" The searches meet at {run.graph.cell(met[0])}."
        if playhead.arrived:
            sentence += " No better meeting is left."
    elif (following := playhead.following) and following.leg == stretch.leg and following.bound is not None:
        tags.add("raise")
        sentence += f" The stack is empty, so the bound rises to {number(following.bound)}."
    return sentence, tags


def _reason(playhead: Playhead, backward: bool) -> str:
    """Why this cell and no other."""
    run, kind = playhead.run, playhead.run.algorithm.frontier
    if kind is Frontier.UNKNOWN:
        return f"{run.algorithm.label} chose it"
    if kind is not Frontier.PRIORITY:
        return "it is on top of the stack" if kind is Frontier.STACK else "it is at the front of the queue"
    taken = row_of(run, playhead.taken)
    first_two = ranked(run, one_side(run, playhead.frontier_before, backward), 2)
    priority = _priority(playhead, taken)
    if len(first_two) < 2:
        return f"it is alone in the frontier, with {priority}"
    rival = row_of(run, first_two[1])
    if rival.f - taken.f > TOLERANCE:
        close = f", just under {rival.f:.6g}" if number(rival.f) == number(taken.f) else ""
        return f"its {priority} is the lowest in the frontier{close}"
    if run.algorithm.uses_h and rival.h - taken.h > TOLERANCE:
        return f"its {priority} ties with {rival.cell}, and its h is lower ({number(taken.h)} < {number(rival.h)})"
    also_h = ", as does its h" if run.algorithm.uses_g and run.algorithm.uses_h else ""
    return f"its {priority} ties with {rival.cell}{also_h}, and it is the older entry"


def _priority(playhead: Playhead, row: Entry) -> str:
    algorithm = playhead.run.algorithm
    if not (algorithm.uses_g and algorithm.uses_h):
        return f"{'g' if algorithm.uses_g else 'h'} = {number(row.f)}"
    weight = f"{number(playhead.run.weights[1])} × " if algorithm.weighted else ""
    h = number(row.h) if row.h >= 0 else f"({number(row.h)})"
    return f"f = {number(row.g)} + {weight}{h} = {number(row.f)}"


def _additions(playhead: Playhead) -> str:
    run = playhead.run
    by_state: dict[int, list[str]] = {UNSEEN: [], WAITING: [], EXPANDED: []}
    changes = list(zip(playhead.added, playhead.state_before, playhead.entry_before, strict=True))
    stack = run.algorithm.frontier is Frontier.STACK
    for entry, state, earlier in reversed(changes) if stack else changes:  # In neighbour order.
        row = row_of(run, entry)
        cheaper = f" (g {number(row_of(run, earlier).g)} → {number(row.g)})" if state and not stack else ""
        by_state[state].append(f"{row.cell}{cheaper}")
    phrases = {
        UNSEEN: "adds {}",
        WAITING: "moves {} up the stack" if stack else "finds a cheaper way to {}",
        EXPANDED: "reopens {}",
    }
    text = "; ".join(phrases[state].format(some(cells, 4)) for state, cells in by_state.items() if cells)
    return f"{text[0].upper()}{text[1:]}." if text else "Adds nothing."


def _arrival(playhead: Playhead) -> str:
    task, cell = playhead.run.task, playhead.current
    if cell in task.waypoints:
        return "It is a waypoint, so the leg ends."
    if cell in task.bonuses and not (playhead.at_end and cell in task.ends):
        return f"It holds a bonus of {task.bonuses[cell]}, so the leg ends."
    return "It is the end."


def _walk(playhead: Playhead) -> tuple[str, set[str]]:
    run, trail = playhead.run, playhead.trail()
    here = int(trail[-1])
    place = f"At {run.graph.cell(here)}"
    if not len(playhead.added):
        return f"{place}. {_arrival(playhead) if playhead.arrived else 'The walker stops.'}", set()
    onward = int(run.timeline.cell.data[playhead.added[0]])
    before, after = facing(playhead), _heading(playhead, here, onward)
    if not run.algorithm.marks_passages and after is not None:
        tag, choice = _TURNS[(after - before) % 4]
        return f"{place}, facing {_COMPASS[before]}: {choice}, to {run.graph.cell(onward)}.", {tag}

    def marks(a: int, b: int) -> int:
        return int((((trail[:-1] == a) & (trail[1:] == b)) | ((trail[:-1] == b) & (trail[1:] == a))).sum())

    way = f"{'by the teleport' if after is None else _COMPASS[after]} to {run.graph.cell(onward)}"
    if not marks(here, onward):
        return f"{place}: take the unmarked passage {way}, and mark it.", {"fresh", "add"}
    if (trail[:-1] == here).any() and marks(here, int(trail[-2])) == 1:
        return f"{place}: a new passage led to an old place, so go back {way}.", {"retreat", "add"}
    return f"{place}: no passage is unmarked, so go back {way}, marking it twice.", {"second", "add"}


def facing(playhead: Playhead) -> int:
    """The heading with which a walker came to its cell: 0 east, 1 north, 2 west, 3 south."""
    trail = playhead.trail()
    for step in range(len(trail) - 1, 0, -1):  # A jump keeps the heading.
        heading = _heading(playhead, int(trail[step - 1]), int(trail[step]))
        if heading is not None:
            return heading
    return EASTWARD


def _heading(playhead: Playhead, cell: int, onward: int) -> int | None:
    moves = (playhead.run.graph.ahead(cell, heading) for heading in range(4))
    return next((heading for heading, move in enumerate(moves) if move and move[0] == onward), None)


def _generation(playhead: Playhead) -> tuple[str, set[str]]:
    assert playhead.stretch is not None
    generation = playhead.timeline.generations[playhead.position - 1]
    count = playhead.position - playhead.stretch.first_step
    if generation.arrived:
        best = f"arrives in {counted(len(generation.genes), 'move')}"
    else:
        best = f"stops {counted(round(1 / generation.best_fitness) - 1, 'cell')} from the target"
    fitness = f"fitness {generation.best_fitness:.3f}, mean {generation.mean_fitness:.3f}"
    return f"Generation {count:,}: the best genome {best} ({fitness}).", {"take" if count > 1 else "start"}
