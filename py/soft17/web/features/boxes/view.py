"""Draws the player's boxes: each has its bet, its cards in small, and its side bets' spots."""

from soft17.profile.endings import tone_of
from soft17.profile.seat import Seat
from soft17.web.features.boxes.state import ShownBox
from soft17.web.ui import Content, Html, Texts, el, join, plain_button
from soft17.web.ui.others import hand_corners
from soft17.web.ui.results import line_name

CHANGING = (".box-totals", ".other", ".box-news")
"""The parts of a box that change with the round."""


def place(t: Texts) -> Html:
    return el("div", id="boxes", role="group", aria_label=t("boxes.yours"))


def boxes(t: Texts, count: int, side_bets: tuple[str, ...]) -> Html:
    return join(_box(t, box, side_bets) for box in range(count))


def _box(t: Texts, box: int, side_bets: tuple[str, ...]) -> Html:
    name = t("table.box", box=box + 1)
    label = el("span", t("table.at_box", box=box + 1, what=t("table.bet")), cls="unseen")
    bet = plain_button((label, " ", el("b", cls="stake")), "choose-spot", box, cls="box-bet")
    return el(
        "div",
        el("div", bet, el("p", cls="box-totals"), cls="box-head"),
        el("div", cls="other"),
        el("div", cls="box-news"),
        el("div", (_side_spot(t, box, each) for each in side_bets), cls="box-sides"),
        cls="box",
        role="group",
        aria_label=name,
    )


def _side_spot(t: Texts, box: int, name: str) -> Html:
    content = (
        el("span", t(f"boxes.short.{name}"), cls="short", aria_hidden="true"),
        el("span", t(f"table.{name}.bet"), cls="full"),
        " ",
        el("b"),
        " ",
        el("small", data_side_cost=name),
    )
    return plain_button(content, "choose-spot", f"{box} {name}", cls="side-spot")


def chosen(t: Texts, seat: Seat) -> str:
    """Say where chips now go."""
    box, side_bet = seat.spot
    if not side_bet:
        return t("table.at_box", box=box + 1, what=t("table.say.bet", bet=seat.bet))
    return t("boxes.stake" if seat.bet else "boxes.bet_first", name=t(f"table.{side_bet}.bet"))


def contents(t: Texts, box: ShownBox) -> tuple[Html, ...]:
    """The markup for each of `CHANGING`."""
    cards = (hand_corners(t, hand) for hand in box.hands)
    return join(_totals(t, box)), join(cards), join(_news(t, box))


def _totals(t: Texts, box: ShownBox) -> Content:
    """The totals of the hands. Once the round is settled, their net."""
    if box.net is not None:
        return el("b", t.signed(box.net) if box.net else "±0", data_tone=tone_of(box.net))
    if len(box.hands) != 1:
        return None
    return el("span", box.hands[0].total.text(finished=bool(box.finished)), cls="box-total")


def _news(t: Texts, box: ShownBox) -> Content:
    insured = el("p", t("table.insured", points=box.insured)) if box.insured else None
    hits = (
        el("p", line_name(t, hit.wager, hit.line), " ", el("b", t.signed(hit.net)), cls="hit")
        for hit in box.hits
        if hit.line
    )
    return insured, hits
