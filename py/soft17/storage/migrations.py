"""Upgrading documents from older formats. No other module knows what those formats held.

The values here describe what was released, so they never change. A step passes on whatever it
does not understand, and the document's reader then reports it.
"""

from collections.abc import Callable
from typing import Any

from soft17.storage.fields import Fields, parse_json, suppress_damage
from soft17.storage.history_migration import upgrade_line
from soft17.storage.keys import SAVE_NAME, SPARE, TRAINING_NAME

_StoredData = dict[str, Any]

EARLIER_INDEX_PLAYS = 30
"""How many index plays a returning player makes, unless they have chosen."""
_DEFAULT_SETTINGS_1 = {
    "speed": "normal",
    "muted": False,
    "letter_keys": True,
    "haptics": False,
    "coach": "off",
    "offer_coach": False,
    "standard": "exact",
    "count_system": "hi_lo",
    "show_count": True,
    "check_count": False,
    "index_plays": EARLIER_INDEX_PLAYS,
}


def implied_document(name: str, stored: Callable[[str], str | None]) -> _StoredData | None:
    """Return what an older format meant by not storing this document, if it meant anything.

    Format 1 stored no settings until one was changed. A player who has played in that format
    keeps its defaults.
    """
    for played in (SAVE_NAME, SPARE + SAVE_NAME, TRAINING_NAME) if name == "settings" else ():
        with suppress_damage():
            version = Fields(parse_json(stored(played) or "")).whole("version")
            return {"version": 1} if version == 1 else None
    return None


def _from_1(name: str, fields: Fields) -> _StoredData:
    data = fields.data
    if name == "settings":
        return data | {key: v for key, v in _DEFAULT_SETTINGS_1.items() if key not in fields}
    if name == "ledger":
        return data | {"tables": _with_one_more_part(fields.section("tables"), 5)}
    if name == "training":
        memories, tenths = fields.section("memories").data, fields.whole("fastest_deck")
        fastest = {"deck": tenths} if tenths else {}
        data = data | {"counter": {"speed": 0, "fastest": fastest, "times": {}, "missed": []}}
        return data | {"memories": {_respelled(key): value for key, value in memories.items()}}
    return data


def _with_one_more_part(tables: Fields, parts: int) -> _StoredData:
    """A result's fifth part is the count, and its sixth the side bets' edge. Each begins at 0."""
    upgraded = {}
    for table in tables.data:
        section = tables.section(table)
        upgraded[table] = dict(section.data)
        for span in ("total", "sitting"):
            tally = section.section(span)
            upgraded[table][span] = tally.data | {"split": [*tally.items("split"), 0][:parts]}
    return upgraded


def _respelled(hand: str) -> str:
    """`classic hard 16 10` becomes `classic h16v10`."""
    match hand.split(" "):
        case [table, "hard" | "soft" | "pair" as kind, row, up]:
            return f"{table} {kind[0]}{row}v{up}"
    return hand


# The fields that format 3 requires, with the values that stand for their absence.
_ADDED_BY_3: dict[str, _StoredData] = {
    "save": {"lost_rounds": 0},
    "training": {"filed": {}, "broken_streaks": [], "last_move": {"seconds": 0, "zone": 0}},
    "backup": {
        "course": {"version": 3, "learned": []},
        "test_shoe": {"version": 3},
        "last_test_shoe": {"version": 3},
        "tournament": {"version": 3, "places": {}, "games": {}, "offered": False},
        "daily": {"version": 3, "tens": {}, "tournaments": {}},
        "badges": {"version": 3, "earned": [], "unmentioned": [], "hinted": []},
    },
}


def _from_2(name: str, fields: Fields) -> _StoredData:
    added = {key: v for key, v in _ADDED_BY_3.get(name, {}).items() if key not in fields}
    data = fields.data | added
    if name == "course" and (exam := data.pop("exam", None)) is not None:
        data["exams"] = [exam]
    if name == "ledger":
        data["tables"] = _with_one_more_part(fields.section("tables"), 6)
    if name == "settings":
        data |= {key: _with_counts(fields.items(key)) for key in _RAMPS_2 if key in fields}
    if name == "training":
        memories = fields.section("memories")
        data["memories"] = {hand: _with_move(memories.wholes(hand)) for hand in memories.data}
    if name == "backup":
        lines = fields.items("history")
        data["history"] = [upgrade_line(line) if isinstance(line, str) else line for line in lines]
    return data


_RAMPS_2 = ("ramp", "kept_ramp")


def _with_counts(bets: list[object]) -> _StoredData | None:
    """A ramp was a list of bets on one box: for a true count of +1 or less, +2, and so on."""
    steps = [{"count": count, "bet": bet, "boxes": 1} for count, bet in enumerate(bets[1:], 2)]
    return {"bet": bets[0], "boxes": 1, "steps": steps} if bets else None


def _with_move(memory: list[int]) -> list[int]:
    """A drilled hand had three numbers, or five with the chart's move counted from 0.

    It now always has five. The move is counted from 1, and 0 means that it is unknown.
    """
    return [*memory[:4], memory[4] + 1] if len(memory) == 5 else [*memory, 0, 0]


MIGRATIONS: dict[int, Callable[[str, Fields], _StoredData]] = {1: _from_1, 2: _from_2}
"""By version. Each takes a document's name and fields, and returns its data in the next version."""
