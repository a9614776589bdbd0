"""Formats amounts and probabilities to a sensible precision, and lays them out in tables."""

from collections.abc import Iterable, Sequence

from soft17.web.ui.markup import Content, Html, el
from soft17.web.ui.texts import Texts

_LEAST_CHANCE = 0.001


def amount(t: Texts, size: float) -> str:
    return t.points(size, _places(size))


def net(t: Texts, size: float) -> str:
    return t.signed(size, _places(size))


def roughly(t: Texts, size: float) -> str:
    return amount(t, float(f"{size:.2g}"))


def chance(t: Texts, share: float) -> str:
    """Format a probability. It never reads 0% or 100%, since a forecast is not certain."""
    if share < _LEAST_CHANCE:
        return t("plan.chance.under", share=t.percent(_LEAST_CHANCE, 1))
    if share > 1 - _LEAST_CHANCE:
        return t("plan.chance.over", share=t.percent(1 - _LEAST_CHANCE, 1))
    return t.percent(share, 0 if 0.1 <= share <= 0.99 else 1)


def table(heads: Sequence[str], rows: Iterable[Sequence[Content]]) -> Html:
    """Draw a table whose rows each start with a heading.

    `heads`, or its first item, may be empty.
    """
    top = (el("th", head, scope="col") if head else el("td") for head in heads)
    lines = (
        el("tr", el("th", name, scope="row"), (el("td", cell) for cell in cells))
        for name, *cells in rows
    )
    head = el("thead", el("tr", top)) if heads else None
    # A wide table scrolls sideways, so it must be focusable for keyboard users.
    return el("div", el("table", head, el("tbody", lines)), cls="figures", tabindex=0)


def _places(size: float) -> int:
    """Return the decimal places that give two significant digits, without trailing zeros."""
    most = next((places for places in range(3) if abs(size) * 10**places >= 10), 3)
    return next(places for places in range(4) if round(size, places) == round(size, most))
