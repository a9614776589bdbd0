"""Ignores the second tap of a double tap if the first one changed what is under the finger."""

from typing import NamedTuple

from soft17.web.platform.dom import element_at, media, root
from soft17.web.platform.elements import DomEvent, Element

DOUBLE_TAP_MILLISECONDS = 400
DOUBLE_TAP_PIXELS = 40


class _Tap(NamedTuple):
    time: float
    x: float
    y: float
    under: list[str]


class DoubleTaps:
    def __init__(self) -> None:
        self._last: _Tap | None = None
        self._by_touch = media("(pointer: coarse)")

    def drop_second(self, event: DomEvent) -> None:
        if not event.detail:  # A key, not a tap.
            return
        last = self._last
        tap = self._last = _Tap(
            event.timeStamp, event.clientX, event.clientY, _identify(event.target)
        )
        if not last:
            return
        # Not every touch screen counts its taps in `detail`.
        double = event.detail > 1 or (
            self._by_touch()
            and tap.time - last.time < DOUBLE_TAP_MILLISECONDS
            and max(abs(tap.x - last.x), abs(tap.y - last.y)) < DOUBLE_TAP_PIXELS
        )
        if double and _identify(element_at(last.x, last.y)) != last.under:
            self._last = last._replace(time=tap.time)
            event.preventDefault()
            event.stopPropagation()


def _identify(element: Element) -> list[str]:
    """Identify an element's screen and control, in a way that survives a redraw."""
    screen = element.closest("dialog") or root()
    # Deal and the move buttons count as one control, since the table has its own press guard.
    control = element.closest("#controls") or element.closest("[data-action], a") or screen
    names = (control.getAttribute(name) for name in ("id", "data-action", "data-value", "href"))
    return [name or "" for name in (screen.getAttribute("data-screen"), *names)]
