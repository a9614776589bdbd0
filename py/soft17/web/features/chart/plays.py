"""Draws index plays, as a list and as badges on the chart's cells."""

from functools import lru_cache

from soft17.counting.index_list import ListedPlay
from soft17.counting.indexes import SPREAD
from soft17.counting.systems import System
from soft17.web.ui import Content, Html, Texts, el
from soft17.web.ui.advice import cell_name, count_name
from soft17.web.ui.index_plays import index_text

ROUNDS = 1_000


def play_title(t: Texts, entry: ListedPlay) -> Content:
    """Draw a play's hand, with its moves in small print."""
    return cell_name(t, entry.play.cell), " ", el("small", _moves(t, entry))


def play_name(t: Texts, entry: ListedPlay) -> str:
    return f"{cell_name(t, entry.play.cell)} {_moves(t, entry)}".strip()


def _moves(t: Texts, entry: ListedPlay) -> str:
    play, first = entry
    move = t.move(play.move)
    if first:
        return t("counting.indexes.moves_unless", move=move, first=t.move(first).lower())
    return t("counting.indexes.moves", move=move, usual=t.move(play.usual)) if play.cell else ""


# This is cached, because a screen that is open beside the table is redrawn at every move.
@lru_cache(4)
def play_list(t: Texts, system: System, plays: tuple[ListedPlay, ...]) -> Html:
    def line(place: int, entry: ListedPlay) -> Html:
        play = entry.play
        return el(
            "tr",
            el("td", place),
            el("th", play_title(t, entry), scope="row"),
            el("td", el("b", index_text(t, play))),
            el("td", t.points(ROUNDS * play.earns, 2)),
        )

    titles = "#", t("counting.indexes.play"), count_name(t, system), t("counting.indexes.earns")
    head = el("thead", el("tr", (el("th", title, scope="col") for title in titles)))
    lines = (line(place, play) for place, play in enumerate(plays, 1))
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
