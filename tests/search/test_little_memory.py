"""Beam, branch and bound, RBFS and local search, against networkx and plain readings of their rules."""

import itertools
import math

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_viz import MazeError, load, save, solve
from maze_viz.exercises.sampling import tally
from maze_viz.explain.narration import narrate
from maze_viz.explain.question import Choice, question_at
from maze_viz.explain.trace import trace_of
from maze_viz.worlds.kinds import complete_run, prove_world
from maze_viz.worlds.puzzle.problems.queens import Queens
from maze_viz.worlds.rival import Rival
from tests.support.commands import MAPS
from tests.support.examples import examples
from tests.support.graphs import children, digraph, graphs, optimum, true_costs, typed
from tests.support.mazes import sketch

NEW = ("beam", "dfbnb", "rbfs", "hill-climbing", "annealing")


def puzzle(scratch, *lines):
    (path := scratch / "a.puzzle").write_text("\n".join(lines), "utf-8")
    return load(path)


def sentences(world):
    run = complete_run(world)
    playhead = run.playhead()
    return [(playhead.seek(position), narrate(run, playhead))[1] for position in range(run.timeline.length + 1)]


def is_admissible(graph):
    return all(graph.h.get(name, 0) <= cost + 1e-9 for name, cost in true_costs(graph).items())


@pytest.mark.parametrize(("algorithm", "repeats"), [("dfbnb", None), ("dfbnb", "path"), ("rbfs", None)])
@examples(200)
@given(graphs().filter(is_admissible))
def test_an_admissible_h_gives_the_optimum(algorithm, repeats, graph):
    result = solve(graph, algorithm=algorithm, repeats=repeats)
    assert (math.inf if result.cost is None else result.cost) == pytest.approx(optimum(graph))


@pytest.mark.parametrize("algorithm", NEW)
@examples(60)
@given(graphs(), st.sampled_from([None, 2.0]))
def test_no_route_is_said_only_when_there_is_none(algorithm, graph, bound):
    result = solve(graph.using(algorithm=algorithm, bound=bound, width=1, cooling=0.7))
    assert result.verdict.startswith("No route") == (optimum(graph) == math.inf)
    if result.found:
        assert result.cost == pytest.approx(nx.path_weight(digraph(graph), result.path, "weight"))
    elif optimum(graph) < math.inf:
        assert result.verdict.startswith(("Stuck", "The beam lost", "The bound of 2 was too", "It has cooled", "It is"))


@examples(150)
@given(graphs(), st.integers(1, 3))
def test_a_beam_is_cut_once_a_level(graph, width):
    level, seen, order = [graph.start], {graph.start}, []
    while level and not (order and order[-1] in graph.goals):
        pool = []
        for name in level:
            order.append(name)
            if name in graph.goals:
                break
            pool += [to for to, _ in children(graph)[name] if to not in seen and not seen.add(to)]
        level = sorted(pool, key=lambda name: graph.h.get(name, 0))[:width]
    assert solve(graph, algorithm="beam", width=width, trace=True).order == order


@examples(100)
@given(graphs())
def test_rbfs_holds_what_the_recursive_function_holds(graph):
    most = 1

    def search(path, g, f, limit, held):
        nonlocal most
        if path[-1] in graph.goals:
            return None
        ways = [(to, g + cost) for to, cost in children(graph)[path[-1]] if to not in path]
        values, held = [max(f, own + graph.h.get(to, 0)) for to, own in ways], held + len(ways)
        most = max(most, held)
        while (low := min(values, default=math.inf)) < math.inf and low <= limit + 1e-9:
            at = next(index for index, value in enumerate(values) if value <= low + 1e-9)
            rest = min([limit, *values[:at], *values[at + 1 :]])
            values[at] = search([*path, ways[at][0]], ways[at][1], values[at], rest, held)
            if values[at] is None:
                return None
        return low

    search([graph.start], 0, graph.h.get(graph.start, 0), math.inf, 1)
    assert complete_run(graph.using(algorithm="rbfs")).most_held == most


@examples(60)
@given(graphs())
def test_a_graph_search_ends_up_holding_each_state_that_it_met(graph):
    run = complete_run(graph.using(algorithm="bfs"))
    expanded = set(run.expanded_places()) - set(graph.goals)
    assert run.most_held == len({graph.start, *(to for name in expanded for to, _ in children(graph)[name])})


def test_memory_on_a_uniform_tree_is_the_textbook_s(scratch):
    tree = puzzle(scratch, "puzzle: tree", "branching: 3", "goal: 121", "course: aima3")  # The last at depth 4.
    held = {name: complete_run(tree.using(algorithm=name, goal_test="taken")).most_held for name in ("bfs", "iddfs")}
    assert held == {"bfs": 1 + 3 * 120, "iddfs": 1 + 3 * 4}


