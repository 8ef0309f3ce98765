"""One search, or a race of several on one timeline."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from maze_viz.animations.animation import Animation
from maze_viz.animations.charts import chart_of
from maze_viz.core.audit import Audit
from maze_viz.core.run import Run
from maze_viz.core.settings import MODE_NAMES
from maze_viz.core.verdict import Standing
from maze_viz.core.world import Place, World
from maze_viz.draw import theme as cells
from maze_viz.draw.run_board import RunBoard
from maze_viz.draw.scene import Bar, Display, Inspection, LegendEntry, Pane, Scene
from maze_viz.draw.search_legend import has_overlay
from maze_viz.draw.shading import Shading, rounded_up
from maze_viz.errors import CancelCheck, never_cancel
from maze_viz.explain import comparison
from maze_viz.explain.frontier import frontier_table, order_before, without_its_order
from maze_viz.explain.gauges import gauge
from maze_viz.explain.guarantee import guarantee
from maze_viz.explain.narration import narrate, narrate_for_quiz, narrate_phase, narrate_walk
from maze_viz.explain.phases import phases_of
from maze_viz.explain.plans import plan_line, plan_title
from maze_viz.explain.pseudocode import lit_listing
from maze_viz.explain.table import MOST_ROWS, Table
from maze_viz.explain.titles import convention_titles, method_title, without_key_hints, world_name, world_title
from maze_viz.search.rules import TREE_LIKE
from maze_viz.text import joined, number, printable
from maze_viz.worlds.kinds import kind_of, make_run, prove_world

_TONES = dict.fromkeys((Standing.CHEAPEST, Standing.SOLVED, Standing.EXPLORED), "good")
_TONES |= dict.fromkeys((Standing.DEARER, Standing.UNPROVEN), "caution")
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
        mode = MODE_NAMES.get(self.world.mode, self.world.mode)
        return f"{world_name(self.world).rsplit('.', 1)[0]} {mode} {methods} {heuristic}"

    @property
    def length(self) -> int:
        return super().length + self.walk_length

    @property
    def walk_length(self) -> int:
        """In a race, a route is played as soon as it is found."""
        ends = (board.run.timeline.length + board.walk_length for board in self.boards)
        return max(ends) - super().length if self.finished else 0

    @property
    def closing_seconds(self) -> float:
        return max(board.closing_seconds for board in self.boards) if self.finished else 0

    def phases(self, position: int) -> int:
        return len(phases_of(self.runs[0], position)) if len(self.runs) == 1 else 0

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

    def forgo_audits(self, display: Display) -> None:
        for run in self.unaudited(display):
            self.audits[run] = Audit(checked=False, why_unchecked="the check was cancelled")

    def describe(self, pane: int, place: Place) -> str:
        return self.boards[pane].describe(place)

    def _scene(self, position: int, display: Display) -> Scene:
        panes, is_a_tree, is_a_race = [], self.boards[0].always_has_tree, len(self.runs) > 1
        asked_for = display.overlay
        display = replace(display, overlay="none", tree=True) if is_a_tree else display
        for board, title in zip(self.boards, self._pane_titles, strict=True):
            board.is_plain_at_the_end = is_a_race and display.slide
            board.seek(position, display, self._shared_shading() if is_a_race else None)
            drawn = board.board(display.overlay, self.audits.get(board.run))
            drawn.cheapest = None if is_a_race else drawn.cheapest  # A race gives the gap as a number.
            tree = board.tree_view(str, looks_ahead=not display.quiz) if display.tree else None
            panes.append(Pane(title, drawn, board.painter, _counters(board, display), tree))
        at_end = all(board.playhead.at_end for board in self.boards)
        keys = [key for board in self.boards for key in board.keys(display.overlay, at_end=at_end)]
        legend = [*dict.fromkeys(keys), *self.boards[0].legend(self.world)]
        if is_a_race and display.slide and at_end:
            legend = [key._replace(shown=key.shown and key.colour not in cells.MARKS) for key in legend]
        verdict = self.runs[0].verdict
        if not (is_a_race or is_a_tree) and (not display.slide or (verdict and verdict.missed_optimum)):
            legend.append(LegendEntry("Cheapest route", "cheapest", "dashes", panes[0].board.cheapest is not None))
        having = [board for board in self.boards if has_overlay(board.run, display.overlay)] or self.boards[:1]
        label = "; ".join(dict.fromkeys(board.legend_note(asked_for, is_slide=display.slide) for board in having))
        if display.tree and not (is_a_tree or any(pane.tree for pane in panes)):
            label = label or "there is no search tree"
        subtitle = world_title(self.world) if not display.slide else "" if is_a_race else printable(self.world.title)
        scene = Scene("", subtitle, panes, legend, label)
        scene.h_line = next(filter(None, (run.h_note or run.foregone_note for run in self.runs)), "")
        (self._tell_race if is_a_race else self._tell_search)(scene, display)
        scene.note = "" if display.quiz else self.world.note  # A lesson's note tells what happens.
        scene.note = without_key_hints(scene.note) if display.slide else scene.note
        if position == 0 and scene.note and display.narration and not at_end:
            scene.caption = scene.note
        return scene

    def _shared_shading(self) -> Shading:
        most = max(run.timeline.expansions() for run in self.runs)
        return Shading(0, most if self.finished else rounded_up(most))

    @cached_property
    def _pane_titles(self) -> list[str]:
        methods = [method_title(run) for run in self.runs]
        methods = [title.partition(" · ")[0] for title in methods] if self._shared_heuristic else methods
        return [
            joined(method, *(title for title in _further_titles(run) if title not in self._shared_titles))
            for method, run in zip(methods, self.runs, strict=True)
        ]

    @cached_property
    def _shared_heuristic(self) -> str:
        """In a large race, the one that all who use one use."""
        names = {method_title(run).partition(" · ")[2] for run in self.runs} - {""}
        return names.pop() if len(names) == 1 and len(self.runs) > 2 else ""

    @cached_property
    def _shared_titles(self) -> list[str]:
        """What holds for every run of a race is said once, in its title."""
        return [
            title for title in _further_titles(self.runs[0]) if all(title in _further_titles(run) for run in self.runs)
        ]

    def _tell_search(self, scene: Scene, display: Display) -> None:
        run, playhead = self.runs[0], self.boards[0].playhead
        tell = narrate_for_quiz if display.quiz and not playhead.at_end else narrate
        told = "" if display.silent else tell(run, playhead)
        phase = self.boards[0].phase
        told = narrate_phase(run, playhead, phase) if phase else told
        told = narrate_walk(run, walked) if (walked := self.boards[0].walked) else told
        scene.title = joined(self._pane_titles[0], *self._shared_titles, *self.world.rule_titles)
        scene.plan_line = plan_line(run, run.algorithm.label)
        scene.layers = self.boards[0].layers()
        scene.narration = told
        scene.caption = told if display.narration else ""
        if playhead.at_end and (verdict := run.verdict):
            scene.caption, scene.tone = verdict.text, _TONES.get(verdict.standing, "bad")
            scene.narration = f"{told} {verdict.text}.".strip()
            scene.last_step = told if display.narration and len(verdict.text) <= _SHORT_VERDICT else ""
        scene.chart = chart_of(run, playhead, looks_ahead=not display.quiz)
        if scene.chart and self.boards[0].always_has_tree and not scene.panes[0].tree:  # A square board leaves room.
            scene.chart = scene.chart._replace(share=0.44)
        if display.inspector:
            table = (
                frontier_table(run, playhead, MOST_ROWS, for_a_quiz=display.quiz)
                if run.algorithm.has_frontier
                else None
            )
            if table and display.quiz:
                table = without_its_order(table, playhead.waiting)
            elif table and display.moment.progress < 1:
                table = replace(table, order_before=order_before(playhead, MOST_ROWS))
            table = table and _with_memory(table, self.boards[0])
            gives_it_away = display.quiz and run.algorithm.is_local  # Its step decides the next move.
            lines = [(text, is_lit and not gives_it_away) for text, is_lit in lit_listing(run, playhead, phase)]
            scene.inspection = Inspection(table, lines, guarantee(run, self.audits.get(run)))
            scene.inspection.formula = self.boards[0].formula(display.hovered)
            scene.inspection.progress = display.moment.progress

    def _tell_race(self, scene: Scene, display: Display) -> None:
        labels = [run.algorithm.label for run in self.runs]
        names = labels if len(set(labels)) == len(labels) else [pane.title for pane in scene.panes]
        shared = joined(*self._shared_titles)
        whose = "both" if len(self.runs) == 2 else "all"
        heuristic = self._shared_heuristic
        scene.title = joined(heuristic, shared and f"{whose}: {shared}", *self.world.rule_titles)
        scene.has_heading = False  # Each pane has its own.
        self._add_bars(scene, names)
        if any(run.searches_items for run in self.runs):
            scene.overlay_label = joined(scene.overlay_label, "the states plan shows one layer of many")
        plan_lines = {plan_line(run, "the algorithm") for run in self.runs}
        scene.plan_line = plan_lines.pop() if len(plan_lines) == 1 else ""
        if display.inspector and len(self.runs) == 2:
            first, second = (_named_frontier(name, board) for name, board in zip(names, self.boards, strict=True))
            scene.inspection = Inspection(first, [], None, second_table=second)
        lines = []
        for name, board in zip(names, self.boards, strict=True):
            verdict = board.run.verdict if board.playhead.at_end else None
            told = f"{verdict.text}." if verdict else "" if display.silent else narrate(board.run, board.playhead)
            lines.append(f"{name} – {told}")
        scene.narration = "\n".join(lines)
        scene.caption = scene.narration if display.narration else ""
        if all(board.playhead.at_end for board in self.boards):
            rows = [
                (pane.title, *comparison.score(run).cells()) for pane, run in zip(scene.panes, self.runs, strict=True)
            ]
            scene.table = [("", *comparison.HEADINGS), *rows]

    def _add_bars(self, scene: Scene, names: list[str]) -> None:
        most = max(1, self._shared_shading().span)
        scene.bars = [
            Bar(name, board.expansions, board.expansions / most, _most_held(board))
            for name, board in zip(names, self.boards, strict=True)
        ]
        all_expand = all(run.algorithm.has_frontier and not run.algorithm.shows_reads() for run in self.runs)
        are_cells = all(run.noun == "cell" and run.rules.repeats not in TREE_LIKE for run in self.runs)
        scene.bars_title = f"{'Cells' if are_cells else 'Nodes'} expanded" if all_expand else "Steps taken"
        scene.widest_count = f"{most:,}"
        for pane, board in zip(scene.panes, self.boards, strict=True):
            if board.playhead.at_end and (verdict := board.run.verdict):
                pane.result, pane.tone = comparison.score(board.run).result(), _TONES.get(verdict.standing, "bad")


def _named_frontier(name: str, board: RunBoard) -> Table:
    if not board.run.algorithm.has_frontier:
        return Table(f"{name} · has no frontier", ("",), [], 0)
    table = frontier_table(board.run, board.playhead, MOST_ROWS)
    return _with_memory(replace(table, heading=table.heading.replace("Frontier", name)), board)


def _with_memory(table: Table, board: RunBoard) -> Table:
    if board.memory is None:
        return table
    return replace(table, footnote="holds {:,} · peak {:,}".format(*board.memory.at(board.playhead.position)))


def _most_held(board: RunBoard) -> str:
    return f"{board.memory.at(board.playhead.position)[1]:,}" if board.memory else "–"


def _further_titles(run: Run) -> list[str]:
    return [plan_title(run), *convention_titles(run)]


def _counters(board: RunBoard, display: Display) -> list[tuple[str, str]]:
    """A slide has room for two."""
    run, playhead, outcome = board.run, board.playhead, board.run.timeline.outcome
    counters = [(f"{board.expansions:,}", run.algorithm.step_name)]
    if run.algorithm.is_local and not (display.slide and playhead.arrived):
        here = playhead.waiting[:1].tolist() if playhead.node is None else [playhead.node]
        counters.append((number(run.timeline.h.data[here[0]]) if here else "–", "h here"))
        return counters
    if run.algorithm.has_frontier and not (run.algorithm.shows_reads() or (display.slide and playhead.at_end)):
        own = gauge(run, playhead)
        counters.append((own.value, own.name) if own else (f"{len(playhead.waiting):,}", "on the frontier"))
    if token := board.token:
        counters.append((token.cost, "cost so far"))
    elif playhead.at_end and outcome:
        counters.append(("–" if outcome.cost is None else number(outcome.cost), "route cost"))
    elif len(counters) < 2 or not display.slide:
        counters.append((number(run.cost_so_far(playhead)), "cost so far"))
    return counters
