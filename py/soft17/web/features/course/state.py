"""The state of one lesson in progress."""

from dataclasses import replace
from random import Random

from soft17.course.lessons import (
    MISTAKES_ALLOWED,
    GuidedHand,
    LessonStep,
    Picture,
    plan,
    plan_differences,
)
from soft17.course.progress import Bookmark, table_code
from soft17.course.scenes import SIGNALS, Quiz, Scene, played_out
from soft17.engine import CASINO, Move, Round
from soft17.odds.asks import Ask
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart
from soft17.odds.search import Search
from soft17.training.drills import DrillQuestion, deal_question
from soft17.training.weights import Syllabus


class Lesson:
    def __init__(
        self,
        cache: OddsCache,
        name: str,
        syllabus: Syllabus,
        kept: Bookmark | None,
        seed: int,
        usual: Chart | None = None,
    ) -> None:
        """Start a lesson. Resume from `kept` if it bookmarks this lesson under these rules.

        With the `usual` chart, it teaches the differences from that.
        """
        self._cache = cache
        self.name, self.syllabus, self.usual = name, syllabus, usual
        fresh = Bookmark(name, table_code(syllabus.rules), seed, ())
        self._start_bookmark = kept if kept and kept[:2] == fresh[:2] else fresh
        rng = Random(self._start_bookmark.seed)
        taught, check = (
            plan_differences(syllabus, usual, rng) if usual else plan(name, syllabus, rng)
        )
        self.steps, self.taught = taught + check, len(taught)
        self.marks = list(self._start_bookmark.marks[: len(self.steps) - 1])
        """Whether each finished step was right. Only the final check's steps can be False."""
        self.rules = syllabus.rules
        if name == "insurance" and not self.rules.insurance:
            # Use Casino, which has insurance. Splits are off, since the chart may have no pairs.
            self.rules = replace(CASINO, max_hands=1)
        self.at = len(self.marks)
        """The index of the step that is shown."""
        self.question: DrillQuestion | None = None
        self.given = ""
        """The player's last answer to this step."""
        self.played: Round | None = None
        """The finished round, once a guided hand has been played out."""
        self.figures: dict[int, float] | None = None
        self.edges: tuple[float, float] | None = None
        """The player's own house edge, before the lesson and after it."""

    @property
    def step(self) -> LessonStep | None:
        return self.steps[self.at] if self.at < len(self.steps) else None

    @property
    def checking(self) -> bool:
        return self.at >= self.taught

    @property
    def answered(self) -> bool:
        return len(self.marks) > self.at

    @property
    def final_answer(self) -> str:
        """A skipped step has none, and stays on show until the next one is dealt."""
        return self.given if self.answered else ""

    @property
    def over(self) -> bool:
        return len(self.marks) == len(self.steps)

    @property
    def checked(self) -> list[bool]:
        return self.marks[self.taught :]

    @property
    def passed(self) -> bool:
        return self.over and self.checked.count(False) <= (
            MISTAKES_ALLOWED if len(self.checked) > 3 else 0
        )

    @property
    def bookmark(self) -> Bookmark | None:
        return None if self.over else self._start_bookmark._replace(marks=tuple(self.marks))

    def upcoming(self) -> Search[DrillQuestion | None]:
        """Deal the question for the first unfinished step. The seed decides its cards."""
        at = len(self.marks)
        if at == len(self.steps) or not (ask := ask_in(self.steps[at])):
            return None
        return (
            yield from deal_question(
                self._cache, ask, self.rules, self.syllabus.chart, self._rng(at)
            )
        )

    def advance(self) -> Search[None]:
        self.question = yield from self.upcoming()
        self.at, self.given, self.played = len(self.marks), "", None

    def move_on(self) -> None:
        """Mark the current step as done if it asks no question."""
        step = self.step
        if not self.answered and (
            isinstance(step, Picture) or (isinstance(step, Scene) and not step.moves)
        ):
            self.marks.append(True)

    def skip_to_check(self) -> None:
        self.marks += [True] * (self.taught - len(self.marks))

    def answer(self, value: str) -> bool:
        """Record an answer, and return whether it is right. A guided hand repeats until it is."""
        step, question, self.given = self.step, self.question, value
        match step:
            case Quiz():
                right = value == step.answer
                if right or self.checking or step not in SIGNALS:
                    self.marks.append(right or not self.checking)
                return right
            case Scene():
                self.played = step.round(self.rules, made=True)
            case GuidedHand() if question:
                if value != question.wanted:
                    return False
                rng = self._rng(self.at)
                self.played = played_out(question, Move(value), self.syllabus.chart, rng)
        self.marks.append(not (question and question.cost(Move(value))))
        return self.marks[-1]

    def _rng(self, at: int) -> Random:
        return Random(self._start_bookmark.seed + at)


def ask_in(step: LessonStep | None) -> Ask | None:
    return step.ask if isinstance(step, GuidedHand) else step if isinstance(step, Ask) else None
