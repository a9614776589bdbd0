"""The help, which is part of the page. It shows only what is true under the table's rules."""

from soft17.course.conditions import holds
from soft17.engine import CASINO
from soft17.web.platform.dom import find, find_all
from soft17.web.shell.parts import Part
from soft17.web.shell.screen import Screen
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState
from soft17.web.ui import Content, Html, el, icon


class HelpScreen(Screen):
    """Shows the page's help as a screen, so that it opens beside the game and Back closes it."""

    name = "help"
    place = "learn"
    picture = icon("circle-question-mark")

    def draw(self) -> Content:
        return el("div", Html(find("#help .help").innerHTML), cls="help")


class HelpFitter(Part):
    """Hides each part of Casino's help whose `data-if` does not hold."""

    table: TableState
    signals: TableSignals

    def start(self) -> None:
        # The page comes with the help for the standard rules.
        self._fitted = CASINO
        self.signals.seated.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        # No game's option is on at the other tables, which share the list of words.
        rules = self.table.seat.rules if self.table.seat.rules.adjustable else CASINO
        if rules != self._fitted:
            self._fitted = rules
            for part in find_all("#help [data-if]"):
                part.toggleAttribute("hidden", not holds(part.getAttribute("data-if") or "", rules))
