"""Texts, numbers and card names in the page's language."""

from soft17.engine.cards import Card
from soft17.web import boot
from soft17.web.markup import Html

_texts = boot.texts()


def t(key: str, **values: object) -> str:
    """A catalogue text. Whole numbers get their thousands marked."""
    if values.get("n") == 1 and f"{key}_one" in _texts:
        key += "_one"
    shown = {name: points(v) if isinstance(v, int) else v for name, v in values.items()}
    return _texts[key].format_map(shown)


def icon(name: str) -> Html:
    return Html(boot.icon(name))


def points(amount: float, places: int = 0) -> str:
    text = f"{abs(amount):,.{places}f}"
    return "−" + text if round(amount, places) < 0 else text


def signed(amount: float, places: int = 0) -> str:
    return ("+" if round(amount, places) > 0 else "") + points(amount, places)


def percent(share: float, places: int = 0) -> str:
    return points(100 * share, places) + "%"


def card_name(card: Card | None) -> str:
    if card is None:
        return t("table.card.hidden")
    rank = card.rank if card.rank.isdigit() else t(f"table.card.{card.rank}")
    return t("table.card.name", rank=rank, suit=t(f"table.suit.{card.suit}"))
