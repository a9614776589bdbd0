"""A page of past rounds."""

from collections.abc import Iterable

from soft17.engine import Card, Result, VisibleRound
from soft17.profile.entries import Entry
from soft17.stats.marks import Marks, has_mistake
from soft17.stats.spreadsheet import SUIT_SIGNS, replayed
from soft17.web.ui import Content, Html, Texts, el, icon, plain_button
from soft17.web.ui.advice import amount
from soft17.web.ui.games import special_names
from soft17.web.ui.net import figure
from soft17.web.ui.widgets import aside, button, choice, empty, rows, stepper_button

PAGE = 10


def history(t: Texts, lines: list[str], chosen: str, page: int, ungraded: int) -> Content:
    if not lines:
        play = button(t("review.history.play"), "close-sheet", kind="primary")
        return empty(icon("list"), t("review.history.empty"), play)
    labels = {name: t(f"review.history.{name}") for name in ("all", "mistakes")}
    scope = t("review.history.export_all", n=len(lines)) if chosen == "mistakes" else None
    if chosen == "mistakes":
        lines = [line for line in lines if has_mistake(line)]
    return (
        choice(t("review.history.show"), "history-filter", labels, chosen),
        aside(t("review.grading", n=ungraded)) if ungraded > 1 else None,
        _page(t, lines, page) if lines else empty(icon("check"), t("review.history.flawless")),
        button((icon("download"), t("review.history.export")), "history-export"),
        aside(scope) if scope else None,
    )


def _page(t: Texts, lines: list[str], page: int) -> Content:
    last_page = (len(lines) - 1) // PAGE
    start = min(page, last_page) * PAGE
    shown = lines[::-1][start : start + PAGE]
    place = t("review.history.place", first=start + 1, last=start + len(shown), n=len(lines))
    newer, older = t("review.history.newer"), t("review.history.older")
    pager = (
        stepper_button(icon("chevron-left"), newer, "history-page", -1, off=page == 0),
        el("p", place, cls="aside"),
        stepper_button(icon("chevron-right"), older, "history-page", 1, off=page >= last_page),
    )
    return (
        el("div", pager, cls="stepper") if last_page else None,
        rows(_row(t, *settled) for settled in map(replayed, shown) if settled),
    )


def _row(t: Texts, entry: Entry, visible: VisibleRound, result: Result) -> Html:
    marks = Marks.parse(entry.marks)
    against = el("span", t("review.history.against"), cls="aside")
    bar = el("span", "|", cls="aside", aria_hidden="true")
    own = (
        (bar if number else None, [_cards(t, hand.cards) for hand in box.hands])
        for number, box in enumerate(visible.own)
    )
    hands = own, against, _cards(t, visible.dealer)
    table = t.table(visible.setup.rules.table)
    when = t.date(entry.time, month="short", day="numeric", hour="numeric", minute="2-digit")
    slip = None
    if marks and marks.mistake_count:
        cost = t("review.history.cost", n=marks.mistake_count, cost=amount(t, marks.cost))
        slip = (" ", el("small", cost, cls="slip"))
    named = dict.fromkeys(name for box in visible.own for name in special_names(t, visible, box))
    about = el("small", " · ".join([f"#{entry.number}", table, *named, when]), cls="aside")
    caption = el("span", el("span", hands), " ", about, slip)
    content = caption, " ", figure(t, result.net), icon("chevron-right")
    return plain_button(content, "review", entry.number, cls="row past")


def _cards(t: Texts, cards: Iterable[Card | None]) -> Html:
    shown = [card for card in cards if card]
    # The variation selector U+FE0E stops phones from drawing the suit as an emoji.
    faces = (el("i", f"{c.rank}{SUIT_SIGNS[c.suit]}\ufe0e", data_suit=c.suit) for c in shown)
    return el("span", faces, role="img", aria_label=t.listed(map(t.card, shown)))
