"""Draws the other players' hands. Cards show only their corners, so that all fit on a phone."""

from collections.abc import Sequence
from functools import lru_cache

from soft17.engine import Hand
from soft17.stats.spreadsheet import SUIT_SIGNS
from soft17.web.ui.markup import Html, el, join
from soft17.web.ui.texts import Texts

SEATS_IN_A_ROW = 3


def others_markup(t: Texts, others: Sequence[Sequence[Hand]], turn: int | None = None) -> Html:
    seats = [
        el(
            "div",
            (hand_corners(t, hand) for hand in hands if hand.cards),
            cls="other",
            role="group",
            aria_label=t("others.player", seat=seat + 1),
            aria_current="true" if seat == turn else None,
        )
        for seat, hands in enumerate(others)
    ]
    half = len(seats) if len(seats) <= SEATS_IN_A_ROW else (len(seats) + 1) // 2
    return join(el("div", row) for row in (seats[:half], seats[half:]) if row)


@lru_cache(32)
def hand_corners(t: Texts, hand: Hand) -> Html:
    """Draw a hand in little room, as the corners of its cards."""
    # The variation selector U+FE0E stops phones from drawing the suit as an emoji.
    cards = (
        el("i", el("b", card.rank), f"{SUIT_SIGNS[card.suit]}\ufe0e", data_suit=card.suit)
        for card in hand.cards
    )
    states = {
        "bust": hand.total.best > 21,
        "surrendered": hand.surrendered,
        "doubled": hand.doubled,
    }
    state = next((name for name, holds in states.items() if holds), None)
    names = t.listed(map(t.card, hand.cards))
    label = t(f"others.{state}", cards=names) if state else names
    return el("span", cards, role="img", aria_label=label, data_state=state)
