"""The solver for people at a Python prompt."""

from soft17.engine import allowed_moves
from soft17.engine.cards import parse_cards
from soft17.engine.reading.hands import read_hand, read_up, unseen_after
from soft17.engine.reading.rules import TypedRules, read_rules
from soft17.engine.reading.text import quoted
from soft17.odds.fresh import edge
from soft17.odds.hands import move_values_on
from soft17.odds.search import finish


def move_values(
    table: str,
    hand: str,
    up: str,
    seen: str | None = None,
    rules: TypedRules = None,
) -> dict[str, float]:
    """Each allowed move's expected net result in opening bets, with best play afterwards.

    `seen` lists other cards gone from the shoe. Where the dealer peeks, the values are given no
    blackjack. A hand at 21 has no moves. A pair is split again only where that pays.

    >>> round(move_values("classic", hand="10 6", up="10")["hit"], 4)
    -0.5069
    """
    chosen = read_rules(table, rules)
    held, shown = read_hand(hand), read_up(up)
    if len(held) < 2:
        named = f" ({quoted(hand)!r} is read as one card)" if held else ""
        raise ValueError(f"a hand needs at least two cards, not {len(held)}{named}")
    unseen = unseen_after(chosen, [*held, shown, *parse_cards("" if seen is None else seen)])
    cards = [card.value for card in held]
    moves = allowed_moves(chosen, cards, up=shown.value)
    values = finish(move_values_on(chosen, cards, shown.value, unseen, moves))
    if moves and not values:
        raise ValueError("every unseen card gives the dealer a blackjack, so no move is ever made")
    return {move.value: value for move, value in values.items()}


def house_edge(table: str, rules: TypedRules = None) -> float:
    """The share of the opening bet that the house keeps under best play, on a fresh shoe."""
    return finish(edge(read_rules(table, rules)))
