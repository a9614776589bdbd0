"""Loads the odds that the build or an earlier visit computed, so the solver can skip them."""

from collections.abc import Callable
from contextlib import suppress

from soft17.coach.edges import SavedOdds
from soft17.odds.cache import OddsCache
from soft17.odds.jackpot import JackpotOdds
from soft17.odds.search import Search, finish
from soft17.odds.stored import install
from soft17.odds.tables_file import read_tables
from soft17.profile.profile import Profile
from soft17.web.platform.boot import fetch_odds
from soft17.web.platform.dom import root
from soft17.web.shell.background import Background
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState


class BuiltOdds(Part):
    profile: Profile
    table: TableState
    signals: TableSignals
    background: Background
    cache: OddsCache

    def start(self) -> None:
        self.edges = SavedOdds(self.cache, self.profile.store)
        self.ready = False
        """True once the odds have loaded, or have failed to load and must be computed."""
        self.jackpots: dict[str, JackpotOdds] = {}
        self._waiting: list[Callable[[], object]] = []
        self.signals.dealt.connect(self.keep)
        fetch_odds("tables.json", self._install)

    def keep(self) -> None:
        """Store the odds computed for the table's rules, for later visits."""
        if self.ready and self.table.seat.rules.adjustable:
            self.edges.keep(self.table.seat.rules)

    def when_ready(self, then: Callable[[], object]) -> None:
        if self.ready:
            then()
        else:
            self._waiting.append(then)

    def _install(self, text: str) -> None:
        # If the text is an error page or is cut short, the solver computes the odds instead.
        with suppress(ValueError, KeyError, TypeError):
            built = read_tables(text)
            self.jackpots = {name: JackpotOdds(*odds) for name, odds in built["jackpots"].items()}
            install(self.cache, built)
        if self._waiting:
            self.background.start("built odds", self._catch_up())
        else:
            # A screen that is about to open can then draw its content at once.
            finish(self._catch_up())

    def _catch_up(self) -> Search[None]:
        yield from self.edges.load()
        self.ready = True
        root().setAttribute("data-odds", "")
        while self._waiting:
            yield
            self._waiting.pop(0)()
