"""The compiled loop, which deals real shoes and looks up every move and payout in arrays.

A card is its index in `DECK`, and a hand is the number of its state. The arrays' types are defined
here because Numba renews its cache only when this file changes.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

Array = NDArray[Any]
_Function = TypeVar("_Function")

STAND, HIT, DOUBLE, SURRENDER, SPLIT, BY_COUNT = range(6)
"""The moves. From `BY_COUNT` up, a code stands for a row of `MoveArrays.by_count`."""
EMPTY = 0
"""The state of a box, or of the dealer, before the first card."""
NO_HOLE = -1
GAMMA = 0x9E3779B97F4A7C15
"""The step of the SplitMix64 generator."""


class TableArrays(NamedTuple):
    """The rules."""

    cut: int
    hole_first: int
    """1 if the hole card is dealt before the boxes' cards, and otherwise 0."""
    hole_last: int
    """1 if it is dealt after them. With neither, there is no hole card."""
    hand_after: Array
    """By hand and card."""
    hand_after_move: Array
    """By hand and move, before any card. After `SPLIT` it is the first hand, with no cards."""
    split_off: Array
    """By hand: the second hand of its split, with no cards."""
    waits: Array
    """By hand: whether its result depends on the dealer's total."""
    dealer_after: Array
    """By the dealer's hand and card. The up card comes first."""
    dealer_draws: Array
    peek_ends: Array
    """By the dealer's two cards: whether the round ends before any move."""
    ending: Array
    """By the dealer's hand: the column of `pays`."""
    pays: Array
    """By hand and ending, in tenths of the bet."""
    insurance_pays: Array
    """By ending, in tenths of the bet."""


class MoveArrays(NamedTuple):
    """The strategy."""

    moves: Array
    """By whether index plays are made, the dealer's first state, the box's splits, and hand."""
    by_count: Array
    """By row and count."""
    insures: Array
    """By the dealer's first state and count."""
    may_insure: Array
    """By the dealer's first state: whether insurance is taken at any count."""


class BetArrays(NamedTuple):
    """The count, and what is bet at it. A count is a place in `bets`, so the lowest is 0."""

    tags: Array
    scale: float
    offsets: Array
    divisors: Array
    """The count is `(scale * sum of tags + offset) / divisor`. Both go by the cards seen."""
    bets: Array
    """By count. With 0 the round is sat out."""
    boxes: Array
    side_on_deal: Array
    """By up card, the box's two cards, and `side_column`, in points. Empty without side bets."""
    side_column: Array
    """By the dealer's hand."""
    side_on_dealer: Array
    """By the dealer's hand, in points."""
    dealer_plays_out: bool


class Dealing(NamedTuple):
    """A shoe and the loop's working space. The loop allocates nothing."""

    size: int
    shuffled: int
    """So many cards are put in order at each shuffle. The rest are picked as they are drawn."""
    cards: Array
    """The shoe, and then as many places again for cards that are drawn from the discards."""
    sums: Array
    """The sum of the tags in front of each place."""
    finished: Array
    """The round's hands that have been played."""
    waiting: Array
    """Split hands that are still to be played, each as its state and its card."""


class RoundPlaces(NamedTuple):
    """Where a round lies: the key of its shoe, and the places of its first card and hole card."""

    key: np.uint64
    start: int
    hole: int


class Trips(NamedTuple):
    rounds: int
    room: float
    """A trip that has lost more than this is broke."""
    even: float
    """Up to this, a gain is only the rounding of floats."""


NO_TRIPS = Trips(0, 0.0, 0.0)


def _compiled(function: _Function) -> _Function:
    # Counting references to the arrays would take most of the time, and make cores wait on each
    # other. Nothing here allocates, so Numba's runtime is left out.
    options = {"cache": True, "nogil": True, "error_model": "numpy", "_nrt": False}
    return cast(Callable[..., Callable[[object], _Function]], njit)(**options)(function)


def _inlined(function: _Function) -> _Function:
    options = {"forceinline": True, "error_model": "numpy", "_nrt": False}
    options |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Callable[..., Callable[[object], _Function]], njit)(**options)(function)


@_inlined
def _at(place: int) -> Any:
    """Numba checks a signed index for being negative, at a cost that shows."""
    return np.uint64(place)


