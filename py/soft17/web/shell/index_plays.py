"""What the chart, the list of index plays and their drill share."""

from soft17.counting import indexes
from soft17.counting.indexes import IndexPlay
from soft17.counting.player_plan import indexes_of, system_of
from soft17.counting.systems import System
from soft17.odds.cache import OddsCache
from soft17.profile.profile import Profile
from soft17.web.shell.background import Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.screen import Screen
from soft17.web.table.state import TableState


class IndexPlaysBase(Screen):
    """The base class of screens that compute the index plays and show their progress."""

    profile: Profile
    table: TableState
    built: BuiltOdds
    cache: OddsCache

    @property
    def system(self) -> System:
        return system_of(self.profile.settings).on(self.table.seat.rules)

    @property
    def derived(self) -> tuple[IndexPlay, ...]:
        """All the index plays. This is empty until the search has finished."""
        return indexes.known_plays(self.cache, self.table.seat.rules, self.system)

    @property
    def plays(self) -> tuple[IndexPlay, ...]:
        """The index plays found so far. The most valuable ones are found first."""
        rules = self.table.seat.rules
        return self.derived or indexes.rank(
            rules, self.system, indexes.derivation(self.cache, rules).found
        )

    @property
    def learned(self) -> tuple[IndexPlay, ...]:
        """Those of `plays` that the player makes, with the player's own numbers."""
        return indexes_of(self.profile.settings).chosen(self.plays)

    def derive(self) -> None:
        search = indexes.removals(self.cache, self.table.seat.rules, self.report_progress)
        self.built.when_ready(lambda: self.work(search, self.on_derived, "indexes", Urgency.SOON))

    def on_derived(self, _removals: object) -> None:
        self.built.keep()
