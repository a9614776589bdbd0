"""How often a round begins at each Hi-Lo true count, and its results at that count.

Each count is evaluated on an infinite shoe with the composition expected at that count. Two
corrections account for a real shoe. First, each result's chance is scaled to match a fresh shoe,
which deals fewer pairs. Second, a chart earns the same on average at any depth, so every depth is
shifted to one mean, chosen so that all rounds together cost the edge as dealt.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from math import comb, floor
from typing import NamedTuple

from soft17.counting.indexes import IndexPlay, index_plays, index_policy, removals
from soft17.engine import DECK, VALUES, Move, Rules
from soft17.engine.payoff import TENTHS
from soft17.odds.as_dealt import longer_by, table_cost
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.endless import TAGGED, EndlessRound, chances_at, endless_round, round_length
from soft17.odds.fresh import odds_key, table_odds
from soft17.odds.nets import Nets, add, mean, moment, with_mean
from soft17.odds.rounds import round_nets
from soft17.odds.search import Progress, Search, no_progress, part

HIGHEST_COUNT = 20
"""Counts further from 0 than this are treated as this count."""

_VALUED = (-30, -16, -9, -5, -2, 0, 2, 4, 6, 9, 16, 30)
"""The true counts that are evaluated. Those between them are interpolated linearly."""
_NEGLIGIBLE = 1e-9


class AtCount(NamedTuple):
    often: float
    """The share of all rounds that begin at this count."""
    nets: Nets
    """Of all the boxes together, in tenths of one box's bet."""
    edge: float
    """The mean net, in bets."""
    square: float
    """The mean square of the net, in bets."""
    boxes: int


ByCount = dict[int, AtCount]
"""Keyed by the true count, rounded down."""


_valued: Shelf[tuple[Rules, bool, int], list[Nets]] = Shelf(6)
_by_count: Shelf[tuple[Rules, bool, int], ByCount] = Shelf(6)
flat_rounds: Shelf[tuple[Rules, int], Nets] = Shelf(6)


def by_count(
    cache: OddsCache, rules: Rules, indexes: bool, progress: Progress = no_progress, boxes: int = 1
) -> Search[ByCount]:
    """Return each count's results for play by the chart, with the index plays if `indexes`."""
    if known := cache[_by_count].get((rules.main_game, indexes, boxes)):
        return known
    progress(0)
    if indexes:
        yield from removals(cache, rules, part(progress, 0, 0.5))
    yield from table_odds(cache, rules, part(progress, 0.5 * indexes, 0.5 if indexes else 0.3))
    edge = (yield from table_cost(cache, rules)).edge(rules, boxes)
    yield from round_nets(cache, rules, part(progress, 0.5 if indexes else 0.3, 0.7))
    plain = yield from _value_counts(cache, rules, False, boxes)
    progress(0.8)
    played = yield from _value_counts(cache, rules, indexes, boxes)
    progress(0.9)
    shares, lifts = yield from _weigh(
        cache, rules, boxes, [*map(mean, plain)], -TENTHS * boxes * edge
    )
    found, rounds = {}, sum(map(sum, shares.values()))
    for count in sorted(shares):
        nets: Nets = {}
        for valued, share in zip(played, shares[count], strict=True):
            if share:
                add(nets, valued, share)
        often = sum(shares[count])
        gain = mean(nets) + lifts[count]
        nets = with_mean(nets, gain)
        square = moment(nets, 2) + gain**2
        found[count] = AtCount(often / rounds, nets, gain / TENTHS, square / TENTHS**2, boxes)
        yield
    return cache[_by_count].keep((rules.main_game, indexes, boxes), found)


def flat_nets(
    cache: OddsCache, rules: Rules, progress: Progress = no_progress, boxes: int = 1
) -> Search[Nets]:
    """Return a round's results at a flat bet. On a lasting shoe, that is a ramp with no steps."""
    if not rules.penetration and boxes == 1:
        return (yield from round_nets(cache, rules, progress))
    if known := cache[flat_rounds].get((rules.main_game, boxes)):
        return known
    nets: Nets = {}
    if rules.penetration:
        for at in (yield from by_count(cache, rules, False, progress, boxes)).values():
            add(nets, at.nets, at.often)
    else:
        one = yield from round_nets(cache, rules, progress)
        endless = yield from round_at(cache, rules, 0)
        nets = with_mean(endless.scaled(_scales(one, endless)).nets(boxes), boxes * mean(one))
    return cache[flat_rounds].keep((rules.main_game, boxes), nets)


def round_at(
    cache: OddsCache, rules: Rules, count: int, plays: Sequence[IndexPlay] = ()
) -> Search[EndlessRound]:
    """Play a round at one true count, by the chart and whichever of `plays` apply there."""
    chart = (yield from table_odds(cache, rules)).chart
    live = [play for play in plays if play.applies(count)]
    insures = any(play.move is Move.INSURE for play in live)
    policies = [index_policy(chart, live, up) for up in VALUES]
    return (yield from endless_round(cache, rules, chances_at(count), policies, insures))


