"""The fast path for a full shoe: every hand that it can deal, against all ten up cards at once.

`GraphSearch` evaluates one hand on any shoe. A house edge needs them all, and then it is quicker to
go through them once, from 21 down. Values are weighted by the chance of the cards, as in `Stands`,
so that a hit is worth the plain sum of the hands that it leads to.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache as cache_calls
from math import factorial, prod
from operator import add, gt
from typing import NamedTuple

from soft17.engine import ACE, TEN, VALUES, Move, Rules
from soft17.engine.rules import GAME_OPTIONS
from soft17.odds.cache import OddsCache, Recent, Shelf
from soft17.odds.deals import TwoCards, blackjack_hole
from soft17.odds.search import Progress, Search, batches, part
from soft17.odds.solver.graph import HandGraph, HandState, graph_for
from soft17.odds.solver.payoffs import FIRST_SPLIT_HAND, OPENING_BET, PayoffRow, Stake
from soft17.odds.solver.shoes import ONE, pack, unpack
from soft17.odds.solver.splits import new_stake
from soft17.odds.solver.stands import Reader, Stands, stands_without

CHOICES = (Move.STAND, Move.HIT, Move.DOUBLE)

ByUp = list[float]
"""A value for each up card, from the ace."""
Losses = dict[TwoCards, tuple[float, float]]
"""What a policy gives up after each two cards hit, and after they double, next to best play."""


class FirstMoves(NamedTuple):
    """What two cards net by each move, beyond a bust with the stake that the move leaves."""

    cards: TwoCards
    stand: ByUp
    hit: ByUp
    double: ByUp


class Gains(NamedTuple):
    """A stake's rows less its bust's. So a bust is worth 0, and can be left out of a sum."""

    rows: list[PayoffRow]
    rescue: PayoffRow
    raised: PayoffRow
    """For a doubled stake, what its bust nets beyond that of the stake before the double."""


class StakePlay:
    """The best play of hands with one stake, and with every stake that plays alike."""

    def __init__(self, graph: HandGraph, stake: Stake, blackjack_counts: bool) -> None:
        payoffs = graph.payoffs
        before = payoffs.rows(stake, blackjack_counts)[0]

        def gains(staked: Stake) -> Gains:
            rows = payoffs.rows(staked, blackjack_counts)
            rescue = payoffs.rescue_row(staked, blackjack_counts).over(rows[0])
            return Gains([row.over(rows[0]) for row in rows], rescue, rows[0].over(before))

        self.single = gains(stake)
        self.doubled = {free: gains(each) for free, each in graph.doubled_stakes(stake).items()}
        """By whether the double is free."""
        self.doubles_late = graph.doubles_late(stake)
        self.two_cards: dict[int, FirstMoves] = {}
        """Its keys and those of `choices` come from `hand_key`, with the up card in the shoe."""
        self.choices: dict[int, bytes] = {}
        """For any hand that does not always stand: its move by up card, as a place in `CHOICES`."""
        self.averages: dict[HandState, dict[Move, ByUp]] = {}
        """Over the unsplit hands of each state with three cards or more, beyond a bust."""


class Sweep:
    def __init__(self, rules: Rules, stands: Stands, plays: dict[Stake, StakePlay]) -> None:
        self.full_shoe = pack(rules.full_shoe)
        self.stands = stands
        """When the sweep is done, it has only the hands that set no card aside."""
        self.reader = cache_calls(stands.reader)
        self.plays = plays
        self.losses: Recent[object, Losses] = Recent(6 * len(VALUES))


_HandsByState = dict[HandState, list[int]]
"""The hands in each state, with their cards packed like a shoe."""

_sweeps: Shelf[object, Sweep] = Shelf(6)


def hand_key(hand: HandState, shoe: int) -> int:
    """A shoe's lowest byte is free, and with the shoe the hard total tells the hand."""
    return shoe + hand.hard


def known_sweep(cache: OddsCache, rules: Rules) -> Sweep | None:
    """Return a recent sweep that serves these rules. One with splits serves rules without too."""
    game = sweep_key(rules)
    found = (cache[_sweeps].get((game, splits)) for splits in (rules.max_hands > 1, True))
    return next(filter(None, found), None)


