"""Chooses the sentence that explains the best move. Each states only figures true of the hand."""

from enum import StrEnum

from soft17.engine import Move, Position
from soft17.engine.bonuses import trio_card
from soft17.odds.advice import Advice, insurance_return


class Reason(StrEnum):
    INSURANCE = "insurance"
    KEEP_STAKE = "keep_stake"
    """Insurance would pay, but the points are worth more in a double or a split."""
    FORCED = "forced"
    LIVE_RUN = "live_run"
    PRIZE = "prize"
    HIT_SAFE = "hit_safe"
    HIT_SOFT = "hit_soft"
    HIT_RISKY = "hit_risky"
    STAND_STIFF = "stand_stiff"
    STAND_MADE = "stand_made"
    STAND_SAFE = "stand_safe"
    """No card would bust the hand, or none may be drawn."""
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    SURRENDER_UNSURE = "surrender_unsure"
    """A blackjack that is found later would still take the whole bet."""
    RESCUE = "rescue"
    FREE = "free"
    CHARLIE = "charlie"
    """One more card that does not bust makes a Charlie."""
    BONUS = "bonus"
    """A bonus 21 is in reach."""
    FREE_HAND = "free_hand"
    """None of the player's own points are on the hand."""
    AVERAGE = "average"
    """Only the values explain it. The chance of a dealer's bust would mislead where 22 pushes."""


def reason_for(position: Position, advice: Advice) -> Reason:
    best, (total, soft) = advice.best, position.hand.total
    if Move.INSURE in position.legal:
        pays = insurance_return(advice.dealer.blackjack) > 1e-9
        return Reason.KEEP_STAKE if pays and best is Move.DECLINE else Reason.INSURANCE
    if advice.prize and runner_up(advice):
        return Reason.LIVE_RUN if advice.run_live else Reason.PRIZE
    rules, hand = position.rules, position.hand
    if hand.doubled:
        return Reason.RESCUE if best is Move.SURRENDER else Reason.STAND_SAFE
    if position.is_free(best):
        return Reason.FREE
    if best is Move.HIT:
        if Move.STAND not in position.legal:
            return Reason.FORCED
        if len(hand.cards) + 1 == rules.charlie:
            return Reason.CHARLIE
        if not hand.stake:
            return Reason.FREE_HAND
        # From four cards on, one more makes a bonus if it can bring the total to 21.
        long_21 = len(hand.cards) > 3 and total >= 10
        if rules.bonuses and (long_21 or trio_card(hand.values)):
            return Reason.BONUS
        if rules.dealer_22_pushes and total <= 11:
            return Reason.AVERAGE
        if soft:
            return Reason.HIT_SOFT
        return Reason.HIT_RISKY if total > 11 else Reason.HIT_SAFE
    if best is Move.STAND:
        if soft or not advice.bust_on_hit:
            return Reason.STAND_SAFE if runner_up(advice) else Reason.STAND_MADE
        return (
            Reason.STAND_STIFF if total < 17 and not rules.dealer_22_pushes else Reason.STAND_MADE
        )
    if best is Move.SURRENDER and advice.dealer.blackjack and not position.rules.early_surrender:
        return Reason.SURRENDER_UNSURE
    if best in (Move.DOUBLE, Move.SPLIT) and rules.dealer_22_pushes:
        return Reason.AVERAGE
    return Reason(best.value)


def runner_up(advice: Advice) -> Move | None:
    others = (move for move in advice.values if move is not advice.best)
    return max(others, key=advice.values.__getitem__, default=None)
