"""What each move on a hand is worth to the main bet, and what a whole round is."""

from collections.abc import Sequence
from typing import NamedTuple

from soft17.engine import Move, Rules, allowed_moves
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding
from soft17.odds.deals import TwoCards, opening_hands
from soft17.odds.search import Search
from soft17.odds.solver.evaluator import Evaluator
from soft17.odds.solver.payoffs import LATER_SPLIT_HAND, OPENING_BET, Stake
from soft17.odds.solver.splits import waiting_value

Values = dict[Move, float]
"""Expected net results, in opening bets."""


class Column(NamedTuple):
    """A round against one up card."""

    value: float
    """Before the player's cards are dealt, without insurance."""
    openings: dict[TwoCards, Values]
    """Of the moves that were considered, given the peek."""


def hand_values(
    rules: Rules,
    evaluator: Evaluator,
    shoe: int,
    cards: Sequence[int],
    moves: Sequence[Move],
    waiting: int = 0,
    hands: int = 1,
) -> Search[Values]:
    """Value each move, given the peek. The box holds `hands`, of which `waiting` come after."""
    past_peek = evaluator.draws.past_peek(shoe) or 1.0
    hand, stake = evaluator.graph.state_of(cards), Stake(1, hands > 1, hands == waiting + 1)
    values = {}
    for move in moves:
        if move is Move.SPLIT:
            # A resplit is charged with the room that it takes from the hands that wait.
            pair = cards[0]
            value = yield from waiting_value(rules, evaluator, shoe, pair, waiting + 2, hands + 1)
            value -= yield from waiting_value(rules, evaluator, shoe, pair, waiting, hands)
            # One of the new hands takes over this one's stake, which may be the opening bet.
            value += evaluator.to_blackjack(shoe, stake._replace(split=True))
            value -= evaluator.to_blackjack(shoe, LATER_SPLIT_HAND)
        else:
            value = yield from evaluator.value(move, hand, shoe, stake)
        values[move] = value / past_peek
    return values


def dealt_value(
    rules: Rules, evaluator: Evaluator, shoe: int, cards: Sequence[int], values: Values
) -> float:
    """Return the value of the first two cards before the peek, from their moves' after it."""
    hand, past_peek = evaluator.graph.state_of(cards), evaluator.draws.past_peek(shoe)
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
    draws, value, openings = evaluator.draws, 0.0, {}
    for cards, chance in opening_hands(rules, draws.counts(shoe)[1:]):
        rest, legal = draws.without(shoe, cards), allowed_moves(rules, cards, up=draws.up)
        moves = evaluator.considered(evaluator.graph.state_of(cards), legal, cards[0])
        openings[cards] = yield from hand_values(rules, evaluator, rest, cards, moves)
        value += chance * dealt_value(rules, evaluator, rest, cards, openings[cards])
        yield
    return Column(value, openings)


def best_move(values: Values) -> Move:
    return max(values, key=values.__getitem__)
