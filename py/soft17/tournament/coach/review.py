"""The last round's choices, each against the best."""

from typing import NamedTuple

from soft17.engine import Position
from soft17.engine.boxes import PLAYER
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.tournament.coach.advice import WinningAdvice, advise
from soft17.tournament.game import Choice, Tournament, TournamentLog

AS_GOOD = 0.01
"""A choice this near to the best is not faulted. A bet's chance is known no more closely."""


class ReviewedChoice(NamedTuple):
    made: Choice
    advice: WinningAdvice
    position: Position | None
    """The hand that a move was made on. A bet has none."""

    @property
    def cost(self) -> float:
        """The chance of first place that it gave up."""
        return self.advice.chances[self.advice.best] - self.advice.chances[self.made]

    @property
    def right(self) -> bool:
        return self.cost <= AS_GOOD


def played_last_round(game: Tournament) -> bool:
    """It is over, and the player was still in when the last round came."""
    last = game.dealt_at[-1] if game.over else None
    return last is not None and not last.rounds_after and PLAYER in last.order


def review_last_round(cache: OddsCache, log: TournamentLog) -> Search[list[ReviewedChoice]]:
    game, reviewed = Tournament(log.seed, log.league), []
    for choice in log.choices:
        if not game.standings.rounds_after:
            position = game.rounds[-1].position if game.legal_moves else None
            reviewed.append(ReviewedChoice(choice, (yield from advise(cache, game)), position))
        game.choose(choice)
        yield
    return reviewed
