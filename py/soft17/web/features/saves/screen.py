"""The screen where the player backs up or restores their save."""

from soft17.profile.profile import Profile
from soft17.web.features.saves import view
from soft17.web.features.saves.restoring import RestoreScreen
from soft17.web.platform.dom import find
from soft17.web.platform.installing import clears_idle_saves
from soft17.web.platform.timers import spawn
from soft17.web.shell.offline import Offline
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.ui import Content, icon


class SavesScreen(Screen):
    name = "saves"
    place = "settings"
    picture = icon("save")
    profile: Profile
    offline: Offline

    def open(self) -> None:
        self.follow(self.offline.changed)

    def draw(self) -> Content:
        worker, store = self.offline.worker, self.profile.store
        state = view.offline(self.t, worker.state, worker.update_ready, self.offline.installer.way)
        cleared = clears_idle_saves()
        return state, view.saves(self.t, self.profile.save, store, cleared_when_idle=cleared)

    def actions(self) -> Actions:
        return {"choose-backup": lambda _: find("#backup-file").click(), "read-backup": self._read}

    def _read(self, _value: str) -> None:
        for file in find("#backup-file").files:
            self.sheet.show(screen := RestoreScreen())
            spawn(screen.read_file(file))
