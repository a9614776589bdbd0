"""Luck and skill, accuracy and records."""

from collections.abc import Iterable
from math import floor

from soft17.engine import TABLES
from soft17.engine.wagers import priced_bets
from soft17.stats.tallies import Tally
from soft17.web.features.statistics.plots import accuracy_plot, net_plot
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.net import named_parts, parts_table
from soft17.web.ui.widgets import aside, button, choice, empty, folded, part

SPANS = ("sitting", "all")


def filters(t: Texts, table: str, span: str, ungraded: int) -> Content:
    tables = {name: t.table(name) for name in TABLES}
    spans = {name: t(f"statistics.span.{name}") for name in SPANS}
    choices = (
        choice(t("statistics.table"), "statistics-table", tables, table),
        choice(t("statistics.span.name"), "statistics-span", spans, span),
    )
    # Ignore a single ungraded round, or this line would flicker after every round played.
    grading = aside(t("review.grading", n=ungraded)) if ungraded > 1 else None
    return el("div", choices, cls="filters"), grading


def figures(t: Texts, table: str, span: str, tally: Tally, left_out: int) -> Content:
    if not tally.rounds:
        play = button(t("statistics.play", table=t.table(table)), "enter", table, kind="primary")
        return empty(icon("chart-line"), t(f"statistics.empty.{span}"), play)
    offered, counted = priced_bets(TABLES[table]), bool(tally.split.count_gain)
    note = t("statistics.score.note_counted" if counted else "statistics.score.note")
    sides = aside(t("statistics.score.note_sides")) if tally.split.side_edge else None
    parts = named_parts(tally.split, offered)
    biggest = max(parts, key=lambda name: abs(parts[name]))
    return (
        el("p", t(f"statistics.biggest.{biggest}")),
        part(
            t("statistics.split.title", n=tally.rounds),
            parts_table(t, tally.split, offered),
            aside(t("statistics.left_out", n=left_out)) if left_out > 0 else None,
            _explanation(t, parts),
        ),
        part(t("statistics.score.title"), net_plot(t, tally), aside(note), sides),
    )


def further(t: Texts, sections: list[Html], heat: list[Html]) -> Html | None:
    heat_part = el("div", el("h3", t("statistics.heat.title")), heat, id="heat", cls="part")
    return el("div", sections, heat_part, id="further") if sections else None


def accuracy(t: Texts, tally: Tally) -> Html | None:
    if not tally.decisions:
        return None
    right = tally.decisions - tally.mistakes
    # Rounded down, so that 100% means no mistake at all.
    share = t.percent(floor(1000 * right / tally.decisions) / 1000, 1)
    count = t("statistics.accuracy.count", right=right, n=tally.decisions)
    return part(
        t("statistics.accuracy.title"),
        el("p", el("b", share, id="accuracy"), " ", el("span", count, cls="aside"), cls="big"),
        accuracy_plot(t, tally) or aside(t("statistics.accuracy.early")),
    )


def records(t: Texts, tally: Tally) -> Html:
    def tile(name: str, figure: str, running: int = 0) -> Html:
        now = t("statistics.records.now", n=running) if running else None
        term = el("dt", t(f"statistics.records.{name}"), cls="aside")
        value = el("dd", el("b", figure), " ", el("span", now, cls="aside"))
        return el("div", term, value, data_record=name)

    streaks = {"wins": tally.wins, "losses": tally.losses, "right": tally.right}
    tiles = [tile("biggest_win", t.signed(tally.biggest_win))]
    tiles += (tile(name, t.points(streak.longest), streak.now) for name, streak in streaks.items())
    return part(t("statistics.records.title"), el("dl", tiles, cls="records"))


def _explanation(t: Texts, names: Iterable[str]) -> Html:
    terms = (
        (el("dt", t(f"review.part.{name}")), el("dd", t(f"statistics.split.{name}")))
        for name in names
    )
    return folded(t("statistics.split.how"), el("dl", terms, cls="meanings aside"))
