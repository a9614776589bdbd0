"""Upgrades a history from an older format in the background, so that no screen waits for it."""

from soft17.profile.profile import Profile
from soft17.profile.save import SAVE
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.parts import Part


class HistoryUpgrade(Part):
    profile: Profile
    background: Background

    def start(self) -> None:
        # Until the save itself is upgraded, an older release may still play on this storage.
        search = self.profile.history.migrate(rewrite=self.profile.store.is_current(SAVE))
        self.background.start("history upgrade", search, urgency=Urgency.LATER)
