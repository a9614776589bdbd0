"""Texts, numbers and card names in the page's language."""

from typing import TYPE_CHECKING

from soft17.engine import Card, Move

if TYPE_CHECKING:
    from soft17.web.platform.intl import Intl


class Texts:
    """Looks up texts and formats numbers. Every view takes an instance named `t`."""

    def __init__(self, catalogue: dict[str, str], intl: "Intl") -> None:
        self.catalogue = catalogue
        self.date, self.listed = intl.date, intl.listed
        self._intl = intl

    def __call__(self, key: str, /, **values: object) -> str:
        """Return a text with `values` filled in.

        `n` picks the plural form, and ints get thousands separators.
        """
        text = self.catalogue[key]
        if isinstance(count := values.get("n"), int):
            text = self.catalogue.get(f"{key}_{self._intl.plural(count)}", text)
        return text.format_map(
            {name: self.points(v) if isinstance(v, int) else v for name, v in values.items()}
        )

    def points(self, amount: float, places: int = 0) -> str:
        return self._figure(round(amount, places), places, "decimal")

    def signed(self, amount: float, places: int = 0) -> str:
        return ("+" if round(amount, places) > 0 else "") + self.points(amount, places)

    def percent(self, share: float, places: int = 0) -> str:
        return self._figure(round(100 * share, places) / 100, places, "percent")

    def card(self, card: Card | None) -> str:
        if card is None:
            return self("table.card.hidden")
        rank = card.rank if card.rank.isdigit() else self(f"table.card.{card.rank}")
        return self("table.card.name", rank=rank, suit=self(f"table.suit.{card.suit}"))

    def move(self, move: Move) -> str:
        return self(f"table.move.{move}")

    def table(self, table: str) -> str:
        return self(f"table.name.{table}")

    def _figure(self, rounded: float, places: int, style: str) -> str:
        # Use a true minus sign, which is as wide as the plus. Zero never has a sign.
        return "−" * (rounded < 0) + self._intl.number(abs(rounded), places, style)
