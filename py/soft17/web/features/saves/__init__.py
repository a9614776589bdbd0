"""Your save: backing up, restoring, starting over and erasing."""

from soft17.engine import TABLES
from soft17.profile.profile import Profile
from soft17.web.features.saves import view
from soft17.web.features.saves.restoring import CONFIRMING, PasteScreen, RestoreScreen, UndoScreen
from soft17.web.platform.dom import find
from soft17.web.platform.installing import clears_idle_saves
from soft17.web.platform.timers import spawn
from soft17.web.shell.notices import Notices
from soft17.web.shell.offline import Offline
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.shell.sharing import BACKING_UP
from soft17.web.table.state import TableState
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


class _Question(Screen):
    modal = True
    pause = CONFIRMING
    profile: Profile
    notices: Notices


class StartOverScreen(_Question):
    name = "ask-start-over"
    table: TableState
    seating: Seating

    def open(self) -> None:
        self.value = self.value if self.value in TABLES else self.table.seat.rules.table

    def title(self) -> str:
        return self.t("saves.start_over.name", table=self.t.table(self.value))

    def draw(self) -> Content:
        return view.start_over(self.t, self.profile.save.seat(self.value))

    def actions(self) -> Actions:
        return {"start-over": self._start_over}

    def _start_over(self, _value: str) -> None:
        seat, t = self.profile.save.seat(self.value), self.t
        if seat.in_round:  # Forward can bring the question back after a deal.
            self.notices.toast(t("saves.start_over.in_round"))
            return
        seat.start_over()
        self.profile.keep(seat)
        self.sheet.close()
        if seat is self.table.seat:
            self.seating.seat_changed()
        table = t.table(self.value)
        self.notices.toast(t("saves.start_over.done", table=table, start=seat.rules.start))


class EraseScreen(_Question):
    name = "ask-erase"
    heading = "saves.erase.title"
    seating: Seating

    def draw(self) -> Content:
        return view.erase(self.t, self.profile.store)

    def actions(self) -> Actions:
        return {"erase": self._erase}

    def _erase(self, _value: str) -> None:
        # A backup that is still being gathered is the player's only way back.
        if self.background.running(BACKING_UP):
            self.notices.toast(self.t("saves.back_up.working"))
            return
        self.profile.store.erase()
        self.notices.hide("damaged")
        self.notices.hide("history-dropped")
        self.seating.reload()
        self.notices.toast(self.t("saves.erase.done"))


SCREENS = (SavesScreen, StartOverScreen, EraseScreen, PasteScreen, UndoScreen)
