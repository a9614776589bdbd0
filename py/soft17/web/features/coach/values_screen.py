"""The screen that shows what each move is worth."""

from soft17.coach.strategy import Strategy
from soft17.engine import Move, Position
from soft17.odds.advice import Advice
from soft17.odds.charts import cell_of
from soft17.web.features.coach import view
from soft17.web.features.coach.adviser import Adviser
from soft17.web.shell.awards import Awards
from soft17.web.shell.screen import Screen
from soft17.web.table.state import TableState
from soft17.web.ui import Content, icon
from soft17.web.ui.advice import cell_name
from soft17.web.ui.widgets import empty


class ValuesScreen(Screen):
    """Shows the values for the hand in play. The value "last" shows the last move's instead."""

    name = "values"
    place = "table"
    table: TableState
    adviser: Adviser
    awards: Awards

    def open(self) -> None:
        self.follow(self.adviser.changed)

    def title(self) -> str:
        subject = self._subject
        return cell_name(self.t, cell_of(subject[0])) if subject else self.t("coach.open")

    def draw(self) -> Content:
        if not (subject := self._subject):
            return empty(icon("chart-bar"), self.t("coach.values.none"))
        position, advice, made = subject
        if made is None:
            self.awards.note_hint()
        return view.values(self.t, position, advice, self.adviser.strategy or Strategy(), made)

    @property
    def _subject(self) -> tuple[Position, Advice, Move | None] | None:
        """The decision to show.

        It is None during animations, when the adviser is ahead of the cards.
        """
        adviser = self.adviser
        if self.table.animating:
            return None
        if adviser.position and adviser.advice and not self.value:
            return adviser.position, adviser.advice, None
        last = adviser.decisions[-1] if adviser.decisions else None
        return last and (last.position, last.advice, last.move)
