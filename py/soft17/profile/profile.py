"""A player's seats, settings and history. Every move is saved here before it is shown."""

from collections.abc import Callable
from typing import Any

from soft17.engine import Move, RoundLog
from soft17.engine.events import Event
from soft17.engine.game import NOBODY, Others
from soft17.profile.entries import Entry
from soft17.profile.history import History
from soft17.profile.save import SAVE
from soft17.profile.seat import Seat
from soft17.profile.settings import SETTINGS
from soft17.signal import Signal
from soft17.storage.store import Store


class Profile:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.store = store
        self.clock = clock
        self.history = History(store)
        self.settings_changed: Signal[[]] = Signal()
        self.reloaded: Signal[[]] = Signal()
        """Emitted when everything was read again, after another tab, a restore or an erasure."""
        self.reload()

    def reload(self) -> None:
        store = self.store
        # The save's text is fetched first, because settings from a newer release disconnect the
        # store. It is loaded last, because missing settings follow from its format before repair.
        store.get(SAVE.name)
        self.settings = store.load(SETTINGS)
        self.save = store.load(SAVE)
        if self.save.salvaged and (missing := self.history.last_number - self.save.rounds) > 0:
            self.save.lost_rounds += missing
            store.save(SAVE, self.save)
        self.reloaded.emit()

    @property
    def changed_elsewhere(self) -> bool:
        """Whether another tab has played, or changed a setting, since this tab last read them."""
        return self.store.changed_elsewhere(SAVE) or self.store.changed_elsewhere(SETTINGS)

    def owns(self, seat: Seat) -> bool:
        """Return whether the seat is one of the saved ones. A practice seat is not."""
        return self.save.seats.get(seat.rules.table) is seat

    def deal(self, seat: Seat, others: Others = NOBODY, *, sit_out: bool = False) -> list[Event]:
        return self._save_move(seat, seat.deal(others, sit_out=sit_out))

    def play(self, seat: Seat, move: Move) -> list[Event]:
        return self._save_move(seat, seat.play(move))

    def save_seat(self, seat: Seat) -> None:
        """Call this after any change to a seat. It does nothing for a practice seat."""
        if self.owns(seat):
            self.store.save(SAVE, self.save)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        self.store.save(SETTINGS, self.settings)
        self.settings_changed.emit()

    def _save_move(self, seat: Seat, events: list[Event]) -> list[Event]:
        self.save_seat(seat)
        played = seat.game.round
        if played and played.result and self.owns(seat):
            self.history.put(Entry(self.save.rounds, int(self.clock()), RoundLog.of(played)))
        return events
