"""The exact odds of Casino's side bets, on any unseen cards.

Cards that other hands take before a bet's own cards come do not matter: nobody knows them yet, so
the bet's cards are a fair draw from all that are unseen.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import comb, perm, sqrt
from operator import sub
from typing import NamedTuple

from soft17.engine import (
    ACE,
    CASINO,
    DECK,
    NONE_SEEN,
    TEN,
    VALUES,
    Card,
    RoundSetup,
    Rules,
    Seen,
    total_of,
)
from soft17.engine.cards import RANKS, SUITS
from soft17.engine.reading.text import ReadError
from soft17.engine.rules import Pays
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS, STRAIGHTS, LooksAt, PaytableBet

SideNets = dict[float, float]
"""The chance of each net result, for a stake of 1."""
Copies = tuple[int, ...]
"""How many of each card are unseen, in the order of `DECK`."""


class SideBetOdds(NamedTuple):
    chances: tuple[float, ...]
    """The chance that each line is the one paid, from the top line down."""
    pays: Pays

    @property
    def losing(self) -> float:
        return _without_error(1 - sum(self.chances))

    @property
    def edge(self) -> float:
        """The share of the stake that the house keeps. It is negative if the player is ahead."""
        returns = [p * (pay + 1) for p, pay in zip(self.chances, self.pays, strict=True)]
        return _without_error(1 - sum(returns))

    @property
    def deviation(self) -> float:
        """The standard deviation of the net result, in stakes."""
        return sqrt(sum([p * (net + self.edge) ** 2 for net, p in self.nets.items()]))

    @property
    def nets(self) -> SideNets:
        nets: SideNets = defaultdict(float)
        for net, chance in zip((*self.pays, -1), (*self.chances, self.losing), strict=True):
            if chance:
                nets[net] += chance
        return dict(nets)


def side_bet_odds(rules: Rules, name: str, seen: Seen = NONE_SEEN) -> SideBetOdds:
    """Return a side bet's odds at this table's pays, on the cards left once `seen` have gone.

    Raises ValueError if too few are left to decide it.
    """
    bet = PAYTABLE_BETS[name]
    unseen = tuple(map(sub, rules.copies, seen.copies))
    return SideBetOdds(_chances(bet, unseen, rules.hits_soft_17), bet.pays(rules))


def expected_side_net(setup: RoundSetup) -> float:
    """Return what a round's side bets were worth before the deal, in points, on the cards left."""
    return 0.0 - sum(
        stake * side_bet_odds(setup.rules, name, setup.seen).edge
        for name, stake in setup.side_bets.items()
        if name in PAYTABLE_BETS
    )


def deal_nets(
    rules: Rules, name: str, first: int, second: int, up: int, blackjack: bool | None = None
) -> SideNets:
    """Return the results of a bet that the deal decides, on a fresh shoe, given the cards' values.

    `blackjack` says whether the dealer has one. Left out, it has its chance behind these cards.
    """
    bet, values = PAYTABLE_BETS[name], (first, second, up)
    dealer = float(blackjack) if blackjack is not None else _blackjack_behind(rules, values)
    looked_at = values if bet.looks_at is LooksAt.THREE_CARDS else values[:2]
    without, against = _by_values(bet, rules.deck, rules.decks, tuple(sorted(looked_at)))
    chances = [a + dealer * (b - a) for a, b in zip(without, against, strict=True)]
    return SideBetOdds(tuple(chances), bet.pays(rules)).nets


def bust_nets(rules: Rules, name: str, up: int) -> SideNets:
    """Return Buster's results on a fresh shoe, given the up card and that the dealer busts."""
    bet = PAYTABLE_BETS[name]
    unseen = [count - (value == up) for value, count in zip(VALUES, rules.full_shoe, strict=True)]
    chances = _dealer_chances(bet, unseen, rules.hits_soft_17, (up,))
    return SideBetOdds(tuple([p / sum(chances) for p in chances]), bet.pays(rules)).nets


