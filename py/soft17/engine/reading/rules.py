"""Tables and rules as players write them: `6D H17 DAS LS`, `macau`, `decks=2`."""

import re
from collections.abc import Mapping

from soft17.engine.options import RULE_OPTIONS
from soft17.engine.reading.rule_words import to_shorthand
from soft17.engine.reading.text import ReadError, keys_pressed, plain, quoted
from soft17.engine.rules import EARLY_SURRENDERS, Rules
from soft17.engine.tables import CASINO, PRESETS, TABLES, parse_options, table_rules

TypedRules = str | Mapping[str, object] | None

WORDS: dict[str, tuple[str, object]] = {
    "S17": ("hits_soft_17", False),
    "H17": ("hits_soft_17", True),
    "DAS": ("double_after_split", True),
    "NDAS": ("double_after_split", False),
    "DOA": ("double_on", "any"),
    "D9": ("double_on", "9-11"),
    "D10": ("double_on", "10-11"),
    "RSA": ("resplit_aces", True),
    "NRSA": ("resplit_aces", False),
    "HSA": ("hit_split_aces", True),
    "NHSA": ("hit_split_aces", False),
    "ENHC": ("hole_card", False),
    "OBO": ("original_bets_only", True),
    "OBBO": ("busted_bets_too", True),
    "LS": ("surrender", True),
    "NS": ("surrender", False),
    "ES": ("surrender", "early"),
    "ES10": ("surrender", "early_not_ace"),
    "CSM": ("penetration", 0),
    "5CC": ("charlie", 5),
    "6CC": ("charlie", 6),
    "7CC": ("charlie", 7),
    "DAC": ("double_any_cards", True),
    "DDR": ("rescue", True),
    "P22": ("dealer_22_pushes", True),
}
UNLESS_NAMED = {"double_after_split": False, "surrender": False, "resplit_aces": False}
"""These are off unless named, since shorthand leaves out what a table does not offer."""

_ALIASES = {
    alias: word
    for word, aliases in {
        "1d": "sd",
        "2d": "dd",
        "doa": "da2",
        "ns": "nls",
        "ls": "lsr",
        "enhc": "nhc",
        "5cc": "五小 五龙 五龍 过五关 過五關",
        "ddr": "rescue 레스큐",
        "spanish": "스패니시 스페니시 西班牙",
        "pontoon": "폰툰",
        "free_bet": "프리벳 免费下注 免費押注",
        "uk": "영국 영국식 英国 英國 英式",
        "european": "유럽 유럽식 欧式 歐式 欧洲 歐洲",
        "standard": "표준 标准 標準",
        "macau": "macao 마카오 澳門 澳门",
        "classic": "클래식 經典 经典",
        "hall": "잭팟홀 홀 彩池場館 彩池场馆 奖池大厅",
        "casino": "카지노 賭場 赌场",
    }.items()
    for alias in aliases.split()
}
# Phrases that hold a space or a slash become one word first.
_PHRASES = (
    (r"\s*=\s*", "="),
    (r"\s+%", "%"),
    (r"\bsingle[ -]?deck\b", "1D"),
    (r"\bdouble[ -]?deck\b", "2D"),
    (r"(?<![\w=.:])(\d+)[ -]?(?:decks?\b(?!=)|덱|副牌?)", r"\1D "),
    # Decks dealt out of the decks in the shoe. With the larger number first, it is a payout.
    (r"(?<![\w=.:])(?![367]/[25]|[12]/1)(\d(?:\.\d+)?)/([1-8])(?![\w.:%])", r"\1÷\2"),
    (r"(?<![\w=.])(?:bj ?)?([12367]) ?(?:to|[:/-]) ?([125])\b(?![.%])", r"\1:\2"),
    (r"(spanish|스패니시|스페니시|西班牙)[ -]?21(?![\d+])(?: ?[点點])?", r"\1 "),
    (r"\bfree[ -]?bet\b|프리 벳", "free_bet"),
    (r"\b(\d)[ -]?card[ -]charlie\b", r"\1CC"),
    (r"\bpush[ -]?22\b", "P22"),
    (r"\bno[ -]?(das|rsa|hsa|ls)\b", r"N\1"),
    (r"\b(?:(n)o|(l)ate|(e)arly)[ -]surrender\b", r"\1\2\3S"),
    (r"\b([hs])[ -]17\b", r"\g<1>17"),
    (r"\b(?:bj|pen)\b", " "),
)
_WITHOUT: dict[str, object] = {
    "double_after_split": False,
    "resplit_aces": False,
    "hit_split_aces": False,
    "hole_card": True,
    "original_bets_only": False,
    "busted_bets_too": False,
    "surrender": False,
    "penetration": CASINO.penetration,
    "charlie": 0,
    "double_any_cards": False,
    "rescue": False,
    "dealer_22_pushes": False,
}
"""The options that a word turns on, and the value that a minus before that word gives them."""
# Match a name=value, or a word with an optional minus sign. Other hyphens separate words.
_WORD = r"[^\s,/;|+&=]*=[^\s,/;|+&]*|(?:(?<![^\s,])-)?[^\s,/;|+&-]+"
_SIDE_OPTION = r"\bside[_-](bets|pays) ?= ?([^\s,/;|&]*)"
# A link's plus arrives as a space. A 3:2 after a pay of 21 is what a blackjack pays.
_SPACED_21_3 = r"(?<=[=:])21 \+? ?3(?!\w|:2(?![\d:.]))"
_NOT_OFFERED = (
    r"\b(?:bb ?\+? ?1|(?:blackjack )?switch|double[ -]?(?:exposure|attack)|super[ -]?fun(?: 21)?"
    r"|zappit|re-?doubl(?:e|ing)|triple[ -]?down|d8|d11|sas)\b"
    r"|스위치|더블 ?익스포저|[换換]牌|[双雙]明牌"
)
"""Rules and games that real tables have and this one does not."""
_SPELLED = {
    r"(\d+)d": "decks",
    r"sp(\d+)": "max_hands",
    r"(\d+)cc": "charlie",
    r"(\d+:\d+)": "blackjack_pays",
    r"(\d+(?:\.\d+)?%)": "penetration",
}
_RIVALS = ("original_bets_only", "busted_bets_too")
_VALUES = {"yes": "true", "on": "true", "late": "true", "no": "false", "off": "false"}


