"""The coach at the tournament's table: Hint during play, and the review on the podium."""

from typing import TYPE_CHECKING

from soft17.engine import Move
from soft17.web.shell.parts import Actions
from soft17.web.ui import Content

if TYPE_CHECKING:
    from soft17.web.features.tournament.table_screen import TournamentTableScreen


class Hints:
    """The screen draws it only while a bet or a move is due. Annotations name its dependencies."""

    def __init__(self, screen: "TournamentTableScreen") -> None:
        self._screen = screen

    def button(self) -> Content:
        """Return the button beside the note."""
        return None

    def note(self) -> Content:
        """Return what replaces the note, or None. There is room for three lines at 320 px."""
        return None

    def worths(self) -> dict[Move, str]:
        """Return a short figure to show on each move's button."""
        return {}

    def podium_rows(self) -> list[Content]:
        return []

    def actions(self) -> Actions:
        return {}

    def clear(self) -> None:
        """Forget the hint, because the player has made the choice."""