def sweep_for(cache: OddsCache, rules: Rules, progress: Progress) -> Search[Sweep]:
    progress(0)
    if known := known_sweep(cache, rules):
        return known
    graph = graph_for(cache, rules)
    yield
    plays = yield from _plays(rules, graph)
    by_aside = yield from _hands_by_aside(rules, graph)
    lowest: dict[int, int] = {}  # Several hands leave the same shoe, and the lowest comes last.
    for hand in reversed(graph.states):
        for aside, hands in by_aside.items():
            lowest |= {cards + aside: hand.hard for cards in hands[hand]}
        yield
    passes = [(0, play) for play in dict.fromkeys(plays.values())]
    for pair in _pairs(rules):
        of_pair = dict.fromkeys((plays[FIRST_SPLIT_HAND], plays[new_stake(rules, pair)]))
        passes += [(ONE[pair], play) for play in of_pair]
    share = 0.75 / (0.75 + 0.02 * sum(1 + play.doubles_late for _, play in passes))
    rows = _rows_read(graph, set(plays.values()))
    stands = yield from stands_without(cache, rules, lowest, rows, part(progress, 0, share))
    sweep = Sweep(rules, stands, plays)
    for done, (aside, play) in enumerate(passes, 1):
        yield from _Pass(sweep, play, aside).run(graph, by_aside[aside])
        progress(share + (1 - share) * done / len(passes))
    stands.keep_only(cards for hands in by_aside[0].values() for cards in hands)
    return cache[_sweeps].keep((sweep_key(rules), rules.max_hands > 1), sweep)


def _pairs(rules: Rules) -> Sequence[int]:
    """Return the values that may be split. A split hand is played with the other one set aside."""
    return VALUES if rules.max_hands > 1 else ()


def sweep_key(rules: Rules) -> object:
    """Return a value that is equal wherever what follows a hand's first move is played alike."""
    dealer = rules.hits_soft_17, blackjack_hole(rules, ACE), blackjack_hole(rules, TEN)
    late = rules.double_any_cards and (rules.double_on, rules.double_after_split)
    # Elsewhere a dealer's blackjack takes the same from a hand, however it is played.
    bears = rules.twenty_one_wins or rules.double_any_cards or rules.rescue or rules.busted_bets_too
    taken = bears and (rules.peek, rules.original_bets_only, rules.busted_bets_too)
    return rules.full_shoe, dealer, late, taken, *(getattr(rules, name) for name in GAME_OPTIONS)


def _plays(rules: Rules, graph: HandGraph) -> Search[dict[Stake, StakePlay]]:
    stakes = [OPENING_BET]
    if rules.max_hands > 1:
        stakes += [FIRST_SPLIT_HAND, *(new_stake(rules, pair) for pair in (ACE, TEN))]
    by_way: dict[object, StakePlay] = {}
    plays = {}
    for stake in stakes:
        way = graph.way_of_playing(stake, not rules.peek)
        by_way[way] = plays[stake] = by_way.get(way) or StakePlay(graph, stake, not rules.peek)
        yield
    return plays


def _rows_read(graph: HandGraph, plays: set[StakePlay]) -> list[tuple[int, PayoffRow]]:
    """Return every row that these plays read, with the total of a hand that it pays."""
    rows = []
    for play in plays:
        rows += [(hand.total, play.single.rows[hand.row]) for hand in graph.states]
        for gains in play.doubled.values():
            rows += [(hand.total, gains.rows[hand.row]) for hand in graph.doubled_states]
    return rows


def _hands_by_aside(rules: Rules, graph: HandGraph) -> Search[dict[int, _HandsByState]]:
    """Return every hand that is not bust, by the card of its pair that a split has set aside."""
    full = unpack(pack(rules.full_shoe))
    hands: _HandsByState = defaultdict(list, {graph.empty: [0]})
    drawing = [hand for hand in graph.states if not rules.is_charlie(hand.cards, hand.total)]
    for card in VALUES:
        for hand in drawing:
            if (after := hand.after[card]) is not graph.bust:
                hands[after] += [c + ONE[card] for c in hands[hand] if unpack(c)[card] < full[card]]
        yield
    by_aside = {0: hands}
    for pair in _pairs(rules):
        held = 255 * ONE[pair]  # The byte that counts the pair's card.
        most = (full[pair] - 1) * ONE[pair]
        by_aside[ONE[pair]] = {
            hand: [cards for cards in hands[hand] if 0 < cards & held <= most]
            for hand in graph.states
        }
        yield
    return by_aside


