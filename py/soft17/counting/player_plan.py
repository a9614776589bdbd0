"""The plan that the player's settings hold, and changes to it."""

from typing import Any

from soft17.counting.own_indexes import Indexes
from soft17.counting.plan import CountingPlan
from soft17.counting.ramps import counted_by
from soft17.counting.systems import OWN, SYSTEMS, System
from soft17.engine import Rules
from soft17.profile.counter import HIGHEST_COUNT, Ramp, Step
from soft17.profile.settings import Settings

FIRST_RAMP = Ramp(Step(50), ((2, Step(100)), (3, Step(200)), (4, Step(300)), (5, Step(400))))


def plan_of(settings: Settings, rules: Rules) -> CountingPlan:
    """Return the player's plan, whether the ramp and the index plays are switched on or not."""
    system = system_of(settings).on(rules)
    ramp = counted_by(settings.ramp or settings.kept_ramp or FIRST_RAMP, system, rules)
    return CountingPlan(system, ramp, indexes_of(settings), lenient=True)


def system_of(settings: Settings) -> System:
    """Return the player's system, on ordinary decks. At a table, use `System.on` its rules."""
    if settings.count_system == OWN:
        return System(OWN, settings.own_tags, start=settings.own_start)
    return SYSTEMS[settings.count_system]


def indexes_of(settings: Settings) -> Indexes:
    return Indexes(settings.index_plays, dict(settings.own_indexes).get(settings.count_system, ()))


# Each of these returns changes for `Profile.change_settings`.


def choose_system(system: System) -> dict[str, Any]:
    own = {"own_tags": system.tags, "own_start": system.start} if system.id == OWN else {}
    return {"count_system": system.id, **own}


def choose_indexes(settings: Settings, indexes: Indexes) -> dict[str, Any]:
    """Each system keeps its own changes, since a number means nothing in another's counts."""
    by_system = dict(settings.own_indexes) | {settings.count_system: indexes.own}
    kept = tuple((name, own) for name, own in by_system.items() if own)
    return {"index_plays": max(1, indexes.first), "own_indexes": kept}


def choose_ramp(ramp: Ramp) -> dict[str, Any]:
    """Set a ramp, whose bets the table must take, and turn it on."""
    steps = tuple((count, Step(int(bet), boxes)) for count, (bet, boxes) in ramp.steps)
    whole = ramp._replace(base=Step(int(ramp.base.bet), ramp.base.boxes), steps=steps)
    return {"ramp": whole, "kept_ramp": None}


def choose_plan(settings: Settings, plan: CountingPlan, rules: Rules) -> dict[str, Any]:
    """Take a whole plan. Moves are graded by index plays only if it has some."""
    system, (first, own) = plan.system, plan.indexes
    changes = choose_system(system) | choose_ramp(plan.ramp)
    if not plan.indexes.used:
        return changes | ({"standard": "chart"} if settings.standard == "indexes" else {})
    settings = settings._replace(**changes)
    if not system.balanced:
        # A built-in system keeps its usual start at the table, so its counts move with that.
        by = round(system_of(settings).on(rules).initial(rules.decks) - system.initial(rules.decks))
        own = tuple((code, at if isinstance(at, bool) else _within(at + by)) for code, at in own)
    return changes | choose_indexes(settings, Indexes(first, own)) | {"standard": "indexes"}


def _within(count: int) -> int:
    return max(-HIGHEST_COUNT, min(HIGHEST_COUNT, count))


def switch_ramp(settings: Settings, on: bool) -> dict[str, Any]:
    """Turn the ramp on or off, and keep its bets."""
    ramp = settings.ramp or settings.kept_ramp or FIRST_RAMP
    return {"ramp": ramp if on else None, "kept_ramp": None if on else ramp}
