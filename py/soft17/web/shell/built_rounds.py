"""Fetches the odds that the build worked out for the planner."""

import json
from contextlib import suppress

from soft17.odds.cache import OddsCache
from soft17.planning.stored import install_round
from soft17.signal import Signal
from soft17.web.platform.boot import fetch_text
from soft17.web.platform.timers import spawn
from soft17.web.shell.built_odds import FETCH_TIMEOUT, BuiltOdds
from soft17.web.shell.parts import Part


class BuiltRounds(Part):
    """Loads the presets' precomputed odds of a round, when a forecast is first wanted."""

    odds: BuiltOdds
    cache: OddsCache

    def start(self) -> None:
        self.ready = False
        self.loaded: Signal[[]] = Signal()
        spawn(self._fetch())

    async def _fetch(self) -> None:
        # If the download fails, the planner computes these odds itself.
        with suppress(ValueError, KeyError, TypeError):
            for entry in json.loads(await fetch_text("rounds.json", FETCH_TIMEOUT)):
                install_round(self.cache, entry)
        self.odds.when_ready(self._finish)

    def _finish(self) -> None:
        self.ready = True
        self.loaded.emit()
