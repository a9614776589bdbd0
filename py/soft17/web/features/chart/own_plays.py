"""Draws the list in which the player switches index plays on and off, and types own numbers."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from soft17.counting.index_list import ListedPlay, listed
from soft17.counting.indexes import MOST_PLAYS, SPREAD, IndexPlay, play_code
from soft17.counting.player_plan import indexes_of
from soft17.counting.systems import System
from soft17.engine import Rules
from soft17.odds.charts import Chart
from soft17.profile.settings import Settings
from soft17.web.features.chart.plays import ROUNDS, play_name, play_title
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.advice import count_name, system_name
from soft17.web.ui.figures.tables import amount
from soft17.web.ui.widgets import aside, button, buttons, drop_down, folded, rows, switch, text_line


class OwnPlays(NamedTuple):
    derived: tuple[IndexPlay, ...]
    costs: Mapping[str, float]
    """What each changed play costs in points an hour, by its code, once that is known."""
    pricing: bool
    """Whether the costs are being worked out again. The old ones stay, so that nothing jumps."""
    refused: tuple[int, str] | None
    """The place of a play whose number could not be read, and the text that was typed."""
    whole: bool
    """False leaves out the plays that are folded away, which take most of the drawing."""


def index_plays(
    t: Texts, rules: Rules, chart: Chart, settings: Settings, system: System, own: OwnPlays
) -> Content:
    indexes, derived = indexes_of(settings), own.derived
    made = {play_code(entry.play): entry for entry in listed(chart, indexes.chosen(derived))}
    first = min(indexes.first, len(derived))
    beyond = any(play_code(play) in made for play in derived[first:])
    drawn = derived if own.whole or beyond else derived[:first]
    lines = []
    for place, usual in enumerate(_listed(chart, drawn)):
        code = play_code(usual.play)
        typed = own.refused[1] if own.refused and own.refused[0] == place else None
        cost = own.costs.get(code)
        lines.append(_line(t, system, place, usual, made.get(code), cost, typed))
    numbers = {str(n): t.points(n) for n in range(1, min(MOST_PLAYS, len(derived)) + 1)}
    graded, rest = settings.standard == "indexes", len(derived) - first
    method = aside(t("counting.indexes.method")), aside(t("counting.indexes.order"))
    drill = icon("target"), t("counting.indexes.practise")
    return [
        el("p", _lead(t, settings, system, own, len(made)), id="plays-lead"),
        None if rules.penetration else aside(t("casino.no_lasting_shoe")),
        rows(
            drop_down(t("counting.indexes.how_many"), "set-plays", numbers, str(first)),
            switch(t("counting.indexes.grade"), t("counting.indexes.alone"), "set-graded", graded),
        ),
        buttons(
            button(drill, "index-drill", kind="primary", off=not made),
            button((icon("grid-3x3"), t("counting.indexes.on_chart")), "chart", "indexes"),
        ),
        aside(t("counting.own.how")),
        _table(t, system, lines[:first]),
        folded(t("counting.indexes.rest", n=rest), _table(t, system, lines[first:]), open=beyond)
        if rest
        else None,
        button(t("counting.own.undo"), "plays-undo") if indexes.own else None,
        folded(t("counting.indexes.how"), method),
    ]


def total_text(t: Texts, costs: Mapping[str, float], pricing: bool = False) -> str:
    total = round(sum(costs.values()), 3)
    return t(
        "counting.own.gain" if total < 0 else "counting.own.cost",
        amount="…" if pricing else amount(t, abs(total)),
    )


def _lead(t: Texts, settings: Settings, system: System, own: OwnPlays, made: int) -> str:
    indexes, name = indexes_of(settings), system_name(t, system)
    if indexes.chosen(own.derived) != own.derived[: indexes.first]:
        total = total_text(t, own.costs, own.pricing) if own.costs or own.pricing else ""
        return t("counting.own.lead", n=made, system=name, total=total).strip()
    earns = [play.earns for play in own.derived]
    share = t.percent(sum(earns[:made]) / sum(earns))
    return t("counting.indexes.lead", n=made, system=name, share=share, all=len(earns))


def _listed(chart: Chart, derived: tuple[IndexPlay, ...]) -> list[ListedPlay]:
    """List each play as it would be made by itself, beside the chart."""
    return [listed(chart, (play,))[0] for play in derived]


def _table(t: Texts, system: System, lines: list[Html]) -> Html:
    heads = t("counting.own.use"), t("counting.indexes.play"), count_name(t, system)
    head = (el("th", title, scope="col") for title in (*heads, t("counting.indexes.earns")))
    unit = t("counting.indexes.unit", low=SPREAD[0], high=SPREAD[-1], rounds=ROUNDS)
    parts = el("caption", unit), el("thead", el("tr", head)), el("tbody", lines)
    return el("table", parts, cls="counter-table plays own-plays")


# This is cached, because a screen that is open beside the table is redrawn at every move.
@lru_cache(256)
def _line(
    t: Texts,
    system: System,
    place: int,
    usual: ListedPlay,
    made: ListedPlay | None,
    cost: float | None,
    typed: str | None,
) -> Html:
    play, entry = usual.play, made or usual
    name, fault = play_name(t, entry), None if typed is None else "play-error"
    on = f"play-on-{place}"
    box = el("input", type="checkbox", checked=bool(made), id=on, data_change=on, aria_label=name)
    side = t("counting.own.below" if play.below else "counting.own.above")
    text = t.signed(entry.play.at) if typed is None else typed
    label = f"{name}: {count_name(t, system)}, {side}"
    derived = t.signed(play.at)
    field = text_line(f"play-at-{place}", text, fault, aria_label=label, placeholder=derived)
    notes = []
    if entry.play.at != play.at:
        notes.append(t("counting.own.derived", at=derived))
    if cost is not None:
        said = "counting.own.gains" if cost < 0 else "counting.own.costs"
        notes.append(t(said, amount=amount(t, abs(cost))))
    note = el("small", " · ".join(notes), cls="changed") if notes else None
    error = el("small", t("counting.own.bad_index"), id=fault) if fault else None
    return el(
        "tr",
        el("td", el("label", box)),
        el("th", play_title(t, entry), note, error, scope="row"),
        el("td", el("span", "<" if play.below else "≥", aria_hidden="true"), field),
        el("td", t.points(ROUNDS * play.earns, 2)),
        data_off=not made,
    )