@_inlined
def _below(limit: int, key: np.uint64, place: int) -> int:
    """Return the random number under `limit` for a place in the shoe that has this key."""
    bits = key + np.uint64(place) * np.uint64(GAMMA)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((bits >> np.uint64(11)) * np.uint64(limit) >> np.uint64(53)))


@_inlined
def _swap_in(cards: Array, here: int, end: int, key: np.uint64, place: int) -> Any:
    """Make one step of a Fisher-Yates shuffle, and return the card that it puts `here`."""
    other = _at(here + _below(end - here, key, place))
    card = cards[other]
    cards[other] = cards[_at(here)]
    cards[_at(here)] = card
    return card


@_inlined
def _shuffle(shoe: Dealing, tags: Array, key: np.uint64) -> None:
    tag_sum = 0.0
    for place in range(shoe.shuffled):
        tag_sum += tags[_swap_in(shoe.cards, place, shoe.size, key, place)]
        shoe.sums[_at(place + 1)] = tag_sum


@_inlined
def _pick(shoe: Dealing, tags: Array, key: np.uint64, start: int, place: int) -> None:
    """Carry the shuffle one place further. Past the shoe's end, pick among the discards."""
    here, end = (place, shoe.size) if place < shoe.size else (place - shoe.size, start)
    shoe.cards[place] = card = _swap_in(shoe.cards, here, end, key, place)
    shoe.sums[place + 1] = shoe.sums[place] + tags[card]


@_inlined
def _card(shoe: Dealing, tags: Array, deal: RoundPlaces, place: int) -> Any:
    """Return the card at a place. Ask once for each, in order."""
    if place >= shoe.shuffled:
        _pick(shoe, tags, deal.key, deal.start, place)
    return shoe.cards[_at(place)]


@_inlined
def _count(betting: BetArrays, tag_sum: float, seen: int) -> Any:
    count = (betting.scale * tag_sum + betting.offsets[_at(seen)]) / betting.divisors[_at(seen)]
    return _at(int(min(max(count, 0.0), len(betting.bets) - 1.0)))


@_inlined
def _count_in_round(shoe: Dealing, betting: BetArrays, deal: RoundPlaces, place: int) -> Any:
    """Count the cards in front of `place`, but for the hole card."""
    first = deal.start if place > shoe.size else 0  # The discards have been shuffled back in.
    tag_sum, seen = shoe.sums[place] - shoe.sums[first], place - first
    if deal.hole != NO_HOLE:
        tag_sum, seen = tag_sum - betting.tags[shoe.cards[deal.hole]], seen - 1
    return _count(betting, tag_sum, seen)


@_inlined
def _play_dealer(
    table: TableArrays,
    shoe: Dealing,
    tags: Array,
    deal: RoundPlaces,
    dealer: Any,
    live: bool,
    place: int,
) -> tuple[Any, int]:
    """Return the dealer's last state and the next place. It draws only against a `live` hand."""
    if deal.hole == NO_HOLE:
        dealer = table.dealer_after[dealer, _card(shoe, tags, deal, place)]
        place += 1
    if place + 2 <= shoe.shuffled:
        # The processor cannot guess whether the dealer draws, so two cards go without a branch.
        for _ in range(2):
            draws = live & table.dealer_draws[dealer]
            after = table.dealer_after[dealer, shoe.cards[_at(place)]]
            dealer = after if draws else dealer
            place += draws
    while live & table.dealer_draws[dealer]:
        dealer = table.dealer_after[dealer, _card(shoe, tags, deal, place)]
        place += 1
    return dealer, place


