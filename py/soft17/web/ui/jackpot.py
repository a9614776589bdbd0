"""The jackpot's ladder of prizes, for the felt and the paytable."""

from soft17.engine import VisibleRound
from soft17.engine.wagers.jackpot import JACKPOT, TIERS, TOP_TIER, Tier, prize_of, tier_reached
from soft17.web.ui.markup import Html, el, join
from soft17.web.ui.results import line_name
from soft17.web.ui.texts import Texts


def tier_name(t: Texts, tier: Tier) -> str:
    return line_name(t, JACKPOT.name, tier.line)


def lit_tier(visible: VisibleRound | None) -> Tier | None:
    """Return the tier that the round is playing for, or has won."""
    if not visible or JACKPOT.name not in visible.setup.side_bets:
        return None
    lost = visible.result and visible.result.net_of(JACKPOT.name) < 0
    return None if lost else tier_reached(visible.box.received)


def ladder_markup(t: Texts, bet: int, pool: int, lit: Tier | None) -> Html:
    """Draw the paytable in points, from the top prize down."""

    def rung(tier: Tier) -> Html:
        words = el("span", tier_name(t, tier)), " ", el("b", t.points(prize_of(tier, bet, pool)))
        return el("span", words, cls="tier", data_lit=tier == lit, data_top=tier == TOP_TIER)

    return join(map(rung, reversed(TIERS)))
