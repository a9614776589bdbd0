"""One day's ten deals, as far as they have been played and shown."""

from enum import Enum, auto

from soft17.engine import Card, Move
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Chart
from soft17.odds.decisions import Decision
from soft17.odds.search import Search
from soft17.training.daily import Daily, decisions_in


class Stage(Enum):
    WELCOME = auto()
    SCORING = auto()
    """The deals of an earlier visit are being graded."""
    ASKING = auto()
    REVEALED = auto()
    OVER = auto()


class Day:
    def __init__(self, cache: OddsCache, daily: Daily) -> None:
        self._cache = cache
        self.daily = daily
        self.stage = Stage.WELCOME
        self.decisions: list[list[Decision]] = []
        """For each deal that has been graded."""
        self.position = daily.rounds[-1].position
        self.made: Move | None = None
        """The move that ended the deal on show."""
        self.fresh: list[Card | None] = []
        """The cards that have just come."""

    @property
    def mistakes(self) -> list[list[Decision]]:
        """A deal scores if it has none, whoever won it."""
        return [[made for made in deal if made.is_mistake] for deal in self.decisions]

    @property
    def curiosity(self) -> Decision | None:
        """A decision of the last deal at which another move clearly beat the chart's."""
        return next((d for d in self.decisions[-1] if d.advice.is_mistake(d.wanted)), None)

    @property
    def marks(self) -> list[bool]:
        return [not made for made in self.mistakes]

    def go_on(self) -> None:
        played = self.daily.rounds[-1]
        self.stage = Stage.OVER if self.daily.finished else Stage.ASKING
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
