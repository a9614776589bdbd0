"""Works out what the jackpot bet returns."""

from soft17.web.platform.dom import find, set_text
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState


class Returns(Part):
    table: TableState
    signals: TableSignals
    built: BuiltOdds

    def start(self) -> None:
        self.signals.offered.connect(self._show)
        self.built.when_ready(self._show)

    @property
    def share(self) -> float | None:
        """The expected return of the next jackpot bet, or None until the built odds have loaded."""
        seat = self.table.seat
        odds = self.built.jackpots.get(seat.rules.table)
        return odds and odds.returns(max(seat.bet, seat.game.room.minimum), seat.game.pool)

    def _show(self) -> None:
        if self.table.betting and (share := self.share):
            set_text(find("#returns"), self.t("menu.jackpot.returns", share=self.t.percent(share)))
