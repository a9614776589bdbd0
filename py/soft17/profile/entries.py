"""A settled round as one line of text, from which it can be played again.

    v3;52;1798001020;casino;50;9750;dEYOM;h;o=decks=2,h17=y;g=e,-0.16,-2.47,0,2.47,0,1,1

Every line has the first eight parts: the version, the round's number, the time, the table, the bet,
the balance, the cards and the moves. Each further part has a name, and is left out when it is
empty. A new kind of round adds a name, so the lines that are already stored stay as they are.
"""

from functools import lru_cache
from operator import gt
from typing import NamedTuple

from soft17.engine import NONE_SEEN, POOL_START, TABLES, RoundLog, RoundSetup, Rules, Seen
from soft17.engine.bets import Bet, check_bets
from soft17.engine.cards import pack_cards, unpack_cards
from soft17.engine.moves import IllegalMove, pack_moves, unpack_moves
from soft17.engine.options import RULE_OPTIONS
from soft17.engine.side_options import SIDE_OPTIONS, side_options
from soft17.engine.tables import parse_value, saved_rules
from soft17.engine.wagers import has_pool, side_bets
from soft17.engine.wagers.wager import Stakes
from soft17.storage.fields import LARGEST_STORED, Fault, SaveError
from soft17.storage.history_lines import VERSION_MARK, pack_counts, unpack_counts

LONGEST_LINE = 1_000
LAST_SECOND = 32_503_680_000
"""The year 3000. Every calendar can show the times before it."""

ROOM, OPTIONS, SIDE_BETS, POOL, SEEN, OTHERS, GRADE = _PART_NAMES = tuple("rowpsng")
_OPTION_SAVED_AS = {option.saved_as: option for option in RULE_OPTIONS.values()}
_NAME_MARKS = str.maketrans("", "", "_-+")
_SWITCHES = {"y": True, "n": False}


class Entry(NamedTuple):
    number: int
    """The round's place among the settled rounds of all tables, from 1."""
    time: int
    """Seconds since 1970."""
    log: RoundLog
    marks: str = ""
    """The round's grade as `Marks.text` writes it, or nothing until it is graded."""

    def line(self) -> str:
        setup, cards, moves, others_moves = self.log
        named = {
            ROOM: setup.room,
            OPTIONS: _write_options(setup.rules),
            SIDE_BETS: setup.side_bets and "/".join([_write_side_bets(bet) for bet in setup.bets]),
            POOL: has_pool(setup.side_bets) and setup.pool,
            SEEN: len(setup.seen) and pack_counts(setup.seen.copies),
            OTHERS: setup.others and f"{setup.others}:{pack_moves(others_moves)}",
            GRADE: self.marks,  # It is last, so that `has_mistake` need not parse the line.
        }
        bets = "+".join([str(bet.points) for bet in setup.bets])
        return (
            f"{VERSION_MARK};{self.number};{self.time};{setup.rules.table};"
            f"{bets};{setup.balance};{pack_cards(cards)};{pack_moves(moves)}"
        ) + "".join([f";{name}={text}" for name, text in named.items() if text])

    @classmethod
    def parse(cls, line: str) -> "Entry":
        """Read a line in the current format. Use `check` to learn whether it makes a whole round.

        Raises ValueError. That is a SaveError if the line is from a newer release.
        """
        version, *parts = line.split(";")
        if version != VERSION_MARK and version[:1] == "v" and _is_later(version[1:]):
            raise _newer(version)
        sound = version == VERSION_MARK and len(line) <= LONGEST_LINE and line.isprintable()
        if not sound or len(parts) < 7:
            raise ValueError("it is not a round")
        number, time, table, bet, balance, cards, moves = parts[:7]
        named = _named_parts(parts[7:])
        rules = _read_rules(table, named.get(OPTIONS, ""))
        room = rules.room(named.get(ROOM))
        seated, _, others_moves = named.get(OTHERS, "").partition(":")
        setup = RoundSetup(
            rules,
            room.id,
            bets=_read_bets(bet, named.get(SIDE_BETS)),
            balance=_whole(balance, rules.refill_under),
            pool=_whole(named[POOL], POOL_START) if POOL in named else POOL_START,
            seen=_read_seen(named[SEEN], rules) if SEEN in named else NONE_SEEN,
            others=_whole(seated, 1, rules.most_others) if OTHERS in named else 0,
        )
        if has_pool(setup.side_bets) != (POOL in named):
            raise ValueError("its side bets and pool do not go together")
        try:
            check_bets(rules, room, setup.balance, setup.bets, setup.others)
        except IllegalMove:
            raise ValueError("its bet cannot have been placed") from None
        made = tuple(unpack_moves(moves)), tuple(unpack_moves(others_moves))
        log = RoundLog(setup, tuple(unpack_cards(cards)), *made)
        return cls(_whole(number, 1), _whole(time, 0, LAST_SECOND), log, named.get(GRADE, ""))

    def check(self) -> None:
        """Play the round again. Raises ValueError unless it is legal and settled."""
        if self.log.replay()[0].result is None:
            raise ValueError("its round is not over")


