"""The screens that ask before starting over or erasing everything."""

from soft17.engine import TABLES
from soft17.profile.profile import Profile
from soft17.web.features.saves import view
from soft17.web.features.saves.restoring import CONFIRM_DELAY
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.seating import Seating
from soft17.web.shell.sharing import BACKING_UP
from soft17.web.table.state import TableState
from soft17.web.ui import Content


class _ConfirmationScreen(Screen):
    modal = True
    pause = CONFIRM_DELAY
    profile: Profile
    notices: Notices


class StartOverScreen(_ConfirmationScreen):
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
        if seat.in_round:  # Forward can reopen this screen after a deal.
            self.notices.toast(t("saves.start_over.in_round"))
            return
        seat.start_over()
        self.profile.save_seat(seat)
        self.sheet.close()
        if seat is self.table.seat:
            self.seating.seat_changed()
        table = t.table(self.value)
        self.notices.toast(t("saves.start_over.done", table=table, start=seat.rules.start))


class EraseScreen(_ConfirmationScreen):
    name = "ask-erase"
    heading = "saves.erase.title"
    seating: Seating

    def draw(self) -> Content:
        return view.erase(self.t, self.profile.store)

    def actions(self) -> Actions:
        return {"erase": self._erase}

    def _erase(self, _value: str) -> None:
        # Wait for a backup in progress, since erasing would destroy the data that it needs.
        if self.background.running(BACKING_UP):
            self.notices.toast(self.t("saves.back_up.working"))
            return
        self.profile.store.erase()
        self.notices.hide("damaged")
        self.notices.hide("history-dropped")
        self.seating.reload()
        self.notices.toast(self.t("saves.erase.done"))
