"""How often a round begins at each of a system's counts, and its results at that count.

The shoe is cut into slices by depth. Each slice knows its counts exactly, and takes their values
from the `CountCurve`. The index plays' gains are added to those.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache as cache_calls
from functools import partial
from itertools import pairwise
from math import exp, floor, sqrt
from typing import NamedTuple

from soft17.counting.indexes import IndexPlay
from soft17.counting.plan import CountingPlan
from soft17.counting.systems import HI_LO, System
from soft17.engine import Rules
from soft17.engine.payoff import TENTHS
from soft17.odds.as_dealt import longer_by, table_cost
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.fresh import table_odds
from soft17.odds.nets import Nets, add, mean, with_mean
from soft17.odds.rounds import round_nets
from soft17.odds.search import Progress, Search, no_progress, part
from soft17.planning.count_curve import CountCurve, count_curve
from soft17.planning.count_results import CountedShoe, box_results, counted_shoes, nets_on
from soft17.planning.index_gains import play_gains
from soft17.planning.running_counts import tag_sums

_MOST_SLICES = 32
_OVERSHOOT = (0.5826**2 + 1 / 4) / (2 * 0.5826)
"""A random walk lands past a level by 0.5826 of its step's deviation, with a variance of 1/4.

This is that overshoot's mean square over twice its mean.
"""
_DEPTH_GROUPS = 4
"""An index play is valued at this many depths for each count."""


class Start(NamedTuple):
    """The rounds of one slice that begin at one count."""

    rounds: float
    """How many a shoe has, on one box."""
    true: float
    """Their mean true count, measured from a fresh shoe's and without drift."""
    edge: float
    """Their mean net by the chart, in bets."""


class Slice(NamedTuple):
    dealt: int
    """The cards dealt before its rounds. The slice with 0 is a shoe's first round."""
    starts: dict[int, Start]
    """By the system's count, rounded down."""

    def weight(self, boxes: int) -> float:
        """Return its rounds with this many boxes, over its rounds with one."""
        # With longer rounds, the first also takes up part of the slices that follow it.
        return 1 / longer_by(boxes) if self.dealt else (1 + 1 / longer_by(boxes)) / 2


class AtCount(NamedTuple):
    """One box's round at one count, in bets."""

    rounds: float
    """How many a shoe has, on one box."""
    true: float
    stride: float
    """How far one such round moves the count: its standard deviation."""
    edge: Callable[[int], float]
    """Takes the boxes in play. More cards seen make the index plays earn more."""
    square: float
    """The mean square of the net."""
    shared: float
    """The mean product of two boxes' nets."""

    def edge_of(self, boxes: int) -> float:
        """Return the mean net of several boxes together."""
        return boxes * self.edge(boxes)

    def square_of(self, boxes: int) -> float:
        """Return the mean square of several boxes' nets together."""
        return boxes * (self.square + (boxes - 1) * self.shared)


class ByCount(NamedTuple):
    """All that any ramp needs, for one game, one system and its index plays."""

    rules: Rules
    system: System
    slices: list[Slice]
    at: dict[int, AtCount]
    """By the system's count, rounded down, from the lowest."""
    shoes: Mapping[float, CountedShoe]

    def rounds(self, boxes: Mapping[int, int]) -> dict[int, float]:
        """Return how many rounds of a shoe begin at each count, given the boxes dealt at each."""
        # These are measured in one-box rounds, so they stand for cards.
        cards = {count: at.rounds for count, at in self.at.items()}
        [first], last = self.slices[0].starts, self.slices[-1].starts
        for (low, under), (high, over) in pairwise(self.at.items()):
            if boxes[low] == boxes[high]:
                continue
            # A long round carries the count further past a change in the boxes than a short one
            # does. So long rounds take up more of the shoe, as if the change lay a little way off.
            before, after = longer_by(boxes[low]), longer_by(boxes[high])
            stride = (under.stride + over.stride) / 2 / (high - low)
            shift = max(-1.0, min(1.0, _OVERSHOOT * stride * (sqrt(after) - sqrt(before))))
            moved = shift * under.rounds ** (0.5 + shift / 2) * over.rounds ** (0.5 - shift / 2)
            # The last round also runs further past the cut card if it is long.
            above = sum(start.rounds for count, start in last.items() if count >= high)
            crossed = above / sum(start.rounds for start in last.values()) - (first >= high)
            past = (after - before) / 4 * crossed
            for edge, way, length in ((low, -1, before), (high, 1, after)):
                # The difference fades within about half of what one round moves the count.
                fade = stride * (high - low) * sqrt(length) / 2
                near = {n: exp(-abs(n - edge) / fade) for n in cards if way * (n - edge) >= 0}
                for count, share in near.items():
                    more = (past + way * moved) * share / sum(near.values())
                    cards[count] = max(cards[count] / 10, cards[count] + more)
        found = {count: number / longer_by(boxes[count]) for count, number in cards.items()}
        found[first] += self.slices[0].weight(boxes[first]) - 1 / longer_by(boxes[first])
        return found

    def nets(self, cache: OddsCache, weights: Mapping[int, float], boxes: int) -> Search[Nets]:
        """Return the results of the boxes together over a mix of counts, in tenths of one bet."""
        shares: dict[float, float] = defaultdict(float)
        for count, weight in weights.items():
            for true, share in _between([*self.shoes], self.at[count].true):
                shares[true] += weight * share
        nets: Nets = {}
        for true, share in shares.items():
            if share:
                add(nets, (yield from nets_on(cache, self.rules, self.shoes[true], boxes)), share)
        edge = sum(weight * self.at[count].edge_of(boxes) for count, weight in weights.items())
        return with_mean(nets, TENTHS * edge / sum(weights.values()))


