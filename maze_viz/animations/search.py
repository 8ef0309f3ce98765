"""One search, or a race of several on one timeline."""

from collections.abc import Sequence
from dataclasses import replace

from maze_viz.animations.animation import Animation
from maze_viz.core.algorithms import Family
from maze_viz.core.audit import Audit
from maze_viz.core.run import Run
from maze_viz.core.timeline.playhead import Playhead
from maze_viz.core.verdict import Standing
from maze_viz.core.world import Place, World
from maze_viz.draw.run_board import RunBoard
from maze_viz.draw.scene import Display, Inspection, LegendEntry, Pane, Scene
from maze_viz.draw.search_legend import has_overlay, legend_entries, overlay_label
from maze_viz.errors import CancelCheck, never_cancel
from maze_viz.explain import comparison
from maze_viz.explain.frontier import frontier_table, without_its_order
from maze_viz.explain.guarantee import guarantee
from maze_viz.explain.narration import narrate, narrate_for_quiz, narrate_walk
from maze_viz.explain.plans import plan_line, plan_title
from maze_viz.explain.pseudocode import lit_listing
from maze_viz.explain.table import MOST_ROWS, Table
from maze_viz.explain.titles import convention_titles, method_title, world_name, world_title
from maze_viz.text import joined, number
from maze_viz.worlds.kinds import kind_of, make_run, prove_world

_TONES = {Standing.CHEAPEST: "good", Standing.DEARER: "caution", Standing.UNPROVEN: "caution"}
_SHORT_VERDICT = 60  # Characters. A longer one needs the whole caption.


