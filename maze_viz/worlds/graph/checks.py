"""Describing a graph, and listing what is wrong with it and with its heuristic."""

from maze_viz.core.audit import audit_problem
from maze_viz.core.distances import costs_from
from maze_viz.core.proof import prove_problem
from maze_viz.errors import never_cancel
from maze_viz.explain.report import MOST_LISTED, Report
from maze_viz.text import number, some
from maze_viz.worlds.graph.model import Graph
from maze_viz.worlds.graph.problem import graph_space


def check_graph(graph: Graph) -> Report:
    two_way = sum(edge.two_way for edge in graph.edges)
    edges = f"{len(graph.edges):,} ({two_way:,} two-way, {len(graph.edges) - two_way:,} one-way)"
    report = Report({"nodes": f"{len(graph.nodes):,}", "edges": edges})
    if graph.missing:
        report.faults.append(f"there is no {graph.missing}")
        return report
    space = graph_space(graph)
    proof = prove_problem(space.problem)
    if proof.cost is None:
        report.faults.append(f"no route from {graph.start}: {proof.obstacle}")
    else:
        report.facts["cheapest route"] = number(proof.cost)
    reached = costs_from([graph.start], space.problem.successors)
    if lost := [name for name in graph.nodes if name not in reached]:
        report.remarks.append(f"{some(lost, MOST_LISTED)} cannot be reached from {graph.start}")

    report.add_audit(audit_problem(space, space.states, space.name, never_cancel))
    return report
