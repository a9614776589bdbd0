"""Draws a plot's axes. The SVG stretches to fit, so the labels are HTML text outside it."""

from collections.abc import Iterable, Mapping
from math import ceil, floor, log10
from typing import NamedTuple

from soft17.web.ui.markup import Content, Html, el

Polyline = Iterable[tuple[float, float]]


def round_ticks(low: float, high: float) -> range:
    """Return evenly spaced round numbers that cover the range from `low` to `high`."""
    rough = max(1, (high - low) / 4)
    unit: int = 10 ** floor(log10(rough))
    step = next(times * unit for times in (1, 2, 5, 10) if times * unit >= rough)
    first = floor(low / step)
    return range(first * step, max(first + 1, ceil(high / step)) * step + 1, step)


class Plot(NamedTuple):
    ticks: Mapping[int, str]
    """The values on the y axis and their labels, lowest first."""
    length: float

    def shape(self, tag: str, name: str, line: Polyline) -> Html:
        """Draw `line` with the CSS class `name`. `tag` is "polyline" or "polygon"."""
        corners = [f"{100 * at / self.length:.1f},{self._y(value)}" for at, value in line]
        return el(tag, points=" ".join(corners), cls=name)

    def draw(self, shapes: Content, description: str, end: str) -> Html:
        """Draw the plot. `description` is for screen readers, and `end` labels the x axis's end."""
        rules = el("path", d="".join(f"M0 {self._y(h)}H100" for h in self.ticks), cls="rule")
        stretched = {"viewBox": "0 0 100 100", "preserveAspectRatio": "none"}
        picture = el("svg", rules, shapes, **stretched, role="img", aria_label=description)
        labels = (el("span", label) for label in reversed(list(self.ticks.values())))
        heights = el("div", labels, cls="heights", aria_hidden="true")
        ends = el("div", el("span", 0), el("span", end), cls="ends", aria_hidden="true")
        return el("div", heights, picture, ends, cls="plot")

    def _y(self, value: float) -> str:
        low, high = min(self.ticks), max(self.ticks)
        return f"{100 * (high - value) / (high - low):.1f}"
