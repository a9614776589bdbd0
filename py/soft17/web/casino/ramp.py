"""The bet ramp: setting it, and a word when a bet strays from it."""

from collections.abc import Sequence

from soft17.career.counts import ramp_bet
from soft17.odds.counting import SYSTEMS
from soft17.web.app import App
from soft17.web.casino.options import drop_down
from soft17.web.markup import Html
from soft17.web.screens.widgets import rows, switch
from soft17.web.words import points, signed, t

BETS = (10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 250, 300, 400, 500, 600, 800, 1000, 1500, 2000)


def install(app: App) -> None:
    app.table.dealt.connect(_Reminder(app).on_dealt)


def ramp_rows(ramp: Sequence[int]) -> Html:
    def step(index: int, bet: int) -> Html:
        ends = (index == 0, index == len(ramp) - 1)
        key = {(True, True): "any", (True, False): "lowest", (False, True): "highest"}.get(
            ends, "at"
        )
        labels = {str(amount): points(amount) for amount in sorted({*BETS, bet})}
        label = t(f"casino.ramp.{key}", count=signed(index + 1))
        return drop_down(label, f"ramp-{index}", labels, str(bet))

    on = switch(t("casino.ramp.name"), t("casino.ramp.detail"), "set-ramp", bool(ramp))
    return rows(on, (step(index, bet) for index, bet in enumerate(ramp)))


class _Reminder:
    """Speaks once, and not again until the ramp asks for another bet or has been followed."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._told: int | None = None

    def on_dealt(self) -> None:
        settings, played = self._app.career.settings, self._app.seat.game.round
        if not (settings.ramp and played and played.rules.penetration):
            return
        planned = ramp_bet(settings.ramp, SYSTEMS[settings.count_system], played.opening)
        if planned not in (played.bet, self._told):
            self._app.notices.toast(t("casino.ramp.strayed", planned=planned, bet=played.bet))
        self._told = None if planned == played.bet else planned