class _Pass:
    """Adds to `play` the hands that are played with the cards `aside` gone."""

    def __init__(self, sweep: Sweep, play: StakePlay, aside: int) -> None:
        self._stands = sweep.stands
        self._row_reader = sweep.reader
        self._play = play
        self._aside = aside
        self._shoe = sweep.full_shoe - aside
        self._best: dict[int, ByUp] = {}
        self._doubled: dict[int, ByUp] = {}
        """After a paid double, by the hand's cards with its total in their lowest byte."""
        self._readers: dict[tuple[bool, HandState], Reader] = {}

    def run(self, graph: HandGraph, hands: _HandsByState) -> Search[None]:
        for hand in reversed(graph.states[1:]):
            if hands[hand]:
                yield from self._play_state(hand, hands[hand])
        for low in VALUES:
            for high in VALUES[low - 1 :]:
                if (cards := ONE[low] + ONE[high]) in self._best:
                    hand = graph.state_of((low, high))
                    found = FirstMoves((low, high), *self._first_moves(hand, cards))
                    self._play.two_cards[hand_key(hand, self._shoe - cards)] = found
            yield

    def _play_state(self, hand: HandState, hands: list[int]) -> Search[None]:
        play, aside, best = self._play, self._aside, self._best
        stand = self._row_reader(play.single.rows[hand.row])
        draws = [ONE[card] for card, _ in hand.draws]
        doubles = play.doubles_late and hand.may_double
        raised = self._row_reader(play.doubled[False].raised)
        averaged = hand.cards > 2 and hand.moves and not aside
        found: list[tuple[int, Sequence[ByUp]]] = []
        for batch in batches(hands, 20 if doubles or averaged else 60):
            for cards in batch:
                best[cards] = stood = stand(cards + aside)
                if not hand.moves:
                    continue
                hit = _summed([best[cards + one] for one in draws if cards + one in best])
                if any(chosen := bytes(map(gt, hit, stood))):
                    best[cards] = [*map(max, hit, stood)]
                if doubles:
                    doubled = _summed([raised(cards + aside), *self._after_double(hand, cards)])
                    if any(better := bytes(map(gt, doubled, best[cards]))):
                        best[cards] = [*map(max, doubled, best[cards])]
                        chosen = bytes([2 * b or c for b, c in zip(better, chosen, strict=True)])
                if any(chosen):
                    play.choices[hand_key(hand, self._shoe - cards)] = chosen
                if averaged:
                    found.append((cards, (stood, hit, doubled) if doubles else (stood, hit)))
            yield
        if found:
            play.averages[hand] = yield from self._averages(found)

    def _after_double(self, hand: HandState, cards: int, free: bool = False) -> list[ByUp]:
        """Return the weighted value of each hand that a double leads to, but for the busts."""
        known, found = {} if free else self._doubled, []
        for card, after in hand.doubles:
            if (values := known.get((more := cards + ONE[card]) + after.total)) is None:
                if more not in self._best:
                    continue
                read = self._readers.get((free, after)) or self._reader(free, after)
                values = known[more + after.total] = read(more + self._aside)
            found.append(values)
        return found

    def _reader(self, free: bool, doubled: HandState) -> Reader:
        gains = self._play.doubled[free]
        stand, rescue = map(self._row_reader, (gains.rows[doubled.row], gains.rescue))
        saves = doubled.moves and max(gains.rescue.on_bust, gains.rescue.on_blackjack) > 0
        read = (lambda gone: [*map(max, stand(gone), rescue(gone))]) if saves else stand
        self._readers[free, doubled] = read
        return read

    def _first_moves(self, hand: HandState, cards: int) -> list[ByUp]:
        """Return the values of standing, hitting and doubling, no longer weighted."""
        best, gone = self._best, self._aside + cards
        moves = (
            self._row_reader(self._play.single.rows[hand.row])(gone),
            _summed([best[more] for card, _ in hand.draws if (more := cards + ONE[card]) in best]),
            _summed(self._after_double(hand, cards, hand.free_double)),
        )
        weights = self._stands.weights(gone)
        return [_unweighted(values, weights) for values in moves]

    def _averages(self, found: list[tuple[int, Sequence[ByUp]]]) -> Search[dict[Move, ByUp]]:
        """Average each move's value over some hands, by the chance of their cards."""
        sums = [_NOTHING] * (1 + len(found[0][1]))
        for batch in batches(found, 40):
            for cards, values in batch:
                counts = unpack(cards)
                orders = factorial(sum(counts)) // prod(map(factorial, counts))
                sums = [
                    [so_far + orders * value for so_far, value in zip(*both, strict=True)]
                    for both in zip(sums, (self._stands.weights(cards), *values), strict=True)
                ]
            yield
        weights, *by_move = sums
        return {m: _unweighted(each, weights) for m, each in zip(CHOICES, by_move, strict=False)}


_NOTHING = [0.0] * len(VALUES)


def _summed(parts: Sequence[ByUp]) -> ByUp:
    # Most hands are high, and have one or two cards to draw.
    if len(parts) < 3:
        return [*map(add, *parts)] if len(parts) == 2 else parts[0] if parts else _NOTHING
    return [*map(sum, zip(*parts, strict=True))]


def _unweighted(values: ByUp, weights: ByUp) -> ByUp:
    # An up card that has run out is never asked for.
    return [value / (weight or 1) for value, weight in zip(values, weights, strict=True)]
