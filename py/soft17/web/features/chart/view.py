"""A table's chart, its legend and its short version."""

from functools import lru_cache
from typing import NamedTuple

from soft17.counting.index_list import ListedPlay, listed
from soft17.counting.indexes import IndexPlay
from soft17.counting.systems import System
from soft17.course.thumb import rules_of_thumb, sentences
from soft17.engine import Position, Rules
from soft17.odds.beginner import Beginner, BeginnerLine
from soft17.odds.cases import USUAL_HAND
from soft17.odds.charts import UP_CARDS, Cell, Chart, Kind, Ranking, cell_of, proviso_at
from soft17.odds.fresh import TableOdds
from soft17.web.features.chart import plays
from soft17.web.ui import Content, Html, Texts, chart_layout, el, icon, join
from soft17.web.ui.advice import amount, cell_name, count_name, rule_text, rules_text, system_name
from soft17.web.ui.chart_layout import Block, Square
from soft17.web.ui.edges import edge_method, usual_chart_text
from soft17.web.ui.grid import chart_grid
from soft17.web.ui.index_plays import play_text
from soft17.web.ui.widgets import aside, button, buttons, folded, part, rows, switch, working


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
    position: Position | None,
    short: Beginner | None,
    usual_cost: float | None,
    bet: int,
    overlay: Overlay | None = None,
) -> Content:
    moves, shown = odds.chart, listed(odds.chart, overlay.plays if overlay else ())
    indexed = {entry.play.cell for entry in shown}
    blocks = chart_layout.blocks(moves, lambda cell: cell in indexed and cell)
    here = cell_of(position) if position else None
    marked = _block_of(blocks, here, position.hand.free > 0) if position and here else None
    grids = [_grid(t, b, here if b is marked else None, () if b.free else shown) for b in blocks]
    name = el("p", el("b", named), " ", el("small", rules_text(t, rules)))
    figure = "…" if house_edge is None else t.percent(house_edge, 2)
    edge = el("p", t("coach.chart.edge"), " ", el("b", figure), cls="edge")
    lines = _short_version(t, short, bet) if short else working(t("coach.beginner.working"))
    summary = part(t("coach.beginner.title"), el("div", lines, id="short-version"))
    counting = el("p", el("b", t("course.rule.insurance"))) if rules.insurance else None
    if overlay and shown:
        title = t("counting.indexes.title", system=system_name(t, overlay.system))
        counting = part(title, plays.play_list(t, overlay.system, shown))
    lead = _here(t, moves, position, here) if position and here else el("p", t("coach.chart.how"))
    small_print = "chart.small_print" if moves.provisos else "coach.chart.small_print"
    return [
        el("div", name, edge, cls="chart-head"),
        el("p", usual_chart_text(t, usual_cost), id="usual-chart") if rules.other_game else None,
        _overlay_switch(t, overlay) if overlay else None,
        el("div", lead, id="chart-lead"),
        _legend(t, rules, blocks),
        _overlay_key(t, overlay, shown) if overlay else None,
        el("div", grids, counting, summary, cls="chart-parts"),
        _provisos_in_words(t, moves),
        aside(t(small_print)),
        edge_method(t, rules, odds.edge),
        buttons(
            button((icon("image"), t("course.card.name")), "card"),
            button((icon("printer"), t("coach.chart.print")), "print"),
        ),
    ]


def _block_of(blocks: list[Block], cell: Cell, free: bool) -> Block | None:
    """Return the grid that decides a hand. A hand with a free stake is never rescued."""
    if free and cell.kind is Kind.RESCUE:
        return None
    own = (b for b in reversed(blocks) if b.kind is cell.kind and b.free <= free)
    return next((b for b in own if any(cell.row in line.rows for line in b.lines)), None)


def _here(t: Texts, moves: Chart, position: Position, cell: Cell) -> Html:
    proviso = proviso_at(moves, position)
    marked = proviso and proviso.when._replace(free=False) != USUAL_HAND
    but = (" · ", chart_layout.proviso_text(t, proviso)) if proviso and marked else None
    return el("p", t("coach.chart.here", cell=cell_name(t, cell)), but, cls="chart-here")


def _provisos_in_words(t: Texts, moves: Chart) -> Html | None:
    rules = rules_of_thumb(moves) if moves.provisos else ()
    lines = [el("li", rule_text(t, rule)) for rule in rules if rule.when != USUAL_HAND]
    return folded(t("chart.in_words"), el("ul", lines), id="provisos") if lines else None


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


@lru_cache(12)
def _grid(t: Texts, block: Block, here: Cell | None, shown: tuple[ListedPlay, ...]) -> Html:
    """Draw one grid. It is cached, because a new hand changes only the grid that highlights it."""
    kind, lines = block.kind, {line.rows[0]: line for line in block.lines}
    indexed = {play.cell for play, _ in shown}

    def fill(cell: Cell) -> Html:
        totals, squares = lines[cell.row]
        square, extra = squares[UP_CARDS.index(cell.up)], {}
        if here and here.up == cell.up and here.row in totals:
            extra = {"aria_current": "true", "data_reveal": str(cell)}
        value = f"{kind} {totals[len(totals) // 2]} {cell.up}" + " free" * block.free
        extra |= {"data_action": "chart-cell", "data_value": value}
        own = tuple(e for e in shown if e.play.cell == cell) if cell in indexed else ()
        letters, meaning = _cell(t, square, own)
        return el("td", letters, data_move=square.moves[0], aria_label=meaning, **extra)

    return chart_grid(t, kind, fill, (line.rows for line in block.lines), here, block.title(t))


@lru_cache(128)
def _cell(t: Texts, square: Square, own: tuple[ListedPlay, ...]) -> tuple[Html, str]:
    moves, provisos = square
    buts = (chart_layout.proviso_text(t, proviso) for proviso in provisos)
    meaning = "; ".join(
        [chart_layout.meaning(t, moves), *buts, *(play_text(t, entry) for entry in own)]
    )
    marks = el("sub", chart_layout.marks(t, provisos)) if provisos else None
    return join([_letters(t, moves), marks, (plays.index_badge(t, e) for e in own)]), meaning


def _letters(t: Texts, moves: Ranking) -> Content:
    first, second = chart_layout.letters(t, moves)
    return first, el("small", second) if second else None


def _legend(t: Texts, rules: Rules, blocks: list[Block]) -> Content:
    moves = (
        el("li", el("b", _letters(t, moves), data_move=moves[0]), " ", meaning)
        for meaning, moves in chart_layout.move_keys(t, blocks).items()
    )
    marks = [
        el("li", el("b", mark), " ", meaning)
        for mark, meaning in chart_layout.mark_keys(t, blocks).items()
    ]
    notes = chart_layout.notes(t, rules)
    return [
        el("ul", moves, cls="chart-legend"),
        el("ul", marks, cls="chart-legend", id="chart-marks") if marks else None,
        el("p", " ".join(notes), cls="chart-legend") if notes else None,
    ]


def _short_version(t: Texts, short: Beginner, bet: int) -> Html:
    def said(line: BeginnerLine) -> str:
        hard_first = sorted(sentences(*line), key=lambda rule: rule.kind is Kind.SOFT)
        return " ".join(rule_text(t, rule) for rule in hard_first)

    lines = (el("li", line) for line in (*map(said, short.lines), t("coach.beginner.hit")))
    bets, points = t.points(short.cost, 2), amount(t, short.cost * bet)
    cost = t("coach.beginner.cost", bets=bets, points=points, bet=bet)
    return join([el("ol", lines), aside(cost)])
