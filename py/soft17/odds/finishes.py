"""How hands finish against one up card on an endless shoe, kept apart by the dealer's ending.

All the boxes at a table meet the same dealer's hand. Given its ending, their results are
independent. Everything here assumes a peek that found no blackjack.
"""

from collections.abc import Iterable, Sequence
from operator import itemgetter, mul

from soft17.engine import VALUES, Move, Rules, allowed_moves
from soft17.engine.moves import extra_stake
from soft17.engine.payoff import HandEnding, payoff
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.deals import blackjack_hole
from soft17.odds.solver.graph import graph_for

ENDINGS = (17, 18, 19, 20, 21, 22)
"""The dealer's endings. The last stands for every bust."""
TOTALS = range(16, 23)
"""A hand's final totals. The first stands for any under 17, and the last for every bust."""
FINISHES = (
    *[HandEnding(total, paid=paid) for paid in (1, 2) for total in TOTALS],
    HandEnding(TOTALS[0], surrendered=True),
    HandEnding(21, blackjack=True),
)
"""Every way that a hand can finish: each total, each total doubled, surrender and blackjack."""
DOUBLED = len(TOTALS)
SURRENDERED = 2 * len(TOTALS)
BLACKJACK = SURRENDERED + 1

Payout = tuple[int, ...]
"""A net in tenths of the bet for each of `ENDINGS`."""

_payouts: Shelf[Rules, list[Payout]] = Shelf(1)


def payout_of(rules: Rules, hands: Iterable[HandEnding]) -> Payout:
    """Return what these finished hands net together."""
    hands = list(hands)
    return tuple([sum([payoff(rules, hand, end).tenths for hand in hands]) for end in ENDINGS])


def dot(first: Iterable[float], second: Iterable[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total


class EndlessHands:
    """The hand graph as flat lists, for searches that run thousands of times.

    A hand's state is its index in the graph's states, and the bust comes last.
    """

    def __init__(self, cache: OddsCache, rules: Rules, up: int, chances: Sequence[float]) -> None:
        """`chances` are those of drawing each value, from the ace."""
        self.rules, self.up, self.chances = rules, up, chances
        graph = self._graph = graph_for(cache, rules)
        self._index = {hand: index for index, hand in enumerate([*graph.states, graph.bust])}
        self.finish = [min(max(hand.total, 16), 22) - TOTALS[0] for hand in self._index]
        """For each state, the index in `FINISHES` of standing on it."""
        self.drawing = [
            (
                self._index[hand],
                hand.example,
                itemgetter(*map(self._index.get, hand.after.values())),
            )
            for hand in reversed(graph.states)
            if hand.moves and len(hand.example) > 1
        ]
        """Each state that may draw, last first: its index, an example, and a getter of the next."""
        self.payouts = cache[_payouts].get(rules) or cache[_payouts].keep(
            rules, [payout_of(rules, [finish]) for finish in FINISHES]
        )
        self._legal: dict[tuple[int, ...], tuple[Move, ...]] = {}
        hole = blackjack_hole(rules, up)
        self.dealer_blackjack = chances[hole - 1] if hole else 0.0
        self.dealer = self._dealer_endings(hole)
        """The chance of each of `ENDINGS`."""

    def state(self, values: Sequence[int]) -> int:
        return self._index[self._graph.state_of(values)]

    def legal(self, values: Sequence[int], hands: int, spare: int, most: int) -> tuple[Move, ...]:
        """Return the moves open to a box with `spare` bets left that may hold `most` hands."""
        key = hands, min(spare, 1), hands < most, *values
        if key not in self._legal:
            self._legal[key] = tuple(
                move
                for move in allowed_moves(self.rules, values, hands, up=self.up)
                if extra_stake(move, 1) <= spare and (hands < most or move is not Move.SPLIT)
            )
        return self._legal[key]

    def best_play(self, worths: Sequence[float]) -> tuple[list[float], list[float], list[float]]:
        """Given the worth of each of `FINISHES`, return each state's stand, hit and double."""
        chances = self.chances
        stand = [worths[finish] for finish in self.finish]
        doubled = [worths[DOUBLED + finish] for finish in self.finish]
        best, hit, double = stand[:], [0.0] * len(stand), [0.0] * len(stand)
        for state, _, after in self.drawing:
            worth = hit[state] = sum(map(mul, chances, after(best)))
            if worth > best[state]:
                best[state] = worth
            double[state] = sum(map(mul, chances, after(doubled)))
        return stand, hit, double

    def _dealer_endings(self, hole: int) -> list[float]:
        graph, past_peek = self._graph, 1 - self.dealer_blackjack
        dealt = {
            graph.state_of((self.up, card)): self.chances[card - 1] / past_peek
            for card in VALUES
            if card != hole
        }
        hits = {hand for hand in graph.states if hand.dealer_draws}
        drawing = {hand: chance for hand, chance in dealt.items() if hand in hits}
        endings = [0.0] * len(ENDINGS)
        for hand, chance in graph.arrivals(drawing, self.chances, hits).items():
            if hand not in hits:
                endings[min(hand.total, ENDINGS[-1]) - ENDINGS[0]] += chance + dealt.get(hand, 0.0)
        return endings
