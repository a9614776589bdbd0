"""Switches the page to a newer release."""

from soft17.profile.profile import Profile
from soft17.web.platform.address import Address
from soft17.web.shell.notices import Notices
from soft17.web.shell.offline import Offline
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.playing import Playing
from soft17.web.shell.sheet import Sheet
from soft17.web.table.state import TableState


class Updates(Part):
    """Applies a pending update at the next deal, when the player is done with the last round."""

    profile: Profile
    table: TableState
    playing: Playing
    notices: Notices
    address: Address
    offline: Offline
    sheet: Sheet

    def start(self) -> None:
        table = self.table
        if pressed_for := self.address.note:
            self.notices.toast(self.t("offline.updated"))
            undisturbed = (
                table.betting and not self.sheet.screens and not self.profile.store.read_only
            )
            same = pressed_for == self._next_round() and not table.seat.deal_refusal
            if undisturbed and same:
                self.playing.deal()

    def actions(self) -> Actions:
        return {"deal": self._deal}

    def _deal(self, _value: str) -> None:
        # A practice seat, and play that could not be saved, would not survive the reload.
        at_risk = not self.table.mode.scored or self.profile.store.reload_loses_data
        if self.offline.worker.update_ready and not at_risk:
            self.address.reload(self._next_round())
        else:
            self.playing.deal()

    def _next_round(self) -> str:
        seat = self.table.seat
        return f"{self.profile.save.rounds} {seat.rules.table} {seat.bets} {seat.side_bets}"