_slices: Shelf[tuple[Rules, System], list[Slice]] = Shelf(4)
_by_count: Shelf[tuple[Rules, System, tuple[IndexPlay, ...]], ByCount] = Shelf(6)


def by_count(
    cache: OddsCache, rules: Rules, plan: CountingPlan, progress: Progress = no_progress
) -> Search[ByCount]:
    """Return each count's results for the plan's system and index plays. Its ramp is not used."""
    rules, system = rules.main_game, plan.system
    half = 0.4 * plan.indexes.used
    plays = yield from plan.plays(cache, rules, part(progress, 0, half))
    if known := cache[_by_count].get((rules, system, plays)):
        return known
    yield from table_odds(cache, rules, part(progress, half, 0.5))
    yield from round_nets(cache, rules, part(progress, 0.5, 0.7))
    slices = cache[_slices].get((rules, system))
    if not slices:
        curve = yield from count_curve(cache, rules, system, part(progress, 0.7, 0.85))
        slices = cache[_slices].keep(
            (rules, system), (yield from _cut(cache, rules, system, curve))
        )
    shoes, moments = counted_shoes(rules, system, plays), {}
    for true, shoe in shoes.items():
        results = yield from box_results(cache, rules, shoe)
        moments[true] = results.square, results.shared

    def edge_at(count: int, whole: Start, boxes: int) -> float:
        return whole.edge + sum(valued_plays(slices, plays, system, rules, boxes, count))

    found, length = {}, (yield from table_cost(cache, rules)).round_length
    for count in sorted({count for one in slices for count in one.starts}):
        whole = _merged([one.starts[count] for one in slices if count in one.starts])
        edge = cache_calls(partial(edge_at, count, whole))
        edge(1)  # Most ramps need no other.
        stride = _stride(slices, system, rules, length, count)
        near = _between([*shoes], whole.true)
        square, shared = (sum(share * moments[true][n] for true, share in near) for n in (0, 1))
        found[count] = AtCount(whole.rounds, whole.true, stride, edge, square, shared)
        yield
    counts = ByCount(rules, system, slices, found, shoes)
    return cache[_by_count].keep((rules, system, plays), counts)


def valued_plays(
    slices: Sequence[Slice],
    plays: Sequence[IndexPlay],
    system: System,
    rules: Rules,
    boxes: int,
    count: int,
) -> list[float]:
    """Return what each play adds to a round that begins at this count, in bets."""
    starts = [(one.dealt, one.starts[count]) for one in slices if count in one.starts]
    rounds, gains = sum(start.rounds for _, start in starts), [0.0] * len(plays)
    for dealt, group in _by_depth(starts) if plays else ():
        each = zip(
            gains, play_gains(plays, system, rules.decks, boxes, dealt, group.true), strict=True
        )
        gains = [total + group.rounds / rounds * gain for total, gain in each]
    return gains


