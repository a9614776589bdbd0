"""Computes what a ramp's editor shows: each count's odds, a suggestion, and two systems rated."""

from typing import NamedTuple

from soft17.counting.plan import CountingPlan
from soft17.counting.systems import System
from soft17.engine import Rules
from soft17.odds.cache import OddsCache
from soft17.odds.search import Progress, Search
from soft17.planning.by_count import ByCount, by_count
from soft17.planning.comparisons import SystemRating, rate_system
from soft17.planning.suggestions import Suggestion, suggest


class RampQuestion(NamedTuple):
    rules: Rules
    plan: CountingPlan
    bankroll: float
    pace: float
    risk: float
    """The chance of ruin that a suggested ramp may have."""
    spread: int
    rival: System | None = None

    @property
    def game(self) -> tuple[object, ...]:
        """All that the odds at each count depend on."""
        return self.rules.main_game, self.plan.system, self.plan.indexes

    @property
    def shape(self) -> tuple[int, bool]:
        """A suggestion keeps the ramp's boxes, and sits out if the ramp does."""
        return self.plan.ramp.smallest.boxes, not self.plan.ramp.base.bet

    @property
    def wish(self) -> tuple[object, ...]:
        """All that a suggestion depends on."""
        return self.game, self.bankroll, self.risk, self.spread, self.shape


class RampAnswers:
    """Keeps each answer with what it depends on, so that editing a bet computes nothing anew."""

    def __init__(self) -> None:
        self.counts: dict[object, ByCount] = {}
        """By `RampQuestion.game`. Like the others, it holds only the latest answer."""
        self.suggestions: dict[object, Suggestion | None] = {}
        """By `RampQuestion.wish`. None means that no ramp within the spread gains."""
        self.ratings: dict[object, list[SystemRating]] = {}
        """By `RampQuestion.wish` and the rival."""

    def count(self, cache: OddsCache, asked: RampQuestion, progress: Progress) -> Search[None]:
        if asked.game not in self.counts:
            found = yield from by_count(cache, asked.rules, asked.plan, progress)
            self.counts = {asked.game: found}

    def advise(self, cache: OddsCache, asked: RampQuestion) -> Search[None]:
        """Find the suggestion, and rate any rival system. `count` must have run."""
        rules, plan, bankroll, _, risk, spread, rival = asked
        if asked.wish not in self.suggestions:
            counts, (boxes, sit_out) = self.counts[asked.game], asked.shape
            best = yield from suggest(counts, rules, bankroll, risk, spread, boxes, sit_out=sit_out)
            self.suggestions = {asked.wish: best}
        if rival and (asked.wish, rival) not in self.ratings:
            rated = []
            for system in (plan.system, rival):
                one = yield from rate_system(cache, rules, plan, system, bankroll, risk, spread)
                rated.append(one)
            self.ratings = {(asked.wish, rival): rated}
