"""The grid of a strategy chart: hands down the side, up cards along the top."""

from collections.abc import Callable, Iterable, Sequence

from soft17.engine import value_name
from soft17.odds.charts import RESCUE_ROWS, UP_CARDS, Cell, Kind
from soft17.web.ui.markup import Html, el
from soft17.web.ui.texts import Texts

ROWS: dict[Kind, Sequence[int]] = {
    Kind.HARD: range(4, 21),
    Kind.SOFT: range(12, 21),
    Kind.PAIR: UP_CARDS,
    Kind.RESCUE: RESCUE_ROWS,
}


def chart_grid(
    t: Texts,
    kind: Kind,
    fill: Callable[[Cell], Html],
    rows: Iterable[Sequence[int]],
    here: Cell | None = None,
    title: str = "",
) -> Html:
    """One of a chart's tables. `fill` gives the `td` of a cell.

    `rows` groups the totals that share a line, which is filled from its first. The headings of
    the line and the column of `here` are marked.
    """
    row, column = (here.row, here.up) if here and here.kind is kind else (None, None)
    heads = (el("th", value_name(up), scope="col", data_here=up == column) for up in UP_CARDS)

    def line(group: Sequence[int]) -> Html:
        head = el("th", row_label(kind, group), scope="row", data_here=row in group)
        return el("tr", head, Html("".join([fill(Cell(kind, group[0], up)) for up in UP_CARDS])))

    corner = el("th", el("span", t("table.your_hand"), cls="unseen"), scope="col")
    caption = el("caption", title or kind_name(t, kind), " ", el("small", t("coach.chart.up_card")))
    head = el("thead", el("tr", corner, heads))
    return el("table", caption, head, el("tbody", map(line, rows)), cls="chart-grid")


def kind_name(t: Texts, kind: Kind) -> str:
    return t("chart.rescue") if kind is Kind.RESCUE else t(f"coach.chart.{kind}")


def row_label(kind: Kind, group: Sequence[int]) -> str:
    if kind is Kind.RESCUE:
        return {RESCUE_ROWS[0]: "≤", RESCUE_ROWS[-1]: "≥"}.get(group[0], "") + str(group[0])
    if kind is Kind.PAIR:
        return f"{value_name(group[0])},{value_name(group[0])}"
    return f"{group[0]}–{group[-1]}" if len(group) > 1 else str(group[0])
