"""The one model of a split, which gives its value and the ways in which it can grow.

Each hand is played knowing only its own cards and the cards of the pair. Without resplits that is
exact. With them, a hand's value is taken to change by the same amount for each further card of the
pair that is drawn.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from soft17.engine import VALUES, Move, Rules, allowed_moves
from soft17.engine.bonuses import Suiting
from soft17.engine.moves import is_free
from soft17.odds.search import Search
from soft17.odds.solver.evaluator import Evaluator
from soft17.odds.solver.graph import ANY_UP, HandState
from soft17.odds.solver.payoffs import FREE_HAND, LATER_SPLIT_HAND, Stake
from soft17.odds.solver.shoes import SPARE_DECK
from soft17.odds.solver.suits import KnownSuits, SuitedDraw, suited_draws

_FEWEST_CARDS = 3

_SplitState = tuple[int, int, int, int]
"""A split that is partly dealt: the hands that still lack a second card, all its hands, and how
many second cards so far matched the pair and did not."""
SplitHand = tuple[float, HandState, int, SuitedDraw, Sequence[Move]]
"""A split hand that has just had its second card: the chance of its suits, its state, the shoe,
what its suits can draw to, and the moves to compare on it."""


class Shape(NamedTuple):
    """One way for a split to turn out."""

    chance: float
    hands: int
    pairs: int
    """Hands that drew the pair's card again and were played as they were."""


def new_stake(rules: Rules, pair: int, can_pay: bool = True) -> Stake:
    """Return the stake of the hand that a split of this pair adds."""
    stake = FREE_HAND if is_free(rules, Move.SPLIT, (pair, pair)) else LATER_SPLIT_HAND
    return stake if can_pay else stake._replace(can_pay=False)


@lru_cache(64)
def _split_moves(rules: Rules, pair: int, can_pay: bool) -> dict[int, tuple[Move, ...]]:
    """Return the moves on a split hand by its second card, when it cannot be split again."""
    found = {}
    for card in VALUES:
        moves = allowed_moves(rules, (pair, card), max(2, rules.max_hands), up=ANY_UP)
        doubles = can_pay or is_free(rules, Move.DOUBLE, (pair, card))
        found[card] = tuple([move for move in moves if doubles or move is not Move.DOUBLE])
    return found


def can_resplit(rules: Rules, pair: int, hands: int) -> bool:
    return Move.SPLIT in allowed_moves(rules, (pair, pair), hands, up=ANY_UP)


def waiting_value(
    rules: Rules,
    evaluator: Evaluator,
    shoe: int,
    pair: int,
    waiting: int,
    hands: int,
    lead: Stake,
    suits: KnownSuits | None = None,
) -> Search[float]:
    """Return the value of `waiting` hands of one `pair` card each, with `hands` in the box.

    The first of them has the stake `lead`, and the others that of a new hand.
    """
    if not waiting:
        return 0.0
    draws, scale = evaluator.draws, 1.0
    if sum(draws.counts(shoe)) < _FEWEST_CARDS:
        scale = draws.past_peek(shoe) / draws.past_peek(shoe + SPARE_DECK)
        shoe += SPARE_DECK
    split = PairSplit(rules, evaluator, shoe, pair, lead, waiting, hands, suits)
    yield from split.evaluate()
    return scale * split.value((waiting, hands, 0, 0))


