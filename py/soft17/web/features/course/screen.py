"""The screen that lists the lessons of the course."""

from soft17.course.edge import ladder, own_edge
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import edge
from soft17.odds.search import Search
from soft17.web.features.course import view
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
    controls: Controls
    cache: OddsCache

    def begin(self) -> Search[None]:
        self._learned: list[str] | None = None
        self._edge: float | None = None
        self._ladder: dict[str, float] = {}
        self._fresh: float | None = None
        yield from ()

    def show(self) -> Content:
        course = self.trainer.course
        # The player may have finished a lesson that was opened from this screen.
        if course.learned != self._learned:
            self._learned, self._edge = list(course.learned), None
            self.work(self._compute_edges(self._learned), urgency=Urgency.LATER)
        return view.course(
            self.t,
            self.syllabus,
            course,
            self.profile.settings,
            self._edge,
            self._ladder,
            self._fresh,
        )

    def actions(self) -> Actions:
        return {
            "course-casino": lambda _: move_to_casino(self.controls, self.sheet),
            "hide-totals": lambda on: self.profile.change_settings(hide_totals=bool(on)),
        }

    def _compute_edges(self, learned: list[str]) -> Search[None]:
        rules, chart, _ = self.syllabus
        self._fresh = yield from edge(self.cache, rules)
        self._ladder = yield from ladder(self.cache, rules, chart)
        self._edge = yield from own_edge(self.cache, rules, chart, learned)


def move_to_casino(controls: Controls, sheet: ScreenHost) -> None:
    controls.act("enter", "casino")
    sheet.show(CourseScreen())
