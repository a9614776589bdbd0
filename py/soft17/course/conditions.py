"""The conditions on a table's rules under which a sentence of the lessons or the help is true."""

from collections.abc import Callable
from operator import attrgetter

from soft17.engine import ACE, Rules
from soft17.engine.rules import GAME_OPTIONS

CONDITIONS: dict[str, Callable[[Rules], object]] = {
    "ace_first": lambda rules: rules.ace_first,
    "hits_soft_17": lambda rules: rules.hits_soft_17,
    "hole_card": lambda rules: rules.hole_card,
    "peek": lambda rules: rules.peek,
    "original_bets_only": lambda rules: rules.original_bets_only,
    "busted_bets_too": lambda rules: rules.busted_bets_too,
    "insurance": lambda rules: rules.insurance,
    "even_money": lambda rules: rules.blackjack_pays == "3:2" and not rules.twenty_one_wins,
    "split": lambda rules: rules.max_hands > 1,
    "surrender": lambda rules: rules.surrender,
    "surrender_against_ace": lambda rules: rules.surrenders_against(ACE),
    "early_surrender": lambda rules: rules.early_surrender,
    "lasting_shoe": lambda rules: rules.penetration,
    "other_game": lambda rules: rules.other_game,
    **{name: attrgetter(name) for name in GAME_OPTIONS},
    # Every real table has splits, but many lack surrender.
    "real_table": lambda rules: rules.adjustable and rules.max_hands > 1,
}


def holds(condition: str, rules: Rules) -> bool:
    """Return whether the rules meet every word of a condition such as "hole_card !peek".

    A "!" means "not".
    """
    return all(
        bool(CONDITIONS[word.removeprefix("!")](rules)) != word.startswith("!")
        for word in condition.split()
    )
