"""A round of Predict, and which of a run's steps are worth a question."""

from maze_viz.core.algorithms import Family
from maze_viz.core.run import Run
from maze_viz.errors import MazeError
from maze_viz.explain.question import Choice, Question, question_at

MOST_ASKED = 25  # Of a run with more steps, only some are asked.
MOST_STEPS = 2000  # That are looked at.
_CHANGES = ("cheaper", "backed up", "outside the beam", "best so far")  # Other facts that change what comes next.
_FIRST, _OF_A_KIND = 4, 5


def check_can_ask(run: Run) -> None:
    if not run.algorithm.has_frontier or run.algorithm.family is Family.STUDENT:
        raise MazeError(f"{run.algorithm.label} has no frontier in a known order, so there is nothing to predict")


def worth_asking(run: Run, positions: range | None = None) -> list[int]:
    """All of a short run. Of a long one: the first few, some ties, some that follow a replacement, and the last."""
    positions = (range(MOST_STEPS) if positions is None else positions)[:MOST_STEPS]
    run.timeline.pull(positions.stop)
    positions = range(positions.start, min(positions.stop, run.timeline.length))
    if len(positions) <= MOST_ASKED:
        return [position for position in positions if question_at(run, position)]
    ties, replacements, playhead = list[int](), list[int](), run.playhead()
    for position in positions[_FIRST:]:
        playhead.seek(position)
        if any(fact.event in ("replaced", "reopened") or fact.reason in _CHANGES for fact in playhead.facts):
            replacements.append(position)
        elif ranking := playhead.ranking:
            first = ranking.first(playhead.on_side(playhead.waiting, playhead.next_side), 2)
            ties += [position] * (len({(ranking.level(node), ranking.key(node)[0]) for node in first}) < len(first))
    spread = (
        some[index * len(some) // _OF_A_KIND] for some in (ties, replacements) if some for index in range(_OF_A_KIND)
    )
    chosen = sorted({*positions[:_FIRST], *spread})
    last = next((position for position in positions[::-1][:200] if question_at(run, position)), None)
    asked = [position for position in chosen if question_at(run, position)]
    return asked if last is None or last in asked else [*asked, last]


class Quiz:
    """A round of questions, from some position of a run to its end."""

    def __init__(self, run: Run, position: int) -> None:
        check_can_ask(run)
        self.run, self.position = run, position
        self.question: Question | None = None  # None once it is over.
        self.chosen: Choice | None = None  # By the keyboard.
        self.feedback, self.tone = "", ""
        self.asked = self.right = self.skipped = self.hints = 0
        self._missed = self._hinted = False
        self._coming = worth_asking(run, range(position, position + MOST_STEPS))
        self._ask()
        if self.question is None:
            raise MazeError("this search takes no node from here on, so there is nothing to predict")

    @property
    def score(self) -> str:
        others = [f"{self.skipped} skipped"] * bool(self.skipped) + [f"{self.hints} with a hint"] * bool(self.hints)
        return ", ".join([f"{self.right} of {self.asked} right at the first try", *others])

    def answer(self, choice: Choice) -> None:
        if self.question is None:
            return
        if not self.question.is_right(choice):
            self.feedback, self.tone, self._missed = self.question.why_not(choice), "bad", True
            return
        self.right += not self._missed
        self._go_on(self.question.why_right(choice), "good")

    def hint(self) -> None:
        if self.question:
            self.hints += not self._hinted
            self.feedback, self.tone, self._hinted = self.question.hint, "caution", True

    def skip(self) -> None:
        if self.question:
            self.skipped += 1
            self._go_on(f"It was {self.question.answer}.", "")

    def choose(self, step: int) -> None:
        """Move the keyboard's choice through the frontier."""
        if self.question:
            choices = self.question.choices
            index = choices.index(self.chosen) + step if self.chosen else min(step, 0)
            self.chosen = choices[index % len(choices)]

    def stop(self) -> None:
        self.asked += self._missed
        self.question, self.chosen, self.feedback, self.tone = None, None, "", ""

    def _go_on(self, feedback: str, tone: str) -> None:
        self.asked, self.position = self.asked + 1, self.position + 1
        self.feedback, self.tone, self.chosen = feedback, tone, None
        self._missed = self._hinted = False
        self._ask()

    def _ask(self) -> None:
        if self._coming:
            self.position = self._coming.pop(0)
            self.question = question_at(self.run, self.position)
            return
        self.question, timeline = None, self.run.timeline
        if timeline.finished and timeline.length - self.position < 200:  # What is left only skips or prunes.
            self.position = timeline.length
