"""Puzzles and the user's own problems as a kind of world."""

from functools import partial
from typing import TYPE_CHECKING

from maze_viz.core.audit import MOST_STATES_AUDITED, audit_problem
from maze_viz.errors import never_cancel
from maze_viz.explain.report import Report
from maze_viz.text import number
from maze_viz.worlds.kind import Kind, ProofWork
from maze_viz.worlds.puzzle.model import OpenWorld
from maze_viz.worlds.puzzle.practice import PuzzlePractice
from maze_viz.worlds.puzzle.run import PuzzleRun, prove_open

if TYPE_CHECKING:
    from maze_viz.draw.run_board import RunBoard


class PuzzleKind(Kind[OpenWorld]):
    run = PuzzleRun

    def proof_work(self, world: OpenWorld, earlier: ProofWork | None = None) -> ProofWork:
        return partial(prove_open, world)

    def check(self, world: OpenWorld) -> Report:
        report = Report({world.kind: world.size_words, "start": world.name(world.problem.start)})
        proof, space = prove_open(world), world.space(lists_goals=False)
        if proof.obstacle:
            report.faults.append(f"no route: {proof.obstacle}")
        else:
            report.facts["cheapest route"] = (
                f"not proven within {proof.limit}" if proof.cost is None else number(proof.cost)
            )
        audit = audit_problem(space, space.states, space.name, never_cancel)
        report.facts["states that can be reached"] = (
            f"{space.size:,}" if audit.checked else f"over {MOST_STATES_AUDITED:,}"
        )
        report.facts["heuristic"] = world.heuristic + ("" if audit.checked else ", not checked on so many states")
        if audit.checked:
            report.add_audit(audit)
        return report

    def practice(self) -> PuzzlePractice:
        return PuzzlePractice()

    def view(self) -> "type[RunBoard]":
        from maze_viz.worlds.puzzle.view.search_board import PuzzleSearchBoard

        return PuzzleSearchBoard
