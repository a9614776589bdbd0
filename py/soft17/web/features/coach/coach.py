"""Gives hints, and comments on the player's moves at the table."""

from soft17.coach.strategy import Strategy
from soft17.engine import Position
from soft17.odds.decisions import Decision
from soft17.profile.profile import Profile
from soft17.web.features.coach import messages, view
from soft17.web.features.coach.adviser import Adviser
from soft17.web.features.coach.messages import Message
from soft17.web.features.coach.side_bets import SideBetEdges
from soft17.web.features.coach.values_screen import ValuesScreen
from soft17.web.platform.dom import find, first, focus, focused, set_attribute, set_text
from soft17.web.shell.awards import Awards
from soft17.web.shell.parts import Actions, Part
from soft17.web.shell.sheet import Sheet
from soft17.web.table.buttons import TableButtons
from soft17.web.table.cues import Announcer
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import Content, join

COSTLY = 0.03
"""A new player is offered the coach after their first mistake of this cost, in opening bets."""


class Coach(Part):
    profile: Profile
    table: TableState
    signals: TableSignals
    buttons: TableButtons
    announcer: Announcer
    adviser: Adviser
    awards: Awards
    side_bets: SideBetEdges
    sheet: Sheet

    def start(self) -> None:
        self._panel, self._line, self._row = find("#advice"), find("#verdict"), find("#moves")
        self._buttons = self.buttons.moves
        self._worths = {move: find(".worth", button) for move, button in self._buttons.items()}
        self._markup = self._verdict = ""
        """The markup now on the page. It is remembered so that nothing is announced twice."""

        table = self.table
        self.signals.seated.connect(lambda: self._clear(landed=not table.animating))
        self.signals.dealt.connect(self._clear)
        self.signals.moved.connect(lambda _position, _move: self._clear())
        self.signals.settled.connect(self._on_landed)
        self.signals.offered.connect(self._on_landed)
        self.profile.settings_changed.connect(self._draw)
        self.adviser.changed.connect(self._draw)
        self._clear(landed=not table.animating)

    def actions(self) -> Actions:
        return {"hint": self._hint, "show-values": self._show_values, "coach-on": self._turn_on}

    def _on_landed(self) -> None:
        self._landed = True
        self._draw()

    def _clear(self, *, landed: bool = False) -> None:
        self._hint_asked, self._offering, self._landed = False, False, landed
        self._draw()

    def _hint(self, _value: str) -> None:
        if self._hint_asked:
            self._show_values()
        elif self._position:
            self._hint_asked = True
            self.adviser.find_strategy()
            self._draw()

    def _show_values(self, _value: str = "") -> None:
        if self._hint_asked and self._position and self.adviser.advice:
            self.sheet.show(ValuesScreen())
        elif not self._hint_asked and self._decisions:
            self.sheet.show(ValuesScreen("last"))

    @property
    def _position(self) -> Position | None:
        return self.adviser.position if self._landed else None

    @property
    def _decisions(self) -> list[Decision]:
        wanted = self._landed and self.table.aids.coach != "off"
        return self.adviser.decisions if wanted and not self.adviser.ungraded else []

    def _draw(self) -> None:
        t, always = self.t, self.table.aids.coach == "always"
        position, advice, early = self._position, self.adviser.advice, self.adviser.early
        message, best, values = None, None, {}
        if position and (self._hint_asked or always):
            self.awards.note_hint()
        if position and self._hint_asked and advice:
            if strategy := self.adviser.strategy:
                message = messages.hint(t, position, advice, strategy)
            else:
                message = messages.interim(t, position, advice, self.adviser.derived)
            best = (strategy or Strategy()).move(position, advice)
        elif position and self._hint_asked:
            message = messages.waiting(t, position, early)
        elif position and self._decisions:
            message = messages.correction(
                t, self._decisions[-1], self.adviser.strategy or Strategy()
            )
        if position and (known := advice or early) and always:
            values = {m: messages.value_text(t, position, known, m) for m in position.legal}
        self._row.toggleAttribute("data-values", always)
        self._show_message(message)
        for move, button in self._buttons.items():
            button.toggleAttribute("data-best", move is best)
            set_attribute(button, "aria-describedby", "why" if move is best else None)
            set_text(self._worths[move], values.get(move, ""))
        self._show_summary(None if position else self._offer() or self._between_rounds())

    def _between_rounds(self) -> str:
        """Sum up the last round's mistakes, and name a side bet that has turned good."""
        said = messages.summary(self.t, self._decisions), self.side_bets.turned_good()
        return " ".join(filter(None, said))

    def _show_message(self, message: Message | None) -> None:
        markup = view.panel(self.t, message) if message else ""
        if markup == self._markup:
            return
        had_focus = self._panel.contains(focused())
        self._panel.innerHTML = self._markup = markup
        if had_focus and (button := first("button", self._panel)):
            focus(button)
        elif had_focus:
            self.buttons.focus()
        if message and message.tone != "waiting":
            self.announcer.announce(find("p", self._panel).textContent)

    def _offer(self) -> Content:
        """Offer to turn the coach on.

        This happens once, after a new player's first costly mistake.
        """
        settings, decisions = self.table.aids, self.adviser.decisions
        if settings.coach != "off" or not self._landed:
            return None
        if settings.offer_coach and any(d.cost >= COSTLY * d.position.bet for d in decisions):
            self._offering = True
            self.profile.change_settings(offer_coach=False)
        return view.offer(self.t, decisions) if self._offering else None

    def _turn_on(self, _value: str) -> None:
        self.profile.change_settings(coach="mistakes")
        self.buttons.focus()

    def _show_summary(self, line: Content) -> None:
        if (markup := join(line)) != self._verdict:
            self._line.innerHTML = self._verdict = markup
            if markup:
                self.announcer.announce(self._line.textContent)
