"""How often a player who follows the chart meets each decision, on an endless shoe."""

from collections import defaultdict
from collections.abc import Iterator

from soft17.engine import ACE, VALUES, Move, Rules, allowed_moves
from soft17.engine.bonuses import Suiting
from soft17.engine.moves import is_free
from soft17.odds.asks import Ask, When
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Cell, Chart, Traits, first_open, rescue_cell, state_cell
from soft17.odds.deals import TwoCards, opening_hands
from soft17.odds.solver.draws import EndlessDraws
from soft17.odds.solver.graph import HandState, graph_for

_SUITINGS = {Suiting.MIXED: 12 / 16, Suiting.SUITED: 3 / 16, Suiting.SPADES: 1 / 16}
"""How the suits of two cards fall."""


def ask_frequencies(cache: OddsCache, rules: Rules, chart: Chart, up: int) -> dict[Ask, float]:
    """Return the share of rounds in which each decision comes against `up`.

    Of split hands only the free ones are counted, and of doubles only those on two cards.
    """
    graph, size = graph_for(cache, rules), sum(rules.full_shoe)
    chances = [count / size for count in rules.full_shoe]
    often: dict[Ask, float] = defaultdict(float)

    def meet(cell: Cell, traits: Traits, chance: float) -> None:
        if proviso := chart.proviso(cell, traits):
            often[Ask.of(cell, proviso.when)] += chance * chances[up - 1]
        elif not traits.free:
            when = When.DRAWN if traits.cards > 2 else When.DEALT
            often[Ask(cell, when)] += chance * chances[up - 1]

    def first_moves(
        dealt: dict[TwoCards, float], free: bool
    ) -> Iterator[tuple[TwoCards, HandState, Move, float]]:
        for cards, chance in dealt.items():
            if legal := allowed_moves(rules, cards, 1 + free, up=up):
                hand = graph.state_of(cards)
                cell = state_cell(hand, up, legal, cards[0])
                for trio, share in _SUITINGS.items() if hand.trio_card else [(None, 1.0)]:
                    meet(cell, traits := Traits(2, trio, free), chance * share)
                    yield cards, hand, first_open(chart.moves(cell, traits), legal), chance * share

    def play(dealt: dict[TwoCards, float], free: bool) -> dict[TwoCards, float]:
        """Follow these first two cards, and return the free hands that their splits make."""
        hitting: dict[HandState, float] = defaultdict(float)
        split: dict[TwoCards, float] = defaultdict(float)
        for cards, hand, move, chance in first_moves(dealt, free):
            hitting[hand] += chance * (move is Move.HIT)
            on_house = is_free(rules, move, cards)
            if move is Move.SPLIT and on_house and cards[0] != ACE:
                for value in VALUES:
                    split[cards[0], value] += chance * chances[value - 1]
            if move is Move.DOUBLE and not (on_house or free):
                for value, after in hand.doubles:
                    if after.moves:
                        meet(rescue_cell(after.total, up), Traits(), chance * chances[value - 1])
        hits = {hand for hand in graph.states if _hits(chart, hand, up, free)}
        for hand, chance in graph.arrivals(hitting, chances, hits).items():
            # Where standing is not allowed, a third card leaves nothing to decide.
            if chance and len(hand.moves) > 1:
                meet(state_cell(hand, up), _drawn(hand, free), chance)
        return split

    endless = EndlessDraws(cache, rules, up, chances).counts(0)[1:]
    if free_hands := play(dict(opening_hands(rules, endless)), free=False):
        play(free_hands, free=True)
    return often


def _drawn(hand: HandState, free: bool) -> Traits:
    return Traits(max(3, hand.cards), free=free)


def _hits(chart: Chart, hand: HandState, up: int, free: bool) -> bool:
    cell, legal = state_cell(hand, up), (*hand.moves, *[Move.DOUBLE] * hand.may_double)
    return cell in chart and first_open(chart.moves(cell, _drawn(hand, free)), legal) is Move.HIT
