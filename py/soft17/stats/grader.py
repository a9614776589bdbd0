"""Grades the history in order, and adds each round to the ledger exactly once."""

from collections.abc import Callable

from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.profile.entries import Entry
from soft17.profile.profile import Profile
from soft17.signal import Signal
from soft17.stats.ledger import LEDGER
from soft17.stats.marks import Marks
from soft17.stats.reviews import for_tally, review
from soft17.storage.history_lines import round_number


class Grader:
    """The ledger records the last round that it includes, so interrupted work is safely redone."""

    def __init__(self, cache: OddsCache, profile: Profile) -> None:
        self._cache = cache
        self.profile = profile
        self.graded: Signal[[str, int, tuple[bool, ...]]] = Signal()
        """A round joined the ledger: its table, its number, and which decisions were mistakes."""
        self.ledger = profile.store.load(LEDGER)
        if self.ledger.through > profile.save.rounds:
            self._rewind()

    def catch_up(self, last: Callable[[], int]) -> Search[None]:
        """Grade every round up to the number that `last` gives."""
        store = self.profile.store
        while not store.read_only and (number := self.ledger.through + 1) <= last():
            if entry := self.profile.history.get(number):
                yield from self._post(entry)
            else:
                self.ledger.through = self._end_of_gap(number, last())
            yield

    def _post(self, entry: Entry) -> Search[None]:
        profile = self.profile
        try:
            reviewed = yield from review(self._cache, entry.log, profile.settings)
            played = yield from for_tally(self._cache, reviewed, entry.time)
        except ValueError:
            self.ledger.through = entry.number
            return
        if profile.history.get(entry.number) == entry:
            profile.history.put(entry._replace(marks=reviewed.marks.text()))
        yield
        if profile.store.changed_elsewhere(LEDGER):
            self.ledger = profile.store.load(LEDGER)
            return
        table = entry.log.setup.rules.table
        self.ledger.add(table, played, reviewed.leaks)
        self.ledger.through = entry.number
        profile.store.save(LEDGER, self.ledger)
        self.graded.emit(table, entry.number, played.mistaken)

    def _end_of_gap(self, missing: int, last: int) -> int:
        """Return the last round of a run that is missing from the history, so as to skip it.

        Such rounds were damaged, or dropped before they were graded.
        """
        later = (n for n in map(round_number, self.profile.history.lines()) if missing < n <= last)
        return min(later, default=last + 1) - 1

    def _rewind(self) -> None:
        """Move the ledger back after a lost save has restarted the round numbers.

        Keep its totals.
        """
        through = self.profile.save.rounds
        while (entry := self.profile.history.get(through)) and not Marks.parse(entry.marks):
            through -= 1
        self.ledger.through = through
        self.profile.store.save(LEDGER, self.ledger)
