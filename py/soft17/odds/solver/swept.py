"""Reads one up card's values from a sweep, under best play or under a policy."""

from abc import abstractmethod
from collections.abc import Sequence

from soft17.engine import VALUES, Move
from soft17.odds.search import Search
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.evaluator import Evaluator, Policy
from soft17.odds.solver.graph import HandState
from soft17.odds.solver.payoffs import OPENING_BET, PayoffRow, Stake
from soft17.odds.solver.shoes import ONE, unpack
from soft17.odds.solver.sweep import CHOICES, FirstMoves, Losses, Sweep, hand_key


class TwoCardReader(Evaluator):
    """It knows the value of a hand's first two cards on a full shoe, split or not."""

    def __init__(self, draws: Draws, policy: Policy | None) -> None:
        super().__init__(draws, policy)
        self._at = draws.up - 1
        self._losses: dict[Stake, Losses] = {}

    @abstractmethod
    def _two_cards(self, hand: HandState, shoe: int, stake: Stake) -> FirstMoves: ...

    @abstractmethod
    def losses(self, stake: Stake) -> Search[Losses]:
        """Return what the policy gives up with this stake, and put that in `_losses`."""

    def stand(self, hand: HandState, shoe: int, stake: Stake) -> float:
        return self._two_cards(hand, shoe, stake).stand[self._at] + self.bust(shoe, stake)

    def hit(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        found = self._two_cards(hand, shoe, stake)
        value = found.hit[self._at] + self.bust(shoe, stake)
        if self.policy:
            value -= (self._losses.get(stake) or (yield from self.losses(stake)))[found.cards][0]
        return value

    def double(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        found = self._two_cards(hand, shoe, stake)
        value = found.double[self._at] + self.bust(shoe, stake.after_double(hand.free_double))
        if self.policy:
            value -= (self._losses.get(stake) or (yield from self.losses(stake)))[found.cards][1]
        return value

    def play_on(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        return self.value(self.choice(hand, shoe, stake), hand, shoe, stake)


class Swept(TwoCardReader):
    """It knows the later choices too, and can price any policy."""

    def __init__(self, draws: Draws, sweep: Sweep, policy: Policy | None = None) -> None:
        super().__init__(draws, policy)
        self._sweep = sweep

    def best_choice(self, hand: HandState, shoe: int, stake: Stake) -> Move:
        by_up = self._sweep.plays[stake].choices.get(hand_key(hand, shoe + ONE[self.draws.up]))
        return CHOICES[by_up[self._at]] if by_up else Move.STAND

    def drawn_values(self, hand: HandState, stake: Stake) -> dict[Move, float]:
        """Average the moves' values over a state's hands of three cards or more, given the peek.

        Only their differences mean anything. It is empty unless the rules count a hand's cards.
        """
        past_peek = self.draws.past_peek(self._sweep.full_shoe - ONE[self.draws.up])
        averages = self._sweep.plays[stake].averages.get(hand, {})
        return {move: values[self._at] / past_peek for move, values in averages.items()}

    def rescue_values(self, cards: Sequence[int]) -> dict[Move, float]:
        """Return the values of standing and of the rescue, on an unsplit hand that has doubled."""
        gains, gone = self._sweep.plays[OPENING_BET].doubled[False], sum(ONE[c] for c in cards)
        shoe = self._sweep.full_shoe - gone - ONE[self.draws.up]
        weight, past_peek = self._sweep.stands.weights(gone)[self._at], self.draws.past_peek(shoe)
        bust = self.bust(shoe, OPENING_BET.after_double())
        stand = gains.rows[self.graph.state_of(cards, doubled=True).row]
        rows = {Move.STAND: stand, Move.SURRENDER: gains.rescue}
        return {m: (self._read(row, gone) / weight + bust) / past_peek for m, row in rows.items()}

    def _two_cards(self, hand: HandState, shoe: int, stake: Stake) -> FirstMoves:
        return self._sweep.plays[stake].two_cards[hand_key(hand, shoe + ONE[self.draws.up])]

    def _read(self, row: PayoffRow, gone: int) -> float:
        return self._sweep.reader(row)(gone)[self._at]

    def losses(self, stake: Stake) -> Search[Losses]:
        """A split hand is taken to lose the same as an unsplit one with its cards and its stake.

        For a chart that moves the edge by under 0.001%.
        """
        sweep, play, choices = self._sweep, self._sweep.plays[stake], self.policy_choices(stake)
        doubled = self.graph.doubled_stakes(stake)
        rescues = {free: self.policy_choices(each) for free, each in doubled.items()}
        key = self._at, play, *(tuple(each.values()) for each in (choices, *rescues.values()))
        if known := sweep.losses.get(key):
            return self._losses.setdefault(stake, known)
        full = unpack(sweep.full_shoe)
        values: dict[int, float] = {}

        def double(hand: HandState, cards: int, free: bool = False) -> float:
            gains, total, held = play.doubled[free], 0.0, unpack(cards)
            for card, after in hand.doubles:
                if held[card] < full[card]:
                    rescued = rescues[free].get(after) is Move.SURRENDER
                    row = gains.rescue if rescued else gains.rows[after.row]
                    total += self._read(row, cards + ONE[card])
            return total

        def hit(hand: HandState, cards: int) -> float:
            total, held = 0.0, unpack(cards)
            for card, after in hand.draws:
                if (more := cards + ONE[card]) not in values:
                    if held[card] == full[card]:
                        continue
                    values[more] = play_on(after, more)
                total += values[more]
            return total

        def play_on(hand: HandState, cards: int) -> float:
            if (move := choices.get(hand)) is Move.HIT:
                return hit(hand, cards)
            if move is Move.DOUBLE:
                return double(hand, cards) + self._read(play.doubled[False].raised, cards)
            return self._read(play.single.rows[hand.row], cards)

        losses = {}
        for high in reversed(VALUES):
            for low in reversed(VALUES[:high]):
                hand, cards = self.graph.state_of((low, high)), ONE[low] + ONE[high]
                best = play.two_cards[hand_key(hand, sweep.full_shoe - cards)]
                weight = sweep.stands.weights(cards)[self._at]
                losses[low, high] = (
                    best.hit[self._at] - hit(hand, cards) / weight,
                    best.double[self._at] - double(hand, cards, hand.free_double) / weight,
                )
                yield
        return self._losses.setdefault(stake, sweep.losses.keep(key, losses))