@lru_cache(64)
def _chances(bet: PaytableBet, unseen: Copies, hits_soft_17: bool) -> tuple[float, ...]:
    by_value = Seen(unseen).values
    if bet.looks_at is LooksAt.DEALER:
        return _dealer_chances(bet, by_value, hits_soft_17)
    if sum(unseen) < 4:
        raise _too_few(bet)
    if bet.looks_at is LooksAt.THREE_CARDS:
        return _poker_chances(bet, unseen)
    ways = [0.0] * len(bet.rows)
    for one, other, row, row_against_blackjack in _winning_pairs(bet):
        pairs = 2 * unseen[one] * unseen[other] if one != other else perm(unseen[one], 2)
        ways[row] += pairs
        if row_against_blackjack != row:
            held = DECK[one].value, DECK[other].value
            aces, tens = [by_value[value - 1] - held.count(value) for value in (ACE, TEN)]
            blackjacks = pairs * 2 * aces * tens / perm(sum(unseen) - 2, 2)
            ways[row] -= blackjacks
            ways[row_against_blackjack] += blackjacks
    return tuple([count / perm(sum(unseen), 2) for count in ways])


@cache
def _winning_pairs(bet: PaytableBet) -> list[tuple[int, int, int, int]]:
    """List each two cards that win, by their places in `DECK`, and the row that pays them.

    The last item is the row that pays instead against a dealer's blackjack.
    """
    found = []
    for one, other in combinations_with_replacement(range(len(DECK)), 2):
        cards = DECK[one], DECK[other]
        if (best := bet.row_hit(cards, dealer_blackjack=True)) is not None:
            row = bet.row_hit(cards) if bet.rows[best].needs_blackjack else best
            assert row is not None
            found.append((one, other, row, best))
    return found


def _poker_chances(bet: PaytableBet, unseen: Copies) -> tuple[float, ...]:
    """Count the three-card poker hands by formula: there are too many to list on the page."""
    size = len(RANKS)
    suits = [
        dict(zip(RANKS, unseen[at : at + size], strict=True)) for at in range(0, len(DECK), size)
    ]
    ranks = {rank: sum([suit[rank] for suit in suits]) for rank in RANKS}

    def straights(held: dict[str, int]) -> int:
        return sum([held[low] * held[middle] * held[high] for low, middle, high in STRAIGHTS])

    suited_trips = sum([comb(copies, 3) for copies in unseen])
    straight_flushes = sum(map(straights, suits))
    flushes = sum([comb(sum(suit.values()), 3) for suit in suits])
    hands = {
        "suited_trips": suited_trips,
        "straight_flush": straight_flushes,
        "trips": sum([comb(count, 3) for count in ranks.values()]) - suited_trips,
        "straight": straights(ranks) - straight_flushes,
        "flush": flushes - suited_trips - straight_flushes,
    }
    return tuple([hands[line.name] / comb(sum(unseen), 3) for line in bet.lines])


def _dealer_chances(
    bet: PaytableBet, unseen: Sequence[int], hits_soft_17: bool, shown: tuple[int, ...] = ()
) -> tuple[float, ...]:
    """Return the chance of each row of a bet on the dealer's bust, who already holds `shown`."""
    chances, size = [0.0] * len(bet.rows), sum(unseen)
    # How many cards are of each value or higher. Index 0 is the aces.
    from_value = [sum(unseen[place:]) for place in range(TEN)]
    hands = _drawing_hands(hits_soft_17, shown)
    # For each hand, the chance of drawing its cards in any one order.
    one_order: list[float] = []
    for parent, value, same, drawn, orders, busts_from, held_from in hands:
        chance = 1.0
        if drawn and (chance := one_order[parent]):
            chance *= (unseen[value - 1] - same) / (size - drawn + 1)
        one_order.append(chance)
        if chance:
            if drawn == size:
                raise _too_few(bet)
            if busts_from <= TEN:
                busting = (from_value[busts_from - 1] - held_from) / (size - drawn)
                chances[_bust_row(bet, len(shown) + drawn + 1)] += chance * orders * busting
    return tuple(chances)


