"""Describing a graph, and listing what is wrong with it and with its heuristic."""

import math

from maze_viz.graphs.model import Graph
from maze_viz.graphs.task import GraphTask
from maze_viz.optimum.distances import Dijkstra
from maze_viz.optimum.proof import prove_graph
from maze_viz.teaching.checks import Report
from maze_viz.teaching.graph_audit import inconsistencies, overestimates
from maze_viz.teaching.guarantee import unequal
from maze_viz.text import number, some

_MOST_LISTED = 200  # Of each kind of remark.


def check_graph(graph: Graph) -> Report:
    two_way = sum(edge.two_way for edge in graph.edges)
    edges = f"{len(graph.edges):,} ({two_way:,} two-way, {len(graph.edges) - two_way:,} one-way)"
    report = Report({"nodes": f"{len(graph.nodes):,}", "edges": edges})
    if graph.missing:
        report.faults.append(f"there is no {graph.missing}")
        return report
    task = GraphTask(graph)
    proof = prove_graph(task)
    if proof.cost is None:
        report.faults.append(f"no route from {graph.start}: {proof.obstacle}")
    else:
        report.facts["cheapest route"] = number(proof.cost)
    from_start = Dijkstra(task.graph, [task.start]).everywhere()
    if lost := [name for name, cost in zip(graph.nodes, from_start, strict=True) if cost == math.inf]:
        report.remarks.append(f"{some(lost, _MOST_LISTED)} cannot be reached from {graph.start}")

    h = task.estimates()
    too_high, too_steep = overestimates(task, h), inconsistencies(task.graph, h)
    report.facts["h is admissible"] = "no" if too_high else "yes"
    report.facts["h is consistent"] = "no" if too_high or too_steep else "yes"
    report.remarks += _first_few(
        [
            f"h overestimates at {each.state}, against the true cost to a goal: {unequal(each.h, each.true)}"
            for each in too_high
        ]
    )
    report.remarks += _first_few(
        [
            f"h is inconsistent on {each.state} -> {each.onward}, where h({each.state}) > cost + h({each.onward}): "
            + unequal(each.h, each.cost, each.h_onward)
            for each in too_steep
        ]
    )
    return report


def _first_few(remarks: list[str]) -> list[str]:
    more = len(remarks) - _MOST_LISTED
    return remarks[:_MOST_LISTED] + [f"and {more:,} more of that kind"] * (more > 0)
