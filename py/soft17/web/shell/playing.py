"""Handles the table's own buttons: the chips, the bet tools, Deal and the moves."""

from collections.abc import Callable

from soft17.engine import Bet, Move
from soft17.engine.bets import Refusal
from soft17.engine.game import Others
from soft17.web.platform.dom import find, listen
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Actions, Part
from soft17.web.table.buttons import TableButtons
from soft17.web.table.cues import Announcer
from soft17.web.table.prompts import refusal_text, spoken_bet
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.table.table import Table
from soft17.web.table.wording import Wording

TAP = 150
"""Milliseconds for which a finger may be down."""
TO_FIRST_CARD = 120
"""Milliseconds in which a slow phone answers a press, saves the move and starts its card."""


class Playing(Part):
    table: Table
    state: TableState
    signals: TableSignals
    buttons: TableButtons
    announcer: Announcer
    controls: Controls
    background: Background

    def start(self) -> None:
        """Pause background work during a press, and hold back `LATER` work while cards move."""
        background = self.background
        row = find("#controls")
        listen(row, "pointerdown", lambda _event: background.pause(TAP))
        listen(
            row, "click", lambda _event: background.pause(TO_FIRST_CARD if self.state.pace else 0)
        )
        self.signals.dealt.connect(self._defer_slow_work)
        self.signals.moved.connect(lambda _position, _move: self._defer_slow_work())
        for at_rest in (self.signals.offered, self.signals.seated):
            at_rest.connect(lambda: background.limit_to(Urgency.LATER))

    def actions(self) -> Actions:
        table = self.table
        return {
            "deal": lambda _: self.deal(),
            "move": lambda move: table.play(Move(move)),
            "choose-chip": lambda chip: self._bet(int(chip)),
            "add-chip": self._add_chip,
            "bet-tool": self._use_tool,
            "side-bet": self._switch_side_bet,
            "deal-off": lambda _: self.buttons.prolong_hold(),
            "bet-tool-off": lambda _: self.buttons.prolong_hold(),
            "move-off": self._explain_move,
            "add-chip-off": self._add_chip,
        }

    def deal(self) -> None:
        """Deal a round. With other players their feature deals it, once that has loaded."""
        if not self.state.seat.others:
            self.table.deal()
            return
        if self.controls.on_unhandled:
            self.table.say(self.t("table.waiting"))
        self.controls.act("deal-others", "")

    def deal_with(self, others: Others, *, sit_out: bool) -> None:
        self.table.deal(others, sit_out=sit_out)

    def explain(self, line: str) -> None:
        """Say on the felt why a press did nothing."""
        self.table.say(line)

    def refresh(self) -> None:
        self.table.refresh()

    def reword(self, wording: Wording) -> None:
        self.table.reword(wording)

    def _defer_slow_work(self) -> None:
        if self.state.pace:
            self.background.limit_to(Urgency.SOON)

    def _explain_move(self, move: str) -> None:
        self.buttons.prolong_hold()
        if self.state.live and (why := self.table.wording.why_not(self.state.seat, Move(move))):
            self.table.say(why)

    def _add_chip(self, chip: str) -> None:
        self._bet(self.state.seat.with_chip(int(chip)))

    def _use_tool(self, tool: str) -> None:
        seat = self.state.seat
        if tool == "repeat":
            self._change_bets(seat.repeated, seat.refusal_of(seat.repeated), seat.repeat)
        else:
            amounts = {"clear": 0, "minimum": seat.game.room.minimum, "maximum": seat.largest_bet}
            self._bet(amounts[tool])

    def _switch_side_bet(self, name: str) -> None:
        seat = self.state.seat
        seat.switch_side_bet(name)
        self.table.bet_changed()
        if name in seat.side_bets and not seat.deal_refusal:
            self.table.say(self.t(f"table.{name}.on"))

    def _bet(self, points: int) -> None:
        seat = self.state.seat
        self._change_bets(
            seat.with_points(points), seat.refusal(points), lambda: seat.place(points)
        )

    def _change_bets(
        self, bets: list[Bet], refused: Refusal | None, change: Callable[[], None]
    ) -> None:
        table, seat = self.table, self.state.seat
        if not self.state.betting:
            return
        # A bet under the minimum is allowed here, because more chips may follow.
        if refused and refused is not Refusal.UNDER:
            table.say(refusal_text(self.t, seat, refused, bets))
            return
        change()
        table.bet_changed()
        if not seat.rules.one_chip:
            self.announcer.announce(spoken_bet(self.t, seat))
