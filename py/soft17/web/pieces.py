"""Markup for cards and chips."""

from soft17.engine.cards import Card
from soft17.web.markup import Html, el
from soft17.web.words import card_name, points

CHIPS = (500, 200, 100, 50, 10, 5, 1)
TALLEST_STACK = 5


def card_markup(card: Card | None) -> Html:
    """A card, or the hole card's back, which says nothing of its face."""
    face = el("i", cls="face", data_card=str(card) if card else None)
    return el(
        "div",
        el("div", face, el("i", cls="back"), cls="turn"),
        cls="card" if card else "card down",
        role="img",
        aria_label=card_name(card),
    )


def stack_markup(amount: int, chips: tuple[int, ...]) -> Html:
    """The chips that make up an amount, largest at the bottom."""
    stack: list[int] = []
    for chip in CHIPS:
        if chip in chips or chip < chips[0]:
            count, amount = divmod(amount, chip)
            stack += [chip] * min(count, TALLEST_STACK)
    return el(
        "span",
        (
            el("i", points(chip), cls="chip", data_chip=chip, style=f"--i:{index}")
            for index, chip in enumerate(stack[:TALLEST_STACK])
        ),
        cls="stack",
        aria_hidden="true",
    )
