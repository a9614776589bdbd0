"""What standing brings on thousands of shoes at once, each the full shoe less a few cards.

Count the ways to deal the dealer's cards. The ways without a given card are all the ways, less
those that use it. So once it is known how many ways use each few cards, a smaller shoe costs a few
subtractions. Counts are whole numbers, so one long integer holds them side by side, in a lane for
each player's total and up card, and one subtraction serves every lane.

All ways have one length: a dealer who is done sooner deals the rest aside.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import compress
from math import comb, factorial, perm, prod
from operator import sub
from struct import Struct

from soft17.engine import VALUES, Rules
from soft17.engine.payoff import DEALER_BLACKJACK, DealerEnding
from soft17.odds.cache import OddsCache
from soft17.odds.search import Progress, Search, batches, part
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.polynomials import dealer_hands
from soft17.odds.solver.shoes import ONE, pack, unpack

_TOTALS = range(21, 15, -1)
"""The player's totals, in the order of their lanes. A lower one fares as 16 does."""
_WIN = 2
"""What comes back for a stake of 1. A way counts that many times, a push once and a loss never."""

_Lanes = dict[int, int]
"""Keyed by a set of cards, packed like a shoe."""


def even_money(total: int, dealer: DealerEnding) -> int:
    """Return the net for a stake of 1. The lanes can hold nothing but a win, a push or a loss.

    This restates the engine's payoff, so `sweep.can_sweep` compares the two before it is used.
    """
    if total > 21 or dealer == DEALER_BLACKJACK:
        return -1
    return 1 if dealer > 21 else (total > dealer) - (total < dealer)


