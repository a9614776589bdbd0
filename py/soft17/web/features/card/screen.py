"""The screen that makes a chart into a card, to save on a phone or to print for a wallet."""

from soft17.coach.question import rules_query
from soft17.engine import Rules
from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.text import ReadError
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.profile.profile import Profile
from soft17.web.features.card import painting
from soft17.web.platform import boot
from soft17.web.platform.canvas import Png
from soft17.web.platform.installing import installed_on_ios
from soft17.web.platform.sharing import File
from soft17.web.platform.web_view import in_web_view
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.shell.sharing import Sharing
from soft17.web.table.pacing import FRAME
from soft17.web.table.state import TableState
from soft17.web.ui import Content, chart_layout, el, icon
from soft17.web.ui.advice import rules_name, rules_text
from soft17.web.ui.widgets import aside, button, buttons, empty, working


class CardScreen(Screen):
    """Shows the card for the rules in its address, or else for the present table's."""

    name = "card"
    heading = "course.card.name"
    place = "table"
    parameters = ("table", "rules")
    modal = True
    profile: Profile
    table: TableState
    built: BuiltOdds
    sharing: Sharing
    cache: OddsCache

    def open(self) -> None:
        self._phone: Png | None = None
        self._wallet: Png | None = None
        self._fault = ""
        table, typed = (self.query.get(name) or None for name in self.parameters)
        try:
            rules = read_rules(table, typed) if table or typed else self.table.seat.rules
        except ReadError as error:
            self._fault = self.t(f"reading.{error.cause}", **error.facts)
            return
        self.query = rules_query(rules)
        self.built.when_ready(lambda: self.work_first(self._paint(rules), self._on_painted))

    def draw(self) -> Content:
        t, phone, wallet = self.t, self._phone, self._wallet
        if self._fault:
            return empty(icon("image"), self._fault)
        if not phone:
            return working(t("coach.chart.working"), self.progress)
        send = icon("share"), t("picture.share")
        save = icon("download"), t("picture.save")
        ways = buttons(
            button(send if self._file.shareable else save, "share-card", kind="primary"),
            button((icon("printer"), t("chart.card.print")), "print-card", off=not wallet),
        )
        image = el(
            "img", src=phone.address, alt=self._about, width=phone.width, height=phone.height
        )
        printed = wallet and (el("img", src=wallet.address, alt=""), el("p", t("chart.card.fold")))
        return [
            el("p", t("chart.card.phones")),
            ways,
            aside(t("picture.hold")) if in_web_view() or installed_on_ios() else None,
            el("div", image, id="phone-card"),
            el("div", printed, id="wallet-card"),
        ]

    def actions(self) -> Actions:
        return {
            "share-card": lambda _: self.sharing.share_picture(self._file),
            "print-card": lambda _: self.sharing.print(),
        }

    def _paint(self, rules: Rules) -> Search[None]:
        t, chart = self.t, (yield from fresh.chart(self.cache, rules, self.report_progress))
        name = rules_name(t, rules, self.profile.settings.rule_sets) or t.table(rules.table)
        notes = chart_layout.notes(t, rules) + [t("course.rule.insurance")] * rules.insurance
        named = rules_text(t, rules)
        face = painting.CardFace(
            name, named.split(" · "), chart_layout.blocks(chart), notes, boot.site()
        )
        self._about = t("chart.card.about", name=name, rules=named)
        yield
        self._phone = painting.for_phone(t, face)
        self._file = File("soft17-strategy-card.png", self._phone.data, "image/png")
        self._face = face

    def _on_painted(self, _result: None) -> None:
        self.background.pause(FRAME)  # The phone's card shows before the other is painted.
        self.work(self._paint_wallet())

    def _paint_wallet(self) -> Search[None]:
        yield
        self._wallet = painting.for_wallet(self.t, self._face)
