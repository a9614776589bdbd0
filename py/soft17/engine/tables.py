"""The three tables, Casino's presets, and its options as text."""

from collections.abc import Mapping

from soft17.engine.options import RULE_OPTIONS, all_options, with_options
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

_SPANISH: dict[str, object] = {
    "resplit_aces": True,
    "spanish_decks": True,
    "twenty_one_wins": True,
    "bonuses": True,
    "double_any_cards": True,
    "rescue": True,
}
PRESETS: dict[str, dict[str, object]] = {
    "standard": {},
    "hits_soft_17": {"hits_soft_17": True},
    "six_to_five": {"hits_soft_17": True, "surrender": False, "blackjack_pays": "6:5"},
    "eight_decks": {"decks": 8, "surrender": False},
    "double_deck": {"decks": 2, "hits_soft_17": True, "surrender": False},
    "european": {"peek": False, "surrender": False, "double_on": "9-11", "max_hands": 2},
    "macau": {
        "penetration": 0,
        "hole_card": False,
        "original_bets_only": True,
        "surrender": "early_not_ace",
    },
    "uk": {"hole_card": False, "surrender": False},
    "spanish": _SPANISH | {"hit_split_aces": True},
    "pontoon": _SPANISH
    | {
        "decks": 8,
        "penetration": 0,
        "hits_soft_17": True,
        "max_hands": 3,
        "hole_card": False,
        "busted_bets_too": True,
        "double_aces_low": True,
    },
    "free_bet": {
        "hits_soft_17": True,
        "resplit_aces": True,
        "surrender": False,
        "dealer_22_pushes": True,
        "free_bets": True,
    },
}


def table_rules(table: str, options: Mapping[str, object] | None = None) -> Rules:
    """Return a table's rules with `options` applied. A ValueError names any bad option."""
    if not isinstance(table, str) or table not in TABLES:
        raise ValueError(f"unknown table {table!r}: expected one of {', '.join(TABLES)}")
    rules = TABLES[table]
    if options is None:
        return rules
    if not rules.adjustable:
        raise ValueError(f"the {table} table's rules cannot be changed")
    if not isinstance(options, Mapping):
        raise ValueError(f"rules must map options to values, not be {type(options).__name__}")
    return with_options(rules, options)


def saved_rules(table: str, options: Mapping[str, object] | None) -> Rules:
    """Like `table_rules`, but a missing option takes its `assumed` value, not its default."""
    if table in TABLES and TABLES[table].adjustable:
        assumed = {name: option.assumed for name, option in RULE_OPTIONS.items()}
        options = {**assumed, **(options or {})}
    return table_rules(table, options)


def options_of(rules: Rules) -> dict[str, object] | None:
    """Return the options in which these rules differ from their table's, or None."""
    usual = all_options(TABLES[rules.table])
    return {name: v for name, v in all_options(rules).items() if v != usual.get(name)} or None


def format_options(rules: Rules) -> str:
    """Write the changed options for a link, such as `decks=2,hits_soft_17=true`."""
    return options_text(options_of(rules) or {})


def options_text(options: Mapping[str, object]) -> str:
    return ",".join(f"{name}={str(value).lower()}" for name, value in options.items())


def parse_options(text: str) -> dict[str, object] | None:
    """Read what `options_text` writes. The values are checked later, by `table_rules`."""
    pairs = (item.partition("=") for item in text.replace(",", " ").split())
    return {name: parse_value(value) for name, _, value in pairs} or None


def parse_value(text: str) -> object:
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    try:
        return float(text) if "." in text else int(text)
    except ValueError:
        return text
