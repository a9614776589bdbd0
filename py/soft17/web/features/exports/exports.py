"""Handles the actions that download, share or copy a save."""

import json

from soft17.backup.codes import save_code
from soft17.backup.file import Backup, gather
from soft17.profile.profile import Profile
from soft17.storage.keys import DAMAGED
from soft17.web.shell.background import Background
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.sharing import BACKING_UP, RESTORED, Sharing
from soft17.web.table.signals import TableSignals

JSON = "application/json"


class Exports(Part):
    profile: Profile
    signals: TableSignals
    background: Background
    notices: Notices
    sharing: Sharing

    def start(self) -> None:
        self.profile.reloaded.connect(lambda: self.background.cancel(BACKING_UP))
        for moved_on in (self.signals.dealt, self.profile.reloaded):
            moved_on.connect(lambda: self.notices.hide(RESTORED))

    def actions(self) -> Actions:
        return {
            "back-up": self._back_up,
            "copy-save-code": lambda _: self._copy_code(short=False),
            "copy-short-code": lambda _: self._copy_code(short=True),
            "download-damaged": self._download_damaged,
        }

    def _back_up(self, _value: str) -> None:
        def offer_file(backup: Backup) -> None:
            self.sharing.offer_file("soft17-{}.json", backup.file(), JSON, backup=True)

        self.notices.toast(self.t("saves.back_up.working"))
        gathering = gather(self.profile.store, self.profile.clock())
        self.background.start(BACKING_UP, gathering, offer_file)

    def _copy_code(self, *, short: bool) -> None:
        self.sharing.copy(save_code(self.profile.store, self.profile.clock(), short=short))

    def _download_damaged(self, _value: str) -> None:
        store = self.profile.store
        texts = json.dumps({name: store.get(name) for name in store.names(DAMAGED)}, indent=1)
        self.sharing.offer_file("soft17-damaged-{}.json", texts.encode(), JSON)
