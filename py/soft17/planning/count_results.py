"""A round's results at a few true counts, between which all others are interpolated."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.counting.indexes import IndexPlay, count_scale, index_policy, play_code
from soft17.counting.systems import HI_LO, System
from soft17.engine import VALUES, Move, Rules
from soft17.engine.payoff import TENTHS
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.endless import EndlessRound, endless_round
from soft17.odds.fresh import chart, odds_key
from soft17.odds.nets import Nets
from soft17.odds.rounds import round_nets
from soft17.odds.search import Search
from soft17.planning.count_curve import chances_for, tags_key

_CHART_COUNTS = (-8, 0, 8)
"""The Hi-Lo true counts at which the chart's results are found, for every system."""
_INDEX_COUNTS = (-6, 1.5, 3.5, 6.5, 13)
"""The true counts at which results with index plays are found, on Hi-Lo's scale."""
_UNRELATED = 1e-9
"""Stands in for 0, where a count says nothing about Hi-Lo's."""
_LARGE_PRIME = 10**12 + 39
_NEGLIGIBLE = 1e-7


class CountedShoe(NamedTuple):
    """An endless shoe at one true count, with the index plays that apply there."""

    system: System
    true: float = 0
    live: Sequence[IndexPlay] = ()

    @property
    def digest(self) -> int:
        """A short name for the plays, the same in any order and on any machine."""
        names = " ".join(sorted(f"{play_code(play)} {play.usual}" for play in self.live))
        return int.from_bytes(names.encode(), "big") % _LARGE_PRIME

    def key(self, rules: Rules) -> tuple[object, ...]:
        return results_key(rules, self.system, self.true, self.digest)


def results_key(rules: Rules, system: System, true: float, digest: int) -> tuple[object, ...]:
    return odds_key(rules), tags_key(system), true, digest


class BoxResults(NamedTuple):
    nets: Nets
    """Of one box, in tenths of its bet."""
    shared: float
    """The mean product of two boxes' nets, in bets."""

    @property
    def square(self) -> float:
        return _square(self.nets)


known_results: Shelf[tuple[object, ...], BoxResults] = Shelf(64)
_rounds: Shelf[tuple[object, ...], EndlessRound] = Shelf(12)


def counted_shoes(
    rules: Rules, system: System, plays: Sequence[IndexPlay]
) -> dict[float, CountedShoe]:
    """Return the shoes that stand for a system's rounds, by its true count from the lowest."""
    if not plays:
        # The chart's swing hardly moves with the count, so Hi-Lo's results serve any tags.
        hi_lo = HI_LO.on(rules)
        per_true = system.slope(hi_lo.tags) or _UNRELATED
        counts = sorted(_CHART_COUNTS, reverse=per_true < 0)
        return {count / per_true: CountedShoe(hi_lo, count) for count in counts}
    shoes = {}
    for true in (count_scale(system) * count for count in _INDEX_COUNTS):
        count = true + system.fresh_true
        if not system.balanced:
            left = rules.decks * (1 - rules.depth / 2)
            count = system.pivot(rules.decks) + (true - system.per_deck) * left
        shoes[true] = CountedShoe(system, true, [play for play in plays if play.applies(count)])
    return shoes


def box_results(cache: OddsCache, rules: Rules, shoe: CountedShoe) -> Search[BoxResults]:
    if known := cache[known_results].get(shoe.key(rules)):
        return known
    played = yield from _real_round(cache, rules, shoe)
    one, two = _nets(played, 1), _nets(played, 2)
    shared = _square(two) / 2 - _square(one)
    return cache[known_results].keep(shoe.key(rules), BoxResults(one, shared))


def nets_on(cache: OddsCache, rules: Rules, shoe: CountedShoe, boxes: int) -> Search[Nets]:
    """Return the results of the boxes together, in tenths of one box's bet."""
    if boxes == 1:
        return (yield from box_results(cache, rules, shoe)).nets
    played = yield from _real_round(cache, rules, shoe)
    yield
    return _nets(played, boxes)


def fresh_round(cache: OddsCache, rules: Rules) -> Search[EndlessRound]:
    """Play a round by the chart at a count of 0."""
    return (yield from _round(cache, rules, CountedShoe(HI_LO.on(rules))))


def _real_round(cache: OddsCache, rules: Rules, shoe: CountedShoe) -> Search[EndlessRound]:
    """A real shoe deals fewer pairs, so each net's chance is scaled to match a fresh one's."""
    real, usual = (yield from round_nets(cache, rules)), (yield from fresh_round(cache, rules))
    scales = {net: real[net] / chance for net, chance in usual.nets().items() if net in real}
    return (yield from _round(cache, rules, shoe)).scaled(scales)


def _round(cache: OddsCache, rules: Rules, shoe: CountedShoe) -> Search[EndlessRound]:
    if known := cache[_rounds].get(shoe.key(rules)):
        return known
    moves, chances = (yield from chart(cache, rules)), chances_for(shoe.system, shoe.true)
    insures = any(play.move is Move.INSURE for play in shoe.live)
    policies = [index_policy(moves, shoe.live, up) for up in VALUES]
    played = yield from endless_round(cache, rules, chances, policies, insures)
    return cache[_rounds].keep(shoe.key(rules), played)


def _nets(played: EndlessRound, boxes: int) -> Nets:
    nets = played.nets(boxes)
    whole = sum(nets.values())
    return {net: chance / whole for net, chance in nets.items() if chance > _NEGLIGIBLE}


def _square(nets: Nets) -> float:
    return sum(chance * (net / TENTHS) ** 2 for net, chance in nets.items())