@pytest.mark.parametrize("algorithm", NEW)
@examples(40)
@given(graphs())
def test_predict_asks_for_the_next_node_and_explains_every_other(algorithm, graph):
    run = complete_run(graph.using(algorithm=algorithm, cooling=0.7))
    for position in range(min(run.timeline.length, 12)):
        if question := question_at(run, position):
            assert [question.answer] == run.places(run.timeline.step_states(position, position + 1))
            assert question.hint.endswith(".")
            for name in set(graph.nodes) - {question.answer}:
                assert not question.is_right(Choice(name)) and question.why_not(Choice(name)).startswith(name)


def test_rbfs_tells_the_book_s_figure():
    told = sentences(load(MAPS / "lessons" / "romania-by-rbfs.graph"))
    assert told[3].startswith("Expand Rimnicu Vilcea, with the limit 415: its f = 220 + 193 = 413 is the lowest")
    assert told[3].endswith("over the limit of 415, so the branch is forgotten and its f is backed up: 413 → 417.")
    assert told[4].endswith("415 → 450.") and "the limit 447: its backed-up f = 417" in told[5]


def test_branch_and_bound_tells_and_tabulates_its_bound():
    graph = load(MAPS / "lessons" / "the-bound-tightens.graph")
    assert sentences(graph)[-1] == (
        "Bound 11. Prunes F (f = 12) and C (f = 13), not under the bound. "
        "The frontier is empty, so the best route so far is the answer."
    )
    rows = trace_of(complete_run(graph)).rows
    assert [row[0][1] for row in rows if row[1] and "best so far" in row[1][0]] == ["bound 15", "bound 12", "bound 11"]


@pytest.mark.parametrize(
    ("h_of_a", "sideways", "verdict"),
    [(3, 5, "Stuck at a local minimum"), (2, 0, "Stuck on a plateau"), (2, 1, "Cost 2"), (1, 0, "Cost 2")],
)
def test_hill_climbing_says_why_it_stops(h_of_a, sideways, verdict):
    graph = typed("start: S", "goal: G", "S -> A: 1", "A -> G: 1", "h(S) = 2", f"h(A) = {h_of_a}")
    assert solve(graph, algorithm="hill-climbing", sideways=sideways).verdict.startswith(verdict)


def test_annealing_takes_a_worse_move_as_often_as_it_should():
    graph = typed("start: S", "goal: G", "S -> G: 1", "h(S) = 0", "h(G) = 2", algorithm="annealing", cooling=0.01)
    assert tally(graph.using(temperature=2.0), Rival("annealing"), 1000).success_rate == pytest.approx(1 / math.e, 0.13)


def test_the_book_s_board_of_queens():
    queens = Queens((5, 6, 7, 4, 5, 6, 7, 6))
    values = sorted(queens.attacks(child) for child, *_ in queens.successors(queens.start))
    assert (queens.attacks(queens.start), len(values), values[:9]) == (17, 56, [12] * 8 + [13])


def test_the_published_success_rates(scratch):
    queens = puzzle(scratch, "puzzle: queens")
    plain, sideways = (
        tally(queens, Rival.named(name), count)
        for name, count in (("hill-climbing", 600), ("hill-climbing:sideways=100", 150))
    )
    # Each is allowed three standard errors.
    assert plain.success_rate == pytest.approx(0.14, abs=0.043)
    assert (plain.steps_solved, plain.steps_failed) == (pytest.approx(4.07, abs=0.35), pytest.approx(3.06, abs=0.15))
    assert (sideways.success_rate, sideways.steps_solved) == (pytest.approx(0.94, abs=0.058), pytest.approx(19, abs=4))
    assert tally(queens, Rival("annealing"), 12).solved > 8


def test_the_fewest_moves_of_queens_are_proven(scratch):
    solutions = [rows for rows in itertools.permutations(range(1, 7)) if not Queens(rows).attacks(rows)]
    assert len(solutions) == 4
    for seed in range(20):
        queens = puzzle(scratch, "puzzle: queens", "size: 6", f"seed: {seed}")
        fewest = min(sum(a != b for a, b in zip(rows, queens.problem.start, strict=True)) for rows in solutions)
        assert prove_world(queens).cost == fewest


def test_a_route_after_a_restart_is_not_compared_with_the_optimum(scratch):
    queens = puzzle(scratch, "puzzle: queens", "start: 56745676")
    result = solve(queens, algorithm="hill-climbing", restarts=200)
    assert (result.found, result.optimum, result.proven) == (True, None, False)
    assert result.verdict.startswith("Solved after") and result.path[0] != "5 6 7 4 5 6 7 6"
    with pytest.raises(MazeError, match="--restarts is for a problem whose path does not matter"):
        solve(sketch("S.E"), algorithm="hill-climbing", restarts=1)


