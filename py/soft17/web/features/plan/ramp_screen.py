"""The screen where the player edits the table's bet ramp."""

from soft17.coach.strategy import INDEXES
from soft17.counting.own_indexes import Indexes
from soft17.counting.player_plan import choose_ramp, plan_of, switch_ramp
from soft17.counting.ramps import on_boxes
from soft17.counting.typed import write_plan
from soft17.engine import CASINO
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.planning.by_count import ByCount
from soft17.planning.earnings import USUAL_PACE, earnings
from soft17.profile.counter import Ramp
from soft17.profile.profile import Profile
from soft17.web.features.plan import ramp_view
from soft17.web.features.plan.fields import spread_text
from soft17.web.features.plan.form import CHOICES, typed_rules
from soft17.web.features.plan.ramp_editor import RampEditingScreen
from soft17.web.features.plan.ramp_rows import editor
from soft17.web.features.plan.ramp_state import RampAnswers, RampQuestion
from soft17.web.shell.built_rounds import BuiltRounds
from soft17.web.shell.notices import Notices
from soft17.web.shell.parts import Actions
from soft17.web.table.state import TableState
from soft17.web.ui import Content, Html, el, icon
from soft17.web.ui.advice import system_name
from soft17.web.ui.figures.tables import amount
from soft17.web.ui.widgets import aside, button, choice, row, rows, screen_value, switch, working


class RampScreen(RampEditingScreen):
    name = "ramp"
    heading = "casino.ramp.name"
    place = "table"
    only_at = "casino"
    profile: Profile
    table: TableState
    built: BuiltRounds
    cache: OddsCache
    notices: Notices

    def open(self) -> None:
        self._answers = RampAnswers()
        self._spread = CHOICES["spread"][0]
        # Beside the felt the score moves with every round, and the suggestion should hold still.
        self._bankroll = self.table.seat.game.balance
        self.follow(self.built.loaded, self._ask)
        self.follow(self.profile.settings_changed, self._ask)
        self._ask()

    def draw(self) -> Content:
        t, asked, on = self.t, self._asked, bool(self.profile.settings.ramp)
        counts = self._answers.counts.get(asked.game)
        return (
            el("p", self._lead(counts), id="ramp-lead"),
            rows(switch(t("casino.ramp.name"), t("casino.ramp.detail"), "set-ramp", on)),
            el("div", editor(t, asked, counts, self.refused), self._needs(), cls="part"),
            self._forecast(counts) if asked.rules.penetration else None,
            aside(t("casino.warning")),
        )

    def actions(self) -> Actions:
        profile = self.profile
        return super().actions() | {
            "set-ramp": lambda on: profile.change_settings(
                **switch_ramp(profile.settings, bool(on))
            ),
            "ramp-spread": self._set_spread,
            "ramp-adopt": self._adopt,
        }

    def ramp_on_show(self) -> Ramp:
        return self._asked.plan.ramp

    def save_ramp(self, ramp: Ramp) -> None:
        self.refused = None
        self.profile.change_settings(**choose_ramp(ramp))
        if counts := self._answers.counts.get(self._asked.game):
            self.say(self._lead(counts))

    def _lead(self, counts: ByCount | None) -> str:
        t, plan = self.t, self._asked.plan
        if not self._asked.rules.penetration:
            return t("casino.no_lasting_shoe")
        gain = earnings(counts, plan.ramp).mean * USUAL_PACE if counts else None
        said = "plan.ramp.loses" if gain and gain < 0 else "plan.ramp.gains"
        shown = "…" if gain is None else amount(t, abs(gain))
        return t(said, system=system_name(t, plan.system), amount=shown)

    def _needs(self) -> Html | None:
        """Lead to what the table still lacks for this ramp."""
        t, seat, ramp, needs = self.t, self.table.seat, self._asked.plan.ramp, []
        if (most := max(step.boxes for step in ramp.played)) > len(seat.bets):
            needs.append(row(icon("copy"), t("plan.ramp.open_boxes", n=most), None, "boxes"))
        if ramp.played != ramp.all_steps and not seat.others:
            needs.append(row(icon("users"), t("plan.ramp.seat_other"), None, "others"))
        return rows(needs) if needs else None

    def _forecast(self, counts: ByCount | None) -> Content:
        t, asked, plan = self.t, self._asked, self._asked.plan
        if not counts:
            return working(t("plan.working"), self.progress)
        basis = "plan.ramp.basis_indexes" if plan.indexes.used else "plan.ramp.basis"
        said = aside(t(basis, system=system_name(t, plan.system), n=USUAL_PACE))
        spreads = {spread: spread_text(spread) for spread in CHOICES["spread"][1]}
        use = button(t("plan.suggest.use"), "ramp-adopt", kind="primary")
        suggested = ramp_view.suggestion(t, asked, self._answers, use)
        return (
            el(
                "div", ramp_view.ramp_figures(t, asked, counts), said, id="ramp-figures", cls="part"
            ),
            choice(t("plan.field.spread"), "ramp-spread", spreads, self._spread),
            el("div", suggested, id="ramp-suggestion", cls="part"),
            button(t("plan.ramp.open"), "plan", self._trip()),
        )

    def _trip(self) -> str:
        rules, plan = self._asked.rules, self._asked.plan
        largest = max(int(step.bet) * step.boxes for step in plan.ramp.played)
        play = "indexes" if plan.indexes.used else "ramp"
        return screen_value(
            rules=typed_rules(rules),
            bankroll=str(max(self._bankroll, largest)),
            play=play if plan.ramp.steps else "flat",
            spread=self._spread,
            **{name: text for name, text in write_plan(plan).items() if text},
        )

    def _set_spread(self, spread: str) -> None:
        self._spread = spread
        self._ask()

    def _adopt(self, _value: str) -> None:
        if found := self._answers.suggestions.get(self._asked.wish):
            self.save_ramp(found.ramp)
            self.notices.toast(self.t("plan.ramp.is_set"))

    def _ask(self) -> None:
        settings, rules = self.profile.settings, self.table.seat.rules
        rules = rules if rules.adjustable else CASINO
        plan, self.limits = plan_of(settings, rules), rules
        plan = plan._replace(ramp=on_boxes(plan.ramp, rules.most_boxes(0)))
        if settings.standard != INDEXES:
            plan = plan._replace(indexes=Indexes())
        risk, spread = int(CHOICES["risk"][0]) / 100, int(self._spread)
        self._asked: RampQuestion = RampQuestion(
            rules, plan, self._bankroll, USUAL_PACE, risk, spread
        )
        if self.built.ready and rules.penetration:
            self.work(self._work_out(self._asked))

    def _work_out(self, asked: RampQuestion) -> Search[None]:
        yield from self._answers.count(self.cache, asked, self.report_progress)
        self.redraw()
        yield from self._answers.advise(self.cache, asked)
