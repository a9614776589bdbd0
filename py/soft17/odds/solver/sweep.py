"""The fast path for a full shoe: every hand that it can deal, against all ten up cards at once.

`GraphSearch` evaluates one hand on any shoe. A house edge needs them all, and then it is quicker to
go through them once, from 21 down. Values are weighted by the chance of the cards, as in `Stands`,
so that a hit is worth the plain sum of the hands that it leads to.
"""

from collections import defaultdict
from operator import gt
from struct import Struct
from typing import NamedTuple

from soft17.engine import ACE, TEN, VALUES, Rules
from soft17.engine.payoff import DEALER_BLACKJACK
from soft17.odds.cache import OddsCache, Recent, Shelf
from soft17.odds.deals import chance_of
from soft17.odds.search import Progress, Search, batches, part
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.evaluator import Evaluator, Policy
from soft17.odds.solver.graph import HandGraph, HandState, graph_for
from soft17.odds.solver.payoffs import LATER_SPLIT_HAND, OPENING_BET, PLAYER_TOTALS, Stake
from soft17.odds.solver.polynomials import dealer_key
from soft17.odds.solver.shoes import ONE, pack, unpack
from soft17.odds.solver.stands import Stands, even_money, stands_without

_MOST_ASIDE = 2
"""A split hand is valued with the pair's other card set aside, and for a resplit with one more."""
_BY_UP = Struct(f"{len(VALUES)}d")


class _FirstMoves(NamedTuple):
    """A hand's values by up card, from the ace, for a stake of 1 that a blackjack takes."""

    cards: tuple[int, int]
    stand: list[float]
    hit: list[float]
    one_card: list[float]


class Sweep:
    """The result. Its keys come from `_key`, with the up card still in the shoe."""

    def __init__(self, rules: Rules) -> None:
        self.full_shoe = rules.full_shoe
        self.two_cards: dict[int, _FirstMoves] = {}
        self.hits: dict[int, bytes] = {}
        """For any hand that hits against some up card: whether it does, by up card."""
        self.stands: dict[int, bytes] = {}
        """The weighted returns of each unsplit hand that stands, by its packed cards."""
        self.losses: Recent[object, dict[tuple[int, int], float]] = Recent(4 * len(VALUES))


_HandsByState = dict[HandState, list[int]]
"""The hands in each state, with their cards packed like a shoe."""

_sweeps: Shelf[object, Sweep] = Shelf(8)


def _key(hand: HandState, shoe: int) -> int:
    """A shoe's lowest byte is free, and with the shoe the hard total tells the hand."""
    return shoe + hand.hard


