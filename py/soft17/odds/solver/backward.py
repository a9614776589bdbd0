"""The backward pass: a hand's value, from the values of the hands that its next card leads to."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from operator import mul

from soft17.engine import Move, Rules
from soft17.engine.payoff import HandEnding
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.search import Search
from soft17.odds.solver.dealer import Dealer, dealer_for
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.evaluator import Evaluator, Policy, StateMoves
from soft17.odds.solver.graph import HandGraph, HandState, graph_for
from soft17.odds.solver.payoffs import PayoffRow, Payoffs, Rows, Stake
from soft17.odds.solver.shoes import SPARE_DECK

_MOST_SHOES = 4_000
"""A kept search starts afresh once it remembers this many."""


class _Memo:
    """The values found so far for hands that are paid and played alike."""

    def __init__(
        self, rows: Rows, choices: StateMoves, late: "_Memo | None", rescue: PayoffRow | None
    ) -> None:
        self.rows = rows
        self.choices = choices
        self.late = late
        """The memo of a double after a hit, where that is open."""
        self.rescue = rescue
        """Only a doubled stake has this."""
        self.values: dict[HandState, dict[int, float]] = defaultdict(dict)
        self.doubles: set[tuple[HandState, int]] = set()
        """Where a double after a hit is best."""
        self.first_draws: dict[tuple[HandState, int], float] = {}
        """Where the draws are frozen, many opening hands come to the same one."""
        self._most: dict[HandState, float] = {}

    def most_after(self, hand: HandState) -> float:
        """Return a net that the hand cannot exceed once it has taken a card."""
        if hand not in self._most:
            nets = [self.rescue.most] if self.rescue else [self.rows[0].most]
            for _, after in hand.doubles if self.rescue else hand.draws:
                nets.append(self.rows[after.row].most)
                if Move.HIT in after.moves:
                    nets.append(self.most_after(after))
                if self.late and after.may_double:
                    nets.append(self.late.most_after(after))
            self._most[hand] = max(nets)
        return self._most[hand]


class GraphSearch(Evaluator):
    """Evaluates any hand on any shoe, and remembers the hands that it meets."""

    def __init__(
        self, dealer: Dealer, policy: Policy | None = None, payoffs: Payoffs | None = None
    ) -> None:
        super().__init__(dealer.draws, policy, payoffs)
        self.dealer = dealer
        self._by_stake: dict[Stake, _Memo] = {}

    def stand(self, hand: HandState, shoe: int, stake: Stake) -> float:
        return self._paid(self._memo(stake).rows[hand.row], shoe)

    def finished(self, ending: HandEnding, shoe: int) -> float:
        """Return the value of a hand that has no move left."""
        return self._paid(self.payoffs.row(ending, self.blackjack_counts), shoe)

    def hit(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        return self._first_draw(hand, shoe, self._memo(stake))

    def double(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        return self._first_draw(hand, shoe, self._memo(stake.after_double(hand.free_double)))

    def play_on(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        memo = self._memo(stake)
        value = memo.values[hand].get(shoe)
        return (yield from self._play_on(hand, shoe, memo)) if value is None else value

    def best_choice(self, hand: HandState, shoe: int, stake: Stake) -> Move:
        memo = self._memo(stake)
        if (hand, shoe) in memo.doubles:
            return Move.DOUBLE
        if hand.safe_to_hit or memo.values[hand][shoe] > self._paid(memo.rows[hand.row], shoe):
            return Move.HIT
        return Move.STAND

    def _memo(self, stake: Stake) -> _Memo:
        """Split and unsplit hands are mostly paid alike, and then they share their work."""
        if stake not in self._by_stake:
            counts = self.blackjack_counts
            own = (
                self.payoffs.rows(stake, counts),
                self.policy_choices(stake),
                self._memo(stake.after_double()) if self.graph.doubles_late(stake) else None,
                self.payoffs.rescue_row(stake, counts) if stake.doubled else None,
            )
            memos = self._by_stake.values()
            alike = (m for m in memos if (m.rows, m.choices, m.late, m.rescue) == own)
            self._by_stake[stake] = next(alike, None) or _Memo(*own)
        return self._by_stake[stake]

    def _paid(self, row: PayoffRow, shoe: int) -> float:
        value, on_blackjack, changes = row
        if self.draws.hole:
            value += self.draws.blackjack(shoe) * (on_blackjack - value)
        return sum(map(mul, changes, self.dealer.highest_totals(shoe, len(changes))), value)

    def _first_draw(self, hand: HandState, shoe: int, memo: _Memo) -> Search[float]:
        if (hand, shoe) not in memo.first_draws:
            memo.first_draws[hand, shoe] = yield from self._draw(hand, shoe, memo)
        return memo.first_draws[hand, shoe]

    def _draw(self, hand: HandState, shoe: int, memo: _Memo) -> Search[float]:
        draws = self.draws
        counts = draws.counts(shoe)
        size = busts = sum(counts)
        if size < 2:  # Only the hole card is left.
            scale = draws.past_peek(shoe) / draws.past_peek(shoe + SPARE_DECK)
            return scale * (yield from self._draw(hand, shoe + SPARE_DECK, memo))
        known, taken, total, doubled = memo.values, draws.taken, 0.0, memo.rescue
        for card, after in hand.doubles if doubled else hand.draws:
            if count := counts[card]:
                busts -= count
                rest = shoe - taken[card]
                value = known[after].get(rest)
                if value is None:
                    if doubled:
                        value = self._paid(memo.rows[after.row], rest)
                        if after.moves:
                            value = self._rescued(after, rest, memo, doubled, value)
                        known[after][rest] = value
                        if self.dealer.should_pause():
                            yield
                    else:
                        value = yield from self._play_on(after, rest, memo)
                total += count * value
        return (total + self._busts(hand, counts, busts, memo)) / size

    def _rescued(
        self, hand: HandState, shoe: int, memo: _Memo, rescue: PayoffRow, stood: float
    ) -> float:
        """Return the value of a doubled hand that may take the rescue."""
        if not self.policy:
            return max(stood, self._paid(rescue, shoe))
        return self._paid(rescue, shoe) if memo.choices.get(hand) is Move.SURRENDER else stood

    def _busts(self, hand: HandState, counts: Sequence[float], busts: float, memo: _Memo) -> float:
        """Return the summed value of the `busts` cards that would bust the hand."""
        value, on_blackjack, _ = memo.rows[0]
        total = busts * value
        if hole := self.draws.hole:
            # The card that busts the hand cannot also be the hole card.
            others = busts - (hand.after[hole] is self.graph.bust)
            total += (on_blackjack - value) * counts[hole] * others / (sum(counts) - 1)
        return total

    def _play_on(self, hand: HandState, shoe: int, memo: _Memo) -> Search[float]:
        if self.dealer.should_pause():
            yield
        move = memo.choices.get(hand) if self.policy else hand.safe_to_hit and Move.HIT
        if move is Move.HIT:
            value = yield from self._draw(hand, shoe, memo)
        elif move is Move.DOUBLE and memo.late:
            value = yield from self._draw(hand, shoe, memo.late)
        else:
            value = self._paid(memo.rows[hand.row], shoe)
            choosing = not self.policy and hand.moves
            if choosing and (hand.hard < 17 or value < self._most_from(hand, shoe, memo)):
                value = max(value, (yield from self._draw(hand, shoe, memo)))
        late = hand.may_double and not self.policy and memo.late
        if late and (hand.hard < 14 or value < self._most_from(hand, shoe, late)):
            doubled = yield from self._draw(hand, shoe, late)
            if doubled > value:
                value = doubled
                memo.doubles.add((hand, shoe))
        memo.values[hand][shoe] = value
        return value

    def _most_from(self, hand: HandState, shoe: int, memo: _Memo) -> float:
        """Return what a card would be worth if each that does not bust won all that any can."""
        counts, most = self.draws.counts(shoe), memo.most_after(hand)
        size, safe = sum(counts), sum(counts[1 : len(hand.draws) + 1])
        if size < 2:
            return inf
        return (safe * most + self._busts(hand, counts, size - safe, memo)) / size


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
