"""Draws index plays, as a list and as badges on the chart's cells."""

from functools import lru_cache

from soft17.counting.index_list import ListedPlay, listed
from soft17.counting.indexes import MOST_PLAYS, SPREAD, IndexPlay
from soft17.counting.player_plan import indexes_of
from soft17.counting.systems import System
from soft17.engine import Rules
from soft17.odds.charts import Chart
from soft17.profile.settings import Settings
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.advice import cell_name, count_name, system_name
from soft17.web.ui.index_plays import index_text
from soft17.web.ui.widgets import aside, button, buttons, drop_down, folded, rows, switch

ROUNDS = 1_000


def index_plays(
    t: Texts,
    rules: Rules,
    chart: Chart,
    settings: Settings,
    system: System,
    plays: tuple[IndexPlay, ...],
) -> Content:
    learned = listed(chart, indexes_of(settings).chosen(plays))
    made = {(play.cell, play.move, play.usual) for play, _ in learned}
    plays = plays[:MOST_PLAYS]
    rest = tuple(entry for entry in listed(chart, plays) if entry.play[:3] not in made)
    share = t.percent(sum(play.earns for play, _ in learned) / sum(play.earns for play in plays))
    name = system_name(t, system)
    numbers = {str(n): t.points(n) for n in range(1, len(plays) + 1)}
    graded = settings.standard == "indexes"
    method = aside(t("counting.indexes.method")), aside(t("counting.indexes.order"))
    return [
        el(
            "p",
            t("counting.indexes.lead", n=len(learned), system=name, share=share, all=len(plays)),
        ),
        None if rules.penetration else aside(t("casino.no_lasting_shoe")),
        rows(
            drop_down(
                t("counting.indexes.how_many"),
                "set-plays",
                numbers,
                str(min(settings.index_plays, len(plays))),
            ),
            switch(t("counting.indexes.grade"), t("counting.indexes.alone"), "set-graded", graded),
        ),
        buttons(
            button((icon("target"), t("counting.indexes.practise")), "index-drill", kind="primary"),
            button((icon("grid-3x3"), t("counting.indexes.on_chart")), "chart", "indexes"),
        ),
        play_list(t, system, learned),
        folded(t("counting.indexes.rest", n=len(rest)), play_list(t, system, rest, len(learned)))
        if rest
        else None,
        folded(t("counting.indexes.how"), method),
    ]


# This is cached, because a screen that is open beside the table is redrawn at every move.
@lru_cache(4)
def play_list(t: Texts, system: System, plays: tuple[ListedPlay, ...], before: int = 0) -> Html:
    def line(place: int, entry: ListedPlay) -> Html:
        play, first = entry
        move = t.move(play.move)
        if first:
            moves = t("counting.indexes.moves_unless", move=move, first=t.move(first).lower())
        else:
            moves = t("counting.indexes.moves", move=move, usual=t.move(play.usual))
        return el(
            "tr",
            el("td", place),
            el(
                "th",
                cell_name(t, play.cell),
                " ",
                el("small", moves if play.cell else None),
                scope="row",
            ),
            el("td", el("b", index_text(t, play))),
            el("td", t.points(ROUNDS * play.earns, 2)),
        )

    titles = "#", t("counting.indexes.play"), count_name(t, system), t("counting.indexes.earns")
    head = el("thead", el("tr", (el("th", title, scope="col") for title in titles)))
    lines = (line(place, play) for place, play in enumerate(plays, before + 1))
    unit = t("counting.indexes.unit", low=SPREAD[0], high=SPREAD[-1], rounds=ROUNDS)
    return el("table", el("caption", unit), head, el("tbody", lines), cls="counter-table plays")


def index_badge(t: Texts, entry: ListedPlay) -> Html:
    """Draw a badge for a chart cell, such as S≥2. A star means that another move comes first."""
    play, first = entry
    text = f"{'<' if play.below else '≥'}{t.points(play.at)}"
    letter = t(f"coach.letter.{play.move}") + ("*" if first else "")
    return el(
        "i",
        letter,
        el("span", text),
        data_move=play.move,
        data_length=len(text),
        data_starred=bool(first),
    )
