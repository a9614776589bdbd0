"""The three tables, and the options of the one that has them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from soft17.engine.rules import Room, Rules

CLASSIC = Rules(
    "classic",
    start=1_000,
    refill_under=1,
    rooms=(Room("", 10, 200),),
    chips=(10, 50, 100, 200),
    first_bet=50,
    one_chip=True,
    decks=1,
)

HALL = Rules(
    "hall",
    start=10_000,
    refill_under=5,
    rooms=(
        Room("starter", 5, 100),
        Room("novice", 10, 200),
        Room("intermediate", 20, 400),
        Room("advanced", 50, 1_000),
        Room("master", 100, 2_000),
    ),
    chips=(1, 5, 10, 50, 100, 500),
    first_bet=10,
    jackpot=True,
    dealer_first=True,
    blackjack_pays="2:1",
    ace_first=True,
    peek=False,
    stand_from=11,
    max_hands=2,
    hit_split_aces=True,
)

CASINO = Rules(
    "casino",
    start=10_000,
    refill_under=10,
    rooms=(Room("", 10, 2_000),),
    chips=(10, 50, 100, 500),
    first_bet=50,
    bet_step=10,
    penetration=0.75,
    double_after_split=True,
    max_hands=4,
    surrender=True,
    insurance=True,
    adjustable=True,
)

TABLES = {rules.table: rules for rules in (CLASSIC, HALL, CASINO)}

_SWITCH = (False, True)
OPTIONS: dict[str, tuple[object, ...]] = {
    "decks": (1, 2, 4, 6, 8),
    "penetration": (0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9),
    "hits_soft_17": _SWITCH,
    "blackjack_pays": ("3:2", "6:5", "1:1"),
    "peek": _SWITCH,
    "double_on": ("any", "9-11", "10-11"),
    "double_after_split": _SWITCH,
    "max_hands": (1, 2, 3, 4),
    "resplit_aces": _SWITCH,
    "hit_split_aces": _SWITCH,
    "surrender": _SWITCH,
    "insurance": _SWITCH,
}
"""The values on offer. Any penetration from 0.5 to 0.9 is accepted too."""

PRESETS: dict[str, dict[str, object]] = {
    "standard": {},
    "hits_soft_17": {"hits_soft_17": True},
    "six_to_five": {"hits_soft_17": True, "surrender": False, "blackjack_pays": "6:5"},
    "eight_decks": {"decks": 8, "surrender": False},
    "double_deck": {"decks": 2, "hits_soft_17": True, "surrender": False},
    "european": {"peek": False, "surrender": False, "double_on": "9-11", "max_hands": 2},
}


def table_rules(table: str, options: Mapping[str, object] | None = None) -> Rules:
    """A table's rules with `options` applied. Raises ValueError naming what makes no sense."""
    if not isinstance(table, str) or table not in TABLES:
        raise ValueError(f"unknown table {table!r}: expected one of {', '.join(TABLES)}")
    rules = TABLES[table]
    if options is None:
        return rules
    if not rules.adjustable:
        raise ValueError(f"the {table} table's rules cannot be changed")
    if not isinstance(options, Mapping):
        raise ValueError(f"rules must map options to values, not be {type(options).__name__}")
    for name, value in options.items():
        _check_option(name, value)
    changes: dict[str, Any] = dict(options)
    rules = replace(rules, **changes)
    if rules.surrender and not rules.peek:
        raise ValueError("surrender comes after the peek: with peek false, set surrender false too")
    return rules


def options_of(rules: Rules) -> dict[str, object] | None:
    """The options that give these rules back through `table_rules`: None where there are none."""
    usual = TABLES[rules.table]
    changed = {
        name: getattr(rules, name)
        for name in OPTIONS
        if getattr(rules, name) != getattr(usual, name)
    }
    return changed or None


def format_options(rules: Rules) -> str:
    """The changed options as text for links and saves: `decks=2,hits_soft_17=true`."""
    options = options_of(rules) or {}
    return ",".join(f"{name}={str(value).lower()}" for name, value in options.items())


def parse_options(text: str) -> dict[str, object] | None:
    """Read what `format_options` writes. `table_rules` judges the result."""
    pairs = (item.partition("=") for item in text.replace(",", " ").split())
    return {name: _parse_value(value) for name, _, value in pairs} or None


def _parse_value(text: str) -> object:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    try:
        return float(text) if "." in text else int(text)
    except ValueError:
        return text


def _check_option(name: str, value: Any) -> None:
    if name not in OPTIONS:
        raise ValueError(f"unknown option {name!r}: expected one of {', '.join(OPTIONS)}")
    if name == "penetration":
        if type(value) not in (int, float) or not (value == 0 or 0.5 <= value <= 0.9):
            raise ValueError(f"penetration must be 0, or from 0.5 to 0.9, not {value!r}")
    # Types are compared because True equals 1.
    elif not any(type(value) is type(known) and value == known for known in OPTIONS[name]):
        choices = ", ".join(map(repr, OPTIONS[name]))
        raise ValueError(f"{name} must be one of {choices}, not {value!r}")
