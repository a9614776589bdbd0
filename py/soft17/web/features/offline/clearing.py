"""Warns the player, once, that this browser erases a save that is not used for a week."""

from soft17.course.progress import COURSE
from soft17.profile.profile import Profile
from soft17.training.training import TRAINING
from soft17.web.platform.dom import find, listen
from soft17.web.platform.installing import clears_idle_saves
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Part
from soft17.web.shell.sheet import Sheet
from soft17.web.table.signals import TableSignals
from soft17.web.ui import plain_button

TOLD = "told"
"""The storage key that records the warning. It is about this browser, so backups omit it."""
ROUNDS_WORTH_KEEPING = 25


class ClearingNotice(Part):
    profile: Profile
    signals: TableSignals
    notices: Notices
    sheet: Sheet

    def start(self) -> None:
        if clears_idle_saves():
            self.signals.settled.connect(self._warn_once)
            listen(find("#sheet"), "close", lambda _event: self._warn_once())

    def _warn_once(self) -> None:
        t, store = self.t, self.profile.store
        if store.get(TOLD) or store.problem or self.sheet.screens or not self._worth_keeping():
            return
        store.write({TOLD: "clearing"})
        keep = plain_button(t("offline.keep"), "saves")
        self.notices.show("clearing", t("offline.clearing"), keep)

    def _worth_keeping(self) -> bool:
        """Return True once the player has played enough rounds, a whole lesson or a daily ten."""
        store = self.profile.store
        return bool(
            self.profile.save.rounds >= ROUNDS_WORTH_KEEPING
            or store.load(COURSE).learned
            or store.load(TRAINING).calendar.has_finished_a_set
        )
