"""Lets only one browser tab play: the one used last. The others pause, and offer to take over."""

from typing import Any

from soft17.profile.profile import Profile
from soft17.storage.documents import Document
from soft17.storage.keys import PREFIX
from soft17.web.platform import tabs
from soft17.web.platform.dom import find, listen
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.seating import Seating
from soft17.web.table.buttons import TableButtons


class Tabs(Part):
    profile: Profile
    buttons: TableButtons
    seating: Seating

    def start(self) -> None:
        self._store = self.profile.store
        self._watched: list[Document[Any]] = []
        self._dialog = find("#parked")
        self._turn = tabs.turn(PREFIX + "table", self._pause)
        listen(self._dialog, "close", lambda _event: self._take_over())
        tabs.on_shown(self._dialog.close)
        tabs.on_restored(self._on_restored)
        # Another tab's last write can arrive after this one has taken over.
        tabs.on_stored_elsewhere(lambda key: key.startswith(PREFIX) and self.may_press())
        if tabs.is_hidden():
            # This tab was opened in the background, so the one in front keeps playing.
            self._pause()
        elif not self._store.disconnected:
            self._turn.claim()
        self._opened_in_background = self._store.read_only

    def actions(self) -> Actions:
        return {"take-over": lambda _: self._dialog.close()}

    def watch(self, document: Document[Any]) -> None:
        """Treat another tab's write to this document like a move made there."""
        self._watched.append(document)

    def may_press(self) -> bool:
        """Return whether a press may count. If another tab has played, reload and refuse it."""
        if self._store.read_only:
            return False
        if outdated := self.profile.changed_elsewhere or any(
            map(self._store.changed_elsewhere, self._watched)
        ):
            self._catch_up()
        return not outdated

    def _pause(self) -> None:
        if not self._store.disconnected and not self._dialog.open:
            self._store.read_only = True
            self._dialog.showModal()

    def _take_over(self) -> None:
        if self._store.read_only and not self._dialog.open:
            self._store.read_only = False
            self._catch_up()
            if not self._store.disconnected:
                self._turn.claim()

    def _on_restored(self) -> None:
        """Take over again after the back-forward cache, where other tabs' writes go unseen."""
        if not self._store.disconnected:
            self._store.read_only = True
            (self._pause if tabs.is_hidden() else self._take_over)()

    def _catch_up(self) -> None:
        self._store.drop_stale_writes()
        self.buttons.hold()
        self.seating.reload()
        if self._opened_in_background:
            # Until now this tab could not save the room that its address names.
            self._opened_in_background = False
            self.seating.open_address()
