"""The results of a box that follows a known policy, for each of the dealer's endings."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from soft17.engine import VALUES, Move
from soft17.engine.moves import Chooser
from soft17.odds.finishes import (
    BLACKJACK,
    DOUBLED,
    ENDINGS,
    SURRENDERED,
    TOTALS,
    EndlessHands,
    Payout,
    dot,
)
from soft17.odds.nets import Nets, add, together

Spread = list[Nets]
"""For each of the dealer's endings, the chance of each net given that ending."""
Finishes = dict[int, float]
"""The chance of each of `FINISHES`, by its index."""


def certain(payout: Payout) -> Spread:
    return [{net: 1.0} for net in payout]


def mixed(parts: Iterable[tuple[float, Spread]]) -> Spread:
    """Return the sum of the spreads, each times its chance."""
    whole: Spread = [{} for _ in ENDINGS]
    for chance, spread in parts:
        for total, nets in zip(whole, spread, strict=True):
            add(total, nets, chance)
    return whole


class PolicyPlay:
    """Follows one policy, which goes by a hand's total or pair, the up card and the legal moves."""

    def __init__(self, hands: EndlessHands, choose: Chooser, most_hands: int) -> None:
        """A box is split into at most `most_hands` hands."""
        self.hands, self._choose, self._most = hands, choose, most_hands
        self._after = {state: after for state, _, after in hands.drawing}
        self._splits: dict[tuple[int, int, int, int], Spread] = {}
        self._moves: dict[tuple[int, ...], Move] = {}
        self._drawn: dict[tuple[int, Move], Finishes] = {}

    @cached_property
    def _stood(self) -> list[list[float]]:
        """For each total, 1 at every state that stands on it."""
        return [[float(at == each) for at in self.hands.finish] for each in range(len(TOTALS))]

    @cached_property
    def _played(self) -> list[list[float]]:
        """For each total, the chance that each state ends on it by hits and a stand."""
        hands, played = self.hands, [column[:] for column in self._stood]
        for state, example, after in hands.drawing:
            if self._choose(example, hands.up, (Move.HIT, Move.STAND)) is Move.HIT:
                for column in played:
                    column[state] = dot(hands.chances, after(column))
        return played

    def move(self, values: Sequence[int], spare: int, hands: int = 1) -> Move:
        """Return the move of a box that holds `hands` hands and can pay for `spare` more bets."""
        key = hands, min(spare, 1), *values
        if key not in self._moves:
            up, legal = self.hands.up, self.hands.legal(values, hands, spare, self._most)
            self._moves[key] = self._choose(values, up, legal) if len(legal) > 1 else Move.STAND
        return self._moves[key]

    def opening(self, values: Sequence[int], spare: int, move: Move | None = None) -> Spread:
        """Return the results of a box with one hand. It begins with `move` if one is given."""
        move = move or self.move(values, spare)
        if move is Move.SPLIT:
            return self.split(values[0], 2, 2, spare - 1)
        return self.spread(self.first_finishes(values, move))

    def first_finishes(self, values: Sequence[int], move: Move) -> Finishes:
        """Return how an unsplit hand ends after any move but a split."""
        if self.hands.rules.is_blackjack(values):
            return {BLACKJACK: 1.0}
        return self.finishes(values, move)

    def finishes(self, values: Sequence[int], move: Move) -> Finishes:
        state = self.hands.state(values)
        if move in (Move.STAND, Move.SURRENDER):
            return {self.hands.finish[state] if move is Move.STAND else SURRENDERED: 1.0}
        if (state, move) not in self._drawn:
            first, columns = (0, self._played) if move is Move.HIT else (DOUBLED, self._stood)
            chances = [dot(self.hands.chances, self._after[state](each)) for each in columns]
            self._drawn[state, move] = {at: p for at, p in enumerate(chances, first) if p}
        return self._drawn[state, move]

    def spread(self, finishes: Finishes) -> Spread:
        spread: Spread = [{} for _ in ENDINGS]
        for finish, chance in finishes.items():
            for nets, net in zip(spread, self.hands.payouts[finish], strict=True):
                nets[net] = nets.get(net, 0.0) + chance
        return spread

    def split(self, pair: int, waiting: int, hands: int, spare: int) -> Spread:
        """Return the summed results of the `waiting` hands that still have one card."""
        if not waiting:
            return certain((0,) * len(ENDINGS))
        # Chips that no move could use make no difference.
        spare = min(spare, waiting + 2 * (self._most - hands))
        key = pair, waiting, hands, spare
        if key not in self._splits:
            parts = []
            by_cost: dict[int, Finishes] = {}
            for card, chance in zip(VALUES, self.hands.chances, strict=True):
                move = self.move((pair, card), spare, hands)
                if move is Move.SPLIT:
                    parts.append((chance, self.split(pair, waiting + 1, hands + 1, spare - 1)))
                else:
                    finishes = by_cost.setdefault(move is Move.DOUBLE, {})
                    add(finishes, self.finishes((pair, card), move), chance)
            for cost, finishes in by_cost.items():
                later = self.split(pair, waiting - 1, hands, spare - cost)
                parts.append((1.0, list(map(together, self.spread(finishes), later))))
            self._splits[key] = mixed(parts)
        return self._splits[key]
