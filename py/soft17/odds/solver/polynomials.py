"""The chance of each dealer's total, as polynomials in the counts of the shoe.

The chance of drawing given cards does not depend on their order. So each way to finish is a
multiset with its number of orderings, and its chance is a product of falling factorials. The sum
is factored and compiled once for each up card.
"""

from collections.abc import Callable, Sequence
from operator import getitem

from soft17.engine import VALUES
from soft17.odds.cache import Shelf
from soft17.odds.search import Search
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.shoes import ONE, pips, unpack

_Term = tuple[bytes, int]
"""How many cards of each value the dealer draws, and in how many orders."""

_TERMS_A_PIECE = 40
"""Compiling cannot pause, so a polynomial is compiled in pieces."""


class Polynomials:
    def __init__(self, totals: range, depths: list[int]) -> None:
        self._rows = [_Falling(depth, inverse=value == 0) for value, depth in enumerate(depths)]
        self.pieces: dict[int, list[Callable[..., float]]] = {total: [] for total in totals}
        self.sizes = dict.fromkeys(totals, 0)

    def arguments(self, counts: Sequence[float]) -> tuple[float, ...]:
        """Return what every piece takes, for one shoe."""
        rows = self._rows
        return sum(map(getitem, rows[1:], counts[1:]), rows[0][sum(counts)])


class _Falling(dict[float, tuple[float, ...]]):
    """The falling factorials of each n: n, n(n-1), n(n-1)(n-2) and so on, or their inverses."""

    def __init__(self, depth: int, inverse: bool) -> None:
        self._depth = depth
        self._inverse = inverse

    def __missing__(self, count: float) -> tuple[float, ...]:
        product, row = 1.0, []
        for drawn in range(self._depth):
            product *= max(count - drawn, 0)
            row.append(1 / product if self._inverse and product else product)
        return self.setdefault(count, tuple(row))


_compiled: Shelf[object, Polynomials] = Shelf(24)


def _dealer_key(draws: Draws) -> object:
    """Return a value that is equal wherever the dealer's hand is played and scored alike."""
    graph = draws.graph
    return draws.up, draws.hole, graph.dealer_draws_on, graph.payoffs.totals


def polynomials_for(draws: Draws) -> Search[Polynomials]:
    """Blackjacks are left out, and a bust is whatever remains."""
    key, totals = _dealer_key(draws), draws.graph.payoffs.totals
    if known := draws.cache[_compiled].get(key):
        return known
    groups = yield from dealer_hands(draws)
    depths = [max(size for _, size in groups)] + [0] * len(VALUES)
    for terms in groups.values():
        depths = list(map(max, depths, *(counts for counts, _ in terms)))
    yield
    names = ",".join(
        _name(value, n + 1) for value, depth in enumerate(depths) for n in range(depth)
    )
    result = Polynomials(totals, depths)
    for total in totals:
        sizes = [size for reached, size in groups if reached == total]
        sums, held = [], 0
        for size in sizes:
            terms = groups[total, size]
            sums.append(f"{_name(0, size)}*({_factor(terms, VALUES[-1])})")
            held += len(terms)
            if held >= _TERMS_A_PIECE or size == sizes[-1]:
                yield
                result.pieces[total].append(eval(f"lambda {names}:{'+'.join(sums)}", {}))
                result.sizes[total] += held
                sums, held = [], 0
                yield
    return draws.cache[_compiled].keep(key, result)


def dealer_hands(draws: Draws) -> Search[dict[tuple[int, int], list[_Term]]]:
    """Walk the dealer through the hand graph, and return every way to end on a total that counts.

    They are grouped by that total and by the number of cards drawn.
    """
    graph = draws.graph
    groups: dict[tuple[int, int], list[_Term]] = {}
    # The orders in which each few cards can be drawn, and the hand that they make.
    orders, hands, size = {0: 1}, {0: graph.state_of([draws.up])}, 0
    while orders:
        following: dict[int, int] = {}
        for step, (drawn, ways) in enumerate(orders.items()):
            if step % 64 == 0:
                yield
            hand = hands.pop(drawn)
            if not hand.dealer_draws:
                total = hand.total if hand is not graph.bust else draws.up + pips(drawn)
                groups.setdefault((total, size), []).append((unpack(drawn), ways))
                continue
            for value in VALUES[: graph.payoffs.totals[-1] - hand.hard]:
                if size or value != draws.hole:
                    more = drawn + ONE[value]
                    following[more] = following.get(more, 0) + ways
                    hands[more] = hand.after[value]
        orders, size = following, size + 1
    return groups


def _factor(terms: list[_Term], value: int) -> str:
    """Write the sum of the terms, with common factors taken out from `value` down."""
    if len(terms) == 1:
        counts, orders = terms[0]
        factors = [_name(low, counts[low]) for low in VALUES[:value] if counts[low]]
        return "*".join(factors if orders == 1 and factors else [f"{orders}.", *factors])
    by_count: dict[int, list[_Term]] = {}
    for term in terms:
        by_count.setdefault(term[0][value], []).append(term)
    parts = []
    for count, group in by_count.items():
        rest = _factor(group, value - 1)
        parts.append(f"{_name(value, count)}*({rest})" if count else rest)
    return "+".join(parts)


def _name(value: int, count: int) -> str:
    return f"{'nabcdefghit'[value]}{count}"
