"""Which index plays a counter makes: the most valuable ones, with the counter's own changes."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from soft17.counting.checks import PlanError, shown
from soft17.counting.indexes import MOST_PLAYS, IndexPlay, play_code
from soft17.engine import ACE, TEN, Move, total_of
from soft17.engine.reading.text import plain
from soft17.odds.cell_codes import CELLS
from soft17.profile.counter import HIGHEST_COUNT, MOST_OWN_INDEXES, OwnIndexes

_RANK = "(?:10|[2-9atjqk])"
_PLAY = (
    rf"(?:(?P<kind>[hsp])(?:ard|oft|air)? ?(?P<row>\d\d?|[at])|(?P<total>[4-9]|1\d|20)"
    rf"|(?P<first>{_RANK})[ ,-]?(?P<second>{_RANK})) ?(?:vs?\.?|against) ?(?P<up>{_RANK}|1)"
    r"(?: (?P<move>hit|stand|double|split|surrender))?"
)
_SWITCHES = {"on": True, "off": False}


class Indexes(NamedTuple):
    first: int = 0
    """How many of the derived plays are made, starting with the most valuable."""
    own: OwnIndexes = ()
    """A code without a move, such as `h16v10`, stands for the cell's plays."""

    @property
    def used(self) -> bool:
        return bool(self.first) or any(own is not False for _, own in self.own)

    def chosen(self, derived: Sequence[IndexPlay]) -> tuple[IndexPlay, ...]:
        """Return the plays that are made, with the counter's own numbers, in `derived`'s order."""
        changes = {play: own for code, own in self.own for play in _meant(derived, code, own)}
        return tuple(
            play if own is True else play._replace(at=own)
            for place, play in enumerate(derived)
            if (own := changes.get(play, place < self.first)) is not False
        )

    def unknown(self, derived: Sequence[IndexPlay]) -> list[str]:
        """Return the codes that are switched on or given a number, but name no derived play."""
        wanted = [(code, own) for code, own in self.own if own is not False]
        return [code for code, own in wanted if not _meant(derived, code, own)]

    def changed(self, play: IndexPlay, own: int | bool | None) -> "Indexes":
        """Give a play a number, switch it on or off, or with None drop the change to it."""
        others = tuple(change for change in self.own if change[0] != play_code(play))
        return self._replace(own=others if own is None else (*others, (play_code(play), own)))


TypedIndexes = Indexes | bool | int | str | Mapping[str, int | bool | str | None]


def read_indexes(typed: TypedIndexes) -> Indexes:
    """Parse True for all the plays, a number for the first so many, or changes to all of them.

    Text may give both.

    >>> read_indexes("18, 16v10=0, TT v 5=off")
    Indexes(first=18, own=(('h16v10', 0), ('p10v5', False)))
    """
    if isinstance(typed, Indexes):
        return typed
    if isinstance(typed, bool):
        return Indexes(MOST_PLAYS * typed)
    if isinstance(typed, int) and 0 <= typed <= MOST_PLAYS:
        return Indexes(typed)
    if isinstance(typed, Mapping):
        return Indexes(MOST_PLAYS, _changes(list(typed.items())))
    if isinstance(typed, str) and (text := plain(typed, "indexes").lower()):
        # In `8,8 v 10` the first 8 is a card, and not a number of plays.
        head = re.match(rf"(?!{_RANK},{_RANK} ?(?:v|against))(all|none|\d\d?)(?:$|[,;] ?)", text)
        word, rest = (head[1], text[head.end() :]) if head else ("all", text)
        first = MOST_PLAYS if word == "all" else 0 if word == "none" else int(word)
        *pairs, tail = re.split(r" ?[=:] ?([^,; ]+)[,; ]*", rest)
        if first <= MOST_PLAYS and not tail:
            return Indexes(first, _changes(list(zip(pairs[::2], pairs[1::2], strict=True))))
    kinds = f"true, false, a number of plays up to {MOST_PLAYS}, or changes such as 16v10=0"
    raise PlanError("indexes", "indexes", f"must be {kinds}, not {shown(typed)}", MOST_PLAYS)


def write_indexes(indexes: Indexes) -> str:
    """Return text that `read_indexes` reads back."""
    words = {own: word for word, own in _SWITCHES.items()}
    changes = (
        f"{code}={words[own] if isinstance(own, bool) else own}" for code, own in indexes.own
    )
    return ", ".join(("all" if indexes.first == MOST_PLAYS else str(indexes.first), *changes))


def _meant(derived: Sequence[IndexPlay], code: str, own: int | bool) -> list[IndexPlay]:
    """Where a cell has two plays, a number is for the one whose derived index is nearer."""
    plays = [play for play in derived if code in (play_code(play), play_code(play).split()[0])]
    if isinstance(own, bool):
        return plays[:1] if own and " " not in code else plays
    return sorted(plays, key=lambda play: abs(play.at - own))[:1]


def _changes(pairs: Sequence[tuple[object, object]]) -> OwnIndexes:
    if len(pairs) > MOST_OWN_INDEXES:
        problem = f"must change at most {MOST_OWN_INDEXES} plays"
        raise PlanError("indexes", "most", problem, MOST_OWN_INDEXES)
    changes: dict[str, int | bool] = {}
    for name, own in pairs:
        if (code := _code(name)) in changes:
            raise PlanError("indexes", "twice", f"name {code} twice")
        changes[code] = read_index(own)
    return tuple(changes.items())


def read_index(own: object) -> int | bool:
    """Parse one play's number, or `on` or `off`. None is off."""
    if isinstance(own, str):
        word = plain(own, "an index").lower()
        own = int(word) if re.fullmatch(r"[+-]?\d{1,3}", word) else _SWITCHES.get(word, own)
    if own is None or (isinstance(own, int) and abs(own) <= HIGHEST_COUNT):
        return False if own is None else own
    problem = f"must each be a whole count, on or off, not {shown(own)}"
    raise PlanError("indexes", "index", problem, HIGHEST_COUNT)


def _code(name: object) -> str:
    text = plain(name, "an index play").lower()
    if text in ("insurance", "ins", Move.INSURE):
        return Move.INSURE.value
    if found := re.fullmatch(_PLAY, text):
        if found["first"]:
            cards = _value(found["first"]), _value(found["second"])
            best, soft = total_of(cards)
            hand = f"p{cards[0]}" if cards[0] == cards[1] else f"{'s' if soft else 'h'}{best}"
        else:
            hand = f"{found['kind'] or 'h'}{_value(found['row'] or found['total'])}"
        if (cell := f"{hand}v{_value(found['up'])}") in CELLS:
            return f"{cell} {found['move']}" if found["move"] else cell
    problem = f"must name plays such as 16v10, A8v6, TTv5 or insurance, not {shown(name)}"
    raise PlanError("indexes", "play", problem)


def _value(rank: str) -> int:
    return int(rank) if rank.isdigit() else ACE if rank == "a" else TEN
