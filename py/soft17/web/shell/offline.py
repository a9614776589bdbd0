"""Tracks whether the game works offline, and whether it can be installed."""

from soft17.signal import Signal
from soft17.web.platform.installing import Installer
from soft17.web.platform.worker import Worker
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions, Part


class Offline(Part):
    notices: Notices

    def start(self) -> None:
        self.changed: Signal[[]] = Signal()
        self.installer = Installer(self.changed.emit)
        ready = self.t("offline.state.ready")
        self.worker = Worker(self.changed.emit, lambda: self.notices.toast(ready))
        self.worker.check(for_update=False)

    def actions(self) -> Actions:
        return {
            "install": lambda _: self.installer.ask(),
            "retry-offline": lambda _: self.worker.check(),
        }
