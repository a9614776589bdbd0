"""The Learn, Analyse and Progress tabs of the menu."""

from soft17.web.features.menu import view
from soft17.web.shell.grading import Grading
from soft17.web.shell.places import Place
from soft17.web.ui import Content
from soft17.web.ui.widgets import rows


class LearnPlace(Place):
    name = "learn"

    def draw(self) -> Content:
        return rows(self.entries()), self.tabs()


class AnalysePlace(LearnPlace):
    name = "analyse"


class ProgressPlace(Place):
    name = "progress"
    grading: Grading

    def open(self) -> None:
        self.follow(self.grading.caught_up)

    def draw(self) -> Content:
        lead = view.standing(self.t, self.grading.ledger.totals.values())
        return lead, rows(self.entries()), self.tabs()