def flat_nets(
    cache: OddsCache, rules: Rules, progress: Progress = no_progress, boxes: int = 1
) -> Search[Nets]:
    """Return a round's results at a flat bet. On a lasting shoe, it is played by the chart."""
    if not rules.penetration and boxes == 1:
        return (yield from round_nets(cache, rules, progress))
    yield from table_odds(cache, rules, part(progress, 0, 0.5))
    one = yield from round_nets(cache, rules, part(progress, 0.5, 0.9))
    edge = (yield from table_cost(cache, rules)).edge(rules, boxes)
    nets = yield from nets_on(cache, rules, CountedShoe(HI_LO.on(rules)), boxes)
    return with_mean(nets, boxes * (-TENTHS * edge if rules.penetration else mean(one)))


def _cut(cache: OddsCache, rules: Rules, system: System, curve: CountCurve) -> Search[list[Slice]]:
    """Slice the shoe. The edges are shifted so that all rounds together cost the edge as dealt."""
    cost, cut, first = (yield from table_cost(cache, rules)), rules.cut, curve.length
    deck, size, per_deck = sum(system.deck), sum(rules.full_shoe), system.per_deck
    balanced, fresh_true, initial = system.balanced, system.fresh_true, system.initial(rules.decks)
    # Each slice stands for the cards around its depth.
    span = cut - (1 + first) / 2
    number, slices = max(1, min(_MOST_SLICES, round(span))), []
    for dealt in (round(first / 2 + span / number * (n + 0.5)) for n in range(number)):
        chances, left = (yield from tag_sums(system, rules.decks, dealt)), size - dealt
        trues = {tags: (deck * tags - per_deck * dealt) / left for tags in chances}
        variance = sum(chance * trues[tags] ** 2 for tags, chance in chances.items())
        gains = {tags: curve.gain(true, variance) for tags, true in trues.items()}
        usual = sum(chance * gains[tags] for tags, chance in chances.items())
        alike = defaultdict(list)
        for tags, true in trues.items():
            # Low cards make long rounds, so fewer have begun by the time the count is high.
            rounds = chances[tags] * span / number / curve.length_at(-true * left / dealt)
            count = floor(true) + fresh_true if balanced else floor(initial + tags)
            alike[count].append(Start(rounds, true, gains[tags] - usual))
        slices.append(Slice(dealt, {count: _merged(starts) for count, starts in alike.items()}))
        yield
    later = _merged([start for one in slices for start in one.starts.values()])
    shift = (cost.fresh - cost.edge(rules) * (1 + later.rounds)) / later.rounds - later.edge
    for one in slices:
        one.starts.update({n: Start(r, true, e + shift) for n, (r, true, e) in one.starts.items()})
    fresh = fresh_true if balanced else floor(initial)
    return [Slice(0, {fresh: Start(1.0, 0.0, -cost.fresh)}), *slices]


def _stride(
    slices: Sequence[Slice], system: System, rules: Rules, length: float, count: int
) -> float:
    deck, size = sum(system.deck), sum(rules.full_shoe)
    starts = [(one.dealt, one.starts[count].rounds) for one in slices if count in one.starts]
    a_card = sum(rounds * deck / (size - dealt) for dealt, rounds in starts)
    a_card = a_card / sum(rounds for _, rounds in starts) if system.balanced else 1
    return a_card * sqrt(length * system.squares() / deck)


def _merged(starts: Sequence[Start]) -> Start:
    rounds = true = edge = 0.0
    for start in starts:
        rounds += start.rounds
        true += start.rounds * start.true
        edge += start.rounds * start.edge
    return Start(rounds, true / rounds, edge / rounds)


def _by_depth(starts: Sequence[tuple[int, Start]]) -> Iterator[tuple[float, Start]]:
    """Merge a count's starts into a few groups of like depth, and yield each with its depth."""
    groups = defaultdict(list)
    for place, (dealt, start) in enumerate(starts):
        groups[dealt and 1 + _DEPTH_GROUPS * place // len(starts)].append((dealt, start))
    for group in groups.values():
        whole = _merged([start for _, start in group])
        yield sum(dealt * start.rounds for dealt, start in group) / whole.rounds, whole


def _between(trues: Sequence[float], true: float) -> tuple[tuple[float, float], ...]:
    """Return the two of `trues` that lie around `true`, each with its share of it."""
    place = bisect(trues, true, 1, len(trues) - 1)
    low, high = trues[place - 1], trues[place]
    beyond = max(0.0, min(1.0, (true - low) / (high - low)))
    return (low, 1 - beyond), (high, beyond)