class PairSplit:
    """Call `evaluate` first. Only `shapes` under a policy, and `dealt`, can do without it."""

    def __init__(
        self,
        rules: Rules,
        evaluator: Evaluator,
        shoe: int,
        pair: int,
        lead: Stake,
        waiting: int = 2,
        hands: int = 2,
        suits: KnownSuits | None = None,
    ) -> None:
        self._rules = rules
        self._evaluator = evaluator
        self._shoe = shoe
        self._pair = pair
        self._suits = suits
        self._played = hands - waiting
        self.lead, self.later = lead, new_stake(rules, pair, lead.can_pay)
        counts = evaluator.draws.counts(shoe)
        self._size, self._pairs = sum(counts), counts[pair]
        legal = allowed_moves(rules, (pair, pair), hands, up=ANY_UP)
        self._after = evaluator.graph.empty.after[pair].after
        self._moves = _split_moves(rules, pair, lead.can_pay)
        considered = evaluator.considered(self._after[pair], legal, pair, lead, Suiting.MIXED)
        self._may_resplit = bool(self._pairs) and Move.SPLIT in considered
        self._values: dict[_SplitState, float] = {}
        self._of_lead = self._of_later = _HandValues((0.0, 0.0), (0.0, 0.0))

    def evaluate(self) -> Search[None]:
        evaluator, shoe = self._evaluator, self._shoe
        self._of_later = later = yield from self._hand_values(self.later)
        if evaluator.plays_alike(self.lead, self.later):
            gap = evaluator.bust(shoe, self.lead) - evaluator.bust(shoe, self.later)
            self._of_lead = later._replace(values=(later.values[0] + gap, later.values[1] + gap))
        else:
            self._of_lead = yield from self._hand_values(self.lead)

    def dealt(self, shoe: int, card: int, stake: Stake) -> Iterator[SplitHand]:
        """Yield each hand that a second card of this value makes."""
        evaluator, hand, cards = self._evaluator, self._after[card], (self._pair, card)
        rest = shoe - evaluator.draws.taken[card]
        for chance, suited in suited_draws(hand, cards, evaluator.draws, rest, self._suits):
            moves = evaluator.considered(hand, self._moves[card], 0, stake, suited.suiting)
            yield chance, hand, rest, suited, moves

    def value(self, step: _SplitState) -> float:
        """Return the value of the hands that still wait."""
        waiting, hands, paired, unpaired = step
        if not waiting:
            return 0.0
        if (value := self._values.get(step)) is None:
            chance, value = self._pair_chance(paired, unpaired), 0.0
            if chance < 1:
                rest = self.value((waiting - 1, hands, paired, unpaired + 1))
                value += (1 - chance) * (self._hand_value(step, False) + rest)
            if chance > 0:
                value += chance * self._after_pair(step)[1]
            self._values[step] = value
        return value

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
        again = waiting + 1, hands + 1, paired + 1, unpaired
        resplit = self.value(again) if self._may_resplit and hands < self._rules.max_hands else None
        if resplit is not None and self._evaluator.policy:
            return again, resplit
        value = self._hand_value(step, True) + self.value(kept)
        return (again, resplit) if resplit is not None and resplit > value else (kept, value)

    def _hand_value(self, step: _SplitState, is_pair: bool) -> float:
        waiting, hands, paired, unpaired = step
        values, slopes = self._of_lead if hands - waiting == self._played else self._of_later
        # Drawing a card at random changes nothing, which fixes the effect of an unpaired one.
        shift = paired - unpaired * self._pairs / max(1, self._size - self._pairs)
        return values[is_pair] + shift * slopes[is_pair]

    def _hand_values(self, stake: Stake) -> Search["_HandValues"]:
        unpaired, paired = values = yield from self._one_hand(self._shoe, stake)
        put_back = self._shoe + self._evaluator.draws.taken[self._pair]
        if not self._may_resplit or put_back == self._shoe:
            return _HandValues(values, (0.0, 0.0))
        unpaired_before, paired_before = yield from self._one_hand(put_back, stake)
        return _HandValues(values, (unpaired - unpaired_before, paired - paired_before))

    def _one_hand(self, shoe: int, stake: Stake) -> Search[tuple[float, float]]:
        evaluator, pair = self._evaluator, self._pair
        known, key = evaluator.split_hands, (shoe, pair, stake, *self._moves.values())
        if known and (found := known.get(key)):
            return found
        counts = evaluator.draws.counts(shoe)
        unpaired = paired = 0.0
        for card in VALUES:
            if not counts[card]:
                continue
            for chance, hand, rest, suited, moves in self.dealt(shoe, card, stake):
                value = chance * (yield from evaluator.best_value(moves, hand, rest, stake, suited))
                if card == pair:
                    paired += value
                else:
                    unpaired += counts[card] * value
        found = unpaired / max(1, sum(counts) - counts[pair]), paired
        return found if known is None else known.setdefault(key, found)


class _HandValues(NamedTuple):
    """Each is for a hand whose second card does not match the pair, and then for one whose does."""

    values: tuple[float, float]
    slopes: tuple[float, float]
    """What each further card of the pair that is gone adds."""
