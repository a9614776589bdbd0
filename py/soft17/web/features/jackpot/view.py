"""The paytable."""

from soft17.engine import CASINO, VisibleRound
from soft17.engine.wagers.jackpot import JACKPOT
from soft17.engine.wagers.paytable_bets import ANY_PAIR
from soft17.odds.side_bets import side_bet_odds
from soft17.profile.seat import Seat
from soft17.web.ui import Content, Texts, el
from soft17.web.ui.jackpot import ladder_markup, lit_tier
from soft17.web.ui.widgets import aside, button


def paytable(t: Texts, seat: Seat, playing: VisibleRound | None, returns: float | None) -> Content:
    bet = playing.setup.stake if playing else max(seat.bet, seat.game.room.minimum)
    pool = playing.pool if playing else seat.game.pool
    price = JACKPOT.price(bet)
    ladder = ladder_markup(t, bet, pool if playing else pool + price, lit_tier(playing))
    real = side_bet_odds(CASINO, ANY_PAIR.name).edge
    return [
        el("p", t("table.jackpot.pool"), " ", el("b", t.points(pool)), cls="pool-figure"),
        el("p", t("menu.jackpot.how", bet=bet, price=price)),
        el("div", ladder, cls="paytable"),
        el("p", t("menu.jackpot.average", share=t.percent(returns))) if returns else None,
        aside(t("menu.jackpot.small_print")),
        el("p", t("side_bets.jackpot.unlike", edge=t.percent(real))),
        button(t("side_bets.jackpot.see"), "side-bets"),
    ]
