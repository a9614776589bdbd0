"""Which bets a table takes."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from soft17.engine.moves import IllegalMove
from soft17.engine.rules import MOST_SIDE_BETS, Room, Rules
from soft17.engine.wagers import priced_bets, side_bets
from soft17.engine.wagers.wager import NO_STAKES, Stakes


class Bet(NamedTuple):
    """What the player puts on one box."""

    points: int
    """At a one-chip table this is the chip, even if the balance is less."""
    side_bets: Stakes = NO_STAKES

    @property
    def total(self) -> int:
        return self.points + sum(self.side_bets.values())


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
    SIDE_COUNT = "a box carries at most {most_side_bets} side bets, not {names}"
    SIDE_STEP = "a side bet is a multiple of {step}, from {step} up, not {stakes}"
    SIDE_OVER = "a side bet cannot be more than its box's bet of {bet}: {stakes}"


def priced(names: Collection[str], bet: int) -> Stakes:
    """Return the stakes of these side bets beside `bet`. Any that `refusal` must reject are 0."""
    known = priced_bets() if names and isinstance(bet, int) else {}
    return {name: known[name].price(bet) if name in known else 0 for name in names}


def chosen_stakes(stakes: Stakes) -> Stakes:
    """Return those of the stakes that the player chose, without those that follow from the bet."""
    return {name: stake for name, stake in stakes.items() if name not in priced_bets()}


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
    return _side_refusal(rules, balance, bet, stakes) if stakes else None


def _side_refusal(rules: Rules, balance: int, bet: int, stakes: Stakes) -> Refusal | None:
    if len(stakes) > MOST_SIDE_BETS:
        return Refusal.SIDE_COUNT
    for name, stake in stakes.items():
        if wager := priced_bets().get(name):
            if stake != wager.price(bet):
                return Refusal.SIDE_PRICE
        elif type(stake) is not int or stake <= 0 or stake % rules.bet_step:
            return Refusal.SIDE_STEP
        elif stake > bet:
            return Refusal.SIDE_OVER
    return Refusal.SIDE_BALANCE if bet + sum(stakes.values()) > balance else None


def _main_refusal(rules: Rules, room: Room, balance: int, bet: int) -> Refusal | None:
    if rules.one_chip:
        if bet not in rules.chips:
            return Refusal.NO_CHIP
        return None if balance else Refusal.BALANCE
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
            names=" and ".join(map(str, stakes)),
            stakes=" and ".join(f"{stake!r} on {name}" for name, stake in stakes.items()),
            most_side_bets=MOST_SIDE_BETS,
            missing=" or ".join(str(name) for name in stakes if name not in side_bets(rules)),
            prices=priced(stakes, bet),
            **room._asdict(),
        )
        raise IllegalMove(message)


def check_bets(rules: Rules, room: Room, balance: int, bets: Sequence[Bet], others: int) -> None:
    """Raise IllegalMove with the reason, if the table refuses to deal to these boxes.

    With other players, no bet at all sits the round out.
    """
    if not 0 <= others <= rules.most_others:
        raise IllegalMove(f"this table seats at most {rules.most_others} other players")
    if not (bets or others):
        raise IllegalMove("a round needs a bet on at least one box")
    if len(bets) > 1 and len(bets) > (most := rules.most_boxes(others)):
        beside = f" beside {others} other player{'s' * (others > 1)}" if others else ""
        boxes = "one box" if most == 1 else f"at most {most} boxes"
        raise IllegalMove(f"this table deals you {boxes}{beside}, not {len(bets)}")
    for bet in bets:
        check_bet(rules, room, balance, *bet)
    if len(bets) > 1 and (total := sum(bet.total for bet in bets)) > balance:
        raise IllegalMove(f"a balance of {balance} does not cover bets of {total} in all")


def largest_bet(rules: Rules, room: Room, balance: int, names: Collection[str] = ()) -> int:
    """Return the most that can be bet with these side bets, or the minimum if nothing can."""
    least, most = room.minimum, min(room.maximum, balance)
    if names and most + sum(priced(names, most).values()) > balance:
        bets = range(most)
        most = (
            bisect_right(bets, balance, key=lambda bet: bet + sum(priced(names, bet).values())) - 1
        )
    return max(least, most - most % rules.bet_step)
