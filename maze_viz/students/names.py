"""What the names in a student's file say."""

import itertools
import re

# What a function's name can say that it is. Names are compared as lower-case letters, without these words.
FILLERS = {
    "search",
    "graph",
    "tree",
    "my",
    "solve",
    "solver",
    "find",
    "path",
    "algorithm",
    "algo",
    "grid",
    "maze",
    "run",
    "recursive",
    "stack",
    "queue",
    "heap",
    "v",
    "main",
    "basic",
}
SPELLINGS = {
    "dfs": ("dfs", "depthfirst", "dfsiterative", "iterativedfs"),
    "bfs": ("bfs", "breadthfirst", "breathfirst", "bfsiterative", "iterativebfs"),
    "ucs": ("ucs", "uniformcost", "dijkstra", "dijkstras"),
    "gbfs": ("gbfs", "greedy", "greedybestfirst", "greedybfs"),
    "astar": ("astar",),
}
# Searches whose order is not checked, with what they promise.
OTHERS = {
    "weighted": "any",
    "idastar": "cheapest",
    "deepeningastar": "cheapest",
    "branchandbound": "cheapest",
    "iddfs": "fewest-moves",
    "deepening": "fewest-moves",
    "bidirectional": "any",
    "bestfirst": "any",
    "limited": "legal",
    "beam": "legal",
    "hillclimb": "legal",
    "randomwalk": "legal",
}
SEARCH_WORDS = {"search", "solve", "solver", "findpath", "shortestpath", "findroute", "plan", "route", "pathfind"}
NOT_SEARCHES = {
    "heuristic",
    "helper",
    "util",
    "test",
    "print",
    "draw",
    "show",
    "plot",
    "visualize",
    "main",
    "tiny",
    "reconstruct",
}
_OF_A_COURSE = {
    *("searches", "algorithms", "agents", "agent", "informed", "uninformed", "pathfinding", "solution", "solutions"),
    *("lab", "hw", "homework", "assignment", "project", "task", "part", "exercise", "src", "code", "util", "utils"),
    *("helper", "helpers", "old", "new", "final", "copy", "and", "ids"),
}
GRAPH = r"graph|adj|edges|roads|neighbou?rs|network|^g$"
HEURISTIC = r"^(h|h_?f(n|unc)?|h_?(values?|table|dist\w*)|sld|estimates?)$|heur"
NO_ENDS = r"visited|seen|explored|back|parent|came|path|depth|limit|stack|queue"  # Names of a helper's arguments.
ROLES = {
    "bonuses": r"bonus|reward",
    "waypoints": r"waypoint|pickup|intermediate",
    "teleports": r"teleport|portal",
    "file": r"file|^(fname|txt)$",
    "costs": r"cost|weight",
    "h": HEURISTIC,
    "problem": r"^prob",
    "world": rf"{GRAPH}|grid|maze|matrix|board|map|world|lab|arr|^m$",
    "start": r"start|source|src|begin|origin|init",
    "goal": r"goal|end|stop|target|dest|dst|exit|finish",
}
ITEMS = ("bonuses", "waypoints", "teleports")
PROMISE_OF = {"dfs": "any", "bfs": "fewest-moves", "ucs": "cheapest", "gbfs": "any", "astar": "cheapest"}


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def core_of(name: str) -> str:
    return "".join(word for word in words_of(name) if word not in FILLERS)


def algorithm_named(name: str) -> str:
    """The classic one that is all that a name says, if there is one."""
    core = core_of(name)
    return next((algorithm for algorithm, spellings in SPELLINGS.items() if core in spellings), "")


def names_an_algorithm(name: str) -> bool:
    words = words_of(name)
    runs = {"".join(words[first:last]) for first, last in itertools.combinations(range(len(words) + 1), 2)}
    return any(not runs.isdisjoint(spellings) for spellings in SPELLINGS.values())


def is_a_course_s_name(name: str) -> bool:
    """Whether a file's or a folder's name says what is in it, and not whose it is."""
    rest = "".join(word for word in words_of(name) if word not in FILLERS | _OF_A_COURSE)
    spellings = "|".join(sorted(itertools.chain(*SPELLINGS.values(), OTHERS), key=len, reverse=True))
    return bool(words_of(name)) and not re.sub(spellings, "", rest)


def names_items(name: str) -> bool:
    return any(re.search(ROLES[role], name, re.I) for role in ITEMS)
