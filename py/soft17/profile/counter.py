"""The parts of a counter's plan that the settings keep: the ramp, own tags and own indexes.

They are read before the first deal, so all that works with them is in `counting`.
"""

from typing import NamedTuple

from soft17.engine import CASINO, VALUES
from soft17.engine.rules import MOST_BOXES
from soft17.storage.documents import Json
from soft17.storage.fields import Fields

HIGHEST_COUNT = 999
"""No step, index or starting count lies further from 0."""
HIGHEST_TAG = 10
MOST_STEPS = 60
MOST_OWN_INDEXES = 200

OwnIndexes = tuple[tuple[str, int | bool], ...]
"""Plays by their `play_code`, each with a typed index, or True or False to switch it on or off."""


class Step(NamedTuple):
    bet: float
    """On each box. With 0 the round is sat out."""
    boxes: int = 1


class RunningScale(NamedTuple):
    """How an unbalanced system's running count moves through a shoe of average cards."""

    start: float
    end: float
    decks: int


class Ramp(NamedTuple):
    """What to bet at each count. A flat bet is a ramp with no steps."""

    base: Step
    """Applies under the first of the `steps`."""
    steps: tuple[tuple[int, Step], ...] = ()
    """Each applies from its count up. The counts rise."""
    running: RunningScale | None = None
    """What the counts mean if they are running counts. With None they are true counts."""

    def at(self, count: float) -> Step:
        return next((step for start, step in reversed(self.steps) if start <= count), self.base)

    @property
    def all_steps(self) -> list[Step]:
        return [self.base, *(step for _, step in self.steps)]

    @property
    def played(self) -> list[Step]:
        """The base and the steps, without those that sit out."""
        return [step for step in self.all_steps if step.bet]

    @property
    def smallest(self) -> Step:
        """The step that puts least on the table without sitting out."""
        return min(self.played, key=lambda step: step.bet * step.boxes)


def load_ramp(fields: Fields) -> Ramp:
    fields.only(("bet", "boxes", "steps", "running"))
    steps: list[tuple[int, Step]] = []
    for one in fields.sections("steps"):
        one.only(("count", "bet", "boxes"))
        least = steps[-1][0] + 1 if steps else -HIGHEST_COUNT
        steps.append((one.whole("count", least, HIGHEST_COUNT), _load_step(one)))
    ramp = Ramp(_load_step(fields), tuple(steps))
    if len(steps) > MOST_STEPS or not ramp.played:
        raise fields.impossible("steps", f"must be at most {MOST_STEPS}, with a bet in one")
    if "running" not in fields:
        return ramp
    scale = fields.section("running")
    ends = scale.number("start"), scale.number("end")
    return ramp._replace(running=RunningScale(*ends, scale.whole("decks", 1, HIGHEST_COUNT)))


def dump_ramp(ramp: Ramp) -> Json:
    steps = [{"count": count, **step._asdict()} for count, step in ramp.steps]
    running = {"running": ramp.running._asdict()} if ramp.running else {}
    return {**ramp.base._asdict(), "steps": steps, **running}


def _load_step(fields: Fields) -> Step:
    limits = CASINO.room(None)
    if 0 < (bet := fields.whole("bet", most=limits.maximum)) < limits.minimum:
        raise fields.impossible("bet", f"must be 0, or at least {limits.minimum}")
    return Step(bet, fields.whole("boxes", 1, MOST_BOXES))


def in_halves(number: object, most: int) -> bool:
    if isinstance(number, bool) or not isinstance(number, int | float):
        return False
    return abs(number) <= most and not number % 0.5


def load_tags(fields: Fields) -> tuple[float, ...]:
    tags = tuple(fields.items("own_tags"))
    sound = len(tags) == len(VALUES) and all(in_halves(tag, HIGHEST_TAG) for tag in tags)
    if not sound or len(set(tags)) == 1:
        raise fields.impossible("own_tags", "must be ten tags in halves, and not all the same")
    return tags


def load_start(fields: Fields) -> float:
    if not in_halves(start := fields.number("own_start"), HIGHEST_COUNT):
        raise fields.impossible("own_start", "must be a count in halves")
    return start


def load_indexes(fields: Fields) -> OwnIndexes:
    if len(fields.data) > MOST_OWN_INDEXES:
        raise fields.impossible("", f"must name at most {MOST_OWN_INDEXES} plays")
    return tuple(
        (code, own if isinstance(own, bool) else fields.whole(code, -HIGHEST_COUNT, HIGHEST_COUNT))
        for code, own in fields.data.items()
    )
