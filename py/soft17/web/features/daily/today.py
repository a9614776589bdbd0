"""Draws the day's two games with their streak, and the past results."""

from typing import NamedTuple

from soft17.tournament.daily_results import DailyResults, date_of
from soft17.tournament.game import Tournament
from soft17.tournament.rules import ROUNDS
from soft17.training.daily import DEALS
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.drills import onward
from soft17.web.ui.tournament_results import date_text, placing_text
from soft17.web.ui.widgets import aside, button, buttons, folded

PAST_PAGE = 30


class Today(NamedTuple):
    date: str
    streak: int
    results: DailyResults
    game: Tournament | None
    """The latest daily tournament, which may be another date's."""
    past: bool
    """Whether a later date's games have opened."""
    shares: bool
    """Whether the browser has a share sheet."""

    @property
    def unfinished(self) -> str | None:
        """The date of another day's tournament that beginning this one would replace."""
        game = self.game
        date = date_of(game) if game and game.choices and not game.over else None
        return None if date == self.date else date


def page(t: Texts, today: Today, ten: Content, notes: Content, *, past_shown: int) -> Content:
    """Draw the screen around `ten`, the daily ten's start or score, and the `notes` on it."""
    heading = el("h3", date_text(t, today.date, "full"))
    streak = el("p", icon("flame"), t("drills.daily.streak", n=today.streak), cls="streak")
    played = today.date in today.results.tens or today.date in today.results.tournaments
    footer = aside(t("drills.daily.tomorrow" if played else "drills.daily.small_print"))
    return [
        el("div", heading, streak if today.streak else None, cls="daily-date"),
        _card(icon("calendar-check"), t("drills.daily.ten"), ten),
        _card(icon("trophy"), t("drills.daily.tournament"), _tournament(t, today)),
        _sharing(t, today) if played else None,
        notes,
        button(t("drills.daily.today"), "daily-today")
        if today.past
        else el("div", footer, cls="centred"),
        _past(t, today, past_shown),
    ]


def ten_to_play(t: Texts, settled: int, *, begun: bool) -> Content:
    where = t("drills.daily.deal", number=settled + 1, all=DEALS)
    label = t("tournament.start.resume", round=where) if begun else t("drills.daily.start")
    return aside(t("drills.daily.about")), onward(label, "daily-next")


def first_score(t: Texts, today: Today, marks: list[bool]) -> Content:
    """Name the date's stored score, if a wrong clock has let its deals be played again."""
    first = today.results.tens.get(today.date)
    if first is None or list(first) == marks:
        return None
    return aside(t("drills.daily.first_counts", right=sum(first), all=DEALS))


def replace_question(t: Texts, date: str) -> Content:
    return (
        el("p", t("drills.daily.replaces", date=date_text(t, date))),
        button(t("drills.daily.finish"), "daily-finish", kind="primary", data_focus=True),
        button(t("drills.daily.replace"), "daily-replace", off=True, data_answer=True),
        button(t("saves.cancel"), "daily-today"),
    )


def _card(picture: Html, name: str, content: Content) -> Html:
    return el("section", el("h4", picture, name), content, cls="daily-game")


def _tournament(t: Texts, today: Today) -> Content:
    game = today.game if today.game and date_of(today.game) == today.date else None
    if placing := today.results.tournaments.get(today.date):
        podium = button(t("tournament.to_podium"), "daily-tournament") if game else None
        return el("p", placing_text(t, placing), cls="daily-placing"), podium
    label = t("drills.daily.start")
    if game and game.choices:
        where = t("tournament.round", number=game.standings.number, rounds=ROUNDS)
        label = t("tournament.start.resume", round=where)
    about = aside(t("drills.daily.tournament_about"))
    return about, None if today.past else button(label, "daily-tournament")


def _sharing(t: Texts, today: Today) -> Html:
    send, copy = (icon("share"), t("drills.daily.send")), (icon("copy"), t("drills.daily.copy"))
    text = button(send if today.shares else copy, "daily-copy", kind="primary")
    return buttons(text, button((icon("image"), t("menu.picture.name")), "picture", today.date))


def _past(t: Texts, today: Today, shown: int) -> Html | None:
    tens, tournaments = today.results.tens, today.results.tournaments
    if not (dates := sorted({*tens, *tournaments} - {today.date}, reverse=True)):
        return None

    def line(date: str) -> Html:
        ten = el("b", f"{sum(tens[date])}/{DEALS}") if date in tens else None
        placing = placing_text(t, tournaments[date]) if date in tournaments else None
        detail = (" ", el("small", placing, cls="aside")) if placing else None
        return el("li", el("span", date_text(t, date), detail), " ", ten, cls="row")

    lines = el("ul", map(line, dates[:shown]), cls="rows listing", id="daily-past")
    more = button(t("drills.daily.earlier"), "daily-earlier") if dates[shown:] else None
    return folded(t("drills.daily.past"), lines, more)
