"""One hand on the felt: its cards, total, stake and outcome."""

from collections.abc import Sequence

from soft17.engine.cards import Card
from soft17.engine.events import HandSettled
from soft17.engine.hands import Total
from soft17.web.dom import Element, find, set_attribute, set_text
from soft17.web.pieces import card_markup
from soft17.web.words import card_name, points, signed, t

CARDS_IN_A_ROW = {1: 14, 2: 7, 3: 5, 4: 4}
"""By the number of hands: more would hide their corner indices at 360 px."""


class HandView:
    def __init__(self, element: Element) -> None:
        self.element = element
        self.cards: list[Element] = []
        self._row = find(".cards", element)
        self._total = find(".total", element)

    def set_cards(self, cards: Sequence[Card | None], hands: int) -> None:
        self._row.textContent = ""
        self.cards = []
        for card in cards:
            self._append(card)
        self._arrange(hands)

    def add_card(self, card: Card | None, hands: int) -> Element:
        self._append(card)
        self._arrange(hands)
        return self.cards[-1]

    def turn_card(self, index: int, card: Card) -> Element:
        element = self.cards[index]
        find(".face", element).setAttribute("data-card", str(card))
        element.setAttribute("aria-label", card_name(card))
        element.className = "card"
        return element

    def show_total(self, total: Total, *, finished: bool) -> None:
        set_text(self._total, total.text(finished=finished) if total.best else "")
        self._total.toggleAttribute("data-bust", total.best > 21)

    def show_place(self, name: str, *, active: bool, in_focus: bool) -> None:
        self.element.setAttribute("aria-label", name)
        set_attribute(self.element, "aria-current", "true" if active else None)
        set_attribute(self._total, "data-testid", "player-total" if in_focus else None)

    def show_stake(self, stake: int, settled: HandSettled | None) -> None:
        """Only split hands have their own."""
        set_text(find(".stake b", self.element), points(stake))
        outcome = find(".outcome", self.element)
        set_attribute(outcome, "data-tone", tone(settled.net) if settled else None)
        set_text(outcome, _outcome_text(settled) if settled else "")

    def _append(self, card: Card | None) -> None:
        self._row.insertAdjacentHTML("beforeend", card_markup(card))
        self.cards.append(self._row.lastElementChild)

    def _arrange(self, hands: int) -> None:
        count = len(self.cards)
        columns = count if count <= CARDS_IN_A_ROW[hands] else (count + 1) // 2
        self._row.setAttribute("style", f"--columns:{columns};--rows:{1 + (count > columns)}")
        for index, card in enumerate(self.cards):
            row, column = divmod(index, columns)
            card.setAttribute("style", f"--column:{column};--row:{row}")


def tone(net: int) -> str:
    return "win" if net > 0 else "loss" if net < 0 else "push"


def _outcome_text(settled: HandSettled) -> str:
    word = t(f"table.outcome.{settled.outcome}")
    return f"{word} {signed(settled.net)}" if settled.net else word