def test_the_user_s_own_problem_restarts_from_its_random_states():
    class Line:
        start = 0
        is_goal = staticmethod(lambda state: state == 9)
        successors = staticmethod(lambda state: [(to, 1) for to in (state - 1, state + 1) if 0 <= to <= 9])
        heuristic = staticmethod(lambda state: min(state + 1, 9 - state))
        random_state = staticmethod(lambda rng: rng.randrange(10))

    assert [solve(Line(), algorithm="hill-climbing", restarts=n).found for n in (0, 30)] == [False, True]


def test_what_is_random_follows_the_seed(scratch):
    queens = puzzle(scratch, "puzzle: queens", "algorithm: annealing", "cooling: 0.9")
    one, same, other = (solve(queens, seed=seed, trace=True).order for seed in (1, "1", 2))
    assert one == same != other


def test_the_options_are_saved(scratch):
    options = {"width": 3, "bound": 7.5, "sideways": 2, "temperature": 3.0, "cooling": 0.9, "seed": "a b"}
    worlds = {"a.maze": sketch("S.E"), "a.graph": typed("S -> G: 1"), "b.puzzle": puzzle(scratch, "puzzle: queens")}
    for name, world in worlds.items():
        save(world := world.using(algorithm="beam", explore=True, **options), name)
        assert load(name) == world


def test_iterative_deepening_visits_what_the_book_lists(scratch):
    tree = puzzle(scratch, "puzzle: tree", "branching: 2", "goal: 11")
    visited = solve(tree, algorithm="iddfs", course="aima3", trace=True).visited
    assert " ".join(visited) == "1 1 2 3 1 2 4 5 3 6 7 1 2 4 8 9 5 10 11"


@examples(60)
@given(graphs())
def test_exploring_gives_every_distance(graph):
    lengths = nx.single_source_dijkstra_path_length(digraph(graph), graph.start)
    assert solve(graph, algorithm="ucs", explore=True).distances == pytest.approx(lengths)


def test_a_graph_needs_no_goal_to_be_explored(cli, scratch):
    (scratch / "a.graph").write_text("start: S\nS -> A: 2\nA -> B: 3\n", "utf-8")
    done = cli("solve", "a.graph", "-a", "ucs", "--explore", "--json")
    assert (done.status, done.json["distances"]) == (0, {"S": 0, "A": 2, "B": 5})
    save(sketch("S#", ".E"), "a.maze")
    assert cli("solve", "a.maze", "--explore", "--json").json["distances"] == {"0,0": 0, "0,1": 1, "1,1": 2}


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"algorithm": "astar", "width": 3}, "--width does not apply to A*"),
        ({"algorithm": "astar", "weight": 3}, "--weight does not apply to A*"),
        ({"algorithm": "bfs", "heuristic": "euclidean"}, "--heuristic does not apply to Breadth-first"),
        ({"algorithm": "beam", "explore": True}, "--explore does not apply to Beam"),
        ({"algorithm": "dfs", "seed": 0}, "--seed does not apply to Depth-first"),
        ({"algorithm": "rbfs", "repeats": "closed"}, "--repeats closed does not apply to Recursive best-first"),
        ({"state_heuristic": "simple"}, "--state-heuristic applies only under --plan states"),
        ({"plan": "states", "heuristic": "octile"}, "under --plan states, --heuristic applies only with"),
        ({"plan": "states", "state_heuristic": "simple", "heuristic": "octile"}, None),
        ({"algorithm": "beam", "width": 3}, None),
    ],
)
def test_an_option_that_does_not_apply_is_never_silently_ignored(options, warning):
    warnings = solve(sketch("S.+.E"), **options).warnings
    assert [each.startswith(warning) for each in warnings] == [True] * bool(warning)


def test_in_a_comparison_an_option_needs_only_one_taker(cli):
    welcome = MAPS / "welcome.maze"
    assert cli("compare", welcome, "-a", "beam,astar", "--width", "3").err == ""
    assert "--width does not apply to A*" in cli("compare", welcome, "-a", "beam,astar:width=3").err


def test_compare_gives_success_rates(cli, scratch):
    puzzle(scratch, "puzzle: queens", "size: 5")
    rows = cli("compare", "a.puzzle", "--samples", "30", "-a", "hill-climbing,hill-climbing:restarts=50", "--json").rows
    assert 0 < rows[0]["solved"] < rows[1]["solved"] == 30 and rows[1]["steps_failed"] is None
    assert "from random boards" in cli("compare", "a.puzzle", "--samples", "2", "--seed", "x").out
