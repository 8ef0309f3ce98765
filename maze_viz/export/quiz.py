"""The questions of a run, as data for the HTML player."""

import itertools
from functools import partial

from maze_viz.animations.row_column import as_row_column
from maze_viz.core.world import Place
from maze_viz.errors import MazeError
from maze_viz.explain.quiz import Choice, Question, check_can_ask, question_at
from maze_viz.export.source import FrameSource
from maze_viz.export.table import only_run

MOST_STEPS, MOST_PLACES = 300, 2500


class QuizData:
    """A place is its index in `places`. Most reasons are alike but for the name, so each is stored once.

    The reason for the right answer is empty.
    """

    def __init__(self, source: FrameSource) -> None:
        self._source, self._run = source, only_run(source.animation, "a quiz")
        check_can_ask(self._run)
        world = self._run.world
        if len(source.positions) > MOST_STEPS + 1:
            raise MazeError(f"a quiz has at most {MOST_STEPS} steps; choose some with --steps")
        if not any(question_at(self._run, position) for position in source.positions[:-1]):
            raise MazeError("no node is taken in these steps, so there is nothing to ask")
        self.places = list(itertools.islice(world.places(), MOST_PLACES + 1)) or self._places_met()
        if len(self.places) > MOST_PLACES:
            raise MazeError(f"a quiz has at most {MOST_PLACES:,} cells or nodes, which a finger can still tell apart")
        self._index = {place: index for index, place in enumerate(self.places)}
        self._spell = as_row_column if source.options.row_column and source.animation.names_cells else str
        self._reasons: dict[str, int] = {}
        self._boxes: list[list[int]] = []

    def of_frame(self, position: int) -> dict[str, object] | None:
        """Call it just after that frame has been drawn."""
        question = question_at(self._run, position) if position < self._source.positions[-1] else None
        if question is None:
            return None
        layout, spell, index = self._source.painter.layout, self._spell, self._index
        rects = map(layout.projections[0].rect_of, self.places)
        boxes = [[*rect, number] for number, rect in enumerate(rects) if rect]
        is_new, self._boxes = boxes != self._boxes, boxes
        why = partial(self._reason, question)
        return {
            "text": question.text,
            "hint": question.hint,
            "answer": index[question.answer],
            "choices": [(index[each.place], why(each), spell(question.label(each))) for each in question.choices],
            "why": [why(Choice(place)) for place in self.places],
            "board": boxes if is_new else None,  # Otherwise it is where it was.
            "tree": [
                [*node.rect, index[node.place], why(Choice(node.place, (node.row,)))] for node in layout.tree_nodes
            ],
        }

    def shared(self) -> dict[str, object]:
        return {"names": [self._spell(str(place)) for place in self.places], "reasons": list(self._reasons)}

    def _places_met(self) -> list[Place]:
        """States are numbered as they are met."""
        timeline = self._run.timeline
        facts = timeline.facts(range(timeline.step_end.data[min(self._source.positions[-1], timeline.length - 1)]))
        return self._run.route_places(range(1 + max(fact.state for fact in facts)))

    def _reason(self, question: Question, choice: Choice) -> int:
        reason = "" if question.is_right(choice) else question.why_not(choice).removeprefix(str(choice.place))
        return self._reasons.setdefault(self._spell(reason), len(self._reasons))
