"""Animations, written as generators that yield their pauses."""

from collections.abc import Callable, Iterator
from typing import Any

from soft17.web.platform.dom import animate, media
from soft17.web.platform.elements import Element
from soft17.web.platform.timers import Timer

Animation = Iterator[float]
"""It changes the page, and yields each pause in milliseconds at normal speed."""
FRAME = 17
NEXT_TASK = -1
"""A pause that only ends the browser's task. It is the one that instant speed keeps."""
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
EASE_OUT = "cubic-bezier(.2,.7,.3,1)"


class Timeline:
    """Plays one animation at a time, at the player's speed."""

    def __init__(self, speed: Callable[[], str], done: Callable[[], object]) -> None:
        self._speed = speed
        self._done = done
        self._animation: Animation | None = None
        self._timer = Timer(self._advance)
        self._reduced = media("(prefers-reduced-motion: reduce)")

    @property
    def running(self) -> bool:
        return self._animation is not None

    @property
    def pace(self) -> float:
        return PACES[self._speed()]

    @property
    def animates(self) -> bool:
        """False at instant speed and with reduced motion, which keeps only the pauses."""
        return bool(self.pace) and not self._reduced()

    def play(self, animation: Animation) -> None:
        self._animation = animation
        self._advance()

    def stop(self) -> None:
        self._timer.cancel()
        self._animation = None

    def animate(self, element: Element, milliseconds: float, **keyframes: Any) -> None:
        if self.animates:
            animate(element, keyframes, duration=milliseconds * self.pace, easing=EASE_OUT)

    def _advance(self) -> None:
        for pause in self._animation or ():
            if pause == NEXT_TASK or pause * self.pace:
                self._timer.start(max(pause * self.pace, 1))
                return
        self._animation = None
        self._done()