def _is_later(version: str) -> bool:
    return version.isascii() and version.isdigit() and int(version) > int(VERSION_MARK[1:])


def _newer(what: str) -> ValueError:
    """Return the error for an unknown name. A well-formed one may be from a newer release."""
    if not (what.isascii() and what.translate(_NAME_MARKS).isalnum()):
        return ValueError("it has a damaged name")
    return SaveError(Fault.NEWER, f"it is from a newer release ({what[:40]} is unknown)")


def _whole(text: str, least: int, most: int = LARGEST_STORED) -> int:
    if not least <= (number := int(text)) <= most:
        raise ValueError(f"{text[:20]} is not from {least:,} to {most:,}")
    return number


def _named_parts(parts: list[str]) -> dict[str, str]:
    named = {}
    for part in parts:
        name, _, text = part.partition("=")
        if not text or name in named:
            raise ValueError("it has an empty or repeated part")
        if name not in _PART_NAMES:
            raise _newer(name)
        named[name] = text
    return named


def _write_side_bets(bet: Bet) -> str:
    return ",".join([f"{name}:{stake}" for name, stake in bet.side_bets.items()])


def _read_bets(bets: str, sides: str | None) -> tuple[Bet, ...]:
    """Read `100+50` and its side bets, such as `21+3:10/` for one on the first box only."""
    points = [_whole(bet, 1) for bet in bets.split("+")]
    stakes = [_read_side_bets(box) for box in sides.split("/")] if sides else [{}] * len(points)
    if len(stakes) != len(points):
        raise ValueError("its side bets do not match its boxes")
    return tuple(map(Bet, points, stakes))


def _read_side_bets(text: str) -> Stakes:
    stakes = {}
    for item in text.split(",") if text else ():
        name, _, stake = item.rpartition(":")
        if name not in side_bets():
            raise _newer(name)
        stakes[name] = _whole(stake, 1)
    return stakes


def _read_seen(text: str, rules: Rules) -> Seen:
    if not rules.penetration:
        raise ValueError("its shoe is shuffled for every round")
    copies = unpack_counts(text)
    held = rules.copies
    if len(copies) != len(held) or any(map(gt, copies, held)):
        raise ValueError("its shoe does not hold the cards seen")
    return Seen(copies)


def _write_options(rules: Rules) -> str:
    """Name each option that differs from what a save means by leaving it out."""
    if not rules.adjustable:
        return ""
    return ",".join(
        [
            f"{option.saved_as}={'y' if value is True else 'n' if value is False else value}"
            for name, option in RULE_OPTIONS.items()
            if (value := getattr(rules, name)) != option.assumed
        ]
        + [f"{name}={text}" for name, text in side_options(rules).items()]
    )


@lru_cache(16)
def _read_rules(table: str, text: str) -> Rules:
    if table not in TABLES:
        raise _newer(table)
    options: dict[str, object] = {}
    for item in text.split(",") if text else ():
        name, _, written = item.partition("=")
        if name in SIDE_OPTIONS:
            options[name] = written
            continue
        if not (option := _OPTION_SAVED_AS.get(name)):
            raise _newer(name)
        options[option.name] = _SWITCHES[written] if written in _SWITCHES else parse_value(written)
        if written and not option.accepts(options[option.name]):
            raise _newer(name)
    return saved_rules(table, options or None)
