"""What the table's ramp earns, shown under its editor."""

from soft17.coach.strategy import INDEXES
from soft17.counting.own_indexes import Indexes
from soft17.counting.plan import CountingPlan
from soft17.counting.player_plan import plan_of
from soft17.counting.typed import write_plan
from soft17.engine import Rules
from soft17.engine.reading.shorthand import write_rules
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.planning.by_count import ByCount, by_count
from soft17.planning.earnings import USUAL_PACE
from soft17.profile.seat import Seat
from soft17.profile.settings import Settings
from soft17.web.shell.built_rounds import BuiltRounds
from soft17.web.shell.screen import Screen
from soft17.web.ui import Html, el
from soft17.web.ui.advice import system_name
from soft17.web.ui.figures.earnings import ramp_figures
from soft17.web.ui.widgets import aside, button, screen_value, working


class RampFigures:
    """Computes the odds at each count once for a system. Editing the ramp only reweighs them."""

    def __init__(self, cache: OddsCache, screen: Screen, built: BuiltRounds) -> None:
        self._cache = cache
        self._screen, self._built = screen, built
        self._counts: ByCount | None = None
        self._asked: object = None
        screen.follow(built.loaded, screen.redraw)

    def draw(self, seat: Seat, settings: Settings) -> Html | None:
        t, rules, indexes = self._screen.t, seat.rules, settings.standard == INDEXES
        if not (settings.ramp and rules.penetration):
            return None
        plan = plan_of(settings, rules)
        plan = plan if indexes else plan._replace(indexes=Indexes())
        if self._built.ready and self._asked != (asked := (rules, plan.system, plan.indexes)):
            self._asked, self._counts = asked, None
            self._screen.work(self._work_out(rules, plan), name="ramp")
        if not self._counts:
            return working(t("plan.working"), self._screen.progress)
        largest = max(int(step.bet) * step.boxes for step in plan.ramp.played)
        trip = screen_value(
            rules=write_rules(rules),
            bankroll=str(max(seat.game.balance, largest)),
            play="indexes" if indexes else "ramp",
            **write_plan(plan),
        )
        basis = "plan.ramp.basis_indexes" if indexes else "plan.ramp.basis"
        return el(
            "div",
            ramp_figures(t, self._counts, plan.ramp, USUAL_PACE),
            aside(t(basis, system=system_name(t, plan.system), n=USUAL_PACE)),
            button(t("plan.ramp.open"), "plan", trip),
            id="ramp-figures",
            cls="part",
        )

    def _work_out(self, rules: Rules, plan: CountingPlan) -> Search[None]:
        self._counts = yield from by_count(self._cache, rules, plan, self._screen.report_progress)
