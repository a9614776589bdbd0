"""The player's saved tournaments, for the features that play, offer or count them."""

from soft17.profile.profile import Profile
from soft17.signal import Signal
from soft17.tournament.career import Career
from soft17.tournament.saved import CAREER
from soft17.web.shell.parts import Part
from soft17.web.shell.tabs import Tabs
from soft17.web.shell.trainer import Trainer


class Tournaments(Part):
    profile: Profile
    trainer: Trainer
    tabs: Tabs

    def start(self) -> None:
        self.saved: Signal[[]] = Signal()
        """The career was stored, as after a bet, a move or a hint. The felt has yet to show it."""
        self._note_stored()
        self.profile.reloaded.connect(self._note_stored)
        self.tabs.watch(CAREER)

    @property
    def career(self) -> Career:
        return self.trainer.read(CAREER)

    def save(self) -> None:
        self.profile.store.save(CAREER, self.career)
        self.saved.emit()

    def _note_stored(self) -> None:
        """Fetch the text, or it would pass for another tab's move. Replaying it can wait."""
        self.profile.store.get(CAREER.name)