class SearchAnimation(Animation):
    def __init__(self, runs: Sequence[Run], audits: dict[Run, Audit] | None = None) -> None:
        self.runs = runs
        self.world = runs[0].world
        self.timelines = [run.timeline for run in runs]
        self.audits = {} if audits is None else audits
        self.boards = list(map(kind_of(self.world).view(), runs))
        self.names_cells = self.world.has("grid")

    @property
    def name(self) -> str:
        methods = " vs ".join(run.algorithm.name for run in self.runs)
        first = self.runs[0]
        heuristic = first.file_words if len(self.runs) == 1 and first.algorithm.uses_h else ""
        return f"{world_name(self.world).rsplit('.', 1)[0]} {self.world.mode} {methods} {heuristic}"

    @property
    def length(self) -> int:
        return super().length + self.walk_length

    @property
    def walk_length(self) -> int:
        """In a race, a route is played as soon as it is found."""
        ends = (board.run.timeline.length + board.walk_length for board in self.boards)
        return max(ends) - super().length if self.finished else 0

    @property
    def is_for_reading(self) -> bool:
        return self.runs[0].is_for_reading

    def fork(self) -> Animation:
        return SearchAnimation(self.runs, self.audits)

    def redrawn(self, world: World) -> "SearchAnimation":
        """The same runs, on a world that differs only in where its nodes are drawn."""
        twins = {run: run.redrawn(world) for run in self.runs}
        return SearchAnimation(list(twins.values()), {twins[run]: audit for run, audit in list(self.audits.items())})

    def proven(self, check_cancel: CancelCheck) -> Animation:
        if all(run.proof for run in self.runs):
            return self
        proof = prove_world(self.world, check_cancel)
        return SearchAnimation([make_run(run.world, proof, run.method) for run in self.runs])

    def unaudited(self, display: Display) -> list[Run]:
        wanted = display.overlay == "overestimates" or (display.inspector and len(self.runs) == 1)
        return [run for run in self.runs if wanted and run.can_audit and run not in self.audits]

    def prepare(self, display: Display, check_cancel: CancelCheck = never_cancel) -> None:
        for run in self.unaudited(display):
            self.audits[run] = run.audit(check_cancel)

    def describe(self, pane: int, place: Place) -> str:
        return self.boards[pane].describe(place)

    def scene(self, position: int, display: Display) -> Scene:
        panes, is_a_tree = [], self.boards[0].always_has_tree
        asked_for = display.overlay
        display = replace(display, overlay="none", tree=True) if is_a_tree else display
        for board in self.boards:
            board.seek(position)
            drawn = board.board(display.overlay, self.audits.get(board.run))
            tree = board.tree_view(str, looks_ahead=not display.quiz) if display.tree else None
            panes.append(
                Pane(self._pane_title(board.run), drawn, board.painter, _counters(board.run, board.playhead), tree)
            )
        keys = [key for board in self.boards for key in legend_entries(board.run, display.overlay)]
        dashed = any(pane.board.cheapest is not None for pane in panes)
        legend = [
            *dict.fromkeys(keys),
            *self.boards[0].legend(self.world),
            LegendEntry("Cheapest", "cheapest", "dashes", dashed),
        ]
        having = [board for board in self.boards if has_overlay(board.run, display.overlay)] or self.boards[:1]
        label = "; ".join(dict.fromkeys(overlay_label(board.run, display.overlay) for board in having))
        if display.tree and not any(pane.tree for pane in panes):
            label = label or "there is no search tree"
        if is_a_tree:
            label = (
                "dropped moves back are not drawn" if asked_for == "none" else f"a {self.world.kind} has no overlays"
            )
        scene = Scene("", world_title(self.world), panes, legend, label)
        scene.h_line = next(filter(None, (run.h_note or run.foregone_note for run in self.runs)), "")
        (self._tell_race if len(panes) > 1 else self._tell_search)(scene, display)
        scene.note = "" if display.quiz else self.world.note  # A lesson's note tells what happens.
        if position == 0 and scene.note and not all(board.playhead.at_end for board in self.boards):
            scene.caption = scene.note
        return scene

    def _pane_title(self, run: Run) -> str:
        shared = self._shared_titles()
        return joined(method_title(run), *(title for title in _further_titles(run) if title not in shared))

    def _shared_titles(self) -> list[str]:
        """What holds for every run of a race is said once, in its title."""
        return [
            title for title in _further_titles(self.runs[0]) if all(title in _further_titles(run) for run in self.runs)
        ]

    def _tell_search(self, scene: Scene, display: Display) -> None:
        run, playhead = self.runs[0], self.boards[0].playhead
        told = (narrate_for_quiz if display.quiz and not playhead.at_end else narrate)(run, playhead)
        told = narrate_walk(run, walked) if (walked := self.boards[0].walked) else told
        scene.title = joined(method_title(run), *_further_titles(run), *self.world.rule_titles)
        scene.plan_line = plan_line(run, run.algorithm.label)
        scene.layers = self.boards[0].layers()
        scene.narration = told
        scene.caption = told if display.narration else ""
        if playhead.at_end and (verdict := run.verdict):
            scene.caption, scene.tone = verdict.text, _TONES.get(verdict.standing, "bad")
            scene.narration = f"{told} {verdict.text}.".strip()
            scene.last_step = told if display.narration and len(verdict.text) <= _SHORT_VERDICT else ""
        if run.algorithm.family is Family.GENETIC:
            past = run.timeline.generations[playhead.round.first_step if playhead.round else 0 : playhead.position]
            scene.fitness = [each.best_fitness for each in past], [each.mean_fitness for each in past]
        if display.inspector:
            table = frontier_table(run, playhead, MOST_ROWS) if run.algorithm.has_frontier else None
            if table and display.quiz:
                table = without_its_order(table)
            scene.inspection = Inspection(table, lit_listing(run, playhead), guarantee(run, self.audits.get(run)))
            scene.inspection.formula = self.boards[0].formula(display.hovered)

    def _tell_race(self, scene: Scene, display: Display) -> None:
        labels = [run.algorithm.label for run in self.runs]
        names = labels if len(set(labels)) == len(labels) else [pane.title for pane in scene.panes]
        title = " vs ".join(labels) if names is labels else "Side by side"
        shared = joined(*self._shared_titles())
        whose = "both" if len(self.runs) == 2 else "all"
        scene.title = joined(title, shared and f"{whose}: {shared}", *self.world.rule_titles)
        plan_lines = {plan_line(run, "the algorithm") for run in self.runs}
        scene.plan_line = plan_lines.pop() if len(plan_lines) == 1 else ""
        if display.inspector and len(self.runs) == 2:
            first, second = (_named_frontier(name, board) for name, board in zip(names, self.boards, strict=True))
            scene.inspection = Inspection(first, [], None, second_table=second)
        lines = []
        for name, board in zip(names, self.boards, strict=True):
            verdict = board.run.verdict if board.playhead.at_end else None
            lines.append(f"{name} – {verdict.text + '.' if verdict else narrate(board.run, board.playhead)}")
        scene.narration = "\n".join(lines)
        scene.caption = scene.narration if display.narration else ""
        if all(board.playhead.at_end for board in self.boards):
            rows = [
                (pane.title, *comparison.score(run).cells()) for pane, run in zip(scene.panes, self.runs, strict=True)
            ]
            scene.table = [("", *comparison.HEADINGS), *rows]


def _named_frontier(name: str, board: RunBoard) -> Table:
    if not board.run.algorithm.has_frontier:
        return Table(f"{name} · has no frontier", ("",), [], 0)
    table = frontier_table(board.run, board.playhead, MOST_ROWS)
    return replace(table, heading=table.heading.replace("Frontier", name))


def _further_titles(run: Run) -> list[str]:
    return [plan_title(run), *convention_titles(run)]


def _counters(run: Run, playhead: Playhead) -> list[tuple[str, str]]:
    steps, outcome = run.algorithm.step_name, playhead.timeline.outcome
    counters = [(f"{run.timeline.expansions(playhead.position):,}", steps)]
    if run.algorithm.has_frontier:
        counters.append((f"{len(playhead.waiting):,}", "frontier"))
    if playhead.at_end and outcome:
        return [*counters, ("–" if outcome.cost is None else number(outcome.cost), "route cost")]
    return [*counters, (number(run.cost_so_far(playhead)), "cost so far")]
