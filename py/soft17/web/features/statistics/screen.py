"""The statistics screen."""

from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.stats.tallies import Tally
from soft17.web.features.statistics import view
from soft17.web.features.statistics.fairness import fairness
from soft17.web.features.statistics.heat import heat_map
from soft17.web.shell.background import Urgency
from soft17.web.shell.grading import Grading
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.table.state import TableState
from soft17.web.ui import Content, Html, icon, join


class StatisticsScreen(Screen):
    name = "statistics"
    place = "progress"
    picture = icon("chart-line")
    profile: Profile
    table: TableState
    grading: Grading

    def open(self) -> None:
        self._below: list[Html] = []
        self._heat: list[Html] = []
        self._choose(self.table.seat.rules.table, "all")
        self.follow(self.grading.caught_up, self._catch_up)

    def draw(self) -> Content:
        filters = view.filters(self.t, self._table, self._span, self.grading.waiting)
        return filters, self._top, view.further(self.t, self._below, self._heat)

    def actions(self) -> Actions:
        return {
            "statistics-table": lambda table: self._choose(table, self._span),
            "statistics-span": lambda span: self._choose(self._table, span),
        }

    def _choose(self, table: str, span: str) -> None:
        self._table, self._span = table, span
        self.work(self._draw_rest(self._draw_top()))

    def _catch_up(self) -> None:
        self.work(self._draw_rest(self._draw_top()), urgency=Urgency.LATER)

    def _draw_top(self) -> Tally:
        table, span = self._table, self._span
        ledger, save = self.grading.ledger, self.profile.save
        tally, left_out = ledger.totals.get(table, Tally()), 0
        if span == "sitting":
            tally = ledger.sitting(table, self.profile.clock())
        elif table in save.seats and ledger.through >= save.rounds:
            left_out = save.seats[table].record.rounds - tally.rounds
        self._top = join(view.figures(self.t, table, span, tally, left_out))
        return tally

    def _draw_rest(self, tally: Tally) -> Search[None]:
        """Build the lower sections one piece per step, so that the page stays responsive."""
        below, heat = [], []
        if tally.rounds:
            for section in (view.accuracy, view.records, fairness):
                below.append(join(section(self.t, tally)))
                yield
            leaks = self.grading.ledger.leaks.get(self._table, {})
            # The drills are for the table at which the player sits.
            for piece in heat_map(self.t, leaks, drill=self._table == self.table.seat.rules.table):
                heat.append(piece)
                yield
        self._below, self._heat = below, heat
