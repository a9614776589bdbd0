"""Fetches the odds that the build worked out for the planner."""

import json
from contextlib import suppress

from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.planning.stored import install_round
from soft17.signal import Signal
from soft17.web.platform.boot import fetch_odds
from soft17.web.shell.background import Background
from soft17.web.shell.built_odds import BuiltOdds
from soft17.web.shell.parts import Part

JOB = "built rounds"


class BuiltRounds(Part):
    """Loads the presets' precomputed odds of a round, when a forecast is first wanted."""

    odds: BuiltOdds
    background: Background
    cache: OddsCache

    def start(self) -> None:
        self.ready = False
        self.loaded: Signal[[]] = Signal()
        fetch_odds("rounds.json", self._on_fetched)

    def _on_fetched(self, text: str) -> None:
        self.background.start(JOB, self._install(text))

    def _install(self, text: str) -> Search[None]:
        # If the download fails, the planner computes these odds itself.
        with suppress(ValueError, KeyError, TypeError):
            for entry in json.loads(text):
                yield
                install_round(self.cache, entry)
        self.odds.when_ready(self._finish)

    def _finish(self) -> None:
        self.ready = True
        self.loaded.emit()
