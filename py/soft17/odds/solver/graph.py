"""The hand graph: every state that a hand can be in, and the state that each card leads to."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from soft17.engine import VALUES, Move, Rules, allowed_moves, total_of
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.solver.payoffs import BUST, main_payoffs

ANY_UP = 2
"""For asking the rules about a hand whose moves are the same against every up card."""


class HandState:
    """Hands that the rules cannot tell apart once they have drawn, such as every hard 15.

    The rules are asked about one example. A rule that looks at more than the total, such as the
    number of cards, needs that added to the key in `HandGraph`.
    """

    __slots__ = (
        "after",
        "dealer_draws",
        "draws",
        "example",
        "hard",
        "moves",
        "safe_to_hit",
        "soft",
        "total",
    )

    def __init__(self, rules: Rules, example: tuple[int, ...]) -> None:
        self.example = example
        total = total_of(example)
        self.total = total.best if total.best <= 21 else BUST
        self.soft = total.soft
        self.hard = sum(example)
        """The total with every ace as 1."""
        allowed = allowed_moves(rules, example, up=ANY_UP)
        self.moves = tuple(move for move in allowed if move in (Move.HIT, Move.STAND))
        """What the player may do with it after a hit."""
        self.safe_to_hit = self.hard <= 11 and self.total < 17
        """No card can make it worse, so hitting needs no comparison with standing."""
        self.dealer_draws = rules.dealer_draws(total)
        self.after: dict[int, HandState] = {}
        """The next state, by the value of the card drawn."""
        self.draws: list[tuple[int, HandState]] = []
        """The same, for the values that do not bust it."""


class HandGraph:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.payoffs = main_payoffs(rules)
        self.bust = HandState(rules, (BUST,))
        self._by_key: dict[object, HandState] = {}
        self.empty = self._reach(())
        self.states = sorted(self._by_key.values(), key=lambda hand: hand.hard)
        """All but the bust, in an order in which every draw leads forward."""

    def state_of(self, values: Sequence[int]) -> HandState:
        hand = self.empty
        for value in values:
            hand = hand.after.get(value, self.bust)
        return hand

    def arrivals(
        self,
        drawing: Mapping[HandState, float],
        chances: Sequence[float],
        hits: Container[HandState],
    ) -> dict[HandState, float]:
        """Return how often a drawn card leads to each state, the bust too, on an endless shoe.

        The hands in `drawing` take a card, and go on while they are in `hits`.
        """
        arrived = dict.fromkeys((*self.states, self.bust), 0.0)
        for hand in self.states:
            if often := drawing.get(hand, 0.0) + arrived[hand] * (hand in hits):
                for card, after in hand.after.items():
                    arrived[after] += often * chances[card - 1]
        return arrived

    def _reach(self, example: tuple[int, ...]) -> HandState:
        key = total_of(example)
        if key.best > 21:
            return self.bust
        if key not in self._by_key:
            hand = self._by_key[key] = HandState(self._rules, example)
            hand.after = {value: self._reach((*example, value)) for value in VALUES}
            hand.draws = [draw for draw in hand.after.items() if draw[1] is not self.bust]
        return self._by_key[key]


def graph_key(rules: Rules) -> Rules:
    """Blank out the options that bear only on the shoe or on a hand's first move.

    Rules with the same key share a graph, and their searches of hitting and standing.
    """
    return replace(
        rules,
        decks=1,
        penetration=0,
        double_on="any",
        double_after_split=False,
        max_hands=1,
        resplit_aces=False,
        hit_split_aces=False,
        surrender=rules.early_surrender and "early",
        insurance=False,
    )


_graphs: Shelf[Rules, HandGraph] = Shelf(16)


def graph_for(cache: OddsCache, rules: Rules) -> HandGraph:
    if graph := cache[_graphs].get(rules):
        return graph
    key = graph_key(rules)
    return cache[_graphs].keep(
        rules, cache[_graphs].get(key) or cache[_graphs].keep(key, HandGraph(key))
    )
