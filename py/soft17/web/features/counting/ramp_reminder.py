"""Reminds the player of the bet that their ramp calls for."""

from soft17.counting.counts import ramp_bet
from soft17.counting.player_plan import plan_of
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState


class RampReminder(Part):
    """Reminds once. It reminds again only after the ramp's bet changes or the player follows it."""

    table: TableState
    signals: TableSignals
    notices: Notices

    def start(self) -> None:
        self._reminded_of: int | None = None
        self.signals.dealt.connect(self._on_dealt)

    def _on_dealt(self) -> None:
        settings, played = self.table.aids, self.table.seat.game.round
        if not (settings.ramp and played and played.setup.stake and played.rules.penetration):
            return
        planned = ramp_bet(plan_of(settings, played.rules), played.setup)
        strayed = [bet.points for bet in played.setup.bets if bet.points != planned]
        if strayed and planned != self._reminded_of:
            self.notices.toast(self.t("casino.ramp.strayed", planned=planned, bet=strayed[0]))
        self._reminded_of = planned if strayed else None
