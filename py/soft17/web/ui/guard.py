"""Keeps new controls disabled for a moment, so that repeated taps cannot press them unseen."""

from collections.abc import Callable

from soft17.web.platform.timers import Timer

QUIET = 250
"""Milliseconds without a press before guarded controls are enabled."""


class Guard:
    def __init__(self, released: Callable[[], object]) -> None:
        self._timer = Timer(released)
        self._pause = QUIET

    @property
    def holding(self) -> bool:
        return self._timer.running

    def hold(self, pause: int = QUIET) -> None:
        self._pause = pause
        self._timer.start(pause)

    def prolong(self) -> None:
        """Restart the wait. Call this after a press that came too soon."""
        if self.holding:
            self.hold(self._pause)
