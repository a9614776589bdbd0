"""The coach's advice on the bet or move that is due."""

from typing import NamedTuple

from soft17.engine import VisibleRound
from soft17.engine.boxes import PLAYER
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.tournament.book import book_move
from soft17.tournament.coach.estimate import BetEstimate, estimate_bet
from soft17.tournament.coach.last_bet import bet_chances
from soft17.tournament.coach.last_move import LastRound
from soft17.tournament.coach.reasons import BetReason, MoveReason, bet_reason
from soft17.tournament.game import Choice, Tournament
from soft17.tournament.leagues import LEAGUES, League
from soft17.tournament.standings import Standings
from soft17.tournament.styles import Legal


class WinningAdvice(NamedTuple):
    best: Choice
    chances: dict[Choice, float]
    """The chance of first place after each legal choice. It is empty before the last round."""
    reason: BetReason | MoveReason | BetEstimate | None
    """None is for a move before the last round, which is the chart's."""


def reason_for_bet(league: League, standings: Standings, bet: int) -> BetReason:
    return bet_reason(league.take_bets(standings.with_bet(PLAYER, bet)))


def advise(cache: OddsCache, game: Tournament) -> Search[WinningAdvice]:
    """Advise on a tournament that is not over. Drop the search if the tournament moves on."""
    league = LEAGUES[game.league]
    if game.legal_bets:
        return advise_bet(cache, league, game.standings)
    return advise_move(cache, league, game.standings, game.rounds[-1].visible, game.legal_moves)


def advise_bet(cache: OddsCache, league: League, standings: Standings) -> Search[WinningAdvice]:
    if standings.rounds_after:
        estimate = estimate_bet(league, standings)
        return WinningAdvice(estimate.bet, {}, estimate)
    chances, best = yield from bet_chances(cache, league, standings)
    return WinningAdvice(best, dict(chances.items()), reason_for_bet(league, standings, best))


def advise_move(
    cache: OddsCache, league: League, standings: Standings, felt: VisibleRound, legal: Legal
) -> Search[WinningAdvice]:
    """It is given only the felt, so it cannot see a hidden card."""
    if standings.rounds_after:
        values = felt.hands[felt.box.finished].values
        return WinningAdvice(book_move(values, felt.up.value, legal), {}, None)
    last = LastRound(cache, league, standings, felt)
    chances, best = yield from last.chances()
    second = max([move for move in chances if move is not best], key=chances.__getitem__)
    return WinningAdvice(best, dict(chances.items()), last.reason(best, second))
