"""Outlines of sweeps: as much of one as an edge and a chart need, small enough to download.

In the usual game a sweep depends only on the decks and on soft 17. So sixteen outlines, which the
build works out, spare the page that search at any other rules.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from soft17.engine import VALUES, Move, Rules
from soft17.engine.moves import pack_moves
from soft17.odds.cache import OddsCache, Shelf
from soft17.odds.deals import TWO_CARDS
from soft17.odds.search import Progress, Search, no_progress
from soft17.odds.solver.draws import Draws
from soft17.odds.solver.evaluator import Evaluator, Policy
from soft17.odds.solver.graph import HandState
from soft17.odds.solver.payoffs import OPENING_BET, Stake
from soft17.odds.solver.shoes import ONE, pack
from soft17.odds.solver.suits import SuitedDraw
from soft17.odds.solver.sweep import FirstMoves, Losses, hand_key, sweep_for, sweep_key
from soft17.odds.solver.swept import Swept, TwoCardReader

PolicyFor = Callable[[int], Policy]
"""Takes an up card."""

_HANDS = [(cards, 0) for cards in TWO_CARDS]
"""Each two cards, with the card that their split has set aside, or 0."""
_HANDS += [(cards, pair) for pair in VALUES for cards in TWO_CARDS if pair in cards]
_UPS = len(VALUES)
_A_HAND = 3 * _UPS
_MILLION = 10**6


class SweepOutline(NamedTuple):
    figures: Sequence[int]
    """The `FirstMoves` of each of `_HANDS`, and then by up card what the chart loses after hits.

    They are in millionths of a bet."""
    charts: Sequence[str]
    """By up card, that chart's moves after a hit."""


_outlines: Shelf[object, SweepOutline] = Shelf(0)
_first_moves: Shelf[object, dict[int, FirstMoves]] = Shelf(2)
_split_hands: Shelf[object, dict[object, tuple[float, float]]] = Shelf(2 * _UPS)


def outline_of(cache: OddsCache, rules: Rules, chart: PolicyFor) -> Search[SweepOutline]:
    """The rules must allow splits, and be of the usual game."""
    sweep = yield from sweep_for(cache, rules, no_progress)
    (play,) = set(sweep.plays.values())
    readers = [Swept(Draws(cache, rules, up), sweep, chart(up)) for up in VALUES]
    figures: list[float] = []
    for key in _keys(readers[0].draws, rules):
        _, stand, hit, double = play.two_cards[key]
        figures += (*stand, *hit, *double)
    for reader in readers:
        losses = yield from reader.losses(OPENING_BET)
        figures += [losses[cards][0] for cards in TWO_CARDS]
    wholes = [round(figure * _MILLION) for figure in figures]
    return SweepOutline(wholes, [*map(_moves_after_a_hit, readers)])


def keep_outline(cache: OddsCache, rules: Rules, outline: SweepOutline) -> None:
    """Raises ValueError if it is not whole."""
    if (len(outline.figures), len(outline.charts)) != (_losses_from(_UPS + 1), _UPS):
        raise ValueError("an outline has the wrong length")
    cache[_outlines].pinned[sweep_key(rules)] = outline


def has_outline(cache: OddsCache, rules: Rules) -> bool:
    return sweep_key(rules) in cache[_outlines].pinned


def full_shoe_readers(
    cache: OddsCache, rules: Rules, chart: PolicyFor | None, progress: Progress
) -> Search[Sequence[Evaluator]]:
    """Return an evaluator for each up card: from an outline if one serves, or else from a sweep.

    With no chart, they play best.
    """
    columns = [(Draws(cache, rules, up), chart(up) if chart else None) for up in VALUES]
    if outline := cache[_outlines].get(sweep_key(rules)):
        readers = [_Outlined(draws, rules, outline, policy) for draws, policy in columns]
        yield
        if not chart or [*map(_moves_after_a_hit, readers)] == outline.charts:
            return readers
    sweep = yield from sweep_for(cache, rules, progress)
    return [Swept(draws, sweep, policy) for draws, policy in columns]


class _Outlined(TwoCardReader):
    def __init__(
        self, draws: Draws, rules: Rules, outline: SweepOutline, policy: Policy | None
    ) -> None:
        super().__init__(draws, policy)
        cache, key = draws.cache, sweep_key(rules)
        self._first_moves = cache[_first_moves].get(key) or cache[_first_moves].keep(
            key, _read_first_moves(outline, _keys(draws, rules))
        )
        self._lost = outline.figures[_losses_from(draws.up) : _losses_from(draws.up + 1)]
        if not policy:
            # Only a dealer's blackjack lets any other rule bear on a split hand's moves.
            alike = key, draws.up, draws.hole and (rules.peek, rules.original_bets_only)
            self.split_hands = cache[_split_hands].get(alike) or cache[_split_hands].keep(alike, {})

    def best_choice(self, hand: HandState, shoe: int, stake: Stake) -> Move:
        found = self._two_cards(hand, shoe, stake)
        hits = hand.moves and found.hit[self._at] > found.stand[self._at]
        return Move.HIT if hits else Move.STAND

    def _best_of(
        self, moves: Sequence[Move], hand: HandState, shoe: int, stake: Stake, suited: SuitedDraw
    ) -> Search[float]:
        """Most of a search's time goes here, so the usual case is done in one step."""
        if Move.HIT not in moves or Move.STAND not in moves:
            return (yield from super()._best_of(moves, hand, shoe, stake, suited))
        (_, stand, hit, double), at = self._two_cards(hand, shoe, stake), self._at
        best = max(stand[at], hit[at]) + self.bust(shoe, stake)
        if Move.DOUBLE in moves:
            return max(best, double[at] + self.bust(shoe, stake.after_double()))
        return best

    def losses(self, stake: Stake) -> Search[Losses]:
        yield
        by_cards = zip(TWO_CARDS, self._lost, strict=True)
        # In the usual game nothing is left to choose after a double.
        losses = {cards: (lost / _MILLION, 0.0) for cards, lost in by_cards}
        return self._losses.setdefault(stake, losses)

    def _two_cards(self, hand: HandState, shoe: int, stake: Stake) -> FirstMoves:
        return self._first_moves[hand_key(hand, shoe + ONE[self.draws.up])]


def _keys(draws: Draws, rules: Rules) -> Iterator[int]:
    full = pack(rules.full_shoe)
    for (low, high), aside in _HANDS:
        yield hand_key(draws.graph.state_of((low, high)), full - ONE[low] - ONE[high] - ONE[aside])


def _read_first_moves(outline: SweepOutline, keys: Iterator[int]) -> dict[int, FirstMoves]:
    figures = [whole / _MILLION for whole in outline.figures]
    by_up = (figures[start : start + _UPS] for start in range(0, _losses_from(1), _UPS))
    return {
        key: FirstMoves(cards, next(by_up), next(by_up), next(by_up))
        for key, (cards, _) in zip(keys, _HANDS, strict=True)
    }


def _losses_from(up: int) -> int:
    return _A_HAND * len(_HANDS) + len(TWO_CARDS) * (up - 1)


def _moves_after_a_hit(reader: Evaluator) -> str:
    return pack_moves(reader.policy_choices(OPENING_BET).values())
