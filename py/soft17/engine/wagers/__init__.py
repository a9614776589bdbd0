"""Every wager that a box can carry. To add one, write its file and list it in `WAGERS`."""

from collections.abc import Iterable

from soft17.engine.rules import Rules
from soft17.engine.wagers.insurance import INSURANCE
from soft17.engine.wagers.jackpot import JACKPOT
from soft17.engine.wagers.main import MAIN
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.engine.wagers.wager import PricedBet, SideBet, Wager

WAGERS: dict[str, Wager] = {
    wager.name: wager for wager in (MAIN, INSURANCE, JACKPOT, *PAYTABLE_BETS.values())
}


def side_bets(rules: Rules | None = None) -> dict[str, SideBet]:
    """Return by name the side bets that a table with these rules offers, or those of any table."""
    return {
        name: wager
        for name, wager in WAGERS.items()
        if isinstance(wager, SideBet) and (rules is None or wager.offered(rules))
    }


def priced_bets(rules: Rules | None = None) -> dict[str, PricedBet]:
    """Return those of `side_bets` that are switched on and off."""
    return {name: bet for name, bet in side_bets(rules).items() if isinstance(bet, PricedBet)}


def has_pool(names: Iterable[str]) -> bool:
    """Return whether any of these wagers plays for the table's pool."""
    return any(WAGERS[name].progressive for name in names)