def read_table(name: object) -> str:
    """Return a table's id, given its name in any case and any of the game's languages."""
    if isinstance(name, str):
        word = "".join(plain(name, "a table").lower().split())
        if (table := _ALIASES.get(word) or keys_pressed(word)) in TABLES:
            return table
    shown = quoted(str(name))
    message = f"unknown table {shown!r}: expected one of {', '.join(TABLES)}"
    raise ReadError(message, "table", table=shown)


def read_rules(table: str | None, rules: TypedRules = None) -> Rules:
    """Return a table's rules with these options. Options with no table named mean Casino."""
    options = read_options(rules) if isinstance(rules, str) else rules
    table = read_table(("casino" if options is not None else "classic") if table is None else table)
    if options is not None and not TABLES[table].adjustable:
        raise ReadError(f"the {table} table's rules cannot be changed", "fixed")
    return table_rules(table, options)


def read_options(text: str) -> dict[str, object] | None:
    """Parse any mix of shorthand, a preset's name and `key=value`. Return None for blank text."""
    typed = re.sub(_SPACED_21_3, "21+3", plain(text, "rules"))
    sides = re.findall(_SIDE_OPTION, typed.lower())
    options = _read_main_options(re.sub(_SIDE_OPTION, " ", typed, flags=re.IGNORECASE))
    if not sides:
        return options
    # A repeated option adds up, so that each side bet can have a word of its own.
    joined = {name: ":".join([v for each, v in sides if each == name]) for name, _ in sides}
    return (options or {}) | {f"side_{name}": value for name, value in joined.items()}


