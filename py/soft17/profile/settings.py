"""The player's settings."""

from typing import NamedTuple

from soft17.profile import counter
from soft17.profile.counter import OwnIndexes, Ramp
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
        "own",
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
MOST_INDEX_PLAYS = 50
"""This repeats the limit in `counting.indexes`, which the first deal does not load."""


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
    own_tags: tuple[float, ...] = ()
    """The tags of the system named `own`, from the ace to the ten."""
    own_start: float | None = None
    """Its count after a shuffle. With None, it is the one that ends a whole shoe on 0."""
    ramp: Ramp | None = None
    """As it was last edited. `counting.player_plan` gives it in the chosen system's counts."""
    kept_ramp: Ramp | None = None
    """The bets that the ramp had when it was last turned off."""
    rule_sets: RuleSets = ()
    index_plays: int = 18
    """How many index plays the player is learning, starting with the most valuable."""
    own_indexes: tuple[tuple[str, OwnIndexes], ...] = ()
    """The player's changes to each system's index plays, by the system's id."""

    @property
    def counting(self) -> bool:
        """Whether any setting asks for card counting. Until one does, counting is hidden."""
        return self.standard == "indexes" or self.show_count or self.check_count or bool(self.ramp)


def _read(fields: Fields) -> Settings:
    fields.only(Settings._fields)
    # A missing setting takes its default, so a new one needs no migration.
    found: Json = {name: fields.flag(name) for name in SWITCHES if name in fields}
    found |= {name: fields.choice(name, CHOICES[name]) for name in CHOICES if name in fields}
    found |= {name: counter.load_ramp(fields.section(name)) for name in RAMPS if name in fields}
    if "rule_sets" in fields:
        found["rule_sets"] = read_sets(fields)
    if "index_plays" in fields:
        found["index_plays"] = fields.whole("index_plays", least=1, most=MOST_INDEX_PLAYS)
    if "own_tags" in fields or found.get("count_system") == "own":
        found["own_tags"] = counter.load_tags(fields)
    if "own_start" in fields:
        found["own_start"] = counter.load_start(fields)
    if "own_indexes" in fields:
        own = fields.section("own_indexes")
        own.only(CHOICES["count_system"])
        found["own_indexes"] = tuple((n, counter.load_indexes(own.section(n))) for n in own.data)
    return Settings(**found)


def _write(settings: Settings) -> Json:
    data: Json = settings._asdict() | {
        "rule_sets": write_sets(settings.rule_sets),
        "own_indexes": {name: dict(own) for name, own in settings.own_indexes},
    }
    data |= {name: counter.dump_ramp(data[name]) for name in RAMPS if data[name]}
    return {name: value for name, value in data.items() if value not in (None, (), [], {})}


SETTINGS = Document("settings", _read, _write, Settings, holds_defaults=True)
