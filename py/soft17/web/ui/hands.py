"""Markup for cards and hands, shared by the table, the drills and the review."""

from collections.abc import Sequence

from soft17.engine import Card, Total, VisibleRound, total_of
from soft17.engine.boxes import Box
from soft17.web.ui.markup import Content, Html, el
from soft17.web.ui.texts import Texts

CARDS_IN_A_ROW = {1: 14, 2: 7, 3: 5, 4: 4}
"""The most cards in a row, by the number of hands. More would hide their ranks at 360 px."""


def card_markup(t: Texts, card: Card | None, **attributes: str | None) -> Html:
    """Draw a card. None draws the hole card's back, with nothing about its face in the markup."""
    face = el("i", cls="face", data_card=str(card) if card else None)
    turn = el("div", face, el("i", cls="back"), cls="turn")
    cls = "card" if card else "card down"
    return el("div", turn, cls=cls, role="img", aria_label=t.card(card), **attributes)


def spoken_total(t: Texts, total: Total) -> str:
    best, soft = total
    return t("table.say.soft", total=best) if soft and best < 21 else str(best)


def box_name(t: Texts, visible: VisibleRound, box: Box) -> str:
    """Name one of the player's boxes by its number, or as "You" if it is the only one."""
    several = len(visible.own) > 1
    return t("table.box", box=visible.own.index(box) + 1) if several else t("table.you")


def at_box(t: Texts, visible: VisibleRound, box: Box, words: str) -> str:
    """Say which box the words are about, if the player has several."""
    several = len(visible.own) > 1
    return t("table.at_box", box=visible.own.index(box) + 1, what=words) if several else words


def fan(count: int, hands: int) -> tuple[str, list[str]]:
    """Return the inline style for a row of `count` cards, and one for each card in it."""
    columns = count if count <= CARDS_IN_A_ROW[hands] else (count + 1) // 2
    places = [f"--column:{index % columns};--row:{index // columns}" for index in range(count)]
    return f"--columns:{columns};--rows:{1 + (count > columns)}", places


def hand_markup(
    t: Texts,
    who: str,
    cards: Sequence[Card | None],
    *below: Content,
    finished: bool = False,
    hands: int = 1,
    low: int = 0,
    fresh: Sequence[Card | None] = (),
    **attributes: str | None,
) -> Html:
    """Draw a hand. `hands` is how many lie side by side, and the cards in `fresh` slide in.

    An ace among the first `low` cards counts 1.
    """
    row, places = fan(len(cards), hands)
    laid = (
        card_markup(t, card, style=place, id=f"fresh-{card}" if card in fresh else None)
        for card, place in zip(cards, places, strict=True)
    )
    total = total_of([card.value for card in cards if card], low)
    figure = total.text(finished=finished) if total.best else None
    label = (
        el("b", figure, cls="total", data_bust=total.best > 21),
        el("span", who, cls="who", aria_hidden="true"),
    )
    content = el("p", label, cls="label"), el("div", laid, cls="cards", style=row), below
    return el("div", content, cls="hand", role="group", **{"aria_label": who} | attributes)
