"""Writes rules in players' shorthand, which `read_rules` parses back to the same rules."""

from soft17.engine.options import RULE_OPTIONS, all_options
from soft17.engine.reading.rules import WORDS, read_rules
from soft17.engine.rules import Rules
from soft17.engine.side_options import side_options
from soft17.engine.tables import CASINO, options_text

_ORDER = (
    *("decks", "hits_soft_17", "double_after_split", "double_on", "max_hands", "resplit_aces"),
    *("hit_split_aces", "hole_card", "original_bets_only", "busted_bets_too", "surrender"),
    *("charlie", "double_any_cards", "rescue", "dealer_22_pushes", "blackjack_pays", "penetration"),
)
_ALWAYS_SAID = ("decks", "hits_soft_17", "double_after_split", "surrender")
_GAMES = {"spanish": "spanish_decks", "pontoon": "spanish_decks", "free-bet": "free_bets"}
"""Presets whose name is shorter than their options, each with the option that marks it."""
_WORD_FOR = {meaning: word for word, meaning in WORDS.items()}


def write_rules(rules: Rules) -> str:
    """Write Casino's rules as shorthand, with `key=value` for options that have no short word.

    >>> write_rules(read_rules("casino", "ls, das, h17, insurance=no"))
    '6D H17 DAS LS insurance=false'
    >>> write_rules(read_rules("casino", "H17 Spanish 21"))
    'spanish H17'
    """
    wanted, usual = all_options(rules.main_game), all_options(CASINO)
    said = [n for n in _ORDER if n in _ALWAYS_SAID or wanted[n] != usual[n]]
    words = [_word(name, rules) for name in said if not RULE_OPTIONS[name].unmet_need(rules)]
    starts = [words, *([game] for game, mark in _GAMES.items() if wanted[mark])]
    text = min([_completed(start, rules) for start in starts], key=len)
    return f"{text} {options_text(side_options(rules)).replace(',', ' ')}".strip()


def _completed(words: list[str], rules: Rules) -> str:
    """Add to the words until they are read as these rules."""
    wanted = all_options(rules.main_game)
    # Repeat, since one option can make another matter, as peek=false does original bets only.
    for _ in RULE_OPTIONS:
        text = " ".join(filter(None, words))
        read = all_options(read_rules(rules.table, text))
        if not (missed := [name for name in wanted if read[name] != wanted[name]]):
            break
        # Bonuses bring a 21 that wins, and no hole card brings no peek, so those are settled first.
        name = min(missed, key=lambda name: name not in ("bonuses", "hole_card", "surrender"))
        word = _word(name, rules)
        words.append(word if word and word not in words else options_text({name: wanted[name]}))
    return text


def _word(name: str, rules: Rules) -> str:
    value = getattr(rules, name)
    if name == "decks":
        return f"{value}D"
    if name == "max_hands":
        return f"SP{value}" if value > 1 else ""
    if name == "blackjack_pays":
        return str(value)
    if name == "penetration" and value:
        return f"{value:.0%}" if value == round(value, 2) else ""
    return _WORD_FOR.get((name, value), "")
