"""Three lessons on the last round. They hold only positions: the coach gives every figure."""

from typing import NamedTuple

from soft17.engine import Round, Shoe
from soft17.engine.boxes import PLAYER
from soft17.engine.cards import parse_cards
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.tournament.coach.advice import WinningAdvice, advise_bet, advise_move, reason_for_bet
from soft17.tournament.game import Choice, deal_round
from soft17.tournament.leagues import LEAGUES, League
from soft17.tournament.rules import ROUNDS, RULES
from soft17.tournament.standings import Stacks, Standings, seats_in

_BRONZE, _PLATINUM = LEAGUES[0], LEAGUES[3]


class Puzzle(NamedTuple):
    """A last round in which the player bets and plays after the rivals."""

    league: League
    stacks: Stacks
    bets: tuple[int, ...]
    """The bets to choose from. If there are `cards`, it is the one bet that was made."""
    cards: str = ""
    """The cards in dealing order, for a question about the move."""

    @property
    def standings(self) -> Standings:
        opened = self.league.take_bets(Standings(ROUNDS, self.stacks, seats_in(self.stacks, 1)))
        return opened.with_bet(PLAYER, self.bets[0]) if self.cards else opened

    def deal(self) -> Round:
        top = parse_cards(self.cards)
        return deal_round(self.league, self.standings, Shoe.stacked(RULES, None, top))

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.deal().legal_moves if self.cards else self.bets

    def solve(self, cache: OddsCache) -> Search[WinningAdvice]:
        """Return the coach's advice among `choices`."""
        league, standings = self.league, self.standings
        if self.cards:
            dealt = self.deal()
            felt, legal = dealt.visible, dealt.legal_moves
            return (yield from advise_move(cache, league, standings, felt, legal))
        chances = (yield from advise_bet(cache, league, standings)).chances
        best = max(self.bets, key=chances.__getitem__)
        reason = reason_for_bet(league, standings, best)
        return WinningAdvice(best, {bet: chances[bet] for bet in self.bets}, reason)


WINNING_LESSONS = {
    "low": (
        Puzzle(_BRONZE, (900, 0, 1_000, 0), (390, 450, 500)),
        Puzzle(_BRONZE, (1_000, 0, 1_440, 0), (50, 200, 400)),
    ),
    "high": (
        Puzzle(_BRONZE, (1_000, 0, 0, 1_200), (50, 120, 300)),
        Puzzle(_PLATINUM, (1_100, 0, 1_000, 0), (10, 250, 500)),
    ),
    "double": (
        Puzzle(_BRONZE, (800, 0, 0, 1_380), (200, 400, 500)),
        Puzzle(_BRONZE, (800, 0, 0, 1_380), (400,), "KS 8H 9C 8D 4S 7C"),
    ),
}
