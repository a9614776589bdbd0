"""What each move is worth with a jackpot prize at stake.

A prize is paid only on a round that is won, so it changes the play of the whole hand.
"""

from collections.abc import Sequence

from soft17.engine import ACE, DECK, VALUES, Card, Move, Position
from soft17.engine.wagers.jackpot import JACKPOT, LONGEST_RUN, prize_of, tier_reached
from soft17.odds.search import Search
from soft17.odds.solver.dealer import ENDINGS, Dealer
from soft17.odds.solver.play import DRAWS, Payoff, Play, best_total, even_money, hand_of
from soft17.odds.solver.shoes import pack, unpack
from soft17.odds.solver.splits import waiting_value
from soft17.odds.solver.values import Values

_ACES = [card for card in DECK if card.value == ACE]


def prize_at_stake(position: Position, received: Sequence[Card] | None = None) -> int:
    """The points that the run so far pays if the round is won."""
    tier = (
        tier_reached(received or position.received) if JACKPOT.name in position.side_bets else None
    )
    return prize_of(tier, position.bet, position.pool) if tier else 0


def run_is_live(received: Sequence[Card]) -> bool:
    """Another ace would lengthen the run."""
    return len(received) < LONGEST_RUN and all(card.value == ACE for card in received)


def prize_values(position: Position, main: Play, moves: Sequence[Move]) -> Search[Values]:
    """Exact, but for a split and for a hand that another still follows."""
    shoe, cards = pack(position.unseen), position.hand.values
    waiting = position.active + 1 < len(position.hands)
    chase, values = _Chase(position, main.dealer, waiting), {}
    for move in moves:
        if move is Move.SPLIT:
            first = _Chase(position, main.dealer, waiting=True)
            worth = yield from first.draw(shoe + hand_of(cards[:1]), position.received)
            worth += yield from waiting_value(position.rules, main, shoe, cards[0], 1, 2)
        elif move is Move.HIT:
            worth = yield from chase.draw(shoe + hand_of(cards), position.received)
        elif move is Move.DOUBLE:
            worth = 2 * (yield from chase.draw(shoe + hand_of(cards), position.received, stake=2))
        else:
            play = yield from chase.play(position.received)
            worth = yield from play.value(move, shoe + hand_of(cards))
        values[move] = worth / main.dealer.alive(shoe)
    return values


class _Chase:
    """One hand, played for the main bet and the prize together."""

    def __init__(self, position: Position, dealer: Dealer, waiting: bool) -> None:
        self._position = position
        self._dealer = dealer
        self._waiting = waiting
        self._plays: dict[float, Play] = {}

    def play(self, received: Sequence[Card], stake: int = 1) -> Search[Play]:
        """The play once the run has ended with these cards."""
        position = self._position
        prize = prize_at_stake(position, received) / position.bet / stake
        if prize not in self._plays:
            earlier = [hand.total.best for hand in position.hands[: position.active]]
            payoff = _last_hand(prize, earlier)
            if self._waiting:
                payoff = yield from _first_hand(position, self._dealer, prize)
            self._plays[prize] = Play(self._dealer, payoff)
        return self._plays[prize]

    def draw(self, state: int, received: tuple[Card, ...], stake: int = 1) -> Search[float]:
        """Take a card, for each unit staked. A doubled stake then stands."""
        play = yield from self.play(received, stake)
        worth = yield from play.hit(state, once=stake > 1)
        if not run_is_live(received):
            return worth
        # So far an ace has counted like any other card. Put right what each suit adds.
        counts = unpack(state)
        after = state + DRAWS[counts[0]][0][1]
        ended = play.stand(after) if stake > 1 else (yield from play.best(after))
        for ace in _ACES:
            left = self._position.rules.decks - (*received, self._position.up).count(ace)
            longer = (*received, ace)
            grown = (yield from self.play(longer, stake)).stand(after)
            if stake == 1:
                grown = max(grown, (yield from self.draw(after, longer)))
            worth += left / (sum(counts) - counts[0]) * (grown - ended)
        return worth


def _last_hand(prize: float, earlier: Sequence[int]) -> Payoff:
    def payoff(total: int, ending: int) -> float:
        own = even_money(total, ending)
        return own + prize * (own + sum(even_money(other, ending) for other in earlier) > 0)

    return payoff


def _first_hand(position: Position, dealer: Dealer, prize: float) -> Search[Payoff]:
    """Adds to each total what the prize will be worth to the second hand, with the odds frozen."""
    shoe = pack(position.unseen)
    counts, odds = unpack(shoe), dealer.odds(shoe)
    endings = dict(zip(ENDINGS, (*odds.totals.values(), odds.bust, odds.blackjack), strict=True))
    shares = [counts[value] / sum(counts) for value in VALUES]

    def second_hand(payoff: Payoff) -> float:
        stands = {
            total: sum(chance * payoff(total, ending) for ending, chance in endings.items())
            for total in range(16, 22)
        }
        known: dict[int, float] = {}

        def best(hand: int) -> float:
            if hand not in known:
                hit = sum(
                    shares[value - 1] * (1 + best((hand + step) & 255))
                    for value, step in DRAWS[hand]
                )
                known[hand] = max(hit - 1, stands[max(16, best_total(hand))])
            return known[hand]

        return best(hand_of(position.hand.values[:1]))

    plain, extra = second_hand(even_money), {}
    for total in range(16, 22):
        yield
        extra[total] = second_hand(_last_hand(prize, [total])) - plain
    return lambda total, ending: even_money(total, ending) + extra[total]
