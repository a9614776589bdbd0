"""What one hand is worth against one up card, however that is worked out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from soft17.engine import Move
from soft17.engine.bonuses import Suiting, bonus_of
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding
from soft17.odds.search import Search
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.graph import HandGraph, HandState
from soft17.odds.solver.payoffs import BUST, PayoffRow, Payoffs, Stake
from soft17.odds.solver.suits import MIXED_DRAW, SuitedDraw

Policy = Callable[[HandState, Sequence[Move], int, bool, Suiting], Move]
"""Picks one of a hand's legal moves. After those it is given the pair's card, if the hand may be
split, whether it is a free hand, and how its suits match."""

StateMoves = dict[HandState, Move]


def choices_of(
    policy: Policy, graph: HandGraph, doubles: bool = False, free: bool = False
) -> StateMoves:
    """Return a policy's move in each state that has a choice after a hit."""
    # Lower states hold a single card, or two aces, so no hit leads to them.
    choosing = (hand for hand in graph.states if hand.moves and hand.hard > 3 - hand.soft)
    late = (Move.DOUBLE,) * doubles
    return {
        hand: policy(hand, hand.moves + late * hand.may_double, 0, free, Suiting.MIXED)
        for hand in choosing
    }


def hits_of(policy: Policy, graph: HandGraph) -> frozenset[HandState]:
    """Return the states in which a policy hits again after a hit, where it cannot double."""
    return frozenset(hand for hand, move in choices_of(policy, graph).items() if move is Move.HIT)


def trio_endings(hand: HandState, stake: Stake, suiting: Suiting) -> list[HandEnding]:
    """Return how two cards end when they make their trio: in mixed suits, and in these."""
    trio = (*hand.example, hand.trio_card)
    return [stake.ending(21, len(trio), bonus_of(trio, each)) for each in (Suiting.MIXED, suiting)]


class Evaluator(ABC):
    """Values are expected nets in opening bets, under `policy`, or without one under best play.

    Under a peek, a dealer's blackjack counts as 0. That keeps every draw unconditioned, and a
    caller divides by `Draws.past_peek` once.
    """

    def __init__(self, draws: Draws, policy: Policy | None, payoffs: Payoffs | None = None) -> None:
        self.draws = draws
        self.graph = draws.graph
        self.payoffs = payoffs or draws.graph.payoffs
        self.policy = policy
        self.blackjack_counts = bool(draws.hole) and not draws.ruled_out
        self.split_hands: dict[object, tuple[float, float]] | None = None
        """Where it is set, split hands' values are remembered here for searches of other rules."""
        self._choices: dict[tuple[bool, bool], StateMoves] = {}
        self._bust_rows: dict[Stake, PayoffRow] = {}

    @abstractmethod
    def stand(self, hand: HandState, shoe: int, stake: Stake) -> float: ...

    @abstractmethod
    def hit(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        """Take a card and play on."""

    @abstractmethod
    def double(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        """Double `stake` and take a card. Then stand, or take the rescue."""

    @abstractmethod
    def play_on(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        """Play the hand as after a hit."""

    @abstractmethod
    def best_choice(self, hand: HandState, shoe: int, stake: Stake) -> Move:
        """Return the best move on a hand that `hit` has reached."""

    def choice(self, hand: HandState, shoe: int, stake: Stake) -> Move:
        if self.policy:
            return self.policy_choices(stake).get(hand, Move.STAND)
        return self.best_choice(hand, shoe, stake)

    def policy_choices(self, stake: Stake) -> StateMoves:
        """Return the policy's moves after a hit, or with a doubled stake at the rescue."""
        policy, graph = self.policy, self.graph
        if not policy:
            return {}
        if stake.doubled:
            # A rescue saves nothing unless the player paid for both stakes.
            asked = [hand for hand in graph.doubled_states if hand.moves and not stake.free]
            return {hand: policy(hand, hand.moves, 0, False, Suiting.MIXED) for hand in asked}
        key = graph.doubles_late(stake), stake.on_house
        if key not in self._choices:
            self._choices[key] = choices_of(policy, graph, *key)
        return self._choices[key]

    def considered(
        self, hand: HandState, legal: Sequence[Move], pair: int, stake: Stake, suiting: Suiting
    ) -> Sequence[Move]:
        """Return the moves to compare: the policy's one, or all that are legal."""
        if self.policy and legal:
            return (self.policy(hand, legal, pair, stake.on_house, suiting),)
        return legal

    def value(
        self, move: Move, hand: HandState, shoe: int, stake: Stake, suited: SuitedDraw = MIXED_DRAW
    ) -> Search[float]:
        """Return the value of any move but a split."""
        if move is Move.HIT:
            value = yield from self.hit(hand, shoe, stake)
            return value + self._suits_gain(hand, shoe, stake, suited) if suited.share else value
        if move is Move.DOUBLE:
            return (yield from self.double(hand, shoe, stake))
        if move is Move.STAND:
            return self.stand(hand, shoe, stake)
        return self.decided(stake.ending(hand.total, surrendered=True), shoe)

    def best_value(
        self, moves: Sequence[Move], hand: HandState, shoe: int, stake: Stake, suited: SuitedDraw
    ) -> Search[float]:
        """Return the highest of the moves' values. With no moves the hand stands."""
        if len(moves) == 1:
            return self.value(moves[0], hand, shoe, stake, suited)
        return self._best_of(moves, hand, shoe, stake, suited)

    def _best_of(
        self, moves: Sequence[Move], hand: HandState, shoe: int, stake: Stake, suited: SuitedDraw
    ) -> Search[float]:
        values = []
        if Move.HIT in moves and Move.STAND in moves and not suited.share:
            values.append((yield from self.play_on(hand, shoe, stake)))
            moves = [move for move in moves if move not in (Move.HIT, Move.STAND)]
        for move in moves:
            values.append((yield from self.value(move, hand, shoe, stake, suited)))
        return max(values) if values else self.stand(hand, shoe, stake)

    def decided(self, ending: HandEnding, shoe: int) -> float:
        """Return the value of a hand on which only a dealer's blackjack has any bearing."""
        blackjack, net = self.draws.blackjack(shoe), self.payoffs.net
        on_blackjack = net(ending, DEALER_BLACKJACK) if self.blackjack_counts else 0.0
        return (1 - blackjack) * net(ending, BUST) + blackjack * on_blackjack

    def bust(self, shoe: int, stake: Stake) -> float:
        """Return the value of a hand that is bust."""
        if stake not in self._bust_rows:
            self._bust_rows[stake] = self.payoffs.rows(stake, self.blackjack_counts)[0]
        value, on_blackjack, _ = self._bust_rows[stake]
        if self.draws.hole:
            value += self.draws.blackjack(shoe) * (on_blackjack - value)
        return value

    def plays_alike(self, one: Stake, other: Stake) -> bool:
        """Say whether any hand's values with these stakes differ just as a bust's do."""
        way, counts = self.graph.way_of_playing, self.blackjack_counts
        return one == other or way(one, counts) == way(other, counts)

    def _suits_gain(self, hand: HandState, shoe: int, stake: Stake, suited: SuitedDraw) -> float:
        counts, card = self.draws.counts(shoe), hand.trio_card
        if not counts[card]:
            return 0.0
        mixed, matched = trio_endings(hand, stake, suited.suiting)
        rest = shoe - self.draws.taken[card]
        gain = self.decided(matched, rest) - self.decided(mixed, rest)
        return gain * suited.share * counts[card] / sum(counts)
