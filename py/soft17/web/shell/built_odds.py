"""Loads the odds that the build or an earlier visit computed, so the solver can skip them."""

import json
from collections.abc import Callable
from contextlib import suppress

from soft17.coach.edges import SavedOdds
from soft17.odds.cache import OddsCache
from soft17.odds.jackpot import JackpotOdds
from soft17.odds.search import Search
from soft17.odds.stored import install
from soft17.profile.profile import Profile
from soft17.web.platform.boot import fetch_text
from soft17.web.platform.dom import root
from soft17.web.platform.timers import spawn
from soft17.web.shell.background import Background
from soft17.web.shell.parts import Part
from soft17.web.table.signals import TableSignals
from soft17.web.table.state import TableState

FETCH_TIMEOUT = 10_000
"""Milliseconds. After that, computing is quicker than waiting."""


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
        spawn(self._fetch())

    def keep(self) -> None:
        """Store the odds computed for the table's rules, for later visits."""
        if self.ready and self.table.seat.rules.adjustable:
            self.edges.keep(self.table.seat.rules)

    def when_ready(self, then: Callable[[], object]) -> None:
        if self.ready:
            then()
        else:
            self._waiting.append(then)

    async def _fetch(self) -> None:
        self.background.start(
            "built odds", self._install(await fetch_text("tables.json", FETCH_TIMEOUT))
        )

    def _install(self, text: str) -> Search[None]:
        # If the text is an error page or is cut short, the solver computes the odds instead.
        with suppress(ValueError, KeyError, TypeError):
            built = json.loads(text)
            self.jackpots = {name: JackpotOdds(*odds) for name, odds in built["jackpots"].items()}
            install(self.cache, built)
        yield from self.edges.load()
        self.ready = True
        root().setAttribute("data-odds", "")
        while self._waiting:
            yield
            self._waiting.pop(0)()
