"""The daily ten: Classic deals that follow from the date alone.

Everyone must get the same deals in every release, so nothing in `deals` may ever change.
"""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from time import gmtime, localtime, strftime
from typing import NamedTuple

from soft17.engine import DECK, Bet, Card, Round, RoundLog, RoundSetup, Shoe
from soft17.engine.moves import pack_moves, unpack_moves
from soft17.engine.tables import CLASSIC
from soft17.odds.advice import advise
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart, chart_move
from soft17.odds.decisions import Decision
from soft17.odds.search import Search

DEALS = 10
BET = 100
_SETUP = RoundSetup(CLASSIC, "", (Bet(BET),), CLASSIC.start)


class Daily:
    """One date's deals, as far as they have been played."""

    def __init__(self, date: str, moves: str = "") -> None:
        """Replay `moves` in the date's deals.

        Raises ValueError for a bad date or an illegal move.
        """
        self.date = date
        self._deals = deals(date)
        self.rounds = [next(self._deals)]
        """The finished rounds, followed by the one in play, if any."""
        for move in unpack_moves(moves):
            self.play(move)

    @property
    def finished(self) -> bool:
        return self.rounds[-1].result is not None

    @property
    def settled(self) -> int:
        return len(self.rounds) - (not self.finished)

    @property
    def moves(self) -> str:
        return pack_moves(move for played in self.rounds for move in played.moves)

    def play(self, move: str) -> None:
        self.rounds[-1].play(move)
        if self.rounds[-1].result and len(self.rounds) < DEALS:
            self.rounds.append(next(self._deals))


def decisions_in(cache: OddsCache, played: Round, chart: Chart) -> Search[list[Decision]]:
    """Grade a deal against the chart. A move that is better for the exact cards is right too."""
    decisions = []
    for position, move in zip(RoundLog.of(played).replay()[1], played.moves, strict=True):
        yield
        advice = yield from advise(cache, position)
        decisions.append(Decision(position, move, advice, chart_move(chart, position)))
    return decisions


class Moment(NamedTuple):
    """A time as the player's own clock shows it."""

    seconds: int = 0
    zone: int = 0
    """Seconds ahead of UTC."""

    @classmethod
    def at(cls, now: float) -> "Moment":
        return cls(int(now), localtime(now).tm_gmtoff)

    @property
    def date(self) -> str:
        return strftime("%Y-%m-%d", gmtime(self.seconds + self.zone))


def deals(date: str) -> Iterator[Round]:
    """Yield the date's rounds, skipping blackjacks and hard 18 to 20, which need no decision."""
    numbers = _numbers(day_number(date))
    while True:
        dealt = Round(_SETUP, Shoe(CLASSIC, _shuffled(numbers)))
        best, soft = dealt.visible.hands[0].total
        if dealt.legal_moves and (soft or best < 18):
            yield dealt


def day_number(text: str) -> int:
    """Return an ISO date's ordinal, where 0001-01-01 is 1."""
    with suppress(ValueError):
        # Compare the text, because `fromisoformat` also accepts spellings such as 20270131.
        if str(day := datetime.date.fromisoformat(text)) == text:
            return day.toordinal()
    raise ValueError(f"{text[:20]!r} is not a date such as 2027-01-31")


def _numbers(seed: int) -> Iterator[int]:
    """Yield SplitMix64 numbers. Unlike `random`, they cannot change with the version of Python."""
    mask = 2**64 - 1
    while True:
        seed = mixed = (seed + 0x9E3779B97F4A7C15) & mask
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & mask
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & mask
        yield mixed ^ mixed >> 31


def _shuffled(numbers: Iterator[int]) -> list[Card]:
    rest = list(DECK)
    return [rest.pop(next(numbers) % len(rest)) for _ in DECK]
