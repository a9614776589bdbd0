"""The player's settings."""

from typing import NamedTuple

from soft17.engine import CASINO
from soft17.profile.rule_sets import RuleSets, read_sets, write_sets
from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields

CHOICES = {
    "speed": ("slow", "normal", "fast", "instant"),
    "coach": ("off", "mistakes", "always"),
    "standard": ("chart", "indexes", "exact"),
    "count_system": (
        "hi_lo",
        "ko",
        "red_seven",
        "hi_opt_1",
        "hi_opt_2",
        "omega_2",
        "zen",
        "wong_halves",
    ),
}
SWITCHES = (
    "muted",
    "haptics",
    "offer_coach",
    "letter_keys",
    "hide_totals",
    "show_count",
    "check_count",
)
RAMPS = ("ramp", "kept_ramp")
LONGEST_RAMP = 8
MOST_INDEX_PLAYS = 50
"""This repeats the limit in `odds.indexes`, so that the first deal need not load that module."""


class Settings(NamedTuple):
    speed: str = "normal"
    muted: bool = False
    haptics: bool = True
    letter_keys: bool = True
    hide_totals: bool = False
    coach: str = "off"
    offer_coach: bool = True
    """True until the coach has been offered, which happens once, after a costly mistake."""
    standard: str = "chart"
    """The strategy that moves are graded against, where the shoe lasts from round to round."""
    count_system: str = "hi_lo"
    show_count: bool = False
    check_count: bool = False
    ramp: tuple[int, ...] = ()
    """The bet at each true count. The first is for +1 or less, and the last has no upper end."""
    kept_ramp: tuple[int, ...] = ()
    """The bets that the ramp had when it was last turned off."""
    rule_sets: RuleSets = ()
    index_plays: int = 18
    """How many index plays the player is learning, starting with the most valuable."""

    @property
    def counting(self) -> bool:
        """Whether any setting asks for card counting. Until one does, counting is hidden."""
        return self.standard == "indexes" or self.show_count or self.check_count or bool(self.ramp)


def _read(fields: Fields) -> Settings:
    fields.only(Settings._fields)
    # A missing setting takes its default, so a new one needs no migration.
    found: Json = {name: fields.flag(name) for name in SWITCHES if name in fields}
    found |= {name: fields.choice(name, CHOICES[name]) for name in CHOICES if name in fields}
    found |= {name: _read_ramp(fields, name) for name in RAMPS if name in fields}
    if "rule_sets" in fields:
        found["rule_sets"] = read_sets(fields)
    if "index_plays" in fields:
        found["index_plays"] = fields.whole("index_plays", least=1, most=MOST_INDEX_PLAYS)
    return Settings(**found)


def _read_ramp(fields: Fields, name: str) -> tuple[int, ...]:
    limits = CASINO.room(None)
    bets = tuple(fields.wholes(name, limits.minimum, limits.maximum))
    if len(bets) > LONGEST_RAMP:
        raise fields.impossible(name, f"must have at most {LONGEST_RAMP} bets")
    return bets


def _write(settings: Settings) -> Json:
    data = settings._asdict() | {"rule_sets": write_sets(settings.rule_sets)}
    return {name: v for name, v in data.items() if v or name not in ("kept_ramp", "rule_sets")}


SETTINGS = Document("settings", _read, _write, Settings, holds_defaults=True)
