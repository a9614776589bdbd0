"""Modes: the ways to play on the felt. The table draws whichever mode it is given."""

from soft17.engine import Move
from soft17.engine.events import Event
from soft17.engine.game import Others
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.web.ui import Html, Texts, plain_button


class Mode:
    """One way to play: whose seat is on the felt, how its play is saved, and what it allows.

    A new mode overrides what it needs, and is registered with `shell.modes.Modes`.
    """

    scored = False
    """Whether its rounds count toward the table's score, history and statistics."""
    aided = True
    """Whether Hint, Review, the coach and the count may help the player."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    def before_deal(self) -> bool:
        """Return False to cancel the deal."""
        return True

    def deal(self, others: Others, *, sit_out: bool) -> list[Event]:
        """Deal a round and save it. Return the events for the table to draw."""
        events = self.seat.deal(others, sit_out=sit_out)
        self.save()
        return events

    def play(self, move: Move) -> list[Event]:
        """Make a move and save it. Return the events for the table to draw."""
        events = self.seat.play(move)
        self.save()
        return events

    def save(self) -> None:
        """Store the mode's state. This is called after every change to the seat."""

    def redirect(self, screen: str, place: str) -> str | None:
        """Return the name of a screen to open instead of this one, or None to allow it."""
        return None

    def notice(self, t: Texts) -> tuple[str, Html] | None:
        """Return the text and the button of the bar above the felt, or None for no bar."""
        return None


class ScoredPlay(Mode):
    """Ordinary play at the player's own seat, which the profile saves."""

    scored = True

    def __init__(self, profile: Profile, table: str) -> None:
        super().__init__(profile.save.seat(table))
        self._profile = profile

    def deal(self, others: Others, *, sit_out: bool) -> list[Event]:
        return self._profile.deal(self.seat, others, sit_out=sit_out)

    def play(self, move: Move) -> list[Event]:
        return self._profile.play(self.seat, move)

    def save(self) -> None:
        self._profile.save_seat(self.seat)


class Practice(Mode):
    """Play with cards from a link, a review or the board. Nothing is saved."""

    def notice(self, t: Texts) -> tuple[str, Html]:
        leave = plain_button(t("table.practice.leave"), "enter", self.seat.rules.table)
        return t("table.practice.notice"), leave
