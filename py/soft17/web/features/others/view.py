"""The choice of other players, and what they add to the felt."""

from soft17.engine import events as ev
from soft17.engine.rules import MOST_OTHERS
from soft17.profile.seat import Seat
from soft17.web.ui import Content, Html, Texts, el, icon, join, plain_button
from soft17.web.ui.widgets import aside, button, choice, folded


def choose(t: Texts, seat: Seat) -> Content:
    most = seat.rules.most_others_beside(len(seat.bets))
    counts = {str(count): t.points(count) for count in range(most + 1)}
    why = "others.limit_boxes" if most < seat.rules.most_others else "others.limit"
    limit = t(why, n=most) if most < MOST_OTHERS else None
    return (
        el("p", t("others.lead", n=seat.others) if seat.others else t("others.alone")),
        choice(t("others.how_many"), "set-others", counts, str(seat.others), limit),
        aside(t("others.next_round")) if seat.in_round else None,
        folded(t("others.how"), (el("p", t(f"others.{key}")) for key in ("play", "odds", "out"))),
        button(t("others.done"), "close-sheet", kind="primary"),
    )


def places(t: Texts) -> Html:
    seats = el("div", id="others", cls="others", role="group", aria_label=t("menu.others.name"))
    return join([seats, el("p", t("others.sitting_out"), id="sitting-out")])


def sit_out(t: Texts) -> Html:
    key = el("kbd", aria_hidden="true", data_hint="O")
    label = icon("pause"), el("span", t("others.sit_out")), key
    keys = {"data_key": "o", "aria_keyshortcuts": "O"}
    return plain_button(label, "sit-out", id="sit-out", cls="aid", hidden=True, **keys)


def spoken(t: Texts, event: ev.HandDrew | ev.MoveMade) -> str:
    what = t.card(event.card) if isinstance(event, ev.HandDrew) else t.move(event.move)
    return t("others.said", seat=event.box + 1, what=what)