class Stands:
    """Reads and writes the lanes."""

    def __init__(self, full: bytes, length: int) -> None:
        self._full = full
        self._size = sum(full)
        self._length = length
        # Under half of the ways begin with any one up card, so there is room to count them twice.
        self._lane_bytes = max(8, (perm(self._size, length).bit_length() + 7) // 8)
        self._total_bytes = self._lane_bytes * len(VALUES)
        # A float has no use for more than a lane's top eight bytes.
        self._read = Struct("<" + f"{self._lane_bytes - 8}xQ" * len(VALUES)).unpack_from
        self._kept: dict[int, tuple[float, bytes]] = {}

    def lanes(self, up: int, by_total: Iterable[int]) -> int:
        lanes = sum(ways << 8 * self._total_bytes * at for at, ways in enumerate(by_total))
        return lanes << 8 * self._lane_bytes * (up - 1)

    def mask(self, lowest: int) -> int:
        """Return a mask for the lanes of the totals from `lowest` up."""
        return (1 << 8 * self._total_bytes * (22 - max(16, lowest))) - 1

    def keep(self, gone: int, lanes: int, mask: int) -> None:
        every_way = perm(self._size - sum(unpack(gone)), self._length)
        scale = self.chance(gone) * 256 ** (self._lane_bytes - 8) / every_way
        self._kept[gone] = scale, lanes.to_bytes(mask.bit_length() // 8, "little")

    def chance(self, gone: int) -> float:
        """Return the chance of dealing these cards in one order."""
        counts = unpack(gone)
        return prod(map(perm, self._full, counts)) / perm(self._size, sum(counts))

    def returns(self, gone: int, total: int) -> list[float]:
        """By up card: what comes back for a stake of 1 on `total`, where a blackjack takes it.

        Each is weighted by the chance of dealing the cards `gone` in one order, then that up card.
        """
        scale, lanes = self._kept[gone]
        start = self._total_bytes * (21 - total if total > 16 else 5)
        return [scale * ways for ways in self._read(lanes, start)]


def stands_without(
    cache: OddsCache, rules: Rules, lowest: Mapping[int, int], progress: Progress
) -> Search[Stands]:
    """`lowest` maps each set of cards that may be gone to the lowest total that then stands.

    It must hold every set that adds up to 21 or less, and every subset of a set that it holds, with
    a total that is no higher.
    """
    full = unpack(pack(rules.full_shoe))
    stands, hands = yield from _dealers_hands(cache, rules, full)
    by_total = [stands.mask(total) for total in range(22)]
    masks: _Lanes = {}
    for batch in batches(lowest, 1000):
        masks |= {cards: by_total[lowest[cards]] for cards in batch}
        yield
    ways = yield from _ways_using(full, hands, masks, part(progress, 0, 0.7))
    for value in VALUES:
        yield from _do_without(value, ways, masks)
        progress(0.7 + 0.2 * (value / len(VALUES)) ** 0.5)
    for batch in batches(masks, 100):
        for cards in batch:
            stands.keep(cards, ways.pop(cards), masks[cards])
        yield
    return stands


def _dealers_hands(
    cache: OddsCache, rules: Rules, full: bytes
) -> Search[tuple[Stands, dict[int, _Lanes]]]:
    """Group the dealer's hands by size, the up card included.

    Every way to deal starts out as a win for the player, and each hand that stands corrects that.
    """
    found = []
    for up in VALUES:
        draws = Draws(cache, rules, up)
        groups = yield from dealer_hands(draws)
        if draws.hole:
            groups[DEALER_BLACKJACK, 1] = [(unpack(ONE[draws.hole]), 1)]
        found += [(up, ending, 1 + drawn, terms) for (ending, drawn), terms in groups.items()]
    longest = max(size for _, _, size, _ in found)
    stands = Stands(full, longest)
    hands: dict[int, _Lanes] = {size: defaultdict(int) for size in range(1, longest + 1)}
    hands[1] = {ONE[up]: stands.lanes(up, [_WIN] * len(_TOTALS)) for up in VALUES}
    for up, ending, size, terms in found:
        lanes = stands.lanes(up, (1 + even_money(total, ending) - _WIN for total in _TOTALS))
        for counts, orders in terms:
            hands[size][ONE[up] + int.from_bytes(counts, "little")] += orders * lanes
        yield
    return stands, hands


def _ways_using(
    full: bytes, hands: dict[int, _Lanes], masks: _Lanes, progress: Progress
) -> Search[_Lanes]:
    """Count the ways that use each set of marked cards, making them one card longer at a time.

    Until the last step, marked cards of one value count only where they come in one order.
    """
    ways = dict.fromkeys(masks, 0)
    by_size: dict[int, list[tuple[int, int, list[int]]]] = defaultdict(list)
    for batch in batches(masks, 200):
        for cards in batch:
            counts = unpack(cards)
            one_fewer = [cards - one for one in compress(ONE, counts)]
            by_size[sum(counts)].append((cards, masks[cards], one_fewer))
        yield
    so_far = ways.__getitem__
    for length, finished in hands.items():
        # The new last card is a marked one, or any other that is left.
        for size in range(length, -1, -1):
            others = sum(full) - (length - 1) - size
            for alike in batches(by_size[size], 150):
                for cards, mask, one_fewer in alike:
                    ways[cards] = sum(map(so_far, one_fewer), others * ways[cards]) & mask
                yield
        for batch in batches(finished, 6):
            for hand in batch:
                for cards, count in _parts(hand, full):
                    ways[cards] += count * finished[hand]
            yield
        progress((length / len(hands)) ** 3)
    for batch in batches(masks, 200):
        for cards in batch:
            ways[cards] = ways[cards] * prod(map(factorial, unpack(cards))) & masks[cards]
        yield
    return ways


def _parts(hand: int, full: bytes) -> list[tuple[int, int]]:
    """Return each subset of a hand, with the ways to deal the hand if that subset is marked."""
    parts = [(0, 1)]
    for one, held, count in zip(ONE, unpack(hand), full, strict=True):
        if held > count:
            return []
        if held:
            marked = [(n * one, comb(held, n) * perm(count - n, held - n)) for n in range(held + 1)]
            parts = [(cards + more, ways * by) for cards, ways in parts for more, by in marked]
    return parts


def _do_without(value: int, ways: _Lanes, masks: _Lanes) -> Search[None]:
    """Turn the ways that use the marked cards of one value into the ways that use none of them."""
    one, work = ONE[value], 0
    for others in masks:
        work += 1
        if others + one in masks and not unpack(others)[value]:
            line, cards = [], others
            while cards in masks:
                line.append(ways[cards])
                cards += one
            work += len(line) ** 2
            # Each round leaves one more card out, and `line[n]` still uses n of the rest.
            for cards in range(others + one, others + len(line) * one, one):
                line = [*map(sub, line, line[1:])]
                ways[cards] = line[0] & masks[cards]
        if work > 1200:
            work = 0
            yield
