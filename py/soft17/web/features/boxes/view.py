"""Draws the player's boxes: each has its bet, its cards in small, and its side bets' spots."""

from collections.abc import Iterator

from soft17.profile.endings import tone_of
from soft17.profile.seat import Seat
from soft17.web.features.boxes.state import ShownBox, ShownHand
from soft17.web.ui import Html, Texts, el, join, plain_button
from soft17.web.ui.chips import stack_markup
from soft17.web.ui.games import free_stake
from soft17.web.ui.others import hand_corners
from soft17.web.ui.results import line_name

CHANGING = (".other", ".box-news", ".box-chips")
"""The parts of a box that change with the round."""


def place(t: Texts) -> Html:
    return el("div", id="boxes", role="group", aria_label=t("boxes.yours"))


def boxes(t: Texts, count: int, side_bets: tuple[str, ...]) -> Html:
    return join(_box(t, box, side_bets) for box in range(count))


def _box(t: Texts, box: int, side_bets: tuple[str, ...]) -> Html:
    name = t("table.box", box=box + 1)
    label = el("span", t("table.at_box", box=box + 1, what=t("table.bet")), cls="unseen")
    content = label, " ", el("span", cls="box-chips"), el("b")
    bet = plain_button(content, "choose-spot", box, cls="box-bet")
    return el(
        "div",
        el("div", cls="other"),
        el("div", cls="box-news"),
        el("div", bet, (_side_spot(t, box, each) for each in side_bets), cls="box-spots"),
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


def contents(t: Texts, box: ShownBox, chips: tuple[int, ...]) -> tuple[Html, ...]:
    """The markup for each of `CHANGING`."""
    hands = (_hand(t, hand) for hand in box.hands)
    return join(hands), join(_news(t, box)), stack_markup(box.spots[0].stake, chips)


def _hand(t: Texts, shown: ShownHand) -> Html:
    total = el("small", shown.total, cls="box-total", data_tone=shown.tone)
    return el("div", hand_corners(t, shown.hand), total, cls="box-hand")


def _news(t: Texts, box: ShownBox) -> Iterator[Html]:
    if box.insured:
        yield el("p", t("table.insured", points=box.insured))
    if box.free:
        yield el("p", free_stake(t, box.free))
    for key in box.specials[:1]:
        yield el("p", t(key), cls="hit")
    for hit in box.hits:
        if hit.line:
            named = line_name(t, hit.wager, hit.line)
            yield el("p", named, " ", el("b", t.signed(hit.net)), cls="hit")
    if box.net is not None:
        net = t.signed(box.net) if box.net else "±0"
        yield el("p", net, cls="box-net", data_tone=tone_of(box.net))
