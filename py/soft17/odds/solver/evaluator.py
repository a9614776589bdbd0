"""What one hand is worth against one up card, however that is worked out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from soft17.engine import Move
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding
from soft17.odds.search import Search
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.graph import HandGraph, HandState
from soft17.odds.solver.payoffs import BUST, Payoffs, Stake

Policy = Callable[[HandState, Sequence[Move], int], Move]
"""Picks one of a hand's legal moves. The last argument is the pair's card, if it may be split."""


def hits_of(policy: Policy, graph: HandGraph) -> frozenset[HandState]:
    """Return the states in which a policy hits again after a hit."""
    # Lower states hold a single card, or two aces, so no hit leads to them.
    choosing = (hand for hand in graph.states if hand.moves and hand.hard > 3 - hand.soft)
    return frozenset(hand for hand in choosing if policy(hand, hand.moves, 0) is Move.HIT)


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
        self.policy_hits = hits_of(policy, self.graph) if policy else frozenset()
        self.blackjack_counts = bool(draws.hole) and not draws.ruled_out

    @abstractmethod
    def stand(self, hand: HandState, shoe: int, stake: Stake) -> float: ...

    @abstractmethod
    def hit(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        """Take a card and play on."""

    @abstractmethod
    def one_card(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        """Take a card and stand."""

    @abstractmethod
    def play_on(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        """Hit or stand, and play on."""

    @abstractmethod
    def best_is_hit(self, hand: HandState, shoe: int, stake: Stake) -> bool:
        """Say whether hitting beats standing, on a hand that `hit` has reached."""

    def hits(self, hand: HandState, shoe: int, stake: Stake) -> bool:
        return hand in self.policy_hits if self.policy else self.best_is_hit(hand, shoe, stake)

    def considered(self, hand: HandState, legal: Sequence[Move], pair: int) -> Sequence[Move]:
        """Return the moves to compare: the policy's one, or all that are legal."""
        return (self.policy(hand, legal, pair),) if self.policy and legal else legal

    def value(self, move: Move, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        """Return the value of any move but a split."""
        if move is Move.HIT:
            return (yield from self.hit(hand, shoe, stake))
        if move is Move.DOUBLE:
            return (yield from self.one_card(hand, shoe, stake.doubled()))
        if move is Move.STAND:
            return self.stand(hand, shoe, stake)
        return self.decided(stake.ending(hand.total)._replace(surrendered=True), shoe)

    def best_value(
        self, moves: Sequence[Move], hand: HandState, shoe: int, stake: Stake
    ) -> Search[float]:
        """Return the highest of the moves' values. With no moves the hand stands."""
        values = []
        if Move.HIT in moves and Move.STAND in moves:
            values.append((yield from self.play_on(hand, shoe, stake)))
            moves = [move for move in moves if move not in (Move.HIT, Move.STAND)]
        for move in moves:
            values.append((yield from self.value(move, hand, shoe, stake)))
        return max(values) if values else self.stand(hand, shoe, stake)

    def decided(self, ending: HandEnding, shoe: int) -> float:
        """Return the value of a hand on which only a dealer's blackjack has any bearing."""
        blackjack, net = self.draws.blackjack(shoe), self.payoffs.net
        on_blackjack = net(ending, DEALER_BLACKJACK) if self.blackjack_counts else 0.0
        return (1 - blackjack) * net(ending, BUST) + blackjack * on_blackjack

    def to_blackjack(self, shoe: int, stake: Stake) -> float:
        """Return the part of an ordinary hand's value that comes from a dealer's blackjack."""
        if not self.blackjack_counts:
            return 0.0
        return self.draws.blackjack(shoe) * self.payoffs.to_blackjack(stake)
