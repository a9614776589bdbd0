"""The counting drills' saved records: times, the chosen speed, and missed index plays."""

from dataclasses import dataclass, field

from soft17.counting.drills import AT_ONCE, SPEEDS
from soft17.counting.indexes import move_code
from soft17.engine import Move
from soft17.odds.charts import chart_cells
from soft17.storage.fields import Fields

TIMES_KEPT = 12
RUNS_COMPARED = 3


@dataclass
class Records:
    """Times are in tenths of a second, keyed by drill. Only a run with the right count is timed."""

    speed: int = 0
    """One of `SPEEDS`."""
    fastest: dict[str, int] = field(default_factory=dict)
    times: dict[str, list[int]] = field(default_factory=dict)
    """Each drill's latest times, oldest first."""
    missed: list[str] = field(default_factory=list)
    """The `play_code` of each index play that is to be asked again."""

    def note_time(self, drill: str, tenths: int) -> None:
        self.fastest[drill] = min(tenths, self.fastest.get(drill, tenths))
        self.times[drill] = [*self.times.get(drill, ()), tenths][-TIMES_KEPT:]

    def trend(self, drill: str) -> int | None:
        """Return the mean time of the last few runs, less that of the runs just before them."""
        times = self.times.get(drill, [])
        runs = min(RUNS_COMPARED, len(times) // 2)
        return round((sum(times[-runs:]) - sum(times[-2 * runs : -runs])) / runs) if runs else None


def read_records(fields: Fields) -> Records:
    fields.only(("speed", "fastest", "times", "missed"))
    records, fastest, times = Records(), fields.section("fastest"), fields.section("times")
    fastest.only(AT_ONCE)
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
