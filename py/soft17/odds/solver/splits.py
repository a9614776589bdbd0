"""The one model of a split, which gives its value and the ways in which it can grow.

Each hand is played knowing only its own cards and the cards of the pair. Without resplits that is
exact. With them, a hand's value is taken to change by the same amount for each further card of the
pair that is drawn.
"""

from collections.abc import Iterator
from typing import NamedTuple

from soft17.engine import VALUES, Move, Rules, allowed_moves
from soft17.odds.search import Search
from soft17.odds.solver.evaluator import Evaluator
from soft17.odds.solver.graph import ANY_UP
from soft17.odds.solver.payoffs import LATER_SPLIT_HAND
from soft17.odds.solver.shoes import SPARE_DECK

_FEWEST_CARDS = 3

_SplitState = tuple[int, int, int, int]
"""A split that is partly dealt: the hands that still lack a second card, all its hands, and how
many second cards so far matched the pair and did not."""


class Shape(NamedTuple):
    """One way for a split to turn out."""

    chance: float
    hands: int
    pairs: int
    """Hands that drew the pair's card again and were played as they were."""


def split_moves(rules: Rules, cards: tuple[int, int]) -> tuple[Move, ...]:
    """Return the moves on a split hand's first two cards, when it cannot be split again."""
    return allowed_moves(rules, cards, max(2, rules.max_hands), up=ANY_UP)


def can_resplit(rules: Rules, pair: int, hands: int) -> bool:
    return Move.SPLIT in allowed_moves(rules, (pair, pair), hands, up=ANY_UP)


def waiting_value(
    rules: Rules, evaluator: Evaluator, shoe: int, pair: int, waiting: int, hands: int
) -> Search[float]:
    """Return the value of `waiting` hands of one `pair` card each, with `hands` in the box.

    None of them is taken to hold the opening bet.
    """
    if not waiting:
        return 0.0
    draws, scale = evaluator.draws, 1.0
    if sum(draws.counts(shoe)) < _FEWEST_CARDS:
        scale = draws.past_peek(shoe) / draws.past_peek(shoe + SPARE_DECK)
        shoe += SPARE_DECK
    split = PairSplit(rules, evaluator, shoe, pair, hands)
    yield from split.evaluate()
    return scale * split.value((waiting, hands, 0, 0))


class PairSplit:
    """Call `evaluate` first. Only `shapes` under a policy can do without it."""

    def __init__(
        self, rules: Rules, evaluator: Evaluator, shoe: int, pair: int, hands: int = 2
    ) -> None:
        self._rules = rules
        self._evaluator = evaluator
        self._shoe = shoe
        self._pair = pair
        counts = evaluator.draws.counts(shoe)
        self._size, self._pairs = sum(counts), counts[pair]
        legal = allowed_moves(rules, (pair, pair), hands, up=ANY_UP)
        considered = evaluator.considered(evaluator.graph.state_of((pair, pair)), legal, pair)
        self._may_resplit = bool(self._pairs) and Move.SPLIT in considered
        self._values: dict[_SplitState, float] = {}
        # Of a hand whose second card does not match the pair, and of one whose card does.
        self._hand_values = self._slopes = (0.0, 0.0)

    def evaluate(self) -> Search[None]:
        unpaired, paired = self._hand_values = yield from self._one_hand(self._shoe)
        fewer = self._evaluator.draws.without(self._shoe, [self._pair])
        if self._may_resplit and fewer != self._shoe:
            next_unpaired, next_paired = yield from self._one_hand(fewer)
            self._slopes = next_unpaired - unpaired, (next_paired - paired) * (self._pairs > 1)

    def value(self, step: _SplitState) -> float:
        """Return the value of the hands that still wait."""
        waiting, hands, paired, unpaired = step
        if not waiting:
            return 0.0
        if step not in self._values:
            chance, value = self._pair_chance(paired, unpaired), 0.0
            if chance < 1:
                rest = self.value((waiting - 1, hands, paired, unpaired + 1))
                value += (1 - chance) * (self._hand_value(step, False) + rest)
            if chance > 0:
                value += chance * self._after_pair(step)[1]
            self._values[step] = value
        return self._values[step]

    def shapes(self, step: _SplitState = (2, 2, 0, 0)) -> Iterator[Shape]:
        waiting, hands, paired, unpaired = step
        if not waiting:
            yield Shape(1.0, hands, 0)
            return
        chance = self._pair_chance(paired, unpaired)
        if chance < 1:
            for shape in self.shapes((waiting - 1, hands, paired, unpaired + 1)):
                yield shape._replace(chance=(1 - chance) * shape.chance)
        if chance > 0:
            following = self._after_pair(step)[0]
            kept = following[1] == hands
            for shape in self.shapes(following):
                yield Shape(chance * shape.chance, shape.hands, shape.pairs + kept)

    def _pair_chance(self, paired: int, unpaired: int) -> float:
        return min(1.0, (self._pairs - paired) / max(1, self._size - paired - unpaired))

    def _after_pair(self, step: _SplitState) -> tuple[_SplitState, float]:
        """Split a new pair again or play it as it is. Return the next step, and the value."""
        waiting, hands, paired, unpaired = step
        kept = waiting - 1, hands, paired + 1, unpaired
        value = self._hand_value(step, True) + self.value(kept)
        if self._may_resplit and hands < self._rules.max_hands:
            again = waiting + 1, hands + 1, paired + 1, unpaired
            if self._evaluator.policy or self.value(again) > value:
                return again, self.value(again)
        return kept, value

    def _hand_value(self, step: _SplitState, is_pair: bool) -> float:
        _, _, paired, unpaired = step
        # Drawing a card at random changes nothing, which fixes the effect of an unpaired one.
        shift = paired - unpaired * self._pairs / max(1, self._size - self._pairs)
        return self._hand_values[is_pair] + shift * self._slopes[is_pair]

    def _one_hand(self, shoe: int) -> Search[tuple[float, float]]:
        """Return a hand's value if its second card does not match the pair, and if it does."""
        evaluator, pair = self._evaluator, self._pair
        counts = evaluator.draws.counts(shoe)
        unpaired = paired = 0.0
        for card in VALUES:
            if not counts[card]:
                continue
            hand, rest = evaluator.graph.state_of((pair, card)), shoe - evaluator.draws.taken[card]
            moves = evaluator.considered(hand, split_moves(self._rules, (pair, card)), 0)
            value = yield from evaluator.best_value(moves, hand, rest, LATER_SPLIT_HAND)
            if card == pair:
                paired = value
            else:
                unpaired += counts[card] * value
        return unpaired / max(1, sum(counts) - counts[pair]), paired
