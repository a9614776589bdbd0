"""The lessons of a table, and the steps of each: guided hands, one picture, then a check."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from soft17.course.scenes import MANNERS, SCENES, SIGNALS, Quiz, Scene
from soft17.course.thumb import (
    DIFFERENCES,
    NO_INSURANCE,
    PLAIN,
    RuleOfThumb,
    deciding_rule,
    differences,
    rules_of_thumb,
)
from soft17.engine import ACE, Move, Rules
from soft17.odds.asks import Ask, When
from soft17.odds.cases import USUAL_HAND, easier
from soft17.odds.charts import UP_CARDS, Cell, Chart, Kind
from soft17.training.mastery import weighted_shuffle
from soft17.training.weights import Syllabus

USUAL_LESSONS = (
    "game",
    "stiff",
    "doubles",
    "soft",
    "soft_doubles",
    "aces_eights",
    "pairs",
    "surrender",
)
"""The first teaches the game. The rest are ordered by how much each saves the player."""
LONG_LESSONS = ("long_doubles", "long_hard", "long_soft")
CHART_LESSONS = (*USUAL_LESSONS, "rescue", *LONG_LESSONS, "suits", "free", "insurance")
LESSONS = (*CHART_LESSONS, "signals", "table")
CHECK_QUESTIONS = 5
"""The fewest questions in the check that ends a lesson."""
MISTAKES_ALLOWED = 1
"""A check is passed with at most this many wrong answers."""
_MOST_RULES = 6
"""A lesson with more guides one hand for each, and its check asks this many of them."""


class GuidedHand(NamedTuple):
    """A hand that is dealt with its rule on show."""

    rule: RuleOfThumb
    ask: Ask
    note: str = ""
    """The key of an extra remark to show with the hand."""


class Picture(NamedTuple):
    lesson: str


LessonStep = Scene | GuidedHand | Picture | Quiz | Ask


class LessonPlan(NamedTuple):
    taught: list[LessonStep]
    check: list[LessonStep]


def rules_in(lesson: str, chart: Chart) -> list[RuleOfThumb]:
    return [rule for rule in rules_of_thumb(chart) if rule.lesson == lesson]


def lessons_for(chart: Chart) -> list[str]:
    """Return the lessons for a chart, leaving out moves that the table lacks.

    Insurance is always taught, because a real table will offer it.
    """
    return [name for name in LESSONS if name not in CHART_LESSONS or rules_in(name, chart)]


def subject_of(lesson: str) -> str:
    """Return the name of a lesson's texts. The lessons on long hands share theirs."""
    return "long" if lesson in LONG_LESSONS else lesson


def differing_rules(rules: Rules, chart: Chart, usual: Chart) -> tuple[RuleOfThumb, ...]:
    return differences(chart, usual, cache(lambda cell: Ask(cell).legal(rules)))


def plan_differences(syllabus: Syllabus, usual: Chart, rng: Random) -> LessonPlan:
    """Plan the lesson that stands in for `USUAL_LESSONS`, for a player who knows `usual`."""
    rules, chart, _ = syllabus
    # The provisos come last, so that no hand is dealt on which one of them decides.
    later = [rule for rule in rules_of_thumb(chart) if rule.when != USUAL_HAND]
    thumbs = (*rules_of_thumb(usual), *differing_rules(rules, chart, usual), *later)
    hands = _HandPicker(DIFFERENCES, thumbs, syllabus, rng)
    return LessonPlan([Picture(DIFFERENCES), *hands.guided()], hands.check())


def plan(lesson: str, syllabus: Syllabus, rng: Random) -> LessonPlan:
    if lesson in ("signals", "table"):
        quizzes = SIGNALS if lesson == "signals" else MANNERS
        return LessonPlan(list(quizzes), list(rng.sample(quizzes, CHECK_QUESTIONS)))
    if lesson == "insurance":
        return _insurance(rng)
    hands = _HandPicker(lesson, rules_of_thumb(syllabus.chart), syllabus, rng)
    if lesson == "game":
        return LessonPlan(list(SCENES), hands.check())
    taught = hands.guided()
    taught.insert(2, Picture(lesson))
    return LessonPlan(taught, hands.check())


def _insurance(rng: Random) -> LessonPlan:
    def offer(kind: Kind, total: int) -> Ask:
        return Ask(Cell(kind, total, ACE), When.INSURING)

    blackjack, twenty = offer(Kind.SOFT, 21), offer(Kind.HARD, 20)
    first, second = (
        GuidedHand(NO_INSURANCE, twenty, "intro"),
        GuidedHand(NO_INSURANCE, blackjack, "even"),
    )
    check = [blackjack, offer(Kind.HARD, 19), offer(Kind.HARD, rng.randint(12, 16))]
    return LessonPlan([first, Picture("insurance"), second], list(rng.sample(check, len(check))))


