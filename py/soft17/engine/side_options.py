"""The two options that set a table's side bets: which are on its felt, and what they pay.

As text, which is how saves and links hold them, they are `side_bets=any-pair:21+3` and
`side_pays=any-pair:10:21+3:9:9:9:9:9`. Python may give a list of names, and a mapping to pays.
"""

from collections.abc import Mapping
from dataclasses import replace

from soft17.engine.reading.text import ReadError, quoted
from soft17.engine.rules import MOST_SIDE_BETS, Pays, Rules
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS, PaytableBet

SIDE_OPTIONS = ("side_bets", "side_pays")
LARGEST_PAY = 100_000


def side_options(rules: Rules) -> dict[str, object]:
    """Return as text those of the two options that these rules set."""
    pays = [str(word) for name, table in rules.side_pays for word in (name, *table)]
    written = {"side_bets": ":".join(rules.side_bets), "side_pays": ":".join(pays)}
    return {option: text for option, text in written.items() if text}


def with_side_options(rules: Rules, options: Mapping[str, object]) -> Rules:
    """Apply whichever of the two options are given. Raises ValueError."""
    if "side_bets" in options:
        rules = with_side_bets(rules, _words(options["side_bets"]))
    if "side_pays" in options:
        for name, pays in _paytables(options["side_pays"]).items():
            rules = with_pays(rules, name, pays)
    return rules


def with_sides_of(rules: Rules, other: Rules) -> Rules:
    """Return `rules` with the side bets and the pays of `other`."""
    return replace(rules, side_bets=other.side_bets, side_pays=other.side_pays)


def with_side_bets(rules: Rules, names: object) -> Rules:
    """Return the rules with just these side bets on the felt."""
    if not isinstance(names, list | tuple):
        raise ValueError(f"side_bets must be a list of names, not {type(names).__name__}")
    chosen = {paytable_bet(name).name for name in names}
    if len(chosen) > MOST_SIDE_BETS:
        message = f"a table has at most {MOST_SIDE_BETS} side bets, not {len(chosen)}"
        raise ReadError(message, "side_bet_count", limit=MOST_SIDE_BETS)
    return replace(rules, side_bets=tuple([name for name in PAYTABLE_BETS if name in chosen]))


def with_pays(rules: Rules, name: object, pays: object) -> Rules:
    """Return the rules with this paytable for one side bet, from its top line down."""
    bet = paytable_bet(name)
    if not isinstance(pays, list | tuple):
        raise ValueError(f"pays must be a list of numbers, not {type(pays).__name__}")
    if len(pays) != (lines := len(bet.rows)):
        usual = " ".join(map(str, bet.usual_pays))
        message = f"{name} needs {lines} pay{'s' * (lines > 1)}, such as {usual}, not {len(pays)}"
        raise ReadError(message, "pay_count", wanted=lines, given=len(pays))
    tables: dict[str, Pays] = dict(rules.side_pays) | {bet.name: tuple(map(checked_pay, pays))}
    changed = [
        (each.name, tables[each.name])
        for each in PAYTABLE_BETS.values()
        if tables.get(each.name, each.usual_pays) != each.usual_pays
    ]
    return replace(rules, side_pays=tuple(changed))


def paytable_bet(name: object) -> PaytableBet:
    if not isinstance(name, str) or name not in PAYTABLE_BETS:
        shown = quoted(str(name))
        message = f"unknown side bet {shown!r}: expected one of {', '.join(PAYTABLE_BETS)}"
        raise ReadError(message, "side_bet", word=shown)
    return PAYTABLE_BETS[name]


def checked_pay(pay: object) -> float:
    """Return a pay that a table can have. It is in tenths, so that no payout is ever rounded."""
    if isinstance(pay, int | float) and not isinstance(pay, bool) and 0 <= pay <= LARGEST_PAY:
        tenths = round(pay * 10)
        if abs(pay * 10 - tenths) < 1e-9:
            return tenths / 10 if tenths % 10 else tenths // 10
    shown = quoted(str(pay))
    message = f"a pay is a number from 0 to {LARGEST_PAY:,} with one decimal at most, not {shown!r}"
    raise ReadError(message, "pay", text=shown, limit=LARGEST_PAY)


def _words(value: object) -> object:
    return [word for word in value.split(":") if word] if isinstance(value, str) else value


def _paytables(value: object) -> Mapping[object, object]:
    if isinstance(value, Mapping):
        return value
    if not isinstance(value, str):
        raise ValueError(f"side_pays must map names to pays, not be {type(value).__name__}")
    tables: dict[object, object] = {}
    pays: list[float] = []
    for word in filter(None, value.split(":")):
        if tables and word.isascii() and word.removeprefix("-").replace(".", "", 1).isdigit():
            pays.append(float(word) if "." in word else int(word))
        else:
            tables[word] = pays = []
    return tables
