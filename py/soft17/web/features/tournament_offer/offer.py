"""Offers a tournament once, between two rounds at a table."""

from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.sheet import Sheet
from soft17.web.shell.tournaments import Tournaments
from soft17.web.table.cues import Announcer
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import plain_button

AFTER_ROUNDS = 8
NOTICE = "tournament"


class TournamentOffer(Part):
    table: TableState
    signals: TableSignals
    notices: Notices
    announcer: Announcer
    tournaments: Tournaments
    sheet: Sheet

    def start(self) -> None:
        self.signals.settled.connect(self._offer)
        for moved_on in (self.signals.dealt, self.signals.seated):
            moved_on.connect(lambda: self.notices.hide(NOTICE))

    def actions(self) -> Actions:
        return {"try-tournament": self._accept}

    def _offer(self) -> None:
        if not self.table.mode.scored or self.table.seat.record.rounds < AFTER_ROUNDS:
            return
        career = self.tournaments.career
        if not career.offered:
            career.offered = True
            self.tournaments.save()
            text, accept = self.t("tournament.offer.text"), self.t("tournament.offer.accept")
            self.notices.show(NOTICE, text, plain_button(accept, "try-tournament"))
            self.announcer.announce(text)

    def _accept(self, _value: str) -> None:
        self.notices.hide(NOTICE)
        self.sheet.open("tournament")
