"""The badges that a player has earned, and the run of right decisions that leads to two of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from soft17.badges.conditions import BADGES, Evidence, proven
from soft17.engine import TABLES
from soft17.stats.ledger import Ledger
from soft17.stats.tallies import Streak, Tally
from soft17.storage.documents import Document, Json
from soft17.storage.fields import Fields, suppress_damage

MOST_HINTED = 100


@dataclass
class Cabinet:
    earned: list[str] = field(default_factory=list)
    """The badges' names, oldest first."""
    unmentioned: list[str] = field(default_factory=list)
    """Those that the player has not been told of yet."""
    run: Streak | None = None
    """The right decisions in a row without a hint. It is None until `begin_run` is called."""
    hinted: list[tuple[str, int]] = field(default_factory=list)
    """For each hinted round that is still ungraded, its table and the lowest number it can get."""

    def begin_run(self, ledger: Ledger) -> Streak:
        """Return the run. A save from before badges takes it from its statistics, once."""
        if self.run is None:
            totals = list(ledger.totals.values()) or [Tally()]
            latest = max(totals, key=lambda total: total.time)
            self.run = Streak(latest.right.now, max(total.right.longest for total in totals))
        return self.run

    def note_hint(self, table: str, number: int) -> bool:
        """Mark the table's open round as hinted. Return False if it was marked already."""
        if (table, number) in self.hinted:
            return False
        self.hinted = [*self.hinted, (table, number)][-MOST_HINTED:]
        return True

    def count_round(self, table: str, number: int, mistaken: Iterable[bool]) -> None:
        """Add a graded round to the run. A hinted round ends it, as a mistake does."""
        later = [(at, lowest) for at, lowest in self.hinted if at != table or lowest > number]
        run = self.run or Streak()
        for ends_run in mistaken if later == self.hinted else [True]:
            run = run.after(not ends_run)
        self.run, self.hinted = run, later

    def award(self, facts: Evidence) -> bool:
        """Add the badges that the evidence proves. Return True if any is new."""
        new = [name for name in proven(facts) if name not in self.earned]
        self.earned += new
        self.unmentioned += new
        return bool(new)


def _write(cabinet: Cabinet) -> Json:
    return {
        "earned": list(cabinet.earned),
        "unmentioned": list(cabinet.unmentioned),
        "run": cabinet.run and list(cabinet.run),
        "hinted": [{"table": table, "number": number} for table, number in cabinet.hinted],
    }


def _read(fields: Fields) -> Cabinet:
    fields.only(("earned", "unmentioned", "run", "hinted"))
    cabinet = Cabinet(_read_names(fields, "earned"), _read_names(fields, "unmentioned"))
    if not set(cabinet.unmentioned) <= set(cabinet.earned):
        raise fields.impossible("unmentioned", "names a badge that is not earned")
    if "run" in fields:
        match fields.wholes("run"):
            case [now, longest] if now <= longest:
                cabinet.run = Streak(now, longest)
            case _:
                raise fields.impossible("run", "is not a run and the longest run")
    if len(hinted := fields.sections("hinted")) > MOST_HINTED:
        raise fields.impossible("hinted", f"must have at most {MOST_HINTED} rounds")
    cabinet.hinted = [(one.choice("table", TABLES), one.whole("number")) for one in hinted]
    return cabinet


def _read_names(fields: Fields, key: str) -> list[str]:
    names = fields.items(key)
    if not all(isinstance(name, str) for name in names) or len(set(names)) < len(names):
        raise fields.impossible(key, "must name badges, each once")
    for name in names:
        if name not in BADGES:
            raise fields.unknown(f"{key}.{name}")
    return list(names)


def _salvage(copies: list[Fields]) -> tuple[Cabinet, bool]:
    """Take a whole copy. Without one, keep every badge that a copy still names."""
    for copy in copies:
        with suppress_damage():
            return _read(copy), True
    named = []
    for copy in copies:
        with suppress_damage():
            named += copy.items("earned")
    return Cabinet([name for name in BADGES if name in named], run=Streak()), False


CABINET = Document("badges", _read, _write, Cabinet, _salvage)
