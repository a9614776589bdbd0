"""Any set of Casino's options that makes sense, with or without those of the other games."""

from hypothesis import strategies as st

from soft17.engine.options import RULE_OPTIONS
from soft17.engine.rules import EARLY_SURRENDERS, GAME_OPTIONS

USUAL_OPTIONS = [name for name in RULE_OPTIONS if name not in (*GAME_OPTIONS, "busted_bets_too")]


def _possible(options):
    may_peek = options["hole_card"] and options["surrender"] not in EARLY_SURRENDERS
    options |= {"peek": options["peek"] and may_peek}
    if options.get("busted_bets_too"):
        options["original_bets_only"] = False
    if options.get("bonuses"):
        options["twenty_one_wins"] = True
    return options


def _values(name):
    """Leaning to a hole card and to late surrender, so that a fair share of the sets has a peek."""
    leaning = (True, True) if name in ("peek", "hole_card", "surrender") else ()
    return RULE_OPTIONS[name].values + leaning


def _sets(names):
    return st.fixed_dictionaries({n: st.sampled_from(_values(n)) for n in names}).map(_possible)


casino_rules = _sets(USUAL_OPTIONS)
any_game = _sets(RULE_OPTIONS)


def some_rules(rng):
    return _possible({name: rng.choice(RULE_OPTIONS[name].values) for name in USUAL_OPTIONS})


def some_game(rng):
    """A mix of all the options."""
    options = {name: rng.choice(_values(name)) for name in RULE_OPTIONS}
    return _possible(options | {"charlie": rng.choice((0, 0, 5, 5, 6, 7))})
