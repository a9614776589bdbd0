"""Which bets a table takes."""

from bisect import bisect_right
from collections.abc import Collection
from enum import StrEnum

from soft17.engine.moves import IllegalMove
from soft17.engine.rules import Room, Rules
from soft17.engine.wagers import side_bets
from soft17.engine.wagers.wager import NO_STAKES, Stakes


class Refusal(StrEnum):
    """Why a bet cannot be placed. The value is the error's message, and the name a text's key."""

    FRACTION = "a bet is a whole number of points, not {bet!r}"
    NOT_OFFERED = "this table has no {missing}"
    NO_CHIP = "the bet must be one chip of {chips}, not {bet}"
    UNDER = "a bet of {bet} is under the minimum of {minimum}"
    OVER = "a bet of {bet} is over the maximum of {maximum}"
    STEP = "a bet of {bet} is not a multiple of {step}"
    BALANCE = "a balance of {balance} does not cover a bet of {bet}"
    SIDE_PRICE = "beside a bet of {bet}, the side bets must be {prices}"
    SIDE_BALANCE = "a balance of {balance} does not cover a bet of {bet} and its {names} bet"


def priced(names: Collection[str], bet: int) -> Stakes:
    """Return the stakes of these side bets beside `bet`. Any that `refusal` must reject are 0."""
    known = side_bets() if names and isinstance(bet, int) else {}
    return {name: known[name].price(bet) if name in known else 0 for name in names}


def refusal(
    rules: Rules, room: Room, balance: int, bet: int, stakes: Stakes = NO_STAKES
) -> Refusal | None:
    """Return why the table refuses `bet` with side bets of these stakes, or None if it takes it."""
    if not isinstance(bet, int) or isinstance(bet, bool):
        return Refusal.FRACTION
    if stakes and stakes.keys() - side_bets(rules).keys():
        return Refusal.NOT_OFFERED
    if refused := _main_refusal(rules, room, balance, bet):
        return refused
    if stakes != priced(stakes, bet):
        return Refusal.SIDE_PRICE
    if stakes and bet + sum(stakes.values()) > balance:
        return Refusal.SIDE_BALANCE
    return None


def _main_refusal(rules: Rules, room: Room, balance: int, bet: int) -> Refusal | None:
    if rules.one_chip:
        return None if bet in rules.chips else Refusal.NO_CHIP
    if bet < room.minimum:
        return Refusal.UNDER
    if bet > room.maximum:
        return Refusal.OVER
    if bet % rules.bet_step:
        return Refusal.STEP
    return Refusal.BALANCE if bet > balance else None


def check_bet(rules: Rules, room: Room, balance: int, bet: int, stakes: Stakes) -> None:
    """Raise IllegalMove with the reason, if the table refuses this bet."""
    if refused := refusal(rules, room, balance, bet, stakes):
        message = refused.value.format(
            bet=bet,
            balance=balance,
            chips=", ".join(map(str, rules.chips)),
            step=rules.bet_step,
            names=" and ".join(stakes),
            missing=" or ".join(name for name in stakes if name not in side_bets(rules)),
            prices=priced(stakes, bet),
            **room._asdict(),
        )
        raise IllegalMove(message)


def largest_bet(rules: Rules, room: Room, balance: int, names: Collection[str] = ()) -> int:
    """Return the most that can be bet with these side bets, or the minimum if nothing can."""
    least, most = room.minimum, min(room.maximum, balance)
    if names and most + sum(priced(names, most).values()) > balance:
        bets = range(most)
        most = (
            bisect_right(bets, balance, key=lambda bet: bet + sum(priced(names, bet).values())) - 1
        )
    return max(least, most - most % rules.bet_step)
