"""Parses a hand, the up card and the cards seen, and checks them against the shoe."""

import re
from collections.abc import Sequence

from soft17.engine.cards import (
    DECK,
    SUITS,
    VALUES,
    Card,
    Counts,
    count_values,
    parse_cards,
    value_name,
)
from soft17.engine.hands import total_of
from soft17.engine.reading.ranks import read_ranks
from soft17.engine.reading.text import ReadError, plain
from soft17.engine.rules import Rules

_TOTAL = r"(?:(hard|하드|硬牌?)|(soft|소프트|軟牌?|软牌?))?\s*(\d{1,2})\s*[點点]?"
_PAIRS = (
    r"(?:a )?pair (?:of )?(.+?)(?:'?s|(?<=x)es)?",
    r"([a-z]{3,}?)(?:s|(?<=x)es)(?<!spades)(?<!hearts)(?<!diamonds)(?<!clubs)",
    r"(.+?)\s*(?:pair|페어|두 ?장|一?[對对]子?)",
    r"(?:一?[對对]子?|[兩两][張张])\s*(.+)",
)
_AGAINST = r"(?<=[^\s一])\s*(?:against|versus|vs?\.?(?![a-z])|대|[對对](?:莊家?|庄家?)?)\s*(?=\S)"


def read_hand(text: str, deck: Sequence[Card] = DECK) -> list[Card]:
    """Parse a hand, such as `A7`, `hard 16` or `pair of 8s`. It may be incomplete, but not bust.

    A bare number that may be a total is refused, with each of its readings in the error's facts.
    Two cards whose suits are left out get different ones.
    """
    typed = plain(text, "a hand")
    if total := re.fullmatch(_TOTAL, typed.lower()):
        hard, soft, number = total[1], total[2], int(total[3])
        if hard or soft:
            return parse_cards(hand_of(number, soft=bool(soft)), deck)
        if 11 <= number <= 21:
            raise _two_readings(number)
    cards = _pair(typed.lower(), deck) or parse_cards(text, deck)
    if len(suits := named_suits(text)) == 2 and "" in suits and cards[0].suit == cards[1].suit:
        card = cards[suits.index("")]
        cards[suits.index("")] = card._replace(suit=SUITS[SUITS.index(card.suit) - 1])
    if (best := total_of([card.value for card in cards]).best) > 21:
        raise ReadError(f"the hand is bust, with a total of {best}", "bust", total=best)
    return cards


def named_suits(text: str) -> list[str]:
    """Return the suit that the text gives each card, or "". A total or a pair gives none."""
    try:
        return [suit for _, suit in read_ranks(text)]
    except ReadError:
        return []


def read_up(text: str, deck: Sequence[Card] = DECK) -> Card:
    cards = parse_cards(text, deck)
    if len(cards) != 1:
        message = f"the dealer shows one up card, not {len(cards)}"
        raise ReadError(message, "one_up", count=len(cards))
    return cards[0]


def split_question(text: str) -> tuple[str, str]:
    """Split `A7 vs 9` into its hand and its up card. The up card is "" if none is named."""
    hand, *up = re.split(_AGAINST, text, maxsplit=1, flags=re.IGNORECASE)
    return hand, "".join(up)


def hand_of(total: int, *, soft: bool) -> str:
    """Return typical cards for a total, avoiding a pair where possible."""
    if not (12 if soft else 4) <= total <= 21:
        kind = "soft" if soft else "hard"
        raise ReadError(f"no hand is a {kind} {total}", "no_total", total=total)
    if soft:
        return f"A {value_name(total - 11)}"
    if total == 21:
        return "10 9 2"
    high = 10 if total > 11 else total // 2 + (total > 4)
    return f"{high} {total - high}"


def unseen_after(rules: Rules, cards: Sequence[Card]) -> Counts:
    """Return what is left of the shoe after these cards, by value."""
    gone = count_values(card.value for card in cards)
    for value, held, used in zip(VALUES, rules.full_shoe, gone, strict=True):
        if used > held:
            name = value_name(value)
            message = f"too many of {name}: the shoe holds {held}, not {used}"
            raise ReadError(message, "too_many", card=name, limit=held)
    if len(cards) == sum(rules.full_shoe):
        raise ReadError("the cards seen leave none for the dealer's hole card", "empty_shoe")
    return tuple(held - used for held, used in zip(rules.full_shoe, gone, strict=True))


def _pair(typed: str, deck: Sequence[Card]) -> list[Card]:
    for pattern in _PAIRS:
        if found := re.fullmatch(pattern, typed):
            try:
                cards = parse_cards(f"{found[1]} {found[1]}", deck)
            except ReadError:
                continue
            if len(cards) == 2:
                return cards
    return []


def _two_readings(number: int) -> ReadError:
    hard = hand_of(number, soft=False)
    if number == 20:
        message = f"20 is a total: name its cards, such as {hard} or A 9"
        return ReadError(message, "two_readings", text=number, first=hard, second="A 9")
    digits = " ".join(str(number)).replace("1", "A")
    message = f"{number} may be a total, such as {hard}, or the cards {digits}: name the cards"
    return ReadError(message, "two_readings", text=number, first=hard, second=digits)
