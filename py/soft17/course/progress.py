"""The player's saved progress through the course."""

from typing import NamedTuple
from zlib import crc32

from soft17.course.exam import HANDS, Exam, ExamAnswer
from soft17.course.lessons import CHART_LESSONS, LESSONS, USUAL_LESSONS, lessons_for, rules_in
from soft17.course.thumb import DIFFERENCES, NO_INSURANCE, rules_of_thumb
from soft17.engine import CASINO, Move, Rules
from soft17.engine.options import chart_options
from soft17.odds.asks import Ask, When
from soft17.odds.cases import CASES, USUAL_HAND, case_code
from soft17.odds.cell_codes import CELLS, cell_code
from soft17.odds.charts import Chart
from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields

MOST_LEARNED = 300
"""The most rules of thumb that are saved, over all tables. The oldest are dropped first."""
MOST_EXAMS = 12
"""One exam is kept for each table, and for each set of rules tried at Casino, up to this many."""
_LONGEST = 100
_CASES = {case_code(case): case for case in CASES}


class Bookmark(NamedTuple):
    """A lesson in progress. Its steps follow from the seed."""

    lesson: str
    table: str
    seed: int
    marks: tuple[bool, ...]


class CourseProgress:
    def __init__(self) -> None:
        self.learned: list[str] = []
        """The codes of the rules of thumb learned, other lessons finished and exams passed.

        A rule is saved by its code so that it counts at every table where it holds.
        """
        self.bookmark: Bookmark | None = None
        self.exams: dict[str, Exam] = {}
        """The current or last exam for each `table_code`, oldest first."""

    def left_in(self, lesson: str, chart: Chart) -> int:
        """Count the lesson's rules that are still to be learned."""
        return sum(code not in self.learned for code in _codes(lesson, chart))

    def next_lesson(self, chart: Chart, after: str = "") -> str | None:
        """Return the next unfinished lesson after `after`, wrapping around to the start."""
        at = LESSONS.index(after) + 1 if after in LESSONS else 0
        offered = lessons_for(chart)
        turn = (name for name in LESSONS[at:] + LESSONS[:at] if name in offered)
        return next((name for name in turn if self.left_in(name, chart)), None)

    def knows(self, chart: Chart) -> bool:
        return all(rule.code in self.learned for rule in rules_of_thumb(chart))

    def complete(self, lesson: str, chart: Chart) -> None:
        self._learn(_codes(lesson, chart))

    def pass_exam(self, chart: Chart) -> None:
        """Record a pass, which also completes every lesson on the chart."""
        self._learn([*(rule.code for rule in rules_of_thumb(chart)), _exam_code(chart)])

    def start_exam(self, exam: Exam) -> None:
        """Keep an exam in place of the last one for its rules."""
        self.exams.pop(exam.table, None)
        if len(self.exams) >= MOST_EXAMS:
            del self.exams[min(self.exams.values(), key=_worth_keeping).table]
        self.exams[exam.table] = exam

    def exam_for(self, rules: Rules, chart: Chart) -> Exam | None:
        """Return the last exam that was set for these rules."""
        if not (exam := self.exams.get(table_code(rules))):
            return None
        # A backup may name hands that this table never asks.
        return exam if all(_can_ask(ask, rules, chart) for ask in exam.asks) else None

    def has_passed(self, chart: Chart) -> bool:
        return _exam_code(chart) in self.learned

    @property
    def has_passed_any(self) -> bool:
        """Whether the exam has been passed for any chart."""
        return any(code.startswith("exam ") for code in self.learned)

    def _learn(self, codes: list[str]) -> None:
        older = [code for code in self.learned if code not in codes]
        self.learned = (older + codes)[-MOST_LEARNED:]


def table_code(rules: Rules) -> str:
    """Return a key that is equal for all rules that have the same lessons."""
    return f"{rules.table} {crc32(repr(chart_options(rules)).encode()):08x}"