def _read_main_options(typed: str) -> dict[str, object] | None:
    if known := re.search(_NOT_OFFERED, typed, flags=re.IGNORECASE):
        message = f"{known[0]!r} is a rule of some tables, but it is not offered here"
        raise ReadError(message, "not_offered", word=known[0])
    typed, typed_as = to_shorthand(" ".join(re.sub(r"""["'()\[\]]""", " ", typed).split()))
    for phrase, word in _PHRASES:
        typed = re.sub(phrase, word, typed, flags=re.IGNORECASE)
    named: dict[str, object] = {}
    said_by: dict[str, str] = {}
    left_out: dict[tuple[str, object], str] = {}
    words = re.findall(_WORD, typed)
    for read in words:
        minus = read.startswith("-") and "=" not in read
        word = typed_as.get(read, read)
        name, value = _meaning(read[minus:])
        if minus and (name, value) in WORDS.values() and _WITHOUT.get(name, value) != value:
            left_out[name, value] = word
            continue
        # Of two `key=value`, the later wins, as a repeated flag does.
        if named.get(name, value) != value and not ("=" in word and "=" in said_by[name]):
            raise _contradiction(said_by[name], word)
        named[name], said_by[name] = value, word
    if not words:
        return None
    if preset := named.pop("preset", None):
        implied = dict(PRESETS[str(preset)])
        said_by = dict.fromkeys(implied, said_by["preset"]) | said_by
    else:
        implied = dict(UNLESS_NAMED) if any("=" not in word for word in words) else {}
    for (name, value), word in left_out.items():
        if named.get(name, _WITHOUT[name]) == value:
            raise _contradiction(said_by[name], word)
        implied[name] = _WITHOUT[name]
    if any(map(named.get, _RIVALS)):  # The one that is named replaces a preset's.
        implied = {name: value for name, value in implied.items() if name not in _RIVALS}
    options = implied | named
    if all(map(options.get, _RIVALS)):
        raise _contradiction(*[said_by[name] for name in named if name in _RIVALS])
    if options.get("bonuses") and options.get("twenty_one_wins") is False:
        raise _contradiction(said_by["bonuses"], said_by["twenty_one_wins"])
    early, hole_card = options.get("surrender") in EARLY_SURRENDERS, options.get("hole_card", True)
    if options.get("peek") and (early or not hole_card):
        raise _contradiction(said_by["surrender" if hole_card else "hole_card"], said_by["peek"])
    if early and hole_card and "=" not in said_by["surrender"]:
        return {"peek": False, "original_bets_only": not options.get("busted_bets_too")} | options
    return options


def _contradiction(first: str, second: str) -> ReadError:
    first, second = _as_typed(first), _as_typed(second)
    message = f"{second!r} contradicts {first!r}"
    return ReadError(message, "contradiction", first=first, second=second)


def _as_typed(word: str) -> str:
    return quoted(word.replace("÷", "/"))


def _meaning(typed: str) -> tuple[str, object]:
    """Return the option that a word sets, and its value."""
    word = _ALIASES.get(typed.lower()) or keys_pressed(typed.lower())
    word = _ALIASES.get(word, word)
    if word.upper() in WORDS:
        return WORDS[word.upper()]
    if word in PRESETS:
        return "preset", word
    if splits := re.fullmatch(r"spl(\d)", word):
        word = f"sp{int(splits[1]) + 1}"
    if dealt := re.fullmatch(r"(\d(?:\.\d+)?)÷([1-8])", word):
        word = f"{100 * float(dealt[1]) / int(dealt[2]):.4f}%"
    name, equals, text = word.partition("=")
    name = name.replace("-", "_")
    for pattern, spelled in _SPELLED.items():
        if found := re.fullmatch(pattern, word):
            name, text = spelled, found[1]
    shown = _as_typed(typed)
    if name not in RULE_OPTIONS or not (equals or text):
        expected = "shorthand such as 6D H17 DAS LS, or NAME=VALUE"
        if equals:
            expected = f"one of {', '.join(RULE_OPTIONS)}"
        kind, about = ("option", quoted(name)) if equals else ("rule", shown)
        raise ReadError(f"unknown {kind} {about!r}: expected {expected}", "rule", word=shown)
    option = RULE_OPTIONS[name]
    if re.fullmatch(r"\d{1,3}(\.\d+)?%", text):
        text = f"{float(text[:-1]) / 100:.6f}"
    value = (parse_options(f"{name}={_VALUES.get(text, text)}") or {})[name]
    if not option.accepts(value):
        message = f"{name} must be {option.expected}, not {quoted(repr(value))} (in {shown!r})"
        raise ReadError(message, "rule_value", word=shown)
    return name, value
