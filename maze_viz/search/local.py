"""Local search: keep one node, and move to one of its children. It never goes back to try another."""

import dataclasses
import math
import random
from collections.abc import Iterator
from typing import Any

from maze_viz.search.facts import Fact, Lost, Round, Search
from maze_viz.search.frontier import Frontier
from maze_viz.search.problem import Node, Problem, State, children, root
from maze_viz.search.rules import Rules, exceeds, is_lower

COLD = 0.05  # The temperature below which annealing stops.


def hill_climbing(problem: Any, rules: Rules) -> Search:
    """Climb, and when stuck begin again from `problem.random_state`, up to `rules.restarts` times."""
    rng, start = random.Random(rules.seed), problem.start
    for _ in range(rules.restarts):
        try:
            return (yield from climb(problem, rules, start, rng))
        except Lost:
            start = problem.random_state(rng)
    return (yield from climb(problem, rules, start, rng))


def climb(problem: Problem[State], rules: Rules, start: State, rng: random.Random) -> Search:
    """Move to the child of lowest h, while that is lower. Up to `rules.sideways` moves in a row may keep h level."""
    by_h = Frontier(lambda node: node.h, rules)
    yield Round(by_h)
    node, others, sideways = Node(start, None, 0, problem.heuristic(start), 0), list[Node](), 0
    yield "added", node, "new"

    while not problem.is_goal(node.state):
        yield from move_to(node, others)
        options = children(problem, node, rules)
        if rules.draws_ties:
            rng.shuffle(options)
        for child in options:
            by_h.add(child)
            yield "added", child, "new"
        best, *others = list(iter(by_h.take, None)) or [node]
        if not options or exceeds(best.h, node.h):
            raise Lost(f"stuck at a local minimum, with h = {node.h:.4g}")
        sideways = 0 if is_lower(best.h, node.h) else sideways + 1
        if sideways > rules.sideways:
            raise Lost(f"stuck on a plateau, with h = {node.h:.4g}")
        node = best
    yield "found", node, "taken"
    return node.path()


def annealing(problem: Problem[State], rules: Rules) -> Search:
    """Draw one child. Take it if it is no worse, and otherwise with a chance that falls as the search cools."""
    rng, temperature = random.Random(rules.seed), rules.temperature
    yield Round(None)
    node, others = root(problem), list[Node]()
    yield "added", node, "new"

    while not problem.is_goal(node.state):
        yield from move_to(node, others)
        moves = list(problem.successors(node.state))
        if not moves or temperature < COLD:
            raise Lost(f"it {'has cooled' if moves else 'is stuck with no move'}, at h = {node.h:.4g}")
        state, cost = rng.choice(moves)
        child = Node(state, node, node.g + cost, problem.heuristic(state), node.depth + 1, value=rng.random())
        yield "added", child, "drawn"
        yield "revalued", (same := dataclasses.replace(node, row=-1)), "stays in play"
        node, *others = (child, same) if child.value < chance(child.h, node.h, temperature) else (same, child)
        temperature *= rules.cooling
    yield "found", node, "taken"
    return node.path()


def chance(h_then: float, h_now: float, temperature: float) -> float:
    """Of making a move."""
    return math.exp((h_now - h_then) / temperature) if exceeds(h_then, h_now) else 1


def move_to(node: Node, others: list[Node]) -> Iterator[Fact]:
    yield "expanded", node, "taken"
    for other in others:
        yield "forgotten", other, "not chosen"
