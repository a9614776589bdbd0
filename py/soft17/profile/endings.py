"""The word and colour for a round's result, which must agree with the points won or lost."""

from typing import NamedTuple

from soft17.engine import Move, Outcome, Result, Round, VisibleRound
from soft17.engine.moves import extra_stake
from soft17.engine.payoff import DEALER_BLACKJACK, HandEnding, payoff
from soft17.engine.wagers.insurance import INSURANCE_PAYS

_OVERALL = {Outcome.WIN: "ahead", Outcome.PUSH: "even", Outcome.LOSS: "behind"}


class Ending(NamedTuple):
    name: str
    """The hand's outcome, or `ahead`, `even` or `behind` where a side bet overturned it."""
    tone: Outcome
    """The outcome whose colour and sound are used. It follows the net, side bets included."""


def ending(visible: VisibleRound, result: Result) -> Ending:
    overall = tone_of(result.net)
    if overall is not tone_of(result.main):
        return Ending(_OVERALL[overall], overall)
    outcome = overall if len(visible.own_hands) > 1 else visible.box.settled[0].outcome
    return Ending(outcome, outcome if outcome is Outcome.BLACKJACK else overall)


def is_even_money(played: Round) -> bool:
    """Return whether insuring would win exactly the bet, whatever the dealer has."""
    box = played.visible.box
    cost = extra_stake(Move.INSURE, box.bet)
    alone, matched = (
        payoff(played.rules, HandEnding(21, blackjack=True), dealer).points(box.bet)
        for dealer in (20, DEALER_BLACKJACK)
    )
    either_way = alone - cost == matched + INSURANCE_PAYS * cost == box.bet
    return box.has_blackjack(played.rules) and either_way


def tone_of(net: float) -> Outcome:
    return Outcome.WIN if net > 0 else Outcome.LOSS if net < 0 else Outcome.PUSH
