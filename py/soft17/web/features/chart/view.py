"""A table's chart, its legend and its short version."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from soft17.counting.index_list import ListedPlay, listed
from soft17.counting.indexes import IndexPlay
from soft17.counting.systems import System
from soft17.course.thumb import sentences
from soft17.engine import Move, Rules
from soft17.odds.beginner import Beginner, BeginnerLine
from soft17.odds.charts import UP_CARDS, Cell, Chart, Kind
from soft17.odds.fresh import TableOdds
from soft17.web.features.chart import plays
from soft17.web.ui import Content, Html, Texts, el, icon, join
from soft17.web.ui.advice import amount, cell_name, count_name, rule_text, rules_text, system_name
from soft17.web.ui.edges import edge_method
from soft17.web.ui.grid import ROWS, chart_grid
from soft17.web.ui.index_plays import play_text
from soft17.web.ui.widgets import aside, button, part, rows, switch, working


class Overlay(NamedTuple):
    """Index plays on the chart, for a player who counts."""

    system: System
    on: bool
    plays: tuple[IndexPlay, ...] = ()
    progress: float | None = None
    """The progress of the search for the plays, or None if it is not running."""


def chart(
    t: Texts,
    rules: Rules,
    named: str,
    odds: TableOdds,
    house_edge: float | None,
    here: Cell | None,
    short: Beginner | None,
    bet: int,
    overlay: Overlay | None = None,
) -> Content:
    moves, shown = odds.chart, listed(odds.chart, overlay.plays if overlay else ())
    kinds = [kind for kind in ROWS if Cell(kind, ROWS[kind][0], 2) in moves]
    cells = tuple(moves.items())
    grids = [_grid(t, cells, k, here if here and here.kind is k else None, shown) for k in kinds]
    name = el("p", el("b", named), " ", el("small", rules_text(t, rules)))
    figure = "…" if house_edge is None else t.percent(house_edge, 2)
    edge = el("p", t("coach.chart.edge"), " ", el("b", figure), cls="edge")
    lines = _short_version(t, short, bet) if short else working(t("coach.beginner.working"))
    summary = part(t("coach.beginner.title"), el("div", lines, id="short-version"))
    counting = el("p", el("b", t("course.rule.insurance"))) if rules.insurance else None
    if overlay and shown:
        title = t("counting.indexes.title", system=system_name(t, overlay.system))
        counting = part(title, plays.play_list(t, overlay.system, shown))
    lead = el("p", t("coach.chart.how"))
    if here:
        lead = el("p", t("coach.chart.here", cell=cell_name(t, here)), cls="chart-here")
    return [
        el("div", name, edge, cls="chart-head"),
        _overlay_switch(t, overlay) if overlay else None,
        el("div", lead, id="chart-lead"),
        _legend(t, moves),
        _overlay_key(t, overlay, shown) if overlay else None,
        el("div", grids, counting, summary, cls="chart-parts"),
        aside(t("coach.chart.small_print")),
        edge_method(t, rules, odds.edge),
        button((icon("printer"), t("coach.chart.print")), "print"),
    ]


def _overlay_switch(t: Texts, overlay: Overlay) -> Html:
    title = t("counting.indexes.title", system=system_name(t, overlay.system))
    return rows(switch(title, None, "set-overlay", overlay.on))


def _overlay_key(t: Texts, overlay: Overlay, shown: tuple[ListedPlay, ...]) -> Html | None:
    if overlay.progress is not None:
        return working(t("counting.indexes.working"), overlay.progress)
    # An example with a star explains the star too.
    example = min((e for e in shown if e.play.cell), key=lambda e: not e.first, default=None)
    if not example:
        return None
    count = count_name(t, overlay.system)
    meaning = t("counting.indexes.key", rule=play_text(t, example), count=count)
    return el("p", plays.index_badge(t, example), " ", meaning, cls="chart-legend")


@lru_cache(8)
def _grid(
    t: Texts,
    cells: tuple[tuple[Cell, tuple[Move, ...]], ...],
    kind: Kind,
    here: Cell | None,
    shown: tuple[ListedPlay, ...],
) -> Html:
    """Draw one grid. It is cached, because a new hand changes only the grid that highlights it."""
    chart, indexed = dict(cells), {play.cell for play, _ in shown}

    def at(cell: Cell) -> tuple[ListedPlay, ...]:
        return tuple(e for e in shown if e.play.cell == cell) if cell in indexed else ()

    def line(row: int) -> object:
        cells = (Cell(kind, row, up) for up in UP_CARDS)
        return row if kind is Kind.PAIR else [(chart[cell], at(cell)) for cell in cells]

    groups = [list(group) for _, group in groupby(ROWS[kind], line)]
    firsts = {row: group[0] for group in groups for row in group}
    marked = here._replace(row=firsts[here.row]) if here else None
    middles = {group[0]: group[len(group) // 2] for group in groups}

    def fill(cell: Cell) -> Html:
        moves = chart[cell]
        marks = {"aria_current": "true", "data_reveal": str(cell)} if cell == marked else {}
        opens = {"data_action": "chart-cell", "data_value": f"{kind} {middles[cell.row]} {cell.up}"}
        letters, meaning = _cell(t, moves, at(cell))
        return el("td", letters, data_move=moves[0], aria_label=meaning, **opens, **marks)

    return chart_grid(t, kind, fill, groups, here)


@lru_cache(128)
def _cell(t: Texts, moves: tuple[Move, ...], own: tuple[ListedPlay, ...]) -> tuple[Html, str]:
    meaning = "; ".join([_meaning(t, moves), *(play_text(t, entry) for entry in own)])
    return join([_letters(t, moves), (plays.index_badge(t, entry) for entry in own)]), meaning


def _fallback_move(moves: tuple[Move, ...]) -> Move | None:
    """Return the move to make if doubling or surrender is not allowed. Return None for Hit."""
    return moves[1] if moves[0] in (Move.DOUBLE, Move.SURRENDER) and moves[1] != Move.HIT else None


def _letters(t: Texts, moves: tuple[Move, ...]) -> Content:
    second = _fallback_move(moves)
    return t(f"coach.letter.{moves[0]}"), second and el("small", t(f"coach.letter.{second}"))


def _meaning(t: Texts, moves: tuple[Move, ...]) -> str:
    if moves[0] in (Move.DOUBLE, Move.SURRENDER):
        return t("coach.chart.otherwise", move=t.move(moves[0]), other=t.move(moves[1]))
    return t.move(moves[0])


def _legend(t: Texts, chart: Chart) -> Html:
    order = list(Move)
    kinds = sorted(set(chart.values()), key=lambda moves: [order.index(move) for move in moves])
    keys = {_meaning(t, moves): moves for moves in kinds}
    items = (
        el("li", el("b", _letters(t, moves), data_move=moves[0]), " ", meaning)
        for meaning, moves in keys.items()
    )
    return el("ul", items, cls="chart-legend")


def _short_version(t: Texts, short: Beginner, bet: int) -> Html:
    def said(line: BeginnerLine) -> str:
        hard_first = sorted(sentences(*line), key=lambda rule: rule.kind is Kind.SOFT)
        return " ".join(rule_text(t, rule) for rule in hard_first)

    lines = (el("li", line) for line in (*map(said, short.lines), t("coach.beginner.hit")))
    bets, points = t.points(short.cost, 2), amount(t, short.cost * bet)
    cost = t("coach.beginner.cost", bets=bets, points=points, bet=bet)
    return join([el("ol", lines), aside(cost)])
