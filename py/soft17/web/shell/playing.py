"""The table's own buttons: the chips and their tools, Deal and the moves."""

from soft17.engine import Move
from soft17.engine.bets import Refusal
from soft17.web.platform.dom import find, listen
from soft17.web.shell.background import Background, Urgency
from soft17.web.shell.controls import Controls
from soft17.web.shell.parts import Actions, Part
from soft17.web.table.pacing import FRAME
from soft17.web.table.prompts import refusal_text, why_not
from soft17.web.table.table import Table

TAP = 150
"""Milliseconds for which a finger may be down."""


class Playing(Part):
    table: Table
    controls: Controls
    background: Background

    def start(self) -> None:
        """Searches give way to a press, and those that can wait give way to the cards too."""
        table, background = self.table, self.background
        row = find("#controls")
        listen(row, "pointerdown", lambda _event: background.rest(TAP))
        listen(row, "click", lambda _event: background.rest(4 * FRAME * table.timeline.pace))
        table.dealt.connect(self._give_way)
        table.moved.connect(lambda _position, _move: self._give_way())
        for still in (table.offered, table.seated):
            still.connect(lambda: background.only(Urgency.LATER))

    def actions(self) -> Actions:
        table = self.table
        return {
            "deal": lambda _: self.deal(),
            "move": lambda move: table.play(Move(move)),
            "choose-chip": lambda chip: self._bet(int(chip)),
            "add-chip": self._add_chip,
            "bet-tool": self._use_tool,
            "side-bet": self._switch_side_bet,
            "deal-off": lambda _: table.prolong_hold(),
            "bet-tool-off": lambda _: table.prolong_hold(),
            "move-off": self._explain,
            "add-chip-off": self._add_chip,
        }

    def deal(self) -> None:
        """Other players need their chart, which comes with the features. The press waits."""
        if not self.table.seat.others:
            self.table.deal()
            return
        if self.controls.unhandled:
            self.table.say(self.t("table.waiting"))
        self.controls.act("deal-others", "")

    def _give_way(self) -> None:
        if self.table.timeline.pace:
            self.background.only(Urgency.SOON)

    def _explain(self, move: str) -> None:
        self.table.prolong_hold()
        if self.table.live and (why := why_not(self.t, self.table.seat, Move(move))):
            self.table.say(why)

    def _add_chip(self, chip: str) -> None:
        self._bet(self.table.seat.with_chip(int(chip)))

    def _use_tool(self, tool: str) -> None:
        seat = self.table.seat
        amounts = {
            "clear": 0,
            "repeat": seat.last_bet or 0,
            "minimum": seat.game.room.minimum,
            "maximum": seat.largest_bet,
        }
        self._bet(amounts[tool])

    def _switch_side_bet(self, name: str) -> None:
        seat = self.table.seat
        seat.switch_side_bet(name)
        self.table.bet_changed()
        if name in seat.side_bets and not seat.refusal(seat.bet):
            self.table.say(self.t(f"table.{name}.on"))

    def _bet(self, bet: int) -> None:
        table, seat = self.table, self.table.seat
        if not table.betting:
            return
        refused = seat.refusal(bet)
        # A stack has to pass through the amounts under the minimum.
        if refused and refused is not Refusal.UNDER:
            table.say(refusal_text(self.t, seat, refused, bet))
            return
        seat.place(bet)
        table.bet_changed()
        if not seat.rules.one_chip:
            table.announce(self.t("table.say.bet", bet=bet))
