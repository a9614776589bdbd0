"""Side bets' names and pays in the page's language."""

from soft17.engine import Rules
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.web.ui.texts import Texts


def side_bet_name(t: Texts, name: str) -> str:
    return t(f"table.{name}.bet")


def pays_text(t: Texts, rules: Rules, name: str) -> str:
    """List a side bet's pays at this table, such as "25 / 12 / 6"."""
    return " / ".join([exactly(t, pay) for pay in PAYTABLE_BETS[name].pays(rules)])


def exactly(t: Texts, amount: float) -> str:
    """Format an amount that was typed, without rounding it."""
    return t.points(amount, next((n for n in range(9) if round(amount, n) == amount), 9))
