"""The strategy chart as a heat map of the points lost in each cell."""

from collections.abc import Iterator
from math import ceil, sqrt

from soft17.odds.charts import Cell
from soft17.stats.ledger import Leak
from soft17.web.ui import Html, Texts, el, icon
from soft17.web.ui.advice import PLACES, cell_name
from soft17.web.ui.grid import ROWS, chart_grid
from soft17.web.ui.net import figure
from soft17.web.ui.widgets import aside, button

WORST = 3
SHADES = 4


def heat_map(t: Texts, leaks: dict[Cell, Leak], *, drill: bool) -> Iterator[Html]:
    """Yield the heat map in pieces that are quick to build. Only played rows are drawn."""
    costly = sorted((cell for cell in leaks if leaks[cell].mistakes), key=lambda c: -leaks[c].lost)
    most = max((leak.lost for leak in leaks.values()), default=0) or 1
    unplayed = el("td")
    clean = el("td", el("span", 0, cls="unseen"), cls="clean")

    def fill(cell: Cell) -> Html:
        if not (leak := leaks.get(cell)):
            return unplayed
        if not leak.mistakes:
            return clean
        shade = max(1, ceil(SHADES * sqrt(leak.lost / most)))
        return el("td", _short(t, leak.lost), data_heat=shade)

    if costly:
        yield el("ol", (_leak(t, cell, leaks[cell]) for cell in costly[:WORST]), cls="leaks")
    if costly and drill:
        yield button((icon("target"), t("statistics.heat.drill")), "leaks")
    yield aside(t("statistics.heat.key" if costly else "statistics.heat.none"))
    if costly:
        yield aside(t("statistics.heat.apart"))
    for kind in ROWS:
        played = {cell.row for cell in leaks if cell.kind is kind}
        if played:
            yield chart_grid(t, kind, fill, ([row] for row in ROWS[kind] if row in played))


def _leak(t: Texts, cell: Cell, leak: Leak) -> Html:
    count = t("statistics.heat.count", mistakes=leak.mistakes, n=leak.decisions)
    name = el("span", cell_name(t, cell), " ", el("small", count, cls="aside"))
    return el("li", name, " ", figure(t, -leak.lost, PLACES))


def _short(t: Texts, lost: float) -> str:
    """Format a loss in at most four characters, which is what a cell holds at 360 px."""
    if lost < 9.95:
        return t.points(max(lost, 0.1), 1)
    if lost < 9_999.5:
        return f"{lost:.0f}"
    return f"{lost / 1e3:.0f}k" if lost < 999_500 else f"{lost / 1e6:.0f}M"
