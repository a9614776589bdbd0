"""What each move on a hand is worth to the main bet, and what a whole round is."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from soft17.engine import Move, Rules
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding
from soft17.odds.deals import TwoCards, opening_hands, opening_moves
from soft17.odds.search import Search
from soft17.odds.solver.evaluator import Evaluator
from soft17.odds.solver.payoffs import OPENING_BET, Stake
from soft17.odds.solver.splits import new_stake, waiting_value
from soft17.odds.solver.suits import MIXED_DRAW, KnownSuits, SuitedDraw, suited_draws

Values = dict[Move, float]
"""Expected net results, in opening bets."""


class Column(NamedTuple):
    """A round against one up card."""

    value: float
    """Before the player's cards are dealt, without insurance."""
    openings: dict[TwoCards, Values]
    """Of the moves that were considered, given the peek, in mixed suits."""


def hand_values(
    rules: Rules,
    evaluator: Evaluator,
    shoe: int,
    cards: Sequence[int],
    moves: Sequence[Move],
    waiting: int = 0,
    hands: int = 1,
    stake: Stake | None = None,
    suits: KnownSuits | SuitedDraw = MIXED_DRAW,
) -> Search[Values]:
    """Value each move, given the peek. The box holds `hands`, of which `waiting` come after.

    By default the hand has one paid stake, and suits that are mixed.
    """
    past_peek = evaluator.draws.past_peek(shoe) or 1.0
    stake = stake or Stake(1, hands > 1, hands == waiting + 1)
    hand, values = evaluator.graph.state_of(cards, stake.doubled), {}
    known, suited = (suits, suits.draw(hand)) if isinstance(suits, KnownSuits) else (None, suits)
    for move in moves:
        if move is Move.SPLIT:
            # A resplit is charged with the room that it takes from the hands that wait.
            of_pair = partial(waiting_value, rules, evaluator, shoe, cards[0])
            value = yield from of_pair(waiting + 2, hands + 1, stake._replace(split=True), known)
            value -= yield from of_pair(waiting, hands, new_stake(rules, cards[0], stake.can_pay))
        else:
            value = yield from evaluator.value(move, hand, shoe, stake, suited)
        values[move] = value / past_peek
    return values


def dealt_value(
    rules: Rules, evaluator: Evaluator, shoe: int, cards: Sequence[int], values: Values
) -> float:
    """Return the value of the first two cards before the peek, from their moves' after it."""
    past_peek = evaluator.draws.past_peek(shoe)
    if values and past_peek == 1 and not rules.is_blackjack(cards):
        return max(values.values())
    hand = evaluator.graph.state_of(cards)
    ending = HandEnding(hand.total, blackjack=rules.is_blackjack(cards))
    if ending.blackjack:
        value = evaluator.decided(ending, shoe)
    elif values:
        value = past_peek * max(values.values())
    else:
        value = evaluator.stand(hand, shoe, OPENING_BET)
    if past_peek < 1:
        value += (1 - past_peek) * evaluator.payoffs.net(ending, DEALER_BLACKJACK)
    return value


def column(rules: Rules, evaluator: Evaluator, shoe: int) -> Search[Column]:
    """Deal every opening hand from `shoe`, and play it."""
    draws, value = evaluator.draws, 0.0
    allowed, one_card, taken = opening_moves(rules, draws.up), draws.graph.empty.after, draws.taken
    openings: dict[TwoCards, Values] = {}
    for cards, chance in opening_hands(rules, draws.counts(shoe)[1:]):
        first, second = cards
        hand, rest = one_card[first].after[second], shoe - taken[first] - taken[second]
        for share, suited in suited_draws(hand, cards, draws, rest):
            moves = evaluator.considered(hand, allowed[cards], first, OPENING_BET, suited.suiting)
            values = yield from hand_values(
                rules, evaluator, rest, cards, moves, 0, 1, OPENING_BET, suited
            )
            openings.setdefault(cards, values)  # Mixed suits come first.
            value += chance * share * dealt_value(rules, evaluator, rest, cards, values)
        if first == second:
            yield
    return Column(value, openings)


def best_move(values: Values) -> Move:
    return max(values, key=values.__getitem__)
