"""The screen that lists past rounds."""

from soft17.profile.profile import Profile
from soft17.stats.spreadsheet import export
from soft17.storage.history_lines import round_number
from soft17.web.features.history import view
from soft17.web.shell.grading import Grading
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.sharing import Sharing
from soft17.web.ui import Content, icon


class HistoryScreen(Screen):
    name = "history"
    place = "progress"
    picture = icon("list")
    profile: Profile
    grading: Grading
    notices: Notices
    sharing: Sharing

    def open(self) -> None:
        self._filter, self._page = "all", 0
        self.follow(self.grading.caught_up)

    def draw(self) -> Content:
        return view.history(self.t, self._lines(), self._filter, self._page, self.grading.waiting)

    def actions(self) -> Actions:
        return {
            "history-filter": self._choose,
            "history-page": self._turn,
            "history-export": self._export,
        }

    def _choose(self, name: str) -> None:
        self._filter, self._page = name, 0

    def _turn(self, by: str) -> None:
        self._page += int(by)

    def _lines(self) -> list[str]:
        lines, last = self.profile.history.lines(), self.grading.last_shown()
        while lines and not 0 < round_number(lines[-1]) <= last:
            lines.pop()
        return lines

    def _export(self, _value: str) -> None:
        def offer_file(data: bytes) -> None:
            self.sharing.offer_file("soft17-history-{}.csv", data, "text/csv;charset=utf-8")

        self.notices.toast(self.t("review.history.exporting"))
        self.work(export(self._lines(), self.t), offer_file)
