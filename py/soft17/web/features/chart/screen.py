"""The screen that shows the strategy chart."""

from soft17.coach.question import cell_query, rules_query
from soft17.engine import value_name
from soft17.odds.as_dealt import dealt_edge, known_dealt_edge, usual_chart_cost
from soft17.odds.asks import Ask, hands_for
from soft17.odds.beginner import beginner, fitted
from soft17.odds.cache import OddsCache
from soft17.odds.cases import FREE_TWO
from soft17.odds.charts import Cell, Kind
from soft17.odds.fresh import known_odds, odds_key, table_odds
from soft17.odds.search import Search
from soft17.web.features.chart import view
from soft17.web.shell.index_plays import IndexPlaysBase
from soft17.web.shell.parts import Actions
from soft17.web.shell.sharing import Sharing
from soft17.web.ui import Content, icon
from soft17.web.ui.advice import table_name
from soft17.web.ui.widgets import screen_value, working


class ChartScreen(IndexPlaysBase):
    """Shows the strategy chart. The value "indexes" opens it with the index plays overlaid."""

    name = "chart"
    place = "learn"
    picture = icon("grid-3x3")
    sharing: Sharing
    cache: OddsCache

    def open(self) -> None:
        self._rules = self.table.seat.rules
        self._odds = known_odds(self.cache, self._rules)
        self._edge = known_dealt_edge(self.cache, self._rules)
        self._short = self.cache[fitted].get(odds_key(self._rules))
        self._usual_cost: float | None = None
        if not (self._odds and self._short) or self._edge is None or self._rules.other_game:
            self.built.when_ready(lambda: self.work(self._compute()))
        self._set_overlay("indexes" in (self.value, self.profile.settings.standard))

    def draw(self) -> Content:
        if not self._odds:
            return working(self.t("coach.chart.working"), self.progress)
        seat = self.table.seat
        # While cards are animating, the game's state is ahead of what the player has seen.
        waiting = seat.game.round if seat.in_round and not self.table.animating else None
        here = waiting.position if waiting else None
        bet = seat.bet or seat.rules.first_bet
        t, rules = self.t, self._rules
        named = table_name(t, rules, self.profile.settings.rule_sets)
        odds, edge, short, usual = self._odds, self._edge, self._short, self._usual_cost
        return view.chart(t, rules, named, odds, edge, here, short, usual, bet, self._overlay())

    def actions(self) -> Actions:
        return {
            "print": lambda _: self.sharing.print(),
            "chart-cell": self._open_board,
            "set-overlay": lambda on: self._set_overlay(bool(on)),
        }

    def _open_board(self, value: str) -> None:
        kind, row, up, *free = value.split()
        cell = Cell(Kind(kind), int(row), int(up))
        query = cell_query(cell) | rules_query(self._rules)
        if free and self._odds:
            hand, *_ = hands_for(Ask.of(cell, FREE_TWO), self._rules, self._odds.chart)
            query |= {"hand": ",".join(map(value_name, hand)), "split": "1", "free": "1"}
        self.sheet.open("board", screen_value(**query))

    def _set_overlay(self, on: bool) -> None:
        self._overlaid = on and self._rules.adjustable
        if self._overlaid:
            self.derive()

    def _overlay(self) -> view.Overlay | None:
        settings = self.profile.settings
        counting = settings.counting and self._rules.penetration
        if not (self._rules.adjustable and (counting or self.value or self._overlaid)):
            return None
        if not self._overlaid:
            return view.Overlay(self.system, on=False)
        progress = None if self.derived else self.progress
        return view.Overlay(self.system, True, self.learned, progress)

    def _compute(self) -> Search[None]:
        if not self._odds:
            self._odds = yield from table_odds(self.cache, self._rules, self.report_progress)
            self.redraw()
        if self._edge is None:
            self._edge = yield from dealt_edge(self.cache, self._rules)
            self.redraw()
        if self._rules.other_game:
            self._usual_cost = yield from usual_chart_cost(self.cache, self._rules)
        self._short = yield from beginner(self.cache, self._rules)
