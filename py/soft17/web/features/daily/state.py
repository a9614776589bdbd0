"""The state of one day's ten deals: what has been played, graded and shown."""

from enum import Enum, auto

from soft17.engine import Card, Move
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart
from soft17.odds.decisions import Decision
from soft17.odds.search import Search
from soft17.training.daily import Daily, decisions_in


class DailyStage(Enum):
    WELCOME = auto()
    SCORING = auto()
    """The deals of an earlier visit are being graded."""
    ASKING = auto()
    REVEALED = auto()
    OVER = auto()
    REPLACING = auto()
    """The player is asked whether to give up another date's unfinished tournament."""


class Day:
    def __init__(self, cache: OddsCache, daily: Daily) -> None:
        self._cache = cache
        self.daily = daily
        self.stage = DailyStage.WELCOME
        self.decisions: list[list[Decision]] = []
        """The decisions of each deal that has been graded."""
        self.position = daily.rounds[-1].position
        self.made: Move | None = None
        """The move that ended the deal that is shown."""
        self.fresh: list[Card | None] = []
        """The newly dealt cards, which slide in."""

    @property
    def mistakes(self) -> list[list[Decision]]:
        """The mistakes in each deal. A deal with none scores a point, whether it won or lost."""
        return [[made for made in deal if made.is_mistake] for deal in self.decisions]

    @property
    def chart_exception(self) -> Decision | None:
        """A decision of the last deal at which another move clearly beat the chart's."""
        return next((d for d in self.decisions[-1] if d.advice.is_mistake(d.wanted)), None)

    @property
    def marks(self) -> list[bool]:
        return [not made for made in self.mistakes]

    def go_on(self) -> None:
        played = self.daily.rounds[-1]
        self.stage = DailyStage.OVER if self.daily.finished else DailyStage.ASKING
        self.position, self.made, self.fresh = played.position, None, [None, *played.cards]

    def play(self, move: Move) -> None:
        played = self.daily.rounds[-1]
        drawn = len(played.cards)
        self.daily.play(move)
        self.fresh = [*played.cards[drawn:]]
        if played.result:
            self.made = move
        else:
            self.position = played.position

    def grade(self, chart: Chart) -> Search[None]:
        for played in self.daily.rounds[len(self.decisions) : self.daily.settled]:
            self.decisions.append((yield from decisions_in(self._cache, played, chart)))
