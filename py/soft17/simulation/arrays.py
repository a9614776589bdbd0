"""Turns the rules, a strategy and a plan into the arrays that the loop looks things up in."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement

import numpy as np

from soft17.counting.indexes import IndexPlay, move_at
from soft17.counting.plan import CountingPlan
from soft17.engine import DECK, NONE_SEEN, VALUES, Move, Position, Rules, total_of
from soft17.engine.payoff import DEALER_BLACKJACK, DEALER_ENDINGS, TENTHS, decided_payoff, payoff
from soft17.engine.wagers.insurance import INSURANCE, INSURANCE_PAYS
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS, Cards, LooksAt, PaytableBet
from soft17.odds.charts import Chart, cell_of, chart_move, hand_cell
from soft17.simulation import loop
from soft17.simulation.loop import Array, BetArrays, MoveArrays, TableArrays
from soft17.simulation.states import CARD_OF_VALUE, DealerStates, HandStates, HeldHand
from soft17.simulation.strategy_file import StrategyError, cell_name

_CODES = {
    Move.STAND: loop.STAND,
    Move.HIT: loop.HIT,
    Move.DOUBLE: loop.DOUBLE,
    Move.SURRENDER: loop.SURRENDER,
    Move.SPLIT: loop.SPLIT,
}


def game_arrays(
    rules: Rules,
    plan: CountingPlan,
    chart: Chart,
    plays: Sequence[IndexPlay],
    side_bets: Mapping[str, float],
) -> tuple[TableArrays, MoveArrays, BetArrays]:
    longest = [each.when.cards for provisos in chart.provisos.values() for each in provisos]
    hands, dealer = HandStates(rules, max(longest, default=0)), DealerStates(rules)
    steps = [count for count, _ in plan.ramp.steps] + [play.at for play in plays]
    counts = range(min(steps) - 1, max(steps) + 1) if steps else range(1)
    return (
        _table(rules, hands, dealer),
        _strategy(rules, hands, chart, plays, counts),
        _betting(rules, plan, counts, dealer, side_bets),
    )


def _table(rules: Rules, hands: HandStates, dealer: DealerStates) -> TableArrays:
    after_move = np.zeros((len(hands.held), len(_CODES)), np.uint16)
    split_off = np.zeros(len(hands.held), np.uint16)
    after_move[:, loop.HIT] = range(len(hands.held))
    for (state, move), after in hands.after_move.items():
        after_move[state, _CODES[move]] = after[0]
        if move is Move.SPLIT:
            split_off[state] = after[1]
    endings = [None if held.owed_a_card else held.ending(rules) for held in hands.held]
    pays = {
        hand: [payoff(rules, hand, ending).tenths if hand else 0 for ending in DEALER_ENDINGS]
        for hand in set(endings)
    }
    waits = {hand for hand in pays if hand and decided_payoff(rules, hand) is None}
    states = range(len(dealer.cards))
    # A dealer who stops short does so because the total matters to no hand.
    totals = [max(17, total_of([card.value for card in cards]).best) for cards in dealer.cards]
    final = [DEALER_BLACKJACK if state in dealer.blackjacks else totals[state] for state in states]
    premium = INSURANCE.price(TENTHS)
    insured = [INSURANCE_PAYS if ending == DEALER_BLACKJACK else -1 for ending in DEALER_ENDINGS]
    return TableArrays(
        cut=rules.cut,
        hole_first=int(rules.dealer_first),
        hole_last=int(rules.hole_card and not rules.dealer_first),
        hand_after=_after_card(hands.after_card, len(hands.held)),
        hand_after_move=after_move,
        split_off=split_off,
        waits=np.array([hand in waits for hand in endings]),
        dealer_after=_after_card(dealer.after_card, len(states)),
        dealer_draws=np.array([state in dealer.after_card for state in states]),
        peek_ends=np.array([rules.peek and state in dealer.blackjacks for state in states]),
        ending=np.array([DEALER_ENDINGS.index(ending) for ending in final], np.uint8),
        pays=np.array([pays[hand] for hand in endings], np.int16),
        insurance_pays=premium * np.array(insured, np.int16),
    )


def _after_card(known: Mapping[int, list[int]], states: int) -> Array:
    after = np.zeros((states, len(DECK)), np.uint16)
    after[list(known)] = list(known.values())
    return after


def _strategy(
    rules: Rules, hands: HandStates, chart: Chart, plays: Sequence[IndexPlay], counts: range
) -> MoveArrays:
    moves = np.zeros((2, len(VALUES) + 1, rules.max_hands, len(hands.held)), np.uint16)
    rows: dict[tuple[int, ...], int] = {}
    for up in VALUES:
        against = [play for play in plays if play.cell and play.cell.up == up]
        for state, held in enumerate(hands.held):
            if state in hands.doubling:
                continue
            codes: dict[tuple[Move, ...], tuple[int, int]] = {(): (loop.STAND, loop.STAND)}
            for splits in range(1, rules.max_hands) if held.hand.from_split else (0,):
                if (legal := held.legal(rules, splits + 1, up)) not in codes:
                    usual, row = _moves(_position(rules, held, up, legal), chart, against, counts)
                    by_count = loop.BY_COUNT + rows.setdefault(row, len(rows)) if row else usual
                    codes[legal] = usual, by_count
                moves[:, up, splits, state] = codes[legal]
    insures = np.zeros((len(VALUES) + 1, len(counts)), np.bool_)
    for play in plays:
        for up in VALUES:
            if not play.cell and INSURANCE.offered(rules, up):
                insures[up] |= [play.applies(count) for count in counts]
    table = np.array(list(rows), np.uint16).reshape(len(rows), len(counts))
    return MoveArrays(moves, table, insures, np.asarray(insures.any(axis=1)))


def _position(rules: Rules, held: HeldHand, up: int, legal: tuple[Move, ...]) -> Position:
    hand = held.hand
    return Position(rules, (hand,), 0, CARD_OF_VALUE[up], NONE_SEEN, legal, 1, 0, hand.cards)


def _moves(
    position: Position, chart: Chart, plays: Sequence[IndexPlay], counts: range
) -> tuple[int, tuple[int, ...]]:
    """Return the chart's move, and the move at each count unless no index play has this hand."""
    usual, cell = chart_move(chart, position), cell_of(position)
    assert cell
    if usual not in position.legal:
        allowed = ", ".join(position.legal)
        raise StrategyError(f"{cell_name(cell)} needs a move that is allowed: {allowed}")
    cells = cell, hand_cell(position.hand.values, cell.up, can_split=False)
    own = [play for play in plays if play.cell in cells]
    if not own:
        return _CODES[usual], ()
    row: list[int] = []
    steps = sorted({counts.start, *(play.at for play in own)})
    for count, end in zip(steps, [*steps[1:], counts.stop], strict=True):
        row += [_CODES[move_at(chart, own, position, count)]] * (end - count)
    return _CODES[usual], tuple(row)


