"""Which bets a table takes."""

from enum import StrEnum

from soft17.engine.jackpot import jackpot_price
from soft17.engine.rules import Room, Rules


class Refusal(StrEnum):
    """Why a bet cannot be placed. The value is the message, and the name a catalogue key."""

    FRACTION = "a bet is a whole number of points, not {bet!r}"
    NO_JACKPOT = "this table has no jackpot"
    NO_CHIP = "the bet must be one chip of {chips}, not {bet}"
    UNDER = "a bet of {bet} is under the minimum of {minimum}"
    OVER = "a bet of {bet} is over the maximum of {maximum}"
    STEP = "a bet of {bet} is not a multiple of {step}"
    BALANCE = "a balance of {balance} does not cover a bet of {bet}"
    JACKPOT_BALANCE = "a balance of {balance} does not cover a bet of {bet} and its jackpot bet"

    def explain(self, rules: Rules, room: Room, balance: int, bet: object) -> str:
        chips = ", ".join(map(str, rules.chips))
        return self.value.format(
            bet=bet, balance=balance, chips=chips, step=rules.bet_step, **room._asdict()
        )


def refusal(rules: Rules, room: Room, balance: int, bet: int, jackpot: bool) -> Refusal | None:
    if not isinstance(bet, int) or isinstance(bet, bool):
        return Refusal.FRACTION
    if jackpot and not rules.jackpot:
        return Refusal.NO_JACKPOT
    if rules.one_chip:
        return None if bet in rules.chips else Refusal.NO_CHIP
    if bet < room.minimum:
        return Refusal.UNDER
    if bet > room.maximum:
        return Refusal.OVER
    if bet % rules.bet_step:
        return Refusal.STEP
    if bet > balance:
        return Refusal.BALANCE
    if jackpot and bet + jackpot_price(bet) > balance:
        return Refusal.JACKPOT_BALANCE
    return None


def largest_bet(rules: Rules, room: Room, balance: int, jackpot: bool) -> int:
    """The most that the room and the balance allow, or the minimum where nothing is affordable."""
    most = min(room.maximum, balance * 2 // 3 if jackpot else balance)
    return max(room.minimum, most - most % rules.bet_step)