class _HandPicker:
    """Picks the hands for one lesson.

    It picks only hands that the full chart decides by a rule already taught, so that no later
    lesson contradicts an answer.
    """

    def __init__(
        self, lesson: str, thumbs: Sequence[RuleOfThumb], syllabus: Syllabus, rng: Random
    ) -> None:
        rules, _, weights = syllabus
        self._thumbs, self._rules, self._weights = thumbs, rules, weights
        self._cells = weighted_shuffle(
            {cell: weight.stake for cell, weight in weights.items()}, rng
        )
        self._drawn = {cell for cell, weight in weights.items() if weight.drawn}
        self._rng = rng
        self._used: list[Cell] = []
        self._deciders: dict[Ask, int] = {}
        # Skip rules that no deal reaches, such as one for unsplit aces. They are only listed.
        self._own = [r for r in self._thumbs if r.lesson == lesson and self._inside(r)]

    def guided(self) -> list[LessonStep]:
        steps: list[LessonStep] = []
        for rule in self._own:
            inside, outside = self._inside(rule), self._outside(rule)
            border = [ask for ask in inside if any(_touch(ask.cell, o.cell) for o in outside)]
            asks = [self._pick(border or inside)]
            if rule is self._own[0] or len(self._own) <= _MOST_RULES:
                # The same hand across the border makes the clearest contrast.
                across = [ask for ask in outside if _touch(ask.cell, asks[0].cell)]
                asks.append(self._pick(across or outside or inside))
            if len(self._own) <= 3:
                asks.append(self._pick(inside))
            steps += [
                GuidedHand(rule, ask, "intro" if rule is self._own[0] else "") for ask in asks
            ]
        first = self._own[0] if self._own else None
        if first and first.lesson in USUAL_LESSONS and first.move in (Move.DOUBLE, Move.SURRENDER):
            steps += [GuidedHand(first, ask, "drawn") for ask in self._after_a_hit(first)[:1]]
        return steps

    def _after_a_hit(self, rule: RuleOfThumb) -> list[Ask]:
        """Return the rule's hands on three cards, where no later lesson decides them."""
        late = [Ask(c, When.DRAWN) for c in self._cells if rule.covers(c) and c in self._drawn]
        return [ask for ask in late if self._decider(ask) <= self._thumbs.index(rule)]

    def check(self) -> list[LessonStep]:
        """Return the check: a hand for each rule, and neighbouring hands that have another move."""
        own = self._own
        own = self._rng.sample(own, _MOST_RULES) if len(own) > _MOST_RULES else own
        asks = [self._pick(self._inside(rule)) for rule in own]
        # Provisos nearly all say to hit, so the hands that just miss them matter as much.
        misses = [self._outside(rule) for rule in own if rule.when != USUAL_HAND]
        asks += [self._pick(near) for near in misses[::2] if near]
        outside = [ask for rule in self._own for ask in self._outside(rule, self._own[-1])]
        by_move: dict[Move, list[Ask]] = {}
        for ask in outside + [ask for rule in self._own for ask in self._inside(rule)]:
            by_move.setdefault(self._move(ask), []).append(ask)
        # Add hands with the rarest answer until pressing one button throughout cannot pass.
        while asks:
            answers = Counter(map(self._move, asks))
            varied = len(by_move) == 1 or len(asks) - max(answers.values()) > MISTAKES_ALLOWED
            if varied and len(asks) >= CHECK_QUESTIONS:
                break
            asks.append(self._pick(by_move[min(by_move, key=lambda move: answers[move])]))
        return list(self._rng.sample(asks, len(asks)))

    def _pick(self, asks: Sequence[Ask]) -> Ask:
        """Pick the hand whose cell, and then whose row, has been used least."""
        rows = Counter(cell.row for cell in self._used)
        ask = min(asks, key=lambda ask: (self._used.count(ask.cell), rows[ask.cell.row]))
        self._used.append(ask.cell)
        return ask

    def _move(self, ask: Ask) -> Move:
        return self._thumbs[self._decider(ask)].move

    def _decider(self, ask: Ask) -> int:
        """Return the index of the rule of thumb that decides this hand."""
        if ask not in self._deciders:
            rule = deciding_rule(self._thumbs, ask.cell, ask.legal(self._rules), ask.traits)
            assert rule, "hit is always open"
            self._deciders[ask] = self._thumbs.index(rule)
        return self._deciders[ask]

    def _inside(self, rule: RuleOfThumb) -> list[Ask]:
        """Return the hands that illustrate `rule`."""
        at = self._thumbs.index(rule)
        cells = [c for c in self._cells if c.kind is rule.kind and rule.is_about(c)]
        if rule.when != USUAL_HAND:
            asks = [Ask.of(cell, rule.when) for cell in cells]
            met = (ask for ask in asks if self._weights[ask.cell].share_of(ask))
            return [ask for ask in met if self._decider(ask) == at]
        if not rule.ups:
            return [Ask(cell) for cell in cells if self._decider(Ask(cell)) < at]
        asks = [Ask(cell) for cell in cells if self._decider(Ask(cell)) == at]
        late = [Ask(cell, When.DRAWN) for cell in cells if cell in self._drawn]
        return asks or [ask for ask in late if rule.move in PLAIN and self._decider(ask) == at]

    def _outside(self, rule: RuleOfThumb, through: RuleOfThumb | None = None) -> list[Ask]:
        """Return hands next to the rule's that have another move, by a rule up to `through`."""
        last = self._thumbs.index(through or rule)
        if rule.when != USUAL_HAND:
            short = (Ask.of(ask.cell, easier(rule.when)) for ask in self._inside(rule))
            return [a for a in short if self._decider(a) <= last and self._move(a) is not rule.move]
        covered = [cell for cell in self._cells if cell.kind is rule.kind and rule.covers(cell)]
        near = {neighbour for cell in covered for neighbour in _neighbours(cell)}
        asks = (Ask(cell) for cell in self._cells if cell in near and not rule.covers(cell))
        known = [ask for ask in asks if self._decider(ask) <= last]
        others = [ask for ask in known if self._move(ask) is not rule.move]
        return [ask for ask in others if rule.is_about(ask.cell)] or others


def _neighbours(cell: Cell) -> list[Cell]:
    at = UP_CARDS.index(cell.up)
    beside = [cell._replace(up=up) for up in UP_CARDS[max(0, at - 1) : at + 2] if up != cell.up]
    rows = () if cell.kind is Kind.PAIR else (cell.row - 1, cell.row + 1)
    return beside + [cell._replace(row=row) for row in rows]


def _touch(one: Cell, other: Cell) -> bool:
    return other == one or other in _neighbours(one)