@_inlined
def _play_round(
    table: TableArrays,
    strategy: MoveArrays,
    betting: BetArrays,
    shoe: Dealing,
    key: np.uint64,
    start: int,
    boxes: int,
    plays: bool,
) -> tuple[int, float, int]:
    """Return the net in tenths of a box's bet, the side bets' net, and the next round's start.

    Unless the counter `plays`, the boxes follow the chart and have no side bets.
    """
    cards, tags, after = shoe.cards, betting.tags, table.hand_after
    first = start + table.hole_first
    second = first + boxes + 1
    place = second + boxes + table.hole_last
    for dealt in range(max(start, shoe.shuffled), place):
        _pick(shoe, tags, key, start, dealt)
    hole = start if table.hole_first else place - 1 if table.hole_last else NO_HOLE
    deal, up_card = RoundPlaces(key, start, hole), cards[_at(second - 1)]
    up = table.dealer_after[EMPTY, up_card]
    dealer = up if hole == NO_HOLE else table.dealer_after[up, cards[_at(hole)]]

    insured = False
    if strategy.may_insure[up] and plays:
        insured = strategy.insures[up, _count_in_round(shoe, betting, deal, place)]

    ended, hands, live = table.peek_ends[dealer], 0, betting.dealer_plays_out and plays
    for box in range(boxes):
        # On a hand of two cards, which alone can split, these are its cards.
        held, drawn = cards[_at(first + box)], cards[_at(second + box)]
        hand, splits, waiting = after[after[EMPTY, held], drawn], 0, 0
        while True:
            move = STAND if ended else strategy.moves[_at(plays), up, _at(splits), hand]
            if move >= BY_COUNT:
                count = _count_in_round(shoe, betting, deal, place)
                move = strategy.by_count[_at(move - BY_COUNT), count]
            if move == STAND:
                shoe.finished[_at(hands)] = hand
                hands += 1
                live |= table.waits[hand]
                if not waiting:
                    break
                waiting -= 1
                held = shoe.waiting[waiting, 1]
                hand = after[shoe.waiting[waiting, 0], held]
            elif move == SPLIT:
                shoe.waiting[waiting, 0], shoe.waiting[waiting, 1] = table.split_off[hand], drawn
                splits, waiting = splits + 1, waiting + 1
                hand = after[table.hand_after_move[hand, SPLIT], held]
            else:
                hand = table.hand_after_move[hand, _at(move)]
                if move == SURRENDER:
                    continue
            drawn = _card(shoe, tags, deal, place)
            hand = after[hand, drawn]
            place += 1

    dealer, place = _play_dealer(table, shoe, tags, deal, dealer, live, place)
    ending = table.ending[dealer]
    tenths = table.pays[shoe.finished[0], ending] + insured * boxes * table.insurance_pays[ending]
    while hands > 1:
        hands -= 1
        tenths += table.pays[shoe.finished[_at(hands)], ending]
    side = 0.0
    if len(betting.side_on_deal) and plays:
        for box in range(boxes):
            held, drawn = cards[first + box], cards[second + box]
            side += betting.side_on_deal[up_card, held, drawn, betting.side_column[dealer]]
            side += betting.side_on_dealer[dealer]
    return tenths, side, place


@_compiled
def play_rounds(
    table: TableArrays,
    strategy: MoveArrays,
    betting: BetArrays,
    shoe: Dealing,
    trips: Trips,
    key: np.uint64,
    rounds: int,
) -> tuple[float, float, float, int, int, int]:
    """Play from a shuffle. Return the fields of `Totals` that follow its rounds.

    A trip begins at the first shuffle after the last one ended. So trips are independent, and
    following them changes no card.
    """
    nets = squares = staked = trip_net = 0.0
    trip_left = trip_count = ruined = ahead = 0
    broke, flat = False, len(betting.bets) == 1
    place = table.cut
    for _ in range(rounds):
        if place >= table.cut:
            key += np.uint64(2 * shoe.size) * np.uint64(GAMMA)
            _shuffle(shoe, betting.tags, key)
            place = 0
            if not trip_left:
                trip_left, trip_net, broke = trips.rounds, 0.0, False
        count = _at(0) if flat else _count(betting, shoe.sums[_at(place)], place)
        bet, boxes = betting.bets[count], betting.boxes[count]
        tenths, side, place = _play_round(
            table, strategy, betting, shoe, key, place, boxes, bet > 0
        )
        net = bet * tenths / 10 + side
        nets += net
        squares += net * net
        staked += bet * boxes
        if trip_left:
            trip_left -= 1
            trip_net += net
            broke |= trip_net < -trips.room
            if not trip_left:
                trip_count += 1
                ruined += broke
                ahead += not broke and trip_net > trips.even
    return nets, squares, staked, trip_count, ruined, ahead
