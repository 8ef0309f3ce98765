"""Typed puzzles, and a second reading of their rules that shares no code with the program."""

import itertools
from pathlib import Path

import networkx as nx

from maze_viz import load


def typed(*lines, **settings):
    Path("typed.puzzle").write_text("\n".join(lines), "utf-8")
    return load("typed.puzzle").using(**settings)


def spaced(values):
    return " ".join(map(str, values))


def space_of(start, moves):
    """Every state that can be reached, by its typed name. `moves` gives (state, cost) pairs."""
    space, waiting = nx.DiGraph(), [start]
    space.add_node(start)
    while waiting:
        state = waiting.pop()
        for onward, cost in moves(state):
            waiting += [] if onward in space else [onward]
            space.add_edge(state, onward, weight=cost)
    return space


def sliding_moves(state):
    rows = [row.split() for row in state.split(" / ")]
    squares = [(y, x) for y, row in enumerate(rows) for x in range(len(row))]
    gap_y, gap_x = next((y, x) for y, x in squares if rows[y][x] == "_")
    for y, x in squares:
        if abs(y - gap_y) + abs(x - gap_x) == 1:
            after = [list(row) for row in rows]
            after[gap_y][gap_x], after[y][x] = rows[y][x], "_"
            yield " / ".join(map(spaced, after)), 1


def _sliding(rng):
    width, height = rng.choice([(2, 2), (2, 3), (3, 2)])
    tiles = [*range(1, width * height), "_"]
    start, goal = (
        " / ".join(spaced(order[y * width : (y + 1) * width]) for y in range(height))
        for order in (rng.sample(tiles, len(tiles)) for _ in range(2))
    )
    return ["puzzle: sliding", f"start: {start}", f"goal: {goal}"], start, sliding_moves, goal.__eq__


def _jugs(rng):
    sizes = [rng.randint(1, 6) for _ in range(rng.randint(1, 3))]
    start, goal = spaced(rng.randint(0, size) for size in sizes), rng.randint(0, 7)

    def moves(state):
        levels = list(map(int, state.split()))
        for after in itertools.product(*(range(size + 1) for size in sizes)):
            changed = [jug for jug in range(len(sizes)) if after[jug] != levels[jug]]
            is_at_a_stop = any(after[jug] in (0, sizes[jug]) for jug in changed)
            if is_at_a_stop and (len(changed) == 1 or (len(changed) == 2 and sum(after) == sum(levels))):
                yield spaced(after), 1

    lines = ["puzzle: jugs", f"sizes: {spaced(sizes)}", f"goal: {goal}", f"start: {start}"]
    return lines, start, moves, lambda state: str(goal) in state.split()


def _missionaries(rng):
    people, boat = rng.randint(1, 5), rng.randint(1, 4)

    def moves(state):
        *counts, side = state.split()
        for m, c in itertools.product(range(people + 1), repeat=2):
            load = [(int(was) - now) * (1 if side == "left" else -1) for was, now in zip(counts, (m, c), strict=True)]
            if min(load) >= 0 and 1 <= sum(load) <= boat and (m in (0, people) or m == c):
                yield f"{m} {c} {'right' if side == 'left' else 'left'}", 1

    lines = ["puzzle: missionaries", f"people: {people}", f"boat: {boat}"]
    return lines, f"{people} {people} left", moves, "0 0 right".__eq__


def _hanoi(rng):
    pegs = [[], [], []]
    for size in range(discs := rng.randint(1, 4), 0, -1):
        rng.choice(pegs).append(size)

    def name(pegs):
        return " / ".join(spaced(peg) or "_" for peg in pegs)

    def moves(state):
        for one, other in itertools.permutations(range(3), 2):
            pegs = [list(map(int, peg.strip("_").split())) for peg in state.split(" / ")]
            if pegs[one] and pegs[one][-1] < min(pegs[other], default=99):
                pegs[other].append(pegs[one].pop())
                yield name(pegs), 1

    return ["puzzle: hanoi", f"start: {name(pegs)}"], name(pegs), moves, name([[], [], range(discs, 0, -1)]).__eq__


def _pancakes(rng):
    sizes, cost = range(1, rng.randint(2, 6)), rng.choice(["flips", "size"])
    start = spaced(rng.sample(sizes, len(sizes)))

    def moves(state):
        stack = state.split()
        return [(spaced([*reversed(stack[:n]), *stack[n:]]), n if cost == "size" else 1) for n in sizes[1:]]

    return ["puzzle: pancakes", f"start: {start}", f"cost: {cost}"], start, moves, spaced(sizes).__eq__


def _vacuum(rng):
    dirt = [rng.randint(0, 1) for _ in range(rng.randint(1, 4))]
    at = rng.randint(1, len(dirt))

    def moves(state):
        *squares, _, here = state.split()
        cleaned = [0 if place == int(here) else each for place, each in enumerate(squares, 1)]
        near = [f"{spaced(squares)} at {there}" for there in range(1, len(dirt) + 1) if abs(there - int(here)) == 1]
        return [(each, 1) for each in [*near, f"{spaced(cleaned)} at {here}"] if each != state]

    lines = ["puzzle: vacuum", f"dirt: {spaced(dirt)}", f"at: {at}"]
    return lines, f"{spaced(dirt)} at {at}", moves, lambda state: "1" not in state.split()[:-1]


FINITE = {each.__name__[1:]: each for each in (_sliding, _jugs, _missionaries, _hanoi, _pancakes, _vacuum)}


def random_puzzle(name, rng):
    """The puzzle, its state space, its start, and each state's cost to a goal if it has one."""
    lines, start, moves, is_goal = FINITE[name](rng)
    space = space_of(start, moves)
    goals = set(filter(is_goal, space))
    return typed(*lines), space, start, nx.multi_source_dijkstra_path_length(space.reverse(), goals) if goals else {}
