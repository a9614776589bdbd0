"""What is on the felt now, for the screens and parts that read it."""

from soft17.engine import VisibleRound
from soft17.profile.profile import Profile
from soft17.profile.seat import Seat
from soft17.profile.settings import Settings
from soft17.web.table.mode import Mode
from soft17.web.table.pacing import Timeline
from soft17.web.ui.guard import Guard


class TableState:
    """The table's mode, seat and round. Only `Table` sets its attributes."""

    def __init__(self, profile: Profile, mode: Mode, timeline: Timeline, guard: Guard) -> None:
        self.mode = mode
        self.visible: VisibleRound | None = None
        """The round as far as it has been shown. `seat.game` may be further on."""
        self._profile, self._timeline, self._guard = profile, timeline, guard

    @property
    def seat(self) -> Seat:
        return self.mode.seat

    @property
    def animating(self) -> bool:
        return self._timeline.running

    @property
    def pace(self) -> float:
        """The factor on every pause: 1 at normal speed, and 0 at instant speed."""
        return self._timeline.pace

    @property
    def live(self) -> bool:
        """Whether the player has seen all that has happened, so that a press would count."""
        return not self.animating and not self._guard.holding

    @property
    def betting(self) -> bool:
        return not self.animating and not self.seat.in_round

    @property
    def aids(self) -> Settings:
        """The player's settings, or every aid off in a mode that allows none."""
        if self.mode.aided:
            return self._profile.settings
        return Settings(coach="off", offer_coach=False, show_count=False, check_count=False)
