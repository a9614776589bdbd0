"""Someone who knows nothing but the course's English sentences, and takes them at their word."""

import re
from functools import cache

from soft17.engine import total_of

SENTENCE = re.compile(
    r"(?:but )?(after a double, )?(on a free hand, )?(?:with (\d) or more cards, )?"
    r"(when one card can make 6-7-8 or 7-7-7(?: in one suit| in spades)?, )?"
    r"(never )?(hit|stand|double|split|surrender|rescue)(?: on)?(?: (hard |soft )?(.+?))?"
    r"(?: against (.+))?\."
)


class Reader:
    def __init__(self, sentences=()):
        self.sentences = list(sentences)

    def move(self, cards, up, legal, suits="", free=False, doubled=False):
        """`cards` and `up` are values. The last sentence that fits has the last word."""
        if "insure" in legal:
            return "decline" if "Always decline insurance." in self.sentences else "insure"
        total, soft = total_of(cards)
        for sentence in reversed(self.sentences):
            if not (read := _read(sentence)):
                continue
            after, if_free, least, trio, never, move, kind, hands, ups = read.groups()
            if bool(after) != doubled or (if_free and not free) or len(cards) < int(least or 0):
                continue
            if trio and not _one_card_from(trio, cards, suits):
                continue
            if after:
                move = move.replace("rescue", "surrender")
                fits = not hands or total in _numbers(hands)
            elif kind:
                fits = (kind == "soft ") == soft and total in _numbers(hands)
            else:
                fits = "split" in legal and cards[0] in _numbers(hands)
            if fits and not never and move in legal and up in _numbers(ups or "any card"):
                return move
        return "hit" if total < 17 and not doubled else "stand"


def _one_card_from(trio, cards, suits):
    if sorted(cards) not in ([6, 7], [6, 8], [7, 7], [7, 8]):
        return False
    return set(suits) == {"S"} if "spades" in trio else "suit" not in trio or len(set(suits)) == 1


@cache
def _read(sentence):
    return SENTENCE.fullmatch(sentence.lower().replace("\u2060", ""))


@cache
def _numbers(words):
    if words == "any card":
        return range(1, 11)
    found = []
    for word in re.split(", | and ", words):
        if bound := re.fullmatch(r"(\d+) or (less|more)", word):
            found += range(int(bound[1]) + 1) if bound[2] == "less" else range(int(bound[1]), 22)
            continue
        low, _, high = ("1" if word in ("a", "aces") else word.rstrip("s")).partition("–")
        found += range(int(low), int(high or low) + 1)
    return found
