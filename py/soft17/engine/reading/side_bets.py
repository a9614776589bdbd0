"""Side bets and their pays as people write them: `Perfect Pairs`, `21 + 3`, `25:1, 12:1, 6:1`."""

import re
from collections import Counter
from itertools import product

from soft17.engine.cards import DECK, RANKS, SUITS, TEN, no_such_card
from soft17.engine.reading.amounts import read_number
from soft17.engine.reading.ranks import read_ranks
from soft17.engine.reading.text import ReadError, keys_pressed, plain
from soft17.engine.rules import Rules
from soft17.engine.seen import Seen
from soft17.engine.side_options import checked_pay, paytable_bet
from soft17.engine.wagers.paytable_bets import PaytableBet

# A link's plus arrives as a space, so 21+3 is known without it too.
_NAMED = {
    alias: name
    for name, aliases in {
        "any-pair": "anypair anypairs pair pairs 애니페어 페어 任意对子 任意對子 对子 對子",
        "perfect-pairs": "perfectpairs perfectpair pp 퍼펙트페어 完美对子 完美對子",
        "21+3": "213 21plus3 twentyoneplusthree",
        "lucky-ladies": "luckyladies luckylady ll 럭키레이디 럭키레이디스 幸运女士 幸運女士",
        "buster": "buster busterblackjack 버스터 庄家爆牌 莊家爆牌",
        "over-13": "over13 over o13 >13 오버13 大于13 大於13",
        "under-13": "under13 under u13 <13 언더13 小于13 小於13",
    }.items()
    for alias in aliases.split()
}
_TO = r"\s*(?::|to|대|赔|賠|比)\s*"


def read_side_bet(name: object) -> PaytableBet:
    """Return a side bet, given its name in any case and any of the game's languages."""
    word = re.sub(r"[\s_+'-]", "", plain(name, "a side bet").lower())
    return paytable_bet(_NAMED.get(word) or _NAMED.get(keys_pressed(word), name))


def read_pay(text: str) -> float:
    """Parse one pay as a felt prints it.

    >>> [read_pay(text) for text in ("25", "1,000 to 1", "5:2", "1赔11")]
    [25, 1000, 2.5, 11]
    """
    typed = plain(text.replace("。", "."), "a pay").lower()
    won, *staked = re.split(_TO, typed, maxsplit=1)
    if re.search("[赔賠]", typed):  # Chinese names the stake first.
        won, staked = staked[0], [won]
    try:
        pay = read_number(won) / read_number(staked[0] if staked else "1")
        return checked_pay(pay)
    except (ReadError, ZeroDivisionError) as error:
        if isinstance(error, ReadError) and error.cause == "two_amounts":
            raise
        return checked_pay(typed)  # This refuses it, and quotes it as it was typed.


def read_pays(text: str, lines: int) -> list[float]:
    """Parse a paytable of so many lines. The count says whether `1,000` is one pay or two.

    >>> read_pays("1,000/125/19/9/4", 5), read_pays("25-12-6", 3), read_pays("500,100,30", 3)
    ([1000, 125, 19, 9, 4], [25, 12, 6], [500, 100, 30])
    """
    typed = re.sub(_TO, lambda to: to[0].strip(), plain(text, "pays").lower().strip("[]()"))
    words = re.split(r"[\s,/;|]+|(?<=\d)-", typed.strip(" ,"))
    if len(words) != lines or any(re.match(r"0\d", word) for word in words):
        grouped = re.sub(r"(?<![\d.])([1-9]\d{0,2}),(\d00)(?!\d)", r"\1\2", typed)
        words = re.split(r"[\s,/;|]+|(?<=\d)-", grouped.strip(" ,"))
    return [read_pay(word) for word in words if word]


def read_seen(rules: Rules, text: str) -> Seen:
    """Parse the cards that have left the shoe. Those with no suit are spread over the suits.

    Where the 10s have run out or the decks have none, a 10 with no suit stands for a J, Q or K.
    """
    named = read_ranks(text)
    copies = Counter([card for card in named if card[1]])
    if rules.spanish_decks and (tens := [rank + suit for rank, suit in copies if rank == "10"]):
        raise no_such_card(tens[0])
    # The plain 10s go last, so that they take no card that is named by its rank.
    for rank in sorted([rank for rank, suit in named if not suit], key=lambda rank: rank == "10"):
        full = sum([copies[rank, suit] for suit in SUITS]) >= len(SUITS) * rules.decks
        ranks = RANKS[TEN - 1 :] if rank == "10" and full else (rank,)
        ranks = RANKS[TEN:] if rank == "10" and rules.spanish_decks else ranks
        by_suit = {suit: sum([copies[each, suit] for each in RANKS]) for suit in SUITS}
        card = min(product(ranks, SUITS), key=lambda card: (copies[card], by_suit[card[1]]))
        copies[card] += 1
        if copies[card] > rules.decks:
            raise _too_many(rank, len(ranks) * len(SUITS) * rules.decks)
    for (rank, suit), count in copies.items():
        if count > rules.decks:
            raise _too_many(rank + suit, rules.decks)
    return Seen([copies[card.rank, card.suit] for card in DECK])


def _too_many(card: str, limit: int) -> ReadError:
    return ReadError(
        f"too many of {card}: the shoe holds {limit}", "too_many", card=card, limit=limit
    )
