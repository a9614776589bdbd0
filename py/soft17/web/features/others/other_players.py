"""Seats the other players, and draws their cards on the felt."""

from collections.abc import Callable

from soft17.engine import Hand, VisibleRound
from soft17.engine import events as ev
from soft17.odds.cache import OddsCache
from soft17.odds.charts import by_chart
from soft17.odds.fresh import known_odds, table_odds
from soft17.web.features.others import view
from soft17.web.platform.dom import enable, find, morph, set_attribute
from soft17.web.platform.timers import Timer
from soft17.web.shell.background import Background
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.playing import Playing
from soft17.web.table.buttons import TableButtons
from soft17.web.table.cues import Announcer
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui.others import others_markup

_CHART = "the others' chart"


class OtherPlayers(Part):
    table: TableState
    signals: TableSignals
    buttons: TableButtons
    announcer: Announcer
    playing: Playing
    controls: Controls
    built: BuiltOdds
    background: Background
    cache: OddsCache

    def start(self) -> None:
        find("#middle").insertAdjacentHTML("beforebegin", view.places(self.t))
        find("#insurance").insertAdjacentHTML("beforebegin", view.sit_out(self.t))
        self._cloth, self._seats, self._sit_out = find("#cloth"), find("#others"), find("#sit-out")
        self._drawn: object = None
        self._turn: int | None = None
        self._next_task = Timer(lambda: self._draw(self.table.visible))
        self._pending_deal: Callable[[], None] | None = None
        """A callback that replays a deal that was requested before the chart was ready."""
        self.signals.seated.connect(self.take_seats)
        self.signals.dealt.connect(self._on_dealt)
        self.signals.other_played.connect(self._on_played)
        self.signals.shown.connect(self._on_shown)
        self.signals.offered.connect(lambda: enable(self._sit_out, True))
        self.take_seats()

    def actions(self) -> Actions:
        return {
            "deal-others": lambda _: self._deal("deal-others"),
            "sit-out": lambda _: self._deal("sit-out"),
            "sit-out-off": lambda _: self.buttons.prolong_hold(),
        }

    def take_seats(self) -> None:
        self._pending_deal = self._turn = None
        self._sit_out.hidden = not self.table.seat.others
        enable(self._sit_out, self.table.live)
        self._draw(self.table.visible)
        self.built.when_ready(self._find_chart)

    def _find_chart(self) -> None:
        seat = self.table.seat
        if seat.others and not seat.in_round:
            self.background.start(
                _CHART, table_odds(self.cache, seat.rules), lambda _: self._on_chart()
            )
        else:
            self.background.cancel(_CHART)

    def _on_chart(self) -> None:
        if press := self._pending_deal:
            self._pending_deal = None
            press()
            self.buttons.hold()  # This clears the note, even if the deal was cancelled.

    def _deal(self, action: str) -> None:
        table, seat, sit_out = self.table, self.table.seat, action == "sit-out"
        # The table may have changed while a replayed press was waiting.
        if not (table.betting and seat.others) or (seat.deal_refusal and not sit_out):
            return
        if odds := known_odds(self.cache, seat.rules):
            self.playing.deal_with(by_chart(seat.others, odds.chart), sit_out=sit_out)
            return
        self._pending_deal = self.controls.replay_later(action)
        self.playing.explain(self.t("others.learning" if self.built.ready else "table.waiting"))
        if not self.background.running(_CHART):
            self.built.when_ready(self._find_chart)

    def _on_dealt(self) -> None:
        self._pending_deal = None
        enable(self._sit_out, False)
        self._on_shown(None)

    def _on_played(self, event: ev.HandDrew | ev.MoveMade) -> None:
        self._turn = event.box
        self.announcer.announce(view.spoken(self.t, event))

    def _on_shown(self, visible: VisibleRound | None) -> None:
        if self.table.pace:
            self._draw(visible, self._turn)
        else:
            self._next_task.start(0)  # This task already runs the whole deal, so draw later.
        self._turn = None

    def _draw(self, visible: VisibleRound | None, turn: int | None = None) -> None:
        """Draw the other players. Those who have left keep their cards until the next deal."""
        seat = self.table.seat
        others: list[list[Hand]] = [list(hands) for hands in visible.others] if visible else []
        if not seat.in_round or not visible:
            others += [[]] * (seat.others - len(others))
        if self._drawn != (drawn := (others, turn, seat.sat_out)):
            self._drawn = drawn
            set_attribute(self._cloth, "data-others", str(len(others)) if others else None)
            self._cloth.toggleAttribute("data-sat-out", seat.sat_out)
            morph(self._seats, others_markup(self.t, others, turn))
