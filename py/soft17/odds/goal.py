"""The best play for any goal that depends on a box's net and on the dealer's ending."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import add

from soft17.engine import VALUES, Move
from soft17.odds.finishes import DOUBLED, SURRENDERED, EndlessHands, Payout, dot
from soft17.odds.search import Search

_Tables = dict[Move, list[float]]
_DRAWING = (Move.STAND, Move.HIT, Move.DOUBLE)


class GoalSearch:
    """Finds the chance of reaching a goal after each move, with best play from there on.

    A split hand is played knowing how the earlier ones finished, since only their sum counts.
    """

    def __init__(
        self, hands: EndlessHands, goal: Callable[[Payout], float], pair: int, most_hands: int
    ) -> None:
        """`goal` gives the chance of success once the box has finished with a payout."""
        self._hands, self._goal, self._most = hands, cache(goal), most_hands
        self._dealt = [((pair, card), hands.state((pair, card))) for card in VALUES]
        self._later: dict[tuple[Payout, int, int, int], float] = {}
        self._tables: dict[tuple[Payout, int, int, int], _Tables] = {}

    def chance(
        self, move: Move, values: Sequence[int], done: Payout, waiting: int, hands: int, spare: int
    ) -> Search[float]:
        """Return a move's chance. The box's finished hands pay `done`, and `waiting` follow."""
        if move is Move.SPLIT:
            return (yield from self._next_hand(done, waiting + 2, hands + 1, spare - 1))
        if move is Move.SURRENDER:
            return self._goal(self._hands.payouts[SURRENDERED])
        tables = yield from self._play(done, waiting, hands, spare)
        return tables[move][self._hands.state(values)]

    def _play(self, done: Payout, waiting: int, hands: int, spare: int) -> Search[_Tables]:
        """Return each state's chance after a stand, a hit and a double."""
        key = done, waiting, hands, spare if waiting else min(spare, 1)
        if key not in self._tables:
            worths = [0.0] * SURRENDERED
            for finish in range(SURRENDERED if spare else DOUBLED):
                after = tuple(map(add, done, self._hands.payouts[finish]))
                if waiting:
                    left = spare - (finish >= DOUBLED)
                    worths[finish] = yield from self._next_hand(after, waiting, hands, left)
                else:
                    worths[finish] = self._goal(after)
            self._tables[key] = dict(zip(_DRAWING, self._hands.best_play(worths), strict=True))
            yield
        return self._tables[key]

    def _next_hand(self, done: Payout, waiting: int, hands: int, spare: int) -> Search[float]:
        """Return the chance as the first of `waiting` split hands is about to get a card."""
        # Chips that no move could use make no difference.
        spare = min(spare, waiting + 2 * (self._most - hands))
        key = done, waiting, hands, spare
        if key not in self._later:
            tables, by_card = (yield from self._play(done, waiting - 1, hands, spare)), []
            for values, state in self._dealt:
                legal = self._hands.legal(values, hands, spare, self._most) or (Move.STAND,)
                best = max([tables[move][state] for move in legal if move in tables])
                if Move.SPLIT in legal:
                    again = yield from self._next_hand(done, waiting + 1, hands + 1, spare - 1)
                    best = max(best, again)
                by_card.append(best)
            self._later[key] = dot(self._hands.chances, by_card)
        return self._later[key]
