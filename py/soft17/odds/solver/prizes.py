"""What each move is worth with a jackpot prize at stake.

A prize is paid only on a round that is won, so it changes the play of the whole hand.
"""

from collections.abc import Sequence

from soft17.engine import ACE, DECK, Card, Move, Position
from soft17.engine.payoff import DealerEnding, HandEnding
from soft17.engine.wagers.jackpot import JACKPOT, LONGEST_RUN, prize_of, tier_reached
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.odds.solver.backward import GraphSearch
from soft17.odds.solver.dealer import dealer_for
from soft17.odds.solver.draws import FrozenDraws
from soft17.odds.solver.graph import HandState
from soft17.odds.solver.payoffs import (
    FIRST_SPLIT_HAND,
    LATER_SPLIT_HAND,
    LOWEST_TOTAL,
    PLAYER_TOTALS,
    Payoffs,
    Stake,
    stake_of,
)
from soft17.odds.solver.shoes import ONE, pack
from soft17.odds.solver.splits import waiting_value
from soft17.odds.solver.values import Values

_ACES = [card for card in DECK if card.value == ACE]


def prize_at_stake(position: Position, received: Sequence[Card] | None = None) -> int:
    """Return the points that the run so far pays if the round is won."""
    staked = JACKPOT.name in position.side_bets
    tier = tier_reached(received or position.received) if staked else None
    return prize_of(tier, position.bet, position.pool) if tier else 0


def run_is_live(received: Sequence[Card]) -> bool:
    """Say whether another ace would lengthen the run."""
    return len(received) < LONGEST_RUN and all(card.value == ACE for card in received)


def prize_values(
    cache: OddsCache, position: Position, main: GraphSearch, moves: Sequence[Move]
) -> Search[Values]:
    """The values are exact, except for a split and for a hand that another still follows."""
    shoe, cards, received = pack(position.unseen), position.hand.values, position.received
    hand, stake = main.graph.state_of(cards), stake_of(position, position.active)
    chase, values = _Chase(cache, position, main, position.active + 1 < len(position.hands)), {}
    for move in moves:
        if move is Move.SPLIT:
            first, one_card = (
                _Chase(cache, position, main, followed=True),
                main.graph.state_of(cards[:1]),
            )
            value = yield from first.draw(one_card, shoe, received, FIRST_SPLIT_HAND)
            value += yield from waiting_value(
                position.rules, main, shoe, cards[0], 1, 2, LATER_SPLIT_HAND
            )
        elif move is Move.HIT:
            value = yield from chase.draw(hand, shoe, received, stake)
        elif move is Move.DOUBLE:
            value = yield from chase.draw(hand, shoe, received, stake, doubles=True)
        else:
            search = yield from chase.search(received)
            value = yield from search.value(move, hand, shoe, stake)
        values[move] = value / main.draws.past_peek(shoe)
    return values


class _Chase:
    """One hand, played for the main bet and the prize together."""

    def __init__(
        self, cache: OddsCache, position: Position, main: GraphSearch, followed: bool
    ) -> None:
        """`followed` says that the second hand of a split is still to be played."""
        self._cache = cache
        self._position = position
        self._main = main
        self._followed = followed
        self._searches: dict[float, GraphSearch] = {}

    def search(self, received: Sequence[Card]) -> Search[GraphSearch]:
        """Return the search for when the run has ended with these cards."""
        position, main = self._position, self._main
        prize = prize_at_stake(position, received) / position.bet
        if prize not in self._searches:
            if self._followed:
                payoffs = yield from _first_hand(self._cache, position, main, prize)
            else:
                hands = enumerate(position.hands[: position.active])
                earlier = [stake_of(position, at).ending(hand.total.best) for at, hand in hands]
                payoffs = _last_hand(main.payoffs, prize, earlier)
            self._searches[prize] = GraphSearch(main.dealer, payoffs=payoffs)
        return self._searches[prize]

    def draw(
        self,
        hand: HandState,
        shoe: int,
        received: tuple[Card, ...],
        stake: Stake,
        doubles: bool = False,
    ) -> Search[float]:
        """Take a card. A hand that `doubles` then stands."""
        search = yield from self.search(received)
        value = yield from (search.double if doubles else search.hit)(hand, shoe, stake)
        if not run_is_live(received):
            return value
        # So far an ace has counted like any other card. Add what each suit of ace changes.
        after, rest = hand.after[ACE], shoe - ONE[ACE]
        stake = stake.after_double() if doubles else stake
        ended = search.stand(after, rest, stake)
        if not doubles:
            ended = yield from search.play_on(after, rest, stake)
        size = sum(search.draws.counts(shoe))
        for ace in _ACES:
            left = self._position.rules.decks - (*received, self._position.up).count(ace)
            longer = (*received, ace)
            grown = (yield from self.search(longer)).stand(after, rest, stake)
            if not doubles:
                grown = max(grown, (yield from self.draw(after, rest, longer, stake)))
            value += left / size * (grown - ended)
        return value


def _last_hand(main: Payoffs, prize: float, earlier: Sequence[HandEnding]) -> Payoffs:
    def net(hand: HandEnding, dealer: DealerEnding) -> float:
        own = main.net(hand, dealer)
        return own + prize * (own + sum(main.net(other, dealer) for other in earlier) > 0)

    return main.paying(net)


def _first_hand(
    cache: OddsCache, position: Position, main: GraphSearch, prize: float
) -> Search[Payoffs]:
    """Add to each total what the prize will be worth to the second hand, with the odds frozen."""
    shoe, second = pack(position.unseen), main.graph.state_of(position.hand.values[:1])
    dealer = yield from dealer_for(FrozenDraws(cache, position.rules, position.up.value))
    plain, extra = (yield from GraphSearch(dealer).hit(second, shoe, LATER_SPLIT_HAND)), {}
    for total in PLAYER_TOTALS:
        payoffs = _last_hand(main.payoffs, prize, [FIRST_SPLIT_HAND.ending(total)])
        value = yield from GraphSearch(dealer, payoffs=payoffs).hit(second, shoe, LATER_SPLIT_HAND)
        extra[total] = (value - plain) / main.draws.past_peek(shoe)
        yield
    net = main.payoffs.net
    return main.payoffs.paying(
        lambda hand, ending: net(hand, ending) + extra[max(LOWEST_TOTAL, hand.total)]
    )
