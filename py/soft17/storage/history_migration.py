"""Rewriting the history lines of formats 1 and 2 in format 3.

An old line has 13 parts in a fixed order, and no version:

    number;time;table;room;options;bet;jackpot;balance;pool;seen;cards;moves;marks

The tables here describe what was released, so they never change with the engine.
"""

from soft17.storage.history_lines import OPENING, pack_counts

_SWITCH = "n y"
# In stored order: the option's name in format 3, the value that format 3 leaves out, and the
# values that format 2 numbered from 0.
_OPTIONS = (
    ("decks", "6", "1 2 4 6 8"),
    ("pen", "0.75", "0 0.5 0.6 0.65 0.7 0.75 0.8 0.85 0.9"),
    ("h17", "n", _SWITCH),
    ("bj", "3:2", "3:2 6:5 1:1"),
    ("peek", "y", _SWITCH),
    ("dbl", "any", "any 9-11 10-11"),
    ("das", "y", _SWITCH),
    ("hands", "4", "1 2 3 4"),
    ("rsa", "n", _SWITCH),
    ("hsa", "n", _SWITCH),
    ("sur", "y", "n y early early_not_ace"),
    ("ins", "y", _SWITCH),
    ("hole", "y", _SWITCH),
    ("obo", "n", _SWITCH),
)
_CARD_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_CARDS_OF_VALUE = [
    [card for card in range(52) if min(card % 13, 9) == value] for value in range(10)
]
_SEVEN = 6
_RED_SEVENS, _BLACK_SEVENS = [19, 32], [6, 45]


def upgrade_chunk(text: str) -> str:
    """Return a stored text of history with every line in the current format."""
    if text.startswith(OPENING) and text.count("\n") == text.count("\n" + OPENING):
        return text
    return "\n".join(map(upgrade_line, text.split("\n")))


def upgrade_line(line: str) -> str:
    """Return a line in the current format. One that is damaged, or not old, comes back as it is."""
    try:
        return _from_13_parts(line) if line[:1].isdigit() else line
    except (ValueError, IndexError):
        return line


def _from_13_parts(line: str) -> str:
    number, time, table, room, options, bet, jackpot, balance, pool, *rest = line.split(";")
    seen, cards, all_moves, marks = rest
    if jackpot != ("j" if pool else ""):
        raise ValueError("its jackpot bet and pool do not go together")
    moves, _, others = all_moves.partition("/")
    rules = _named_options(options) if options else {}
    named = {
        "r": room,
        "o": ",".join(f"{name}={value}" for name, value in rules.items()),
        "w": jackpot and f"jackpot:{(int(bet) + 1) // 2}",
        "p": pool,
        "s": seen and pack_counts(_with_suits(seen, cards, int(rules.get("decks", 6)))),
        "n": others and f"{others[0]}:{others[1:]}",
        "g": marks and _with_count(marks),
    }
    parts = [number, time, table, bet, balance, cards, moves]
    return OPENING + ";".join(parts + [f"{name}={text}" for name, text in named.items() if text])


def _named_options(text: str) -> dict[str, str]:
    """Format 1 wrote the values between commas. Format 2 wrote a digit for each, or `_`.

    The value behind a `_` follows after a `~`. A line may stop before the last option.
    """
    if "," in text:
        values = text.split(",")
    else:
        digits, *unlisted = text.split("~")
        values = [
            unlisted.pop(0) if digit == "_" else _OPTIONS[place][2].split()[int(digit)]
            for place, digit in enumerate(digits)
        ]
        if unlisted:
            raise ValueError("it has a value for no option")
    rows = zip(_OPTIONS[: len(values)], values, strict=True)
    return {name: value for (name, left_out, _), value in rows if value not in ("", left_out)}


def _with_count(marks: str) -> str:
    """The count's points were left out where they were 0."""
    parts = marks.split(",")
    return ",".join([*parts[:5], "0", *parts[5:]]) if len(parts) == 7 else marks


def _with_suits(seen: str, cards: str, decks: int) -> tuple[int, ...]:
    """Turn the cards seen from 10 counts by value into 52 counts by card.

    The suits were not recorded, and nothing in these rounds depends on them but the colour of
    sevens. Format 2 counted the red ones. In format 1 half of them count as red.
    """
    values, _, red = seen.partition("/")
    by_value = [int(count) for count in values.split(",")]
    groups = list(zip(_CARDS_OF_VALUE, by_value, strict=True))
    unseen = [decks - cards.count(letter) for letter in _CARD_LETTERS]
    sevens = by_value[_SEVEN]
    red_room, black_room = (sum(unseen[c] for c in kind) for kind in (_RED_SEVENS, _BLACK_SEVENS))
    guess = min(max(sevens // 2, sevens - black_room), red_room)
    # A round that ran into the discards holds cards that were also seen, so the guess is bounded.
    reds = int(red) if red else min(max(guess, sevens - 2 * decks, 0), sevens, 2 * decks)
    groups[_SEVEN : _SEVEN + 1] = (_RED_SEVENS, reds), (_BLACK_SEVENS, sevens - reds)
    counts = [0] * 52
    for group, left in groups:
        if not 0 <= left <= len(group) * decks <= len(group) * 8:
            raise ValueError("the shoe does not hold so many cards")
        # Take the cards with most copies to spare first, so the round's own cards stay in the shoe.
        spare = decks
        while left:
            for card in group:
                if left and unseen[card] - counts[card] >= spare and counts[card] < decks:
                    counts[card] += 1
                    left -= 1
            spare -= 1
    return tuple(counts)