def _betting(
    rules: Rules,
    plan: CountingPlan,
    counts: range,
    dealer: DealerStates,
    side_bets: Mapping[str, float],
) -> BetArrays:
    system, size = plan.system, sum(rules.full_shoe)
    if system.balanced:
        # `System.true`, with one division, so that a count that equals a step is never just under.
        seen = np.arange(size + 1.0)
        scale, divisors = sum(system.deck), np.maximum(size - seen, 1)
        offsets = system.fresh_true * divisors - system.per_deck * seen
    else:
        scale, divisors = 1, np.ones(size + 1)
        offsets = system.initial(rules.decks) * divisors
    steps = [plan.ramp.at(count) for count in counts]
    staked = {PAYTABLE_BETS[name]: stake for name, stake in side_bets.items()}
    on_dealer = np.zeros(len(dealer.cards))
    on_deal = np.zeros((len(DECK) if staked else 0, len(DECK), len(DECK), 2))
    for bet, stake in staked.items():
        if bet.looks_at is LooksAt.DEALER:
            on_dealer[1:] += [stake * _side_net(rules, bet, cards) for cards in dealer.cards[1:]]
        else:
            on_deal += stake * _side_nets_on_deal(rules, bet)
    return BetArrays(
        tags=np.array([system.tag(card) for card in DECK], np.float64),
        scale=float(scale),
        offsets=offsets - counts.start * divisors,
        divisors=divisors,
        bets=np.array([step.bet for step in steps], np.float64),
        boxes=np.array([step.boxes if step.bet else 1 for step in steps], np.int64),
        side_on_deal=on_deal,
        side_column=np.array([state in dealer.blackjacks for state in range(len(on_dealer))], "u1"),
        side_on_dealer=on_dealer,
        dealer_plays_out=any(bet.dealer_plays_out for bet in staked),
    )


def _side_nets_on_deal(rules: Rules, bet: PaytableBet) -> Array:
    """Return the net by up card, the box's two cards and whether the dealer has a blackjack."""
    ups = [[up] for up in DECK] if bet.looks_at is LooksAt.THREE_CARDS else [[]]
    blackjacks = (False, True) if any(row.needs_blackjack for row in bet.rows) else (False,)
    nets = np.zeros((len(ups), len(DECK), len(DECK), len(blackjacks)))
    for first, second in combinations_with_replacement(range(len(DECK)), 2):
        two = DECK[first], DECK[second]
        nets[:, first, second] = nets[:, second, first] = [
            [_side_net(rules, bet, [*two, *up], blackjack) for blackjack in blackjacks]
            for up in ups
        ]
    return nets


def _side_net(rules: Rules, bet: PaytableBet, cards: Cards, blackjack: bool = False) -> float:
    row = bet.row_hit(cards, dealer_blackjack=blackjack)
    return -1 if row is None else bet.pays(rules)[row]
