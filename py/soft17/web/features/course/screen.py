"""The screen that lists the lessons of the course."""

from soft17.course.edge import ladder, own_edge
from soft17.engine import CASINO
from soft17.odds import fresh
from soft17.odds.as_dealt import usual_chart_cost
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.web.features.course import view
from soft17.web.features.course.built_ladders import BuiltLadders
from soft17.web.shell.background import Urgency
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import ScreenHost
from soft17.web.shell.trainer import StudyScreen
from soft17.web.ui import Content, icon


class CourseScreen(StudyScreen):
    name = "course"
    place = "learn"
    picture = icon("graduation-cap")
    weighted = False
    controls: Controls
    ladders: BuiltLadders
    cache: OddsCache

    def begin(self) -> Search[None]:
        self._learned: list[str] | None = None
        self._edges = view.CourseEdges()
        other_game = self.syllabus.rules.other_game
        self._usual = (yield from fresh.chart(self.cache, CASINO)) if other_game else None

    def show(self) -> Content:
        course = self.trainer.course
        # The player may have finished a lesson that was opened from this screen.
        if course.learned != self._learned:
            self._learned, self._edges = list(course.learned), self._edges._replace(own=None)
            search = self._compute_edges(self._learned)
            self.ladders.load(self.syllabus, lambda: self.work(search, urgency=Urgency.SOON))
        settings = self.profile.settings
        return view.course(self.t, self.syllabus, course, settings, self._edges, self._usual)

    def actions(self) -> Actions:
        return {
            "course-casino": lambda _: move_to_casino(self.controls, self.sheet),
            "hide-totals": lambda on: self.profile.change_settings(hide_totals=bool(on)),
        }

    def _compute_edges(self, learned: list[str]) -> Search[None]:
        rules, chart, _ = self.syllabus
        best = yield from fresh.edge(self.cache, rules)
        usual = (yield from usual_chart_cost(self.cache, rules)) if self._usual else None
        self._edges = view.CourseEdges(
            None, (yield from ladder(self.cache, rules, chart)), best, usual
        )
        # The player's own edge is stored only for lessons that are taken in order.
        own = own_edge(self.cache, rules, chart, learned)
        self.work(own, self._show_own, "own", Urgency.SOON)

    def _show_own(self, edge: float) -> None:
        self._edges = self._edges._replace(own=edge)


def move_to_casino(controls: Controls, sheet: ScreenHost) -> None:
    controls.act("enter", "casino")
    sheet.show(CourseScreen())
