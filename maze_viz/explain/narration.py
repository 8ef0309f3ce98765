"""A step's facts as a sentence, with the real numbers."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.core.timeline.codes import SIDES
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.core.timeline.search import RecordedFact
from maze_viz.explain.frontier import container
from maze_viz.explain.gauges import bound_at, level_of, limit_of
from maze_viz.explain.letting_go import is_let_go, tell_what_goes
from maze_viz.explain.local import tell_the_move, tell_the_problem, where_it_is
from maze_viz.explain.phases import StepPhase, main_fact
from maze_viz.explain.plans import leg_title
from maze_viz.explain.ties import TIE_WORDS
from maze_viz.search.rules import exceeds
from maze_viz.text import counted, listed, number, sentence, sign_of_sum, some

_MOST_NAMED = 4
_NO_CHILD = ("depth limit", "not under the bound")  # The reasons of facts about nodes that were taken.
# By which level goes first: the nodes that one is chosen from, and what it is if there are no others.
_AMONG = {
    "": ("in the frontier", "alone in the frontier"),
    "shallowest": ("left in this level", "the last of this level"),
    "deepest": ("among its siblings", "alone at its depth"),
}
_WALKER_CHOICES = {
    "right": "right is open, so turn right, to {cell}",
    "ahead": "right is walled and ahead is open, so go on, to {cell}",
    "left": "right and ahead are walled, so turn left, to {cell}",
    "behind": "right, ahead and left are walled, so turn round, to {cell}",
    "unmarked": "take the unmarked passage {direction} to {cell}, and mark it",
    "old place": "a new passage led to an old place, so go back {direction} to {cell}",
    "marked once": "no passage is unmarked, so go back {direction} to {cell}, marking it twice",
    "loop": "it has stood here before, facing the same way, so it gives up",
    "boxed in": "every side is walled, so it gives up",
    "cannot walk back": "some teleport cannot be walked back, so it gives up",
    "all marked twice": "no passage is left that is marked less than twice",
}


def narrate(run: Run, playhead: Playhead) -> str:
    if playhead.round is None:
        return ""
    tell = {Family.WALKER: _walk, Family.GENETIC: _generation}.get(run.algorithm.family, _search_step)
    return _within_round(run, playhead, (tell if playhead.position else _opening)(run, playhead))


def narrate_for_quiz(run: Run, playhead: Playhead) -> str:
    """Only what the step took, and why. Any child or rival that it named might be the next to be taken."""
    if not playhead.position:
        return _within_round(run, playhead, "")
    told = tell_the_problem(run, playhead) if run.algorithm.is_local else _taking(run, playhead, names_rival=False)
    return _within_round(run, playhead, told)


def narrate_phase(run: Run, playhead: Playhead, phase: StepPhase) -> str:
    """The playhead has stopped at that phase."""
    first, last = phase.facts[0], phase.facts[-1]
    name = run.states.name(first.state)
    if phase.kind == "pass over":
        told = _grouped(run, playhead, phase.facts)
    elif phase.kind == "take" and first.reason == "start":
        told = _choice(run, playhead, first, False, True)
    elif phase.kind == "take":
        side = f"{first.reason.capitalize()}, take" if first.reason in SIDES else "Take"
        told = f"{side} {name}: {_why_first(run, playhead, first.node, True)}."
    elif phase.kind == "test":
        goal = "a target" if run.has_legs else "a goal" if run.searches_items else run.task.the_goal
        told = f"Test {name}." if first.event == "found" else f"{name} is not {goal}, so it is expanded."
    elif phase.kind == "let go":
        told = ""  # The ending tells it.
    else:
        told = _children(run, playhead, phase.facts)
        if last.event == "added" and container(run) == "priority queue" and playhead.ranking:
            told += f" It waits with {_priority(run, playhead, last.node)}."
    return _within_round(run, playhead, f"{told} {'' if phase.part else _ending(run, playhead)}".strip())


def narrate_walk(run: Run, move: int) -> str:
    """One move of the route that was found, counted from 1."""
    route = run.finish().route
    name = run.move_name(*route[move - 1 : move + 1])
    return f"Move {move:,} of {len(route) - 1:,}{f', {name},' if name else ''} leads to {run.states.name(route[move])}."


def _within_round(run: Run, playhead: Playhead, told: str) -> str:
    """A sentence, after the leg and the bound that it belongs to."""
    own_round = playhead.round
    if own_round is None:
        return told
    leg = f"{leg_title(run, own_round.leg)}." if run.has_legs else ""
    return " ".join(filter(None, [leg, _in_force(run, playhead) if playhead.position else "", told]))


def _in_force(run: Run, playhead: Playhead) -> str:
    """The bound or the level under which a step began."""
    assert playhead.round is not None
    family, bound = run.algorithm.family, playhead.round.bound
    if family is Family.BOUNDING:
        bound = bound_at(run, playhead, run.timeline.facts_of_step(playhead.position - 1).start)
        return f"Bound {number(bound)}." * (bound < math.inf)
    if family is Family.DEEPENING and bound is not None:
        return f"Bound {number(bound)}."
    return f"Level {level_of(playhead):,}." * (family is Family.BEAM)


def _opening(run: Run, playhead: Playhead) -> str:
    start = run.states.name(0) if run.searches_items else run.task.name(run.task.start)
    if run.algorithm.family is Family.WALKER:
        return f"The walker stands on the start, {start}, facing east."
    if run.algorithm.family is Family.GENETIC:
        return f"Every genome is a string of moves from the start, {start}."
    if run.algorithm.is_local:
        return f"It begins at the start, {start}, and keeps only the node that it is at."
    if len(playhead.waiting) > 1:
        targets = ("goal" if run.searches_items or run.task.goal_word == "goal" else "target") + "s" * (
            len(playhead.waiting) > 2
        )
        return f"One frontier holds the start, {start}, and the other the {targets}."
    return f"The frontier holds only the start, {start}."


def _search_step(run: Run, playhead: Playhead) -> str:
    facts, main = playhead.facts, main_fact(playhead.facts)
    if run.algorithm.is_local:
        return tell_the_move(run, playhead) or f"{where_it_is(run, playhead)} {_arrival(run, playhead)}"
    if run.algorithm.shows_reads():
        does = "reads" if facts[main].event == "expanded" else "returns a route to"
        return f"The code {does} {run.states.name(facts[main].state)}. {_ending(run, playhead)}".strip()
    sentences = [_taking(run, playhead, names_rival=True)]
    if main < len(facts) and facts[main].event == "expanded":
        children = [fact for fact in facts[main + 1 :] if not is_let_go(fact)]
        sentences += [
            _children(run, playhead, children),
            run.remark_on(facts[main].state, [each.state for each in children]),
        ]
    return " ".join(filter(None, [*sentences, _ending(run, playhead)]))


def _taking(run: Run, playhead: Playhead, *, names_rival: bool) -> str:
    facts, main = playhead.facts, main_fact(playhead.facts)
    choice = _choice(run, playhead, facts[main], main > 0, names_rival) if main < len(facts) else ""
    return f"{_grouped(run, playhead, facts[:main])} {choice}".strip()


def _choice(run: Run, playhead: Playhead, fact: RecordedFact, after_others: bool, names_rival: bool) -> str:
    """Which node was taken, and why that one."""
    name = run.states.name(fact.state)
    if fact.reason == "start":
        return f"The start, {name}, is tested first."
    verb = "Take" if fact.event == "found" and not run.rules.count_goal else "Expand"
    if fact.reason in SIDES or after_others:
        verb = f"Then {verb.lower()}" if after_others else f"{fact.reason.capitalize()}, {verb.lower()}"
    again = f" again ({_g_change(run, playhead, fact)})" if fact.reason == "reopened" else ""
    has_limit = run.algorithm.family is Family.RECURSIVE and fact.event == "expanded" and names_rival
    limit = f", with the limit {number(limit_of(playhead))}" if has_limit else ""
    return f"{verb} {name}{again}{limit}: {_why_first(run, playhead, fact.node, names_rival)}."


def _why_first(run: Run, playhead: Playhead, node: int, names_rival: bool) -> str:
    """Its rival is the node that came second. Even its numbers would single it out."""
    ranking = playhead.ranking
    if ranking is None:
        return f"{run.algorithm.label} chose it"
    if container(run) != "priority queue":
        return "it is on top of the stack" if container(run) == "stack" else "it is at the front of the queue"
    priority = _priority(run, playhead, node)
    rivals = ranking.first(playhead.on_side(playhead.passed_over, playhead.side), 1)
    among, alone = _AMONG[ranking.levels]
    if not rivals or ranking.level(rivals[0]) != ranking.level(node):
        return f"it is {alone}, with {priority}"
    (ours, our_tie, _), (theirs, their_tie, _) = ranking.key(node), ranking.key(rivals[0])
    if ours != theirs:
        close = f", just under {theirs:.6g}" if names_rival and number(theirs) == number(ours) else ""
        extreme = "greatest" if run.algorithm.takes == "deepest" else "lowest"
        return f"its {priority} is the {extreme} {among}{close}"

    rival = ranking.node(rivals[0])
    other = "another node for " * (rival.state == playhead.state) + run.states.name(rival.state)
    tie, ties = f"its {priority} ties with {other if names_rival else 'another node'}", run.rules.ties
    if our_tie == their_tie or ties == "oldest":
        also = ", as does its h" if ties == "lowest-h" and run.algorithm.takes != "h" else ""
        because = "it is the earlier child" if run.algorithm.keeps_values else TIE_WORDS["oldest"].because
        return f"{tie}{also}, and {because}"
    numbers = f" ({number(our_tie)} < {number(their_tie)})" if ties == "lowest-h" and names_rival else ""
    return f"{tie}, and {TIE_WORDS[ties].because.format(by_name=run.order_by_name)}{numbers}"


def _priority(run: Run, playhead: Playhead, row: int) -> str:
    assert playhead.ranking is not None
    node, takes = playhead.ranking.node(row), run.algorithm.takes
    if takes in ("deepest", "shallowest"):
        return f"depth = {node.depth}"
    value = number(playhead.ranking.frontier.priority(node))
    if takes != "f":
        return f"{takes} = {value}"
    if run.algorithm.keeps_values and exceeds(node.value, node.g + node.h):
        return f"{'backed-up' if run.timeline.is_a_copy(row) else 'inherited'} f = {value}"
    weight = f"{number(run.rules.weight)} × " if run.algorithm.weighted else ""
    h = number(node.h) if node.h >= 0 else f"({number(node.h)})"
    sign = sign_of_sum(node.g, node.h, run.rules.weight if run.algorithm.weighted else 1)
    return f"f = {number(node.g)} + {weight}{h} {sign} {value}"


def _children(run: Run, playhead: Playhead, facts: Sequence[RecordedFact]) -> str:
    kept_apart = ("replaced", "met", "scanned", "found")
    told = _grouped(run, playhead, [fact for fact in facts if fact.event not in kept_apart])
    if run.algorithm.family is Family.JUMP_POINT:
        is_one_child = facts and all(fact.event != "scanned" for fact in facts)
        return told if is_one_child else f"{_scans(run, facts)} {told}".strip()
    met = [run.states.name(fact.state) for fact in facts if fact.event == "met"]
    if met:
        told += f" The searches meet at {some(met, _MOST_NAMED)}."
    if facts and facts[-1].reason == "generated":
        return f"{told} Generates {run.states.name(facts[-1].state)}, and tests it at once.".strip()
    if run.algorithm.family is Family.STUDENT:  # Only their calls are seen, not what they add.
        return told.replace("Adds", "Sees") or "Sees nothing new."
    return told or "It has no children."


def _scans(run: Run, facts: Sequence[RecordedFact]) -> str:
    """Where the scans from the node itself stopped. Those that branch off a diagonal are only drawn."""
    goal = "a target" if run.has_legs else run.task.the_goal
    why = {
        "goal": f"at {{}}, {goal}",
        "forced neighbour": "at {}, where a wall forces a neighbour",
        "turn": "at {}, in line with a jump point",
    }
    scans = [fact for fact in facts if fact.event == "scanned" and not fact.reason.endswith("aside")]
    stops = {reason: [run.states.name(fact.state) for fact in scans if fact.reason == reason] for reason in why}
    clauses = [why[reason].format(listed(names)) for reason, names in stops.items() if names]
    if not clauses:
        return "Its scans find no jump point." if scans else "No way on is worth a scan."
    return f"Scanning stops {'; '.join(clauses)}."


def _grouped(run: Run, playhead: Playhead, facts: Sequence[RecordedFact]) -> str:
    """One clause for each kind of fact, such as 'Adds A and B; drops C (already expanded).'"""
    groups: dict[tuple[str, str], list[RecordedFact]] = {}
    for fact in sorted(facts, key=lambda fact: fact.event == "dropped"):
        groups.setdefault((fact.event, fact.reason), []).append(fact)
    clauses = []
    for (event, reason), group in groups.items():
        template, detail = _wording(run, event, reason)
        counts = Counter(fact.state for fact in group)  # Several nodes of one cell may be skipped in a row.
        names = []
        for state, count in islice(counts.items(), _MOST_NAMED):
            fact = next(fact for fact in group if fact.state == state)
            notes = ", ".join(filter(None, [_move_to(run, playhead, fact), detail and detail(run, playhead, fact)]))
            names.append(
                run.states.name(state) + (f" ({notes})" if notes else "") + (f" {count:,} times" if count > 1 else "")
            )
        more = [f"{len(counts) - len(names):,} more"] if len(counts) > len(names) else []
        clauses.append(template.format(listed(names + more)))
    return f"{sentence('; '.join(clauses))}." if clauses else ""


def _move_to(run: Run, playhead: Playhead, fact: RecordedFact) -> str:
    """The name of the move between the node just expanded and a child of it."""
    if not run.names_moves or playhead.state is None or fact.event == "skipped" or fact.reason in _NO_CHILD:
        return ""
    return run.move_name(fact.state, playhead.state) if playhead.side else run.move_name(playhead.state, fact.state)


def _wording(run: Run, event: str, reason: str) -> tuple[str, Callable[[Run, Playhead, RecordedFact], str] | None]:
    """A clause with a place for the names, and what to put after each name."""
    by_depth = run.algorithm.takes in ("deepest", "shallowest")
    if event == "reopened":
        return "reopens {}", _depth if reason == "better way" and not run.algorithm.uses_h else _g_change
    if reason in ("better priority", "better way") and by_depth:
        return ("moves {} up the stack" if container(run) == "stack" else "replaces the node for {}"), None
    if reason == "better priority":
        return "finds a cheaper way to {}", _g_change
    if reason == "cheaper":
        return "adds a cheaper way to {}", _g_change
    if reason == "over the bound":
        return "cuts off {}, over the bound", _f if run.algorithm.uses_h else _depth
    if reason == "not under the bound":
        return "prunes {}, not under the bound", _f
    if reason == "depth limit":
        return "cuts off {}, at the depth limit", None
    if reason == "already waiting" and run.algorithm.takes in ("g", "f") and run.rules.repeats != "seen":
        return "drops {}: already waiting, at no more cost", None
    if event in ("dropped", "skipped"):
        return f"{'drops' if event == 'dropped' else 'skips'} {{}}: {reason}", None
    return "adds {}", None


def _g_change(run: Run, playhead: Playhead, fact: RecordedFact) -> str:
    return f"g {number(playhead.earlier_g(fact.state))} → {number(run.timeline.g.data.item(fact.node))}"


def _depth(run: Run, playhead: Playhead, fact: RecordedFact) -> str:
    return f"depth {run.timeline.depth.data[fact.node]}"


def _f(run: Run, playhead: Playhead, fact: RecordedFact) -> str:
    return f"f = {number(run.timeline.g.data.item(fact.node) + run.timeline.h.data.item(fact.node))}"


def _ending(run: Run, playhead: Playhead) -> str:
    return f"{tell_what_goes(run, playhead)} {_outcome(run, playhead)}".strip()


def _outcome(run: Run, playhead: Playhead) -> str:
    following, last = playhead.next_round, playhead.facts[-1]
    if run.algorithm.family is Family.BOUNDING and (playhead.arrived or last.event == "found"):
        goal = "a target" if run.has_legs else "a goal" if run.searches_items else run.task.the_goal
        found = f"It is {goal}, so the bound falls to its g, {number(bound_at(run, playhead, playhead.applied))}."
        answer = "The frontier is empty, so the best route so far is the answer." * playhead.arrived
        return f"{found * (last.event == 'found')} {answer}".strip()
    if playhead.arrived:
        return "No better meeting is left." if last.reason == "best meeting" else _arrival(run, playhead)
    if following and following.bound is not None:
        return f"The frontier is empty, so the bound rises to {number(following.bound)}."
    if playhead.at_end and playhead.ranking and not len(playhead.waiting):
        return "The frontier is empty."
    return ""


def _arrival(run: Run, playhead: Playhead) -> str:
    leg, task = playhead.leg, run.task
    assert leg is not None and leg.route is not None
    if run.searches_items:
        return _goal_reached(run, leg.cost_after)
    cell = leg.route[-1]
    it = "It" if cell in (playhead.facts[-1].state, playhead.state) else run.task.name(cell)
    if cell in leg.items_left and cell in task.waypoints:
        return f"{it} is a waypoint, so the leg ends."
    if cell in leg.items_left and not (playhead.at_end and cell in task.ends):
        return f"{it} holds a bonus of −{-task.bonuses[cell]}, so the leg ends."
    return f"{it} is {task.the_goal}." if task.has_end else f"{it} is a waypoint, where the route may stop."


def _goal_reached(run: Run, cost: float) -> str:
    worth = -sum(run.task.bonuses.values())
    if worth:
        return (
            f"It is a goal: its g of {number(cost + worth)}, less the {worth} that all bonuses are worth, is the cost."
        )
    return "It is the end, with no waypoint left." if run.task.has_end else "No waypoint is left."


def _walk(run: Run, playhead: Playhead) -> str:
    here, last = playhead.facts[0], playhead.facts[-1]
    place = f"At {run.states.name(here.state)}"
    if last.event == "found":
        return f"{place}. {_arrival(run, playhead)}"
    choice, _, direction = last.reason.partition(", ")
    if not run.algorithm.marks_passages:
        place += f", facing {facing(playhead)}"
    return f"{place}: {_WALKER_CHOICES[choice].format(cell=run.states.name(last.state), direction=direction)}."


def facing(playhead: Playhead) -> str:
    """The heading with which a walker came to its cell."""
    timeline = playhead.timeline
    for step in reversed(range(playhead.round.first_step if playhead.round else 0, playhead.position - 1)):
        direction = timeline.facts(timeline.facts_of_step(step))[-1].reason.partition(", ")[2]
        if direction != "by the teleport":  # A jump keeps the heading.
            return direction
    return "east"


def _generation(run: Run, playhead: Playhead) -> str:
    assert playhead.round is not None
    generation = run.timeline.generations[playhead.position - 1]
    if generation.arrived:
        best = f"arrives in {counted(len(generation.genes), 'move')}"
    else:
        best = f"stops {counted(generation.distance_left, 'cell')} from the target"
    fitness = f"fitness {generation.best_fitness:.3f}, mean {generation.mean_fitness:.3f}"
    return f"Generation {playhead.position - playhead.round.first_step:,}: the best genome {best} ({fitness})."