def _can_ask(ask: Ask, rules: Rules, chart: Chart) -> bool:
    cases = (USUAL_HAND, *(proviso.when for proviso in chart.provisos.get(ask.cell, ())))
    charted = ask.cell in chart or ask.cell in chart.rescue
    return charted and ask.case in cases and len(ask.legal(rules)) > 1


def _worth_keeping(exam: Exam) -> tuple[bool, bool]:
    """Rank an exam for eviction: Casino's go first, and among them those with nothing to resume."""
    return not exam.table.startswith(CASINO.table), bool(exam.answers) and not exam.finished


def _codes(lesson: str, chart: Chart) -> list[str]:
    if lesson == DIFFERENCES:
        return [code for name in USUAL_LESSONS for code in _codes(name, chart)] + [
            NO_INSURANCE.code
        ]
    return [rule.code for rule in rules_in(lesson, chart)] if lesson in CHART_LESSONS else [lesson]


def _exam_code(chart: Chart) -> str:
    return f"exam {crc32(' '.join(rule.code for rule in rules_of_thumb(chart)).encode()):08x}"


def _read(fields: Fields) -> CourseProgress:
    fields.only(("learned", "lesson", "exams"))
    progress = CourseProgress()
    progress.learned = fields.items("learned")
    if len(progress.learned) > MOST_LEARNED or not all(
        isinstance(code, str) and code.isascii() and len(code) <= _LONGEST
        for code in progress.learned
    ):
        raise fields.impossible("learned", f"must be at most {MOST_LEARNED} short texts")
    if "lesson" in fields:
        mark = fields.section("lesson")
        marks = tuple(map(bool, mark.wholes("marks", most=1)))
        name = mark.choice("name", (*LESSONS, DIFFERENCES))
        progress.bookmark = Bookmark(name, mark.text("table"), mark.whole("seed"), marks)
    if "exams" in fields:
        exams = fields.sections("exams")
        progress.exams = {exam.table: exam for exam in map(_read_exam, exams[:MOST_EXAMS])}
        if len(progress.exams) < len(exams):
            raise fields.impossible("exams", f"must be at most {MOST_EXAMS}, each for other rules")
    return progress


def _read_exam(fields: Fields) -> Exam:
    try:
        asks = [_read_ask(*words) for words in map(str.split, fields.items("hands"))]
        moves = [Move(move) for move in fields.items("moves")]
        answers = zip(moves, fields.wholes("costs"), fields.wholes("slow", most=1), strict=True)
        made = [ExamAnswer(move, cost / 100, bool(slow)) for move, cost, slow in answers]
    except (KeyError, TypeError, ValueError):
        raise fields.impossible("", "is not a list of hands and answers") from None
    if not len(made) <= len(asks) == HANDS:
        raise fields.impossible("hands", f"must be {HANDS}, and no fewer than the answers")
    return Exam(fields.text("table"), fields.whole("seed"), asks, made)


def _read_ask(cell: str, when: str, case: str = "") -> Ask:
    return Ask(CELLS[cell], When(when), _CASES[case] if case else USUAL_HAND)


def _write_ask(ask: Ask) -> str:
    case = "" if ask.case == USUAL_HAND else f" {case_code(ask.case)}"
    return f"{cell_code(ask.cell)} {ask.when}{case}"


def _write(progress: CourseProgress) -> Json:
    data: Json = {"learned": list(progress.learned)}
    if mark := progress.bookmark:
        marks = [int(right) for right in mark.marks]
        data["lesson"] = {
            "name": mark.lesson,
            "table": mark.table,
            "seed": mark.seed,
            "marks": marks,
        }
    if progress.exams:
        data["exams"] = [_write_exam(exam) for exam in progress.exams.values()]
    return data


def _write_exam(exam: Exam) -> Json:
    return {
        "table": exam.table,
        "seed": exam.seed,
        "hands": [_write_ask(ask) for ask in exam.asks],
        "moves": [answer.move.value for answer in exam.answers],
        "costs": [round(100 * answer.cost) for answer in exam.answers],
        "slow": [int(answer.slow) for answer in exam.answers],
    }


COURSE = Document("course", _read, _write, CourseProgress)
