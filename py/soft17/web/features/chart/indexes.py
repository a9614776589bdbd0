"""The index plays of the table's rules, in the player's counting system."""

from soft17.counting import indexes
from soft17.counting.index_list import listed
from soft17.counting.indexes import IndexPlay
from soft17.counting.player_plan import indexes_of, system_of
from soft17.counting.systems import System
from soft17.odds import fresh
from soft17.odds.cache import OddsCache
from soft17.profile.profile import Profile
from soft17.web.features.chart import plays
from soft17.web.shell.background import Urgency
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Actions
from soft17.web.shell.screen import Screen
from soft17.web.table.state import TableState
from soft17.web.ui import Content
from soft17.web.ui.widgets import working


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


class IndexesScreen(IndexPlaysBase):
    name = "indexes"
    heading = "counting.indexes.name"
    place = "table"
    only_at = "casino"
    cache: OddsCache

    def open(self) -> None:
        self.derive()

    def on_derived(self, removals: object) -> None:
        super().on_derived(removals)
        # The chart may have left the cache since the plays were computed.
        self.work(fresh.chart(self.cache, self.table.seat.rules))

    def draw(self) -> Content:
        t, settings, found = self.t, self.profile.settings, self.plays
        rules, so_far = self.table.seat.rules, None
        if odds := fresh.known_odds(self.cache, rules):
            if self.derived:
                return plays.index_plays(t, rules, odds.chart, settings, self.system, found)
            learned = listed(odds.chart, self.learned)
            so_far = plays.play_list(t, self.system, learned) if learned else None
        return working(t("counting.indexes.working"), self.progress), so_far

    def actions(self) -> Actions:
        choose = self.profile.change_settings
        return {
            "set-plays": lambda number: choose(index_plays=int(number)),
            "set-graded": lambda on: choose(standard="indexes" if on else "chart"),
        }
