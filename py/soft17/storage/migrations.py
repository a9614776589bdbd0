"""The way from each older format to the next. The values here are fixed by what was released."""

from collections.abc import Callable
from typing import Any

from soft17.storage.fields import Fields

_SETTINGS_1 = {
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
    "index_plays": 30,
}


def _from_1(name: str, fields: Fields) -> dict[str, Any]:
    """Rules need no step: an option that format 1 left out has its `Option.assumed` value."""
    data = fields.data
    if name == "settings":
        return data | {key: value for key, value in _SETTINGS_1.items() if key not in fields}
    if name == "training":
        memories, tenths = fields.section("memories").data, fields.whole("fastest_deck")
        fastest = {"deck": tenths} if tenths else {}
        data = data | {"counter": {"speed": 0, "fastest": fastest, "times": {}, "missed": []}}
        return data | {"memories": {_respelled(key): value for key, value in memories.items()}}
    return data


def _respelled(hand: str) -> str:
    """`classic hard 16 10` becomes `classic h16v10`."""
    match hand.split(" "):
        case [table, "hard" | "soft" | "pair" as kind, row, up]:
            return f"{table} {kind[0]}{row}v{up}"
    return hand


def _from_2(name: str, fields: Fields) -> dict[str, Any]:
    data = dict(fields.data)
    if name == "course" and (exam := data.pop("exam", None)) is not None:
        data["exams"] = [exam]
    return data


MIGRATIONS: dict[int, Callable[[str, Fields], dict[str, Any]]] = {1: _from_1, 2: _from_2}
"""By version: takes a document's name and its fields in that version, and returns the next."""
