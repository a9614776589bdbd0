"""Where the dealer ends up, for one up card and any shoe."""

from abc import ABC, abstractmethod
from collections import defaultdict

from soft17.engine import VALUES
from soft17.odds.search import Search
from soft17.odds.solver.draws import Draws, EndlessDraws
from soft17.odds.solver.graph import HandState
from soft17.odds.solver.polynomials import Polynomials, polynomials_for
from soft17.odds.solver.shoes import SPARE_DECK, pips

_WORK_A_SLICE = 16_000
"""In polynomial terms: about a millisecond of Pyodide."""


class Dealer(ABC):
    """Its chances are not conditioned on the peek. Divide by `past_peek` once, at the end."""

    def __init__(self, draws: Draws) -> None:
        self.draws = draws
        self.known: dict[int, tuple[float, ...]] = {}
        self._totals = draws.graph.payoffs.totals[::-1]
        self._work = 0

    @abstractmethod
    def highest_totals(self, shoe: int, count: int) -> tuple[float, ...]:
        """Return the chances of ending on 21, 20 and so on: at least `count` of them.

        Most hands that stand are high, and have no use for the lower totals.
        """

    def endings(self, shoe: int) -> tuple[float, ...]:
        """Return the chance of each of `Payoffs.endings`: the totals, a bust, a blackjack."""
        totals = self.highest_totals(shoe, len(self._totals))[::-1]
        blackjack = self.draws.blackjack(shoe)
        return *totals, max(0.0, 1 - sum(totals) - blackjack), blackjack

    def should_pause(self) -> bool:
        """Count one more hand searched, and say whether it is time to pause."""
        self._work += 150
        if self._work < _WORK_A_SLICE:
            return False
        self._work = 0
        return True


class _ShoeDealer(Dealer):
    def __init__(self, draws: Draws, polynomials: Polynomials) -> None:
        super().__init__(draws)
        self._most_pips = 17 - draws.up
        self._polynomials = polynomials

    def highest_totals(self, shoe: int, count: int) -> tuple[float, ...]:
        chances = self.known.get(shoe, ())
        if len(chances) >= count:
            return chances
        draws, polynomials = self.draws, self._polynomials
        counts = draws.counts(shoe)
        if sum(counts) < self._most_pips and pips(shoe) < self._most_pips:
            larger = shoe + SPARE_DECK
            scale = (1 - draws.blackjack(shoe)) / (1 - draws.blackjack(larger))
            return tuple(scale * chance for chance in self.highest_totals(larger, count))
        arguments = polynomials.arguments(counts)
        for total in self._totals[len(chances) : count]:
            chance = 0.0
            for piece in polynomials.pieces[total]:
                chance += piece(*arguments)
            chances += (chance,)
            self._work += polynomials.sizes[total] + 10
        self.known[shoe] = chances
        return chances


class _EndlessDealer(Dealer):
    """Its chances never change, so they are not worth the time that compiling polynomials takes."""

    def __init__(self, draws: EndlessDraws) -> None:
        super().__init__(draws)
        graph, counts = draws.graph, draws.counts(0)
        chances = [count / sum(counts) for count in counts]
        first = graph.state_of([draws.up])
        reached: dict[HandState, float] = defaultdict(float, {first: 1.0})
        ended: dict[int, float] = defaultdict(float)
        for hand in graph.states:
            if hand in reached and not hand.dealer_draws:
                ended[hand.total] += reached[hand]
            elif hand in reached:
                for card in VALUES:
                    if (after := hand.after[card]) is graph.bust:
                        ended[hand.hard + card] += reached[hand] * chances[card]
                    elif hand is not first or card != draws.hole:
                        reached[after] += reached[hand] * chances[card]
        self._chances = tuple([ended[total] for total in self._totals])

    def highest_totals(self, shoe: int, count: int) -> tuple[float, ...]:
        return self._chances


def dealer_for(draws: Draws) -> Search[Dealer]:
    if isinstance(draws, EndlessDraws):
        return _EndlessDealer(draws)
    return _ShoeDealer(draws, (yield from polynomials_for(draws)))