class Swept(Evaluator):
    """Reads the value of a hand's first two cards, split or not, from a sweep."""

    def __init__(self, draws: Draws, sweep: Sweep, policy: Policy | None = None) -> None:
        super().__init__(draws, policy)
        self._sweep = sweep
        self._losses: dict[tuple[int, int], float] = {}

    def stand(self, hand: HandState, shoe: int, stake: Stake) -> float:
        return self._staked(self._two_cards(hand, shoe).stand[self.draws.up - 1], shoe, stake)

    def hit(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        found = self._two_cards(hand, shoe)
        value = found.hit[self.draws.up - 1]
        if self.policy:
            self._losses = self._losses or (yield from self._policy_losses())
            value -= self._losses[found.cards]
        return self._staked(value, shoe, stake)

    def one_card(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        yield from ()
        return self._staked(self._two_cards(hand, shoe).one_card[self.draws.up - 1], shoe, stake)

    def play_on(self, hand: HandState, shoe: int, stake: Stake) -> Search[float]:
        if self.hits(hand, shoe, stake):
            return (yield from self.hit(hand, shoe, stake))
        return self.stand(hand, shoe, stake)

    def best_is_hit(self, hand: HandState, shoe: int, stake: Stake) -> bool:
        by_up = self._sweep.hits.get(_key(hand, shoe + ONE[self.draws.up]))
        return bool(by_up and by_up[self.draws.up - 1])

    def _two_cards(self, hand: HandState, shoe: int) -> _FirstMoves:
        return self._sweep.two_cards[_key(hand, shoe + ONE[self.draws.up])]

    def _staked(self, value: float, shoe: int, stake: Stake) -> float:
        """Give back what the sweep lost to a blackjack, and let the payoff say what that takes."""
        if not self.draws.hole:
            return stake.paid * value
        return stake.paid * (value + self.draws.blackjack(shoe)) + self.to_blackjack(shoe, stake)

    def _policy_losses(self) -> Search[dict[tuple[int, int], float]]:
        """Return what the policy gives up after each two cards hit, next to best play.

        A split hand is taken to lose the same as an unsplit one with its cards. For a chart that
        moves the edge by under 0.001%.
        """
        sweep, up, hits = self._sweep, self.draws.up, self.policy_hits
        key = up, bytes(hand in hits for hand in self.graph.states)
        if known := sweep.losses.get(key):
            return known
        returns: dict[int, float] = {}

        def drawn(hand: HandState, cards: int) -> float:
            total = 0.0
            for card, after in hand.draws:
                if (more := cards + ONE[card]) not in returns:
                    if more not in sweep.stands:
                        continue
                    stood = after not in hits and _BY_UP.unpack(sweep.stands[more])
                    returns[more] = stood[up - 1] if stood else drawn(after, more)
                total += returns[more]
            return total

        losses, full = {}, pack(sweep.full_shoe)
        for high in reversed(VALUES):
            for low in reversed(VALUES[:high]):
                hand, cards = self.graph.state_of((low, high)), ONE[low] + ONE[high]
                best = sweep.two_cards[_key(hand, full - cards)].hit[up - 1]
                played = drawn(hand, cards) / chance_of(sweep.full_shoe, (low, high, up)) - 1
                losses[low, high] = best - played
                yield
        return sweep.losses.keep(key, losses)


def can_sweep(graph: HandGraph) -> bool:
    """Say whether the engine's payoff is the even money that the sweep takes it to be."""
    payoffs = graph.payoffs
    for single in (OPENING_BET, LATER_SPLIT_HAND):
        for stake in (single, single.doubled()):
            for total in PLAYER_TOTALS:
                hand = stake.ending(total)
                if payoffs.net(hand, DEALER_BLACKJACK) != payoffs.to_blackjack(stake):
                    return False
                for dealer in payoffs.endings[:-1]:
                    if payoffs.net(hand, dealer) != stake.paid * even_money(total, dealer):
                        return False
    return True


def known_sweep(cache: OddsCache, rules: Rules) -> Sweep | None:
    """Return a recent sweep that serves these rules. One with more splits serves fewer too."""
    game = _game(cache, rules)
    found = (
        cache[_sweeps].get((game, aside)) for aside in range(_most_aside(rules), _MOST_ASIDE + 1)
    )
    return next(filter(None, found), None)


def sweep_for(cache: OddsCache, rules: Rules, progress: Progress) -> Search[Sweep]:
    progress(0)
    if known := known_sweep(cache, rules):
        return known
    graph = graph_for(cache, rules)
    by_aside = yield from _hands_by_aside(rules, graph)
    lowest: dict[int, int] = {}  # Several hands leave the same shoe, and the lowest comes last.
    for hand in reversed(graph.states):
        for aside, hands in by_aside.items():
            lowest |= {cards + aside: hand.hard for cards in hands[hand]}
        yield
    stands = yield from stands_without(cache, rules, lowest, part(progress, 0, 0.75))
    sweep = Sweep(rules)
    for done, (aside, hands) in enumerate(by_aside.items(), 1):
        yield from _play(graph, stands, aside, hands, sweep)
        progress(0.75 + 0.25 * done / len(by_aside))
    return cache[_sweeps].keep((_game(cache, rules), _most_aside(rules)), sweep)


def _most_aside(rules: Rules) -> int:
    return min(_MOST_ASIDE, rules.max_hands - 1)


def _game(cache: OddsCache, rules: Rules) -> object:
    """At even money, hitting and standing depend only on the shoe and the dealer."""
    return rules.full_shoe, *(dealer_key(Draws(cache, rules, up)) for up in (ACE, TEN))


def _hands_by_aside(rules: Rules, graph: HandGraph) -> Search[dict[int, _HandsByState]]:
    """Return every hand that is not bust, by the cards of its pair that a split has set aside."""
    full = unpack(pack(rules.full_shoe))
    hands: _HandsByState = defaultdict(list, {graph.empty: [0]})
    for card in VALUES:
        for hand in graph.states:
            if (after := hand.after[card]) is not graph.bust:
                hands[after] += [c + ONE[card] for c in hands[hand] if unpack(c)[card] < full[card]]
        yield
    by_aside = {0: hands}
    for pair in VALUES:
        for aside in range(1, _most_aside(rules) + 1):
            by_aside[aside * ONE[pair]] = {
                hand: [c for c in hands[hand] if 0 < unpack(c)[pair] <= full[pair] - aside]
                for hand in graph.states
            }
            yield
    return by_aside


def _play(
    graph: HandGraph, stands: Stands, aside: int, hands: _HandsByState, sweep: Sweep
) -> Search[None]:
    """Add to `sweep` the hands that are played with the cards `aside` gone."""
    shoe = pack(sweep.full_shoe) - aside
    best: dict[int, list[float]] = {}
    for hand in reversed(graph.states[1:]):
        draws = [ONE[card] for card, _ in hand.draws]
        for batch in batches(hands[hand], 60):
            for cards in batch:
                best[cards] = stood = stands.returns(cards + aside, hand.total)
                if not aside:
                    sweep.stands[cards] = _BY_UP.pack(*stood)
                if hand.moves:
                    drawn = [best[cards + one] for one in draws if cards + one in best]
                    hit = [*map(sum, zip(*drawn, strict=True))]
                    if any(better := bytes(map(gt, hit, stood))):
                        best[cards] = [*map(max, hit, stood)]
                        sweep.hits[_key(hand, shoe - cards)] = better
            yield
    for low in VALUES:
        for high in VALUES[low - 1 :]:
            if (cards := ONE[low] + ONE[high]) in best:
                hand = graph.state_of((low, high))
                found = _first_moves(stands, shoe, aside, hand, cards, best)
                sweep.two_cards[_key(hand, shoe - cards)] = _FirstMoves((low, high), *found)
        yield


def _first_moves(
    stands: Stands, shoe: int, aside: int, hand: HandState, cards: int, best: dict[int, list[float]]
) -> list[list[float]]:
    """Return the values of standing, hitting and taking one card, no longer weighted."""
    counts = unpack(shoe - cards)
    dealt = stands.chance(aside + cards) / sum(counts)
    draws = [(cards + ONE[card], after) for card, after in hand.draws if cards + ONE[card] in best]
    moves = (
        [stands.returns(aside + cards, hand.total)],
        [best[more] for more, _ in draws],
        [stands.returns(aside + more, after.total) for more, after in draws],
    )
    # An up card that has run out is never asked for.
    weights = [dealt * (ups or 1) for ups in counts[1:]]
    return [
        [sum(back) / weight - 1 for weight, *back in zip(weights, *parts, strict=True)]
        for parts in moves
    ]
