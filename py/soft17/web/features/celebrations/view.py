"""The celebration of a big prize, and the sparks of a smaller one."""

from math import cos, sin

from soft17.engine import VisibleRound
from soft17.engine.wagers.jackpot import Tier, ace_run
from soft17.web.ui import Html, Texts, el
from soft17.web.ui.chips import CHIPS
from soft17.web.ui.hands import card_markup
from soft17.web.ui.jackpot import tier_name
from soft17.web.ui.widgets import button, buttons

FALLING_CHIPS = 28


def sparks(count: int) -> Html:
    """Draw sparks in an ellipse around the result. A formula scatters them, with no randomness."""

    def spark(index: int) -> Html:
        angle, reach = index * 2.4, 1 + index * 7 % 5 / 12
        x, y = round(112 * reach * cos(angle)), round(44 * reach * sin(angle))
        return el("i", style=f"--x:{x};--y:{y};--size:{index * 3 % 5}")

    return el("div", map(spark, range(count)), id="sparks", aria_hidden="true")


def celebration(t: Texts, visible: VisibleRound, tier: Tier, prize: int) -> Html:
    run = ace_run(visible.box.received)[: tier.aces]
    fan = (
        el("div", card_markup(t, card), style=f"--at:{index - (len(run) - 1) / 2}")
        for index, card in enumerate(run)
    )
    amount = t.signed(prize)
    return el(
        "div",
        el("i", cls="rays"),
        map(_falling_chip, range(FALLING_CHIPS)),
        el("div", fan, cls="fan"),
        el("h2", t("menu.jackpot.won")),
        el("strong", amount, style=f"--length:{len(amount)}"),
        el("p", tier_name(t, tier)),
        buttons(
            button(t("menu.jackpot.see_table"), "end-celebration"),
            button(t("table.review"), "review", data_key="v", aria_haspopup="dialog"),
        ),
        id="celebration",
        data_action="end-celebration",
    )


def _falling_chip(index: int) -> Html:
    """Draw a chip near a side edge.

    A formula places it, so a round always gives the same markup.
    """
    inward = index * 37 % 17
    x, y = (100 - inward if index % 2 else inward), index * 100 // FALLING_CHIPS
    style = f"--x:{x};--y:{y};--size:{index * 7 % 5}"
    return el("i", cls="chip", data_chip=CHIPS[index % len(CHIPS)], style=style)
