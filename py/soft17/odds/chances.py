"""The chances to win, push and lose by a move, with the best play after it."""

from typing import NamedTuple

from soft17.engine import Move, Position
from soft17.odds.advice import Advice, Caveat
from soft17.odds.cache import OddsCache
from soft17.odds.nets import Nets, add
from soft17.odds.search import Search
from soft17.odds.solver.backward import exact_search
from soft17.odds.solver.forward import ForwardPass, Starts
from soft17.odds.solver.payoffs import stake_of
from soft17.odds.solver.shoes import pack
from soft17.odds.solver.suits import MIXED_DRAW


class Chances(NamedTuple):
    win: float
    push: float
    lose: float


def chances(cache: OddsCache, position: Position, advice: Advice) -> Search[Chances | None]:
    """Return the best move's chances, given the peek. A split counts by the net of its hands.

    Returns None where the shoe may run out on the way.
    """
    move, cards = advice.best, position.hand.values
    if move is Move.STAND:
        return Chances(advice.win, advice.push, advice.lose)
    if move is Move.SURRENDER:
        return Chances(0.0, 0.0, 1.0)
    if Caveat.SHORT_SHOE in advice.caveats or max(position.unseen) == sum(position.unseen):
        return None
    search, shoe = (
        (yield from exact_search(cache, position.rules, position.up.value)),
        pack(position.unseen),
    )
    forward = ForwardPass(position.rules, search, search.dealer)
    if move is Move.SPLIT:
        *live, blackjack = yield from forward.split(shoe, cards[0])
    else:
        hand, stake = search.graph.state_of(cards), stake_of(position, position.active)
        yield from search.value(move, hand, shoe, stake)  # The forward pass follows its choices.
        starts = Starts()
        starts.add(move, hand, shoe, MIXED_DRAW, 1.0)  # Suits change only how much is won.
        *live, blackjack = yield from forward.played(starts, stake)
    nets: Nets = {} if position.rules.peek else blackjack
    for ending in live:
        add(nets, ending)
    whole = sum(nets.values())
    win = sum(chance for net, chance in nets.items() if net > 0) / whole
    push = nets.get(0, 0.0) / whole
    return Chances(win, push, max(0.0, 1 - win - push))
