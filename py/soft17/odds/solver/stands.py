"""What standing brings on thousands of shoes at once, each the full shoe less a few cards.

Count the ways to deal the dealer's cards. The ways without a given card are all the ways, less
those that use it. So once it is known how many ways use each few cards, a smaller shoe costs a few
subtractions. Counts are whole numbers, so one long integer holds them side by side, and one
subtraction serves them all. There is a lane for each up card and each pattern in which the dealer's
total pays a hand. At even money those are the patterns of the totals 16 to 21.

All ways have one length: a dealer who is done sooner deals the rest aside.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import compress
from math import comb, factorial, gcd, perm, prod
from operator import add, sub
from struct import Struct

from soft17.engine import ACE, TEN, VALUES, Rules
from soft17.engine.payoff import DEALER_BLACKJACK, TENTHS
from soft17.odds.cache import OddsCache
from soft17.odds.deals import blackjack_hole
from soft17.odds.search import Progress, Search, batches, part
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.payoffs import PayoffRow
from soft17.odds.solver.polynomials import dealer_hands
from soft17.odds.solver.shoes import ONE, pack, unpack

_Lanes = dict[int, int]
"""Keyed by a set of cards, packed like a shoe."""
_Pattern = tuple[int, ...]
"""How often a way counts: if the dealer busts, and then on each total from the highest down to the
last that differs from a bust. At even money a win counts twice, a push once and a loss never."""

Reader = Callable[[int], list[float]]
"""Takes the cards that are gone, and returns a value for each up card, from the ace. Each is
weighted by the chance of dealing those cards in one order, and then that up card."""


def _factored(row: PayoffRow) -> tuple[float, float, _Pattern]:
    """Split a row, blackjacks aside, into a sure part and a multiple of a pattern."""
    if not row.changes:
        return row.on_bust, 0.0, ()
    tenths = [round(TENTHS * (row.on_bust + change)) for change in (0, *row.changes)]
    sure = min(0, *tenths)
    times = gcd(*[each - sure for each in tenths])
    return sure / TENTHS, times / TENTHS, tuple((each - sure) // times for each in tenths)


class Stands:
    """Reads and writes the lanes."""

    def __init__(self, rules: Rules, length: int, rows: Iterable[tuple[int, PayoffRow]]) -> None:
        """`rows` has each row that will be read, with the total of a hand that it pays."""
        self._shoe = pack(rules.full_shoe)
        self._full = unpack(self._shoe)
        self._size = sum(self._full)
        self._length = length
        self._blackjack_ups = [up - 1 for up in (ACE, TEN) if blackjack_hole(rules, up)]
        highest = {_factored(row)[2]: total for total, row in sorted(set(rows)) if row.changes}
        # Most hands are high, and need only the first few patterns.
        self.patterns = dict(sorted(highest.items(), key=lambda item: -item[1]))
        most = perm(self._size, length) * max(map(max, highest)) * max(self._full) // self._size
        self._lane_bytes = max(8, (most.bit_length() + 7) // 8)
        self._pattern_bytes = self._lane_bytes * len(VALUES)
        # A float has no use for more than a lane's top eight bytes.
        self._read = Struct("<" + f"{self._lane_bytes - 8}xQ" * len(VALUES)).unpack_from
        self._kept: dict[int, tuple[float, bytes]] = {}

    def lanes(self, up: int, by_pattern: Iterable[int]) -> int:
        lanes = sum(ways << 8 * self._pattern_bytes * at for at, ways in enumerate(by_pattern))
        return lanes << 8 * self._lane_bytes * (up - 1)

    def mask(self, lowest: int) -> int:
        """Return a mask for the lanes that the totals from `lowest` up need."""
        needed = sum(total >= lowest for total in self.patterns.values())
        return (1 << 8 * self._pattern_bytes * needed) - 1

    def keep(self, gone: int, lanes: int, mask: int) -> None:
        counts = unpack(gone)
        # This is the chance of the cards, over the number of ways that follow them.
        scale = prod(map(perm, self._full, counts)) / perm(self._size, sum(counts) + self._length)
        self._kept[gone] = scale, lanes.to_bytes(mask.bit_length() // 8, "little")

    def keep_only(self, wanted: Iterable[int]) -> None:
        self._kept = {gone: self._kept[gone] for gone in wanted}

    def weights(self, gone: int) -> list[float]:
        """Read a sure net of 1."""
        return self._flat(gone, 1.0, 1.0)

    def reader(self, row: PayoffRow) -> Reader:
        sure, times, pattern = _factored(row)
        if not pattern:
            return lambda gone: self._flat(gone, sure, row.on_blackjack)
        start = self._pattern_bytes * list(self.patterns).index(pattern)
        times *= 256 ** (self._lane_bytes - 8)

        def read(gone: int) -> list[float]:
            scale, lanes = self._kept[gone]
            scale *= times
            return [scale * ways for ways in self._read(lanes, start)]

        if sure or row.on_blackjack:
            return lambda gone: [*map(add, read(gone), self._flat(gone, sure, row.on_blackjack))]
        return read

    def _flat(self, gone: int, usual: float, on_blackjack: float) -> list[float]:
        counts = unpack(self._shoe - gone)
        size = sum(counts)
        each = self._kept[gone][0] * perm(size - 1, self._length - 1)
        blackjacks = (on_blackjack - usual) * each * counts[ACE] * counts[TEN] / (size - 1)
        each *= usual
        values = [each * count for count in counts[1:]]
        for at in self._blackjack_ups:
            values[at] += blackjacks
        return values


def stands_without(
    cache: OddsCache,
    rules: Rules,
    lowest: Mapping[int, int],
    rows: Iterable[tuple[int, PayoffRow]],
    progress: Progress,
) -> Search[Stands]:
    """`lowest` maps each set of cards that may be gone to the lowest total that then stands.

    It must hold every subset of a set that it holds, with a total that is no higher.
    """
    full = unpack(pack(rules.full_shoe))
    stands, hands = yield from _dealers_hands(cache, rules, rows)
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
    cache: OddsCache, rules: Rules, rows: Iterable[tuple[int, PayoffRow]]
) -> Search[tuple[Stands, dict[int, _Lanes]]]:
    """Group the dealer's hands by size, the up card included.

    Every way to deal starts out as a dealer's bust, and each hand that stands corrects that.
    """
    found = []
    for up in VALUES:
        draws = Draws(cache, rules, up)
        groups = yield from dealer_hands(draws)
        if draws.hole:
            groups[DEALER_BLACKJACK, 1] = [(unpack(ONE[draws.hole]), 1)]
        found += [(up, ending, 1 + drawn, terms) for (ending, drawn), terms in groups.items()]
    longest = max(size for _, _, size, _ in found)
    stands = Stands(rules, longest, rows)
    on_bust, top = [pattern[0] for pattern in stands.patterns], draws.graph.payoffs.totals[-1]
    hands: dict[int, _Lanes] = {size: defaultdict(int) for size in range(1, longest + 1)}
    hands[1] = {ONE[up]: stands.lanes(up, on_bust) for up in VALUES}
    for up, ending, size, terms in found:
        lanes = stands.lanes(up, [_count(each, top, ending) - each[0] for each in stands.patterns])
        for counts, orders in terms:
            hands[size][ONE[up] + int.from_bytes(counts, "little")] += orders * lanes
        yield
    return stands, hands


def _count(pattern: _Pattern, top: int, ending: int) -> int:
    """`top` is the highest total that is told from a bust. A blackjack is in no lane."""
    if ending == DEALER_BLACKJACK:
        return 0
    return pattern[place] if (place := 1 + top - ending) < len(pattern) else pattern[0]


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
        for value in reversed(VALUES):
            finished = yield from _marking(value, full[value], finished)
        for cards in finished.keys() & ways.keys():
            ways[cards] += finished[cards]
        progress((length / len(hands)) ** 3)
    for batch in batches(masks, 200):
        for cards in batch:
            ways[cards] = ways[cards] * prod(map(factorial, unpack(cards))) & masks[cards]
        yield
    return ways


def _marking(value: int, in_shoe: int, hands: _Lanes) -> Search[_Lanes]:
    """Deal the hands' cards of one value, and key the ways by how many of those are marked."""
    one = ONE[value]
    marked: _Lanes = defaultdict(int)
    for batch in batches(hands, 200):
        for hand in batch:
            if not (held := unpack(hand)[value]):
                marked[hand] += hands[hand]
            elif held <= in_shoe:
                for plain in range(held + 1):
                    deals = comb(held, plain) * perm(in_shoe - held + plain, plain)
                    marked[hand - plain * one] += deals * hands[hand]
        yield
    return marked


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