def _weigh(
    cache: OddsCache, rules: Rules, boxes: int, means: list[float], wanted: float
) -> Search[tuple[dict[int, list[float]], dict[int, float]]]:
    """Distribute a shoe's rounds over the counts, so that play by the chart averages `wanted`.

    Return two mappings by whole count: its weight on each count in `_VALUED`, and the correction to
    add to its mean.
    """
    shares: dict[int, list[float]] = defaultdict(lambda: [0.0] * len(_VALUED))
    lifts: dict[int, float] = defaultdict(float)
    chart, lengths = (yield from table_odds(cache, rules)).chart, []
    for count in _VALUED:
        length = yield from round_length(cache, rules, chart, chances_at(count))
        lengths.append(length * longer_by(boxes))
    size, cut, first = sum(rules.full_shoe), rules.cut, _interpolate(lengths, 0)
    # Depth 0 stands for the first round. Each later one stands for the cards around it.
    depths = max(1, round((cut - first / 2) / rules.decks))
    width, earned = max(0.0, cut - (1 + first) / 2) / depths, 0.0
    for depth in (0, *(round(first / 2 + width * (n + 0.5)) for n in range(depths))):
        chances = yield from _running_counts(rules.decks, depth)
        true = {running: len(DECK) * running / (size - depth) for running in chances}
        lift = -sum(p * _interpolate(means, true[running]) for running, p in chances.items())
        for running, rounds in chances.items():
            if depth:
                # Low cards make long rounds, so fewer have begun by the time the count is high.
                rounds *= width / _interpolate(lengths, -len(DECK) * running / depth)
            count = max(-HIGHEST_COUNT, min(HIGHEST_COUNT, floor(true[running])))
            place, beyond = _bracket(true[running])
            shares[count][place] += rounds * (1 - beyond)
            shares[count][place + 1] += rounds * beyond
            lifts[count] += rounds * lift
            earned += rounds * (lift + _interpolate(means, true[running]))
    level = wanted - earned / sum(map(sum, shares.values()))
    return shares, {count: level + lift / sum(shares[count]) for count, lift in lifts.items()}


def _running_counts(decks: int, depth: int) -> Search[dict[int, float]]:
    """Return the chance of each running count after `depth` cards are dealt."""
    size, lows = decks * len(DECK), decks * TAGGED // 2
    ways = [float(comb(lows, n)) for n in range(lows + 1)]
    chances: dict[int, float] = defaultdict(float)
    for tagged in range(min(depth, 2 * lows) + 1):
        share = comb(size - 2 * lows, depth - tagged) / comb(size, depth)
        if share * comb(2 * lows, tagged) > _NEGLIGIBLE:
            for low in range(max(0, tagged - lows), min(lows, tagged) + 1):
                chances[2 * low - tagged] += share * ways[low] * ways[tagged - low]
            yield
    return {running: chance for running, chance in chances.items() if chance > _NEGLIGIBLE}


def _bracket(true: float) -> tuple[int, float]:
    """Return the index in `_VALUED` at or under `true`, and the fraction of the way to the next."""
    place = bisect(_VALUED, true, 1, len(_VALUED) - 1) - 1
    low, high = _VALUED[place : place + 2]
    return place, max(0.0, min(1.0, (true - low) / (high - low)))


def _interpolate(figures: Sequence[float], true: float) -> float:
    """Interpolate `figures`, which has one for each count in `_VALUED`, at a true count."""
    place, beyond = _bracket(true)
    return figures[place] + beyond * (figures[place + 1] - figures[place])


def _value_counts(cache: OddsCache, rules: Rules, indexes: bool, boxes: int) -> Search[list[Nets]]:
    """Return a round's results at each of the valued counts."""
    key = (odds_key(rules), indexes, boxes)
    if known := cache[_valued].get(key):
        return known
    plays = (yield from index_plays(cache, rules)) if indexes else ()
    scales = _scales((yield from round_nets(cache, rules)), (yield from round_at(cache, rules, 0)))
    valued = []
    for count in _VALUED:
        endless = yield from round_at(cache, rules, count, plays)
        wanted = boxes * mean(endless.nets())
        yield
        valued.append(with_mean(endless.scaled(scales).nets(boxes), wanted))
        yield
    return cache[_valued].keep(key, valued)


def _scales(real: Nets, endless: EndlessRound) -> dict[int, float]:
    """Return how much likelier each net is on a real fresh shoe than on an endless one."""
    return {net: real[net] / chance for net, chance in endless.nets().items() if net in real}