class _DrawingHand(NamedTuple):
    """Cards that the dealer may have drawn, whatever their order, with one more to draw."""

    parent: int
    """The index of a hand that is this one less its last card."""
    value: int
    """The value of that last card."""
    same: int
    """How many cards of that value the parent has drawn."""
    drawn: int
    orders: int
    """In how many orders the cards can come without the dealer standing on the way."""
    busts_from: int
    """The lowest value that busts the hand."""
    held_from: int
    """How many of the drawn cards are of that value or higher."""


@cache
def _drawing_hands(hits_soft_17: bool, shown: tuple[int, ...]) -> list[_DrawingHand]:
    """List every hand on which the dealer draws, the shorter ones first."""
    rules = replace(CASINO, hits_soft_17=hits_soft_17)
    hands: list[_DrawingHand] = []
    layer: dict[tuple[int, ...], list[int]] = {(): [0, 0, 0, 1]}
    while layer:
        longer: dict[tuple[int, ...], list[int]] = {}
        for drawn, (parent, last, same, orders) in layer.items():
            if not rules.dealer_draws(total_of(shown + drawn)):
                continue
            hard = sum(shown + drawn)
            held_from = len([value for value in drawn if hard + value > 21])
            for value in range(ACE, min(TEN, 16 - hard) + 1):
                first_way = [len(hands), value, drawn.count(value), 0]
                longer.setdefault(tuple(sorted((*drawn, value))), first_way)[-1] += orders
            hands.append(_DrawingHand(parent, last, same, len(drawn), orders, 22 - hard, held_from))
        layer = longer
    return hands


@cache
def _bust_row(bet: PaytableBet, cards: int) -> int:
    """Return the row that pays a bust with so many cards."""
    row = bet.row_hit([DECK[TEN - 1]] * cards)
    assert row is not None
    return row


@lru_cache(1024)
def _by_values(
    bet: PaytableBet, deck: tuple[Card, ...], decks: int, values: tuple[int, ...]
) -> tuple[list[float], list[float]]:
    """Return each row's chance given the cards' values: without a dealer's blackjack, and with."""
    ways = [0] * len(bet.rows), [0] * len(bet.rows)
    total = 0
    for cards, count in _deals(bet, deck, decks, values):
        total += count
        for blackjack in (False, True):
            if (row := bet.row_hit(cards, dealer_blackjack=blackjack)) is not None:
                ways[blackjack][row] += count
    return [count / total for count in ways[0]], [count / total for count in ways[1]]


def _deals(
    bet: PaytableBet, deck: tuple[Card, ...], decks: int, values: tuple[int, ...]
) -> Iterator[tuple[Sequence[Card], int]]:
    """Yield the cards that have these values, and in how many ways a fresh shoe deals them."""

    def ways(cards: Sequence[object], copies: int) -> int:
        count = 1
        for place, card in enumerate(cards):
            count *= max(0, copies - cards[:place].count(card))
        return count

    if bet.looks_at is LooksAt.TWO_CARDS:
        for cards in product(*([card for card in deck if card.value == v] for v in values)):
            yield cards, ways(cards, decks)
        return
    # A poker hand asks only whether the suits are all one, so two deals stand for the rest.
    one_suit = deck[: len(deck) // len(SUITS)]
    for cards in product(*([card for card in one_suit if card.value == v] for v in values)):
        suited = len(SUITS) * ways(cards, decks)
        yield cards, suited
        mixed = (cards[0]._replace(suit=SUITS[1]), *cards[1:])
        yield mixed, ways(cards, len(SUITS) * decks) - suited


def _blackjack_behind(rules: Rules, values: tuple[int, int, int]) -> float:
    """Return the chance of a dealer's blackjack, given a box's two values and then the up card."""
    needed = {ACE: TEN, TEN: ACE}.get(values[-1])
    shoe = rules.full_shoe
    return (shoe[needed - 1] - values.count(needed)) / (sum(shoe) - len(values)) if needed else 0.0


def _too_few(bet: PaytableBet) -> ReadError:
    return ReadError(f"the cards seen leave too few to decide {bet.name}", "empty_shoe")


def _without_error(figure: float) -> float:
    """Return 0 for the tiny error of floats, so that a fair bet is never said to favour anyone."""
    return figure if abs(figure) > 1e-13 else 0.0
