"""Reminds the player of the bet that their ramp calls for."""

from soft17.counting.counts import due_step, follows_ramp, step_bets
from soft17.counting.player_plan import plan_of
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui.ramps import strayed_text


class RampReminder(Part):
    """Reminds once. It reminds again only after the ramp's bet changes or the player follows it."""

    table: TableState
    signals: TableSignals
    notices: Notices

    def start(self) -> None:
        self._reminded_of: list[int] | None = None
        self.signals.dealt.connect(self._on_dealt)

    def _on_dealt(self) -> None:
        settings, played = self.table.aids, self.table.seat.game.round
        if not (settings.ramp and played and played.rules.penetration):
            return
        plan, setup = plan_of(settings, played.rules), played.setup
        planned, bets = step_bets(due_step(plan, setup)), [bet.points for bet in setup.bets]
        # Sitting out the lowest step passes, but a smaller bet there is still worth a word.
        strayed = bets != planned if bets else not follows_ramp(plan, setup)
        if strayed and planned != self._reminded_of:
            self.notices.toast(strayed_text(self.t, planned, bets))
        self._reminded_of = planned if strayed else None
