"""The backward pass: a hand's value, from the values of the hands that its next card leads to."""

from collections import defaultdict
from collections.abc import Sequence
from operator import mul

from soft17.engine import Rules
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.search import Search
from soft17.odds.solver.dealer import Dealer, dealer_for
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.evaluator import Evaluator, Policy
from soft17.odds.solver.graph import HandGraph, HandState, graph_for
from soft17.odds.solver.payoffs import BUST, LOWEST_TOTAL, Payoffs, Rows, Stake
from soft17.odds.solver.shoes import SPARE_DECK

_MOST_SHOES = 4_000
"""A kept search starts afresh once it remembers this many."""


class _Memo:
    """The values found so far for hands that are paid by the same rows."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.most = max(row.on_bust + max((0, *row.changes)) for row in rows[LOWEST_TOTAL:])
        """No hand can net more."""
        self.values: dict[HandState, dict[int, float]] = defaultdict(dict)
        self.first_draws: dict[tuple[HandState, int, bool], float] = {}
        """Where the draws are frozen, many opening hands come to the same one."""


class GraphSearch(Evaluator):
    """Evaluates any hand on any shoe, and remembers the hands that it meets."""

    def __init__(
        self, dealer: Dealer, policy: Policy | None = None, payoffs: Payoffs | None = None
    ) -> None:
        super().__init__(dealer.draws, policy, payoffs)
        self.dealer = dealer
        self._by_stake: dict[Stake, _Memo] = {}

    def stand(self, hand: HandState, shoe: int, stake: Stake) -> float:
        return self._stand(hand, shoe, self._memo(stake))

    def hit(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        return self._first_draw(hand, shoe, self._memo(stake), last=False)

    def one_card(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        return self._first_draw(hand, shoe, self._memo(stake), last=True)

    def play_on(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        memo = self._memo(stake)
        value = memo.values[hand].get(shoe)
        return (yield from self._play_on(hand, shoe, memo)) if value is None else value

    def best_is_hit(self, hand: HandState, shoe: int, stake: Stake) -> bool:
        memo = self._memo(stake)
        return hand.safe_to_hit or memo.values[hand][shoe] > self._stand(hand, shoe, memo)

    def _memo(self, stake: Stake) -> _Memo:
        """Split and unsplit hands are mostly paid alike, and then they share their work."""
        if stake not in self._by_stake:
            rows = self.payoffs.rows(stake, self.blackjack_counts)
            alike = (memo for memo in self._by_stake.values() if memo.rows == rows)
            self._by_stake[stake] = next(alike, None) or _Memo(rows)
        return self._by_stake[stake]

    def _stand(self, hand: HandState, shoe: int, memo: _Memo) -> float:
        value, on_blackjack, changes = memo.rows[hand.total]
        if self.draws.hole:
            value += self.draws.blackjack(shoe) * (on_blackjack - value)
        return sum(map(mul, changes, self.dealer.highest_totals(shoe, len(changes))), value)

    def _first_draw(self, hand: HandState, shoe: int, memo: _Memo, last: bool) -> Search[float]:
        key = hand, shoe, last
        if key not in memo.first_draws:
            memo.first_draws[key] = yield from self._draw(hand, shoe, memo, last)
        return memo.first_draws[key]

    def _draw(self, hand: HandState, shoe: int, memo: _Memo, last: bool = False) -> Search[float]:
        draws = self.draws
        counts = draws.counts(shoe)
        size = busts = sum(counts)
        if size < 2:  # Only the hole card is left.
            scale = draws.past_peek(shoe) / draws.past_peek(shoe + SPARE_DECK)
            return scale * (yield from self._draw(hand, shoe + SPARE_DECK, memo, last))
        known, taken, total = memo.values, draws.taken, 0.0
        for card, after in hand.draws:
            if count := counts[card]:
                busts -= count
                rest = shoe - taken[card]
                if last:
                    value: float | None = self._stand(after, rest, memo)
                    if self.dealer.should_pause():
                        yield
                else:
                    value = known[after].get(rest)
                if value is None:
                    value = yield from self._play_on(after, rest, memo)
                total += count * value
        return (total + self._busts(hand, counts, busts, memo)) / size

    def _busts(self, hand: HandState, counts: Sequence[float], busts: float, memo: _Memo) -> float:
        """Return the summed value of the `busts` cards that would bust the hand."""
        value, on_blackjack, _ = memo.rows[BUST]
        total = busts * value
        if hole := self.draws.hole:
            # The card that busts the hand cannot also be the hole card.
            others = busts - (hand.after[hole] is self.graph.bust)
            total += (on_blackjack - value) * counts[hole] * others / (sum(counts) - 1)
        return total

    def _play_on(self, hand: HandState, shoe: int, memo: _Memo) -> Search[float]:
        if self.dealer.should_pause():
            yield
        if hand in self.policy_hits if self.policy else hand.safe_to_hit:
            value = yield from self._draw(hand, shoe, memo)
        else:
            value = self._stand(hand, shoe, memo)
            choosing = not self.policy and hand.moves
            if choosing and (hand.hard < 17 or value < self._most_from_hit(hand, shoe, memo)):
                value = max(value, (yield from self._draw(hand, shoe, memo)))
        memo.values[hand][shoe] = value
        return value

    def _most_from_hit(self, hand: HandState, shoe: int, memo: _Memo) -> float:
        """Return what a hit would be worth if every card that does not bust were sure to win."""
        counts = self.draws.counts(shoe)
        size, safe = sum(counts), sum(counts[1 : len(hand.draws) + 1])
        if size < 2:
            return memo.most
        return (safe * memo.most + self._busts(hand, counts, size - safe, memo)) / size


def graph_search(draws: Draws, policy: Policy | None = None) -> Search[GraphSearch]:
    return GraphSearch((yield from dealer_for(draws)), policy)


_searches: Shelf[tuple[HandGraph, int], GraphSearch] = Shelf(2)


def exact_search(cache: OddsCache, rules: Rules, up: int) -> Search[GraphSearch]:
    """Return a search for best play, with what the last searches against this up card found."""
    key = graph_for(cache, rules), up
    search = cache[_searches].get(key)
    if search is None or len(search.dealer.known) > _MOST_SHOES:
        search = cache[_searches].keep(key, (yield from graph_search(Draws(cache, rules, up))))
    return search
