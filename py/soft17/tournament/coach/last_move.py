"""The chance of first place after each move in the last round."""

from collections import defaultdict
from functools import partial
from itertools import product
from math import prod
from typing import NamedTuple

from soft17.engine import Move, VisibleRound
from soft17.engine.boxes import PLAYER, Box
from soft17.engine.payoff import TENTHS
from soft17.odds.cache import OddsCache
from soft17.odds.finishes import EndlessHands, Payout, dot, payout_of
from soft17.odds.goal import GoalSearch
from soft17.odds.nets import together
from soft17.odds.search import Search
from soft17.odds.spreads import PolicyPlay, Spread, certain
from soft17.tournament.book import book_move
from soft17.tournament.coach.field import best_out, spare_bets
from soft17.tournament.coach.reasons import MoveReason
from soft17.tournament.leagues import League
from soft17.tournament.rules import RULES
from soft17.tournament.standings import Standings

_LEVEL = 1e-9
"""Chances that differ by less than this differ only by rounding."""


class MoveChances(NamedTuple):
    chances: dict[Move, float]
    best: Move
    """Of moves with the same chance, it is the chart's."""


class LastRound:
    """The last round at the player's turn. It is given only the felt, so it sees no hidden card."""

    def __init__(
        self, cache: OddsCache, league: League, standings: Standings, felt: VisibleRound
    ) -> None:
        left = [all_ - seen for all_, seen in zip(RULES.full_shoe, felt.seen.values, strict=True)]
        self._hands = EndlessHands(cache, RULES, felt.up.value, [n / sum(left) for n in left])
        self._standings, box = standings, felt.box
        self._values = box.hands[box.finished].values
        self._done = _finished(box)
        self._count, self._waiting = len(box.hands), len(box.hands) - box.finished - 1
        self._spare = felt.balance // box.bet
        self._legal = self._hands.legal(self._values, self._count, self._spare, RULES.max_hands)
        self._rivals = {
            other.owner: self._spread(league, other) for other in felt.boxes if other is not box
        }
        self._best_out = best_out(standings)
        self._first: dict[tuple[int, int], float] = {}

    def chances(self) -> Search[MoveChances]:
        # Looking ahead to a fourth hand would take five times as long, and seldom matters.
        most = min(max(3, self._count + (Move.SPLIT in self._legal)), RULES.max_hands)
        search = GoalSearch(self._hands, self._chance_of_first, self._values[0], most)
        box = self._values, self._done, self._waiting, self._count, self._spare
        chances = {}
        for move in self._legal:
            chances[move] = yield from search.chance(move, *box)
        best = book_move(self._values, self._hands.up, self._legal)
        if max(chances.values()) > chances.get(best, -1) + _LEVEL:
            best = max(chances, key=chances.__getitem__)
        return MoveChances(chances, best)

    def reason(self, move: Move, other: Move) -> MoveReason:
        """Return the way past the greatest threat in which `move` gains most on `other`.

        If the move has no way past some rival, return its nearest miss.
        """
        play = PolicyPlay(self._hands, book_move, self._count + 1)
        ways = {seat: self._ways(play, move, seat) for seat in self._rivals}
        nearest = [max(own, key=lambda way: (way.lead, own[way])) for own in ways.values()]
        if (miss := min(nearest, key=lambda way: way.lead)).lead < 0:
            return miss

        def threat(seat: int) -> tuple[float, float]:
            shortfall = sum([max(-way.lead, 0) * chance for way, chance in ways[seat].items()])
            return shortfall, -sum([way.lead * chance for way, chance in ways[seat].items()])

        seat = max(ways, key=threat)
        passing, otherwise = _passing(ways[seat]), _passing(self._ways(play, other, seat))

        def telling(way: MoveReason) -> tuple[bool, float, float]:
            gain = max(passing[way.theirs] - otherwise[way.theirs], 0)
            return way.lead >= 0, round(gain, 2), ways[seat][way]

        return max(ways[seat], key=telling)

    def _ways(self, play: PolicyPlay, move: Move, seat: int) -> dict[MoveReason, float]:
        """Return about how likely each pair of results is, with the chart played after the move."""
        if move is Move.SPLIT:
            hands = play.split(self._values[0], self._waiting + 2, self._count + 1, self._spare - 1)
        else:
            spare = self._spare - (move is Move.DOUBLE)
            later = play.split(self._values[0], self._waiting, self._count, spare)
            hands = list(map(together, play.spread(play.finishes(self._values, move)), later))
        ways: dict[MoveReason, float] = defaultdict(float)
        rows = zip(self._hands.dealer, self._done, hands, self._rivals[seat], strict=True)
        for dealer, done, own, theirs in rows:
            for (net, chance), (other, share) in product(own.items(), theirs.items()):
                ways[self._way(seat, done + net, other)] += dealer * chance * share
        return ways

    def _way(self, seat: int, own: int, theirs: int) -> MoveReason:
        lead = self._stack(PLAYER, own) - self._stack(seat, theirs)
        bets = self._standings.bets
        return MoveReason(seat, own * bets[PLAYER] // TENTHS, theirs * bets[seat] // TENTHS, lead)

    def _stack(self, seat: int, net: int) -> int:
        return self._standings.stacks[seat] + net * self._standings.bets[seat] // TENTHS

    def _spread(self, league: League, box: Box) -> Spread:
        if box.finished == len(box.hands):
            return certain(_finished(box))
        choose = partial(league.rival(box.owner).move, self._standings, box.owner)
        play = PolicyPlay(self._hands, choose, RULES.max_hands)
        return play.opening(box.hands[0].values, spare_bets(self._standings, box.owner))

    def _chance_of_first(self, payout: Payout) -> float:
        return dot(self._hands.dealer, map(self._first_given, range(len(payout)), payout))

    def _first_given(self, ending: int, net: int) -> float:
        """Return the chance that no rival ends above the player, given the dealer's ending."""
        if (ending, net) not in self._first:
            own = self._stack(PLAYER, net)
            self._first[ending, net] = (own >= self._best_out) * prod(
                sum([p for other, p in spread[ending].items() if self._stack(seat, other) <= own])
                for seat, spread in self._rivals.items()
            )
        return self._first[ending, net]


def _finished(box: Box) -> Payout:
    return payout_of(RULES, [box.ending(index, RULES) for index in range(box.finished)])


def _passing(ways: dict[MoveReason, float]) -> dict[int, float]:
    """For each of a rival's nets, return the chance that it comes and the player is not behind."""
    chances: dict[int, float] = defaultdict(float)
    for way, chance in ways.items():
        chances[way.theirs] += chance * (way.lead >= 0)
    return chances
