"""What the table's ramp earns, shown under its editor."""

from soft17.coach.strategy import INDEXES
from soft17.engine.reading.shorthand import write_rules
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.planning.by_count import ByCount, by_count
from soft17.planning.ramps import STEPS, bet_at
from soft17.profile.seat import Seat
from soft17.profile.settings import Settings
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.screen import Screen
from soft17.web.ui import Html, el
from soft17.web.ui.figures.earnings import USUAL_PACE, ramp_figures
from soft17.web.ui.widgets import aside, button, screen_value, working


class RampFigures:
    """Computes the odds at each count once. Editing the ramp only changes their weights."""

    def __init__(self, cache: OddsCache, screen: Screen, built: BuiltOdds) -> None:
        self._cache = cache
        self._screen, self._built = screen, built
        self._counts: ByCount | None = None
        self._asked = False

    def draw(self, seat: Seat, settings: Settings) -> Html | None:
        t, indexes = self._screen.t, settings.standard == INDEXES
        if not (settings.ramp and seat.rules.penetration):
            return None
        if not self._asked:
            self._asked, search = True, self._work_out(seat, indexes)
            self._built.when_ready(lambda: self._screen.work(search, name="ramp"))
        if not self._counts:
            return working(t("plan.working"), self._screen.progress)
        bet, *steps = settings.ramp
        ramp = dict(enumerate(steps, STEPS[0]))
        plan = screen_value(
            rules=write_rules(seat.rules),
            bankroll=str(max(seat.game.balance, *settings.ramp)),
            bet=str(bet),
            play="indexes" if indexes else "ramp",
            **{f"at{count}": str(bet_at(count, bet, ramp)) for count in STEPS},
        )
        return el(
            "div",
            ramp_figures(t, self._counts, bet, ramp, USUAL_PACE),
            aside(t("plan.ramp.basis_indexes" if indexes else "plan.ramp.basis", n=USUAL_PACE)),
            button(t("plan.ramp.open"), "plan", plan),
            id="ramp-figures",
            cls="part",
        )

    def _work_out(self, seat: Seat, indexes: bool) -> Search[None]:
        self._counts = yield from by_count(
            self._cache, seat.rules.main_game, indexes, self._screen.report_progress
        )
