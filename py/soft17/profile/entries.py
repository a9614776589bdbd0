"""A settled round as one line of text, from which it can be played again."""

from functools import lru_cache
from typing import NamedTuple

from soft17.engine import (
    DECK,
    NONE_SEEN,
    POOL_START,
    Card,
    RoundLog,
    RoundSetup,
    Rules,
    Seen,
)
from soft17.engine.bets import priced, refusal
from soft17.engine.cards import pack_cards, unpack_cards
from soft17.engine.moves import pack_moves, unpack_moves
from soft17.engine.options import RULE_OPTIONS, all_options
from soft17.engine.tables import parse_options, saved_rules
from soft17.engine.wagers import has_pool, side_bets
from soft17.storage.fields import LARGEST_STORED

LONGEST_LINE = 600
LAST_SECOND = 32_503_680_000
"""The year 3000: every calendar can show the times before it."""

_SPELT = {"y": "true", "n": "false"}
_SHORT_NAMES = {"jackpot": "j"}


class Entry(NamedTuple):
    number: int
    """Counts settled rounds at all tables, from 1."""
    time: int
    """Seconds since 1970."""
    log: RoundLog
    marks: str = ""
    """The round's grade, once it has one, in the grader's own words. No `;` and no line break."""

    def line(self) -> str:
        setup = self.log.setup
        others = f"/{setup.others}{pack_moves(self.log.others_moves)}"
        parts = (
            self.number,
            self.time,
            setup.rules.table,
            setup.room,
            _pack_options(setup.rules),
            setup.bet,
            ",".join(_SHORT_NAMES.get(name, name) for name in setup.side_bets),
            setup.balance,
            setup.pool if has_pool(setup.side_bets) else "",
            "".join(map(str, setup.seen.copies)) if setup.seen else "",
            pack_cards(self.log.cards),
            pack_moves(self.log.moves) + (others if setup.others else ""),
            self.marks,
        )
        return ";".join(map(str, parts))

    @classmethod
    def parse(cls, line: str) -> "Entry":
        """Raises ValueError. Only `check` tells whether the cards and moves make a round."""
        parts = line.split(";")
        if len(parts) != 13 or len(line) > LONGEST_LINE or not line.isprintable():
            raise ValueError("it is not a round")
        number, time, table, room, options, bet, side, balance, pool, seen = parts[:10]
        known = {_SHORT_NAMES.get(name, name): name for name in side_bets()}
        names = [known.get(short, "") for short in side.split(",") if side]
        if not all(names) or has_pool(names) != bool(pool):
            raise ValueError("its side bets and pool do not go together")
        rules = _unpack_rules(table, options)
        cards, all_moves, marks = parts[10:]
        moves, accompanied, others = all_moves.partition("/")
        setup = RoundSetup(
            rules,
            rules.room(room or None).id,
            _whole(bet, 1),
            _whole(balance, rules.refill_under),
            priced(names, _whole(bet, 1)),
            _whole(pool, POOL_START) if pool else POOL_START,
            _unpack_seen(seen, rules),
        )
        if accompanied:
            setup = setup._replace(others=_whole(others[:1], 1, rules.most_others))
        if refusal(rules, rules.room(room or None), setup.balance, setup.bet, setup.side_bets):
            raise ValueError("its bet cannot have been placed")
        made = tuple(unpack_moves(moves)), tuple(unpack_moves(others[1:]))
        log = RoundLog(setup, tuple(unpack_cards(cards)), *made)
        return cls(_whole(number, 1), _whole(time, 0, LAST_SECOND), log, marks)

    def check(self) -> None:
        """Raises ValueError unless this is a whole round."""
        if self.log.replay()[0].result is None:
            raise ValueError("its round is not over")


def _whole(text: str, least: int, most: int = LARGEST_STORED) -> int:
    if not least <= int(text) <= most:
        raise ValueError(f"{text[:20]} is not from {least:,} to {most:,}")
    return int(text)


def _unpack_seen(text: str, rules: Rules) -> Seen:
    """Read a digit for each card of the deck. Older lines counted only values and red sevens."""
    if not text:
        return NONE_SEEN
    if not rules.penetration:
        raise ValueError("its shoe is shuffled for every round")
    if len(text) == len(DECK) and "," not in text:
        return Seen(_whole(digit, 0, rules.decks) for digit in text)
    values, slash, red = text.partition("/")
    counts = zip(values.split(","), rules.full_shoe, strict=True)
    seen = [_whole(count, 0, full) for count, full in counts]
    sevens = seen[7 - 1]
    reds = _whole(red, 0, sevens) if slash else sevens // 2
    cards: list[Card] = []
    for value, count in enumerate(seen, 1):
        shares = (("HD", reds), ("SC", count - reds)) if value == 7 else (("SHDC", count),)
        for suits, share in shares:
            alike = [card for card in DECK if card.value == value and card.suit in suits]
            cards += (alike * share)[:share]
    return Seen.of(cards)


def _pack_options(rules: Rules) -> str:
    """A digit an option: its value's place among those on offer. Any other value follows a `~`."""
    if not rules.adjustable:
        return ""
    digits, others = "", []
    for name, value in all_options(rules).items():
        offered = RULE_OPTIONS[name].values
        digits += str(offered.index(value)) if value in offered else "_"
        others += [] if value in offered else [str(value)]
    return "~".join([digits, *others])


@lru_cache(16)
def _unpack_rules(table: str, text: str) -> Rules:
    """Format 1 spelt the values out between commas. An older line lacks some of them."""
    values = text.split(",") if "," in text else _unpack_digits(text)
    if len(values) > len(RULE_OPTIONS):
        raise ValueError("it has too many options")
    pairs = zip(RULE_OPTIONS, values, strict=False)
    named = ",".join(f"{name}={_SPELT.get(value, value)}" for name, value in pairs if value)
    return saved_rules(table, parse_options(named))


def _unpack_digits(text: str) -> list[str]:
    digits, *others = text.split("~")
    offered = [option.values for option in RULE_OPTIONS.values()]
    try:
        values = [
            others.pop(0) if digit == "_" else str(offered[index][int(digit)])
            for index, digit in enumerate(digits)
        ]
    except (IndexError, ValueError):
        raise ValueError("it has an unknown option") from None
    if others:
        raise ValueError("it has too many options")
    return values
