"""Casino rules that the player has named and kept."""

import re
from typing import NamedTuple

from soft17.engine import CASINO, Rules
from soft17.engine.options import all_options
from soft17.profile.save import read_saved_rules
from soft17.storage.documents import Json
from soft17.storage.fields import Fields

MOST_RULE_SETS = 12
LONGEST_NAME = 30
_BLANKS = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U0001d159\U000e0100-\U000e01ef]"
)
"""Fillers and selectors, which draw nothing though Python calls them printable."""


class RuleSet(NamedTuple):
    name: str
    rules: Rules


RuleSets = tuple[RuleSet, ...]


class RuleSetError(ValueError):
    """Its message is a text key under `rules.refused`. `taken` is the name that clashes, if any."""

    def __init__(self, cause: str, taken: str = "") -> None:
        super().__init__(cause)
        self.taken = taken


def with_set(kept: RuleSets, typed_name: str, rules: Rules) -> RuleSets:
    """Return the sets with this one added, or replacing its namesake. Raises RuleSetError."""
    name = " ".join(typed_name.split())
    if not _as_seen(name):
        raise RuleSetError("no_name")
    if len(name) > LONGEST_NAME:
        raise RuleSetError("long_name")
    names = [old.name for old in kept]
    if name in names:
        return tuple(RuleSet(name, rules) if old.name == name else old for old in kept)
    if taken := next((old for old in names if _as_seen(old) == _as_seen(name)), ""):
        raise RuleSetError("similar", taken)
    if len(kept) == MOST_RULE_SETS:
        raise RuleSetError("too_many")
    return (*kept, RuleSet(name, rules))


def _as_seen(name: str) -> str:
    """Return a name in lower case and without invisible characters, for comparing."""
    shown = "".join(filter(str.isprintable, re.sub(_BLANKS, "", name)))
    return " ".join(shown.lower().split())


def write_sets(kept: RuleSets) -> list[Json]:
    return [{"name": name, "rules": all_options(rules)} for name, rules in kept]


def read_sets(settings: Fields) -> RuleSets:
    """A name that `with_set` would refuse as invisible still opens, so that no set is lost."""
    kept: list[RuleSet] = []
    for number, item in enumerate(settings.items("rule_sets"), 1):
        fields = Fields(item, f"{settings.path}.rule_sets.{number}")
        fields.only(RuleSet._fields)
        name = " ".join(fields.text("name").split())
        rules = read_saved_rules(CASINO.table, fields)
        if number > MOST_RULE_SETS or not 0 < len(name) <= LONGEST_NAME:
            limits = f"up to {MOST_RULE_SETS} sets, with names of 1 to {LONGEST_NAME} characters"
            raise settings.impossible("rule_sets", f"must be {limits}")
        if any(old.name.lower() == name.lower() for old in kept):
            raise fields.impossible("name", "comes twice")
        kept.append(RuleSet(name, rules))
    return tuple(kept)
