"""The counting drills' saved records: times, the chosen speed, and missed index plays."""

from dataclasses import dataclass, field
from itertools import product

from soft17.counting.drills import AT_ONCE, SPEEDS
from soft17.counting.indexes import move_code
from soft17.counting.systems import OWN, SYSTEMS
from soft17.engine import DECK, Move
from soft17.engine.cards import SPANISH_DECK
from soft17.odds.charts import chart_cells
from soft17.storage.fields import Fields

TIMES_KEPT = 12
RUNS_COMPARED = 3


def record_key(drill: str, system: str, speed: int, deck: int = len(DECK)) -> str:
    """Name the runs whose times compare: of one drill, system, speed and size of deck."""
    return f"{drill} {system} {speed} {deck}"


@dataclass
class Records:
    """Times are in tenths of a second, by `record_key`. Only a run with the right count is timed.

    A time under a drill's name alone has no known system, and waits for `adopt`.
    """

    speed: int = 0
    """One of `SPEEDS`."""
    fastest: dict[str, int] = field(default_factory=dict)
    times: dict[str, list[int]] = field(default_factory=dict)
    """The latest times, oldest first."""
    missed: list[str] = field(default_factory=list)
    """The `play_code` of each index play that is to be asked again."""

    def note_time(self, key: str, tenths: int) -> None:
        self.fastest[key] = min(tenths, self.fastest.get(key, tenths))
        self.times[key] = [*self.times.get(key, ()), tenths][-TIMES_KEPT:]

    def best(self, drill: str) -> int | None:
        """Return a drill's fastest time with any system, at any speed."""
        return min((n for key, n in self.fastest.items() if key.split()[0] == drill), default=None)

    def adopt(self, system: str) -> bool:
        """File the times that have no system under this one, at the player's own pace.

        Return whether there were any.
        """
        drills = [drill for drill in AT_ONCE if drill in self.fastest]
        for drill in drills:
            key, fastest = record_key(drill, system, 0), self.fastest.pop(drill)
            self.fastest[key] = min(fastest, self.fastest.get(key, fastest))
            self.times[key] = [*self.times.pop(drill, ()), *self.times.get(key, ())][-TIMES_KEPT:]
        return bool(drills)

    def trend(self, key: str) -> int | None:
        """Return the mean time of the last few runs, less that of the runs just before them."""
        times = self.times.get(key, [])
        runs = min(RUNS_COMPARED, len(times) // 2)
        return round((sum(times[-runs:]) - sum(times[-2 * runs : -runs])) / runs) if runs else None


def read_records(fields: Fields) -> Records:
    fields.only(("speed", "fastest", "times", "missed"))
    records, fastest, times = Records(), fields.section("fastest"), fields.section("times")
    kinds = product(AT_ONCE, (*SYSTEMS, OWN), SPEEDS, (len(DECK), len(SPANISH_DECK)))
    fastest.only({*AT_ONCE, *(record_key(*kind) for kind in kinds)})
    times.only(fastest.data)
    records.fastest = {drill: fastest.whole(drill, 1) for drill in fastest.data}
    for drill in times.data:
        records.times[drill] = times.wholes(drill, records.fastest.get(drill, 1))
        if len(records.times[drill]) > TIMES_KEPT:
            raise times.impossible(drill, f"must have at most {TIMES_KEPT} times")
    records.speed = fields.whole("speed")
    if records.speed not in SPEEDS:
        raise fields.impossible("speed", "is not one of the drills' speeds")
    if missed := fields.items("missed"):
        codes = [move_code(cell, move) for cell in (None, *chart_cells(True)) for move in Move]
        known = {code for code in missed if isinstance(code, str)}.intersection(codes)
        if len(known) < len(missed):
            raise fields.impossible("missed", "must name index plays, each once")
        records.missed = missed
    return records
