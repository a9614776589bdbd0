"""Timers, and animations written as generators that yield their pauses."""

from collections.abc import Callable, Iterator
from typing import Any

from pyscript import ffi, window

from soft17.web.dom import Element, js_object

Beats = Iterator[float]
"""Each item is a pause in milliseconds, at normal speed."""

PACES = {"normal": 1.0, "fast": 0.45, "instant": 0.0}
EASE_OUT = "cubic-bezier(.2,.7,.3,1)"


class Timer:
    """One reusable timeout. It holds a proxy for the life of the page, so make it once."""

    def __init__(self, ring: Callable[[], object]) -> None:
        self._ring = ring
        self._proxy = ffi.create_proxy(self._fire)
        self._id: int | None = None

    @property
    def running(self) -> bool:
        return self._id is not None

    def start(self, milliseconds: float) -> None:
        self.cancel()
        self._id = window.setTimeout(self._proxy, milliseconds)

    def cancel(self) -> None:
        if self._id is not None:
            window.clearTimeout(self._id)
            self._id = None

    def _fire(self) -> None:
        self._id = None
        self._ring()


class Timeline:
    """Plays one animation at a time, at the player's speed."""

    def __init__(self, speed: Callable[[], str], done: Callable[[], object]) -> None:
        self._speed = speed
        self._done = done
        self._beats: Beats | None = None
        self._timer = Timer(self._advance)
        self._reduced = window.matchMedia("(prefers-reduced-motion: reduce)")

    @property
    def running(self) -> bool:
        return self._beats is not None

    @property
    def pace(self) -> float:
        return PACES[self._speed()]

    @property
    def moves_things(self) -> bool:
        """With reduced motion the pauses stay, so that play can be followed, but nothing flies."""
        return bool(self.pace) and not self._reduced.matches

    def play(self, beats: Beats) -> None:
        self._beats = beats
        self._advance()

    def stop(self) -> None:
        self._timer.cancel()
        self._beats = None

    def animate(self, element: Element, milliseconds: float, **keyframes: Any) -> None:
        if self.moves_things:
            timing = js_object(duration=milliseconds * self.pace, easing=EASE_OUT)
            element.animate(js_object(**keyframes), timing)

    def _advance(self) -> None:
        for pause in self._beats or ():
            if pause * self.pace:
                self._timer.start(pause * self.pace)
                return
        self._beats = None
        self._done()
