"""The rules screen: try any rules, see their house edge, and take them to the table."""

from functools import partial

from soft17.career.edges import Edges
from soft17.engine.tables import CASINO, OPTIONS, PRESETS, options_of, table_rules
from soft17.odds.fresh import survey
from soft17.odds.search import Search
from soft17.web.app import App
from soft17.web.background import Urgency
from soft17.web.casino import options
from soft17.web.coach.stored import when_ready
from soft17.web.dom import find
from soft17.web.drills.desk import desk_of
from soft17.web.markup import Html, el, join
from soft17.web.screens.widgets import aside, button
from soft17.web.words import percent, signed, t

JOB = "house edge"


def install(app: App) -> None:
    screen = RulesScreen(app)
    app.actions |= {
        "rules": screen.open,
        "rules-preset": screen.choose_preset,
        "rules-work": screen.work_out,
        "rules-cancel": screen.cancel,
        "rules-apply": screen.apply,
    }
    app.actions |= {f"rule-{name}": partial(screen.change, name) for name in OPTIONS}


class RulesScreen:
    def __init__(self, app: App) -> None:
        self._app = app
        self._draft = CASINO
        self._percent_done = 0
        self._edges = Edges(app.store)
        self._ready = False
        when_ready(lambda: app.background.start("stored edges", self._edges.load(), self._begin))
        app.loaded.connect(lambda: app.background.cancel(JOB))
        app.table.dealt.connect(self._keep_table_edge)

    def open(self, _value: str) -> None:
        self._draft = self._app.seat.rules
        self._app.sheet.open("rules", t("menu.rules.name"), None, back="menu")
        self.work_out()

    def choose_preset(self, name: str) -> None:
        self._draft = table_rules(CASINO.table, PRESETS[name])
        self.work_out()

    def change(self, name: str, value: str) -> None:
        self._draft = options.changed(self._draft, name, value)
        self.work_out()

    def work_out(self, _value: str = "") -> None:
        self._app.background.cancel(JOB)
        if self._ready and not self._edges.find(self._draft):
            self._percent_done = 0
            self._app.background.start(JOB, self._search(), self._draw_foot, Urgency.SOON)
        self._draw()

    def cancel(self, _value: str) -> None:
        self._app.background.cancel(JOB)
        self._draw()

    def apply(self, _value: str) -> None:
        app, seat = self._app, self._app.seat
        self._edges.keep(self._draft)
        seat.change_rules(options_of(self._draft))
        app.career.keep(seat)
        app.sheet.close()
        app.sit(seat)
        app.table.hold()
        app.table.cue.emit("shuffle")
        app.table.dock.focus()
        app.notices.toast(t("casino.rules.applied"))

    def _begin(self, _loaded: None) -> None:
        """The build's figures and the remembered ones are in, so nothing is computed twice."""
        self._ready = True
        if self._app.sheet.showing == "rules":
            self.work_out()

    def _search(self) -> Search[None]:
        """It goes on behind a closed screen only for the rules that are being played."""
        app, rules = self._app, self._draft
        for _ in survey(rules, self._show_progress):
            if app.sheet.showing != "rules" and app.seat.rules != rules:
                return
            yield
        self._edges.keep(rules)

    def _keep_table_edge(self) -> None:
        if self._ready and self._app.seat.rules.adjustable:
            self._edges.keep(self._app.seat.rules)

    def _show_progress(self, share: float) -> None:
        if int(100 * share) != self._percent_done:
            self._percent_done = int(100 * share)
            if bar := find("#edge-progress"):
                bar.value = self._percent_done

    def _draw(self) -> None:
        if self._app.sheet.showing != "rules":
            return
        foot = el("div", self._edge(), self._way_on(), id="rules-foot")
        about = aside(t("casino.rules.about"))
        self._app.sheet.update(
            [options.presets(self._draft), options.controls(self._draft), about, foot]
        )

    def _draw_foot(self, _done: None) -> None:
        """The options are left alone, since the player may be in the middle of one."""
        foot = find("#rules-foot")
        if foot and not foot.matches(":focus-within"):
            foot.innerHTML = join([self._edge(), self._way_on()])
        else:
            self._draw()

    def _edge(self) -> Html:
        label = el("span", t("casino.rules.edge"), id="edge-label")
        content: tuple[Html, ...]
        if found := self._edges.find(self._draft):
            figure, difference = percent(found.edge, 2), self._difference(found.edge)
            content = (el("b", figure, data_testid="house-edge"), aside(difference))
            desk_of(self._app).say(f"{t('casino.rules.edge')} {figure}. {difference}")
        elif self._app.background.running(JOB) or not self._ready:
            bar = el(
                "progress",
                id="edge-progress",
                max=100,
                value=self._percent_done,
                aria_labelledby="edge-label",
            )
            content = (bar, button(t("casino.rules.cancel"), "rules-cancel"))
        else:
            content = (button(t("casino.rules.work_out"), "rules-work", data_focus=True),)
        return el("div", label, content, cls="edge-line")

    def _difference(self, edge: float) -> str:
        standard = self._edges.find(CASINO)
        if edge < 0:
            return t("casino.rules.player_ahead")
        if not standard:
            return ""
        # Of the figures as shown, so that the reader's own subtraction agrees.
        gap = round(100 * edge, 2) - round(100 * standard.edge, 2)
        if not gap:
            return t("casino.rules.same")
        return t("casino.rules.worse" if gap > 0 else "casino.rules.better", gap=signed(gap, 2))

    def _way_on(self) -> Html:
        app = self._app
        if self._draft == app.seat.rules:
            return button(t("casino.rules.in_play"), "rules-apply", off=True)
        if app.seat.in_round:
            return button(t("casino.rules.finish_first"), "rules-apply", off=True)
        return button(t("casino.rules.apply"), "rules-apply", kind="primary")
