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
ROLES = {
    "bonuses": r"bonus|reward",
    "waypoints": r"waypoint|pickup|intermediate",
    "teleports": r"teleport|portal",
    "grid": r"grid|maze|matrix|board|map|world|lab|arr|^m$",
    "start": r"start|source|src|begin|origin|init",
    "goal": r"goal|end|target|dest|dst|exit|finish",
}
ITEMS = ("bonuses", "waypoints", "teleports")
PROMISE_OF = {"dfs": "any", "bfs": "fewest-moves", "ucs": "cheapest", "gbfs": "any", "astar": "cheapest"}


def words_of(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def names_an_algorithm(name: str) -> bool:
    words = words_of(name)
    runs = {"".join(words[first:last]) for first, last in itertools.combinations(range(len(words) + 1), 2)}
    return any(not runs.isdisjoint(spellings) for spellings in SPELLINGS.values())


def names_items(name: str) -> bool:
    return any(re.search(ROLES[role], name, re.I) for role in ITEMS)
