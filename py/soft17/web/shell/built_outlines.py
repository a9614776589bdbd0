"""Fetches the outlines that make any rules of the usual game quick to price."""

import json
from contextlib import suppress

from soft17.engine import Rules
from soft17.odds.cache import OddsCache
from soft17.odds.search import Search
from soft17.odds.stored_outlines import install_outlines
from soft17.signal import Signal
from soft17.web.platform.boot import fetch_odds
from soft17.web.shell.background import Background
from soft17.web.shell.parts import Part


class BuiltOutlines(Part):
    """Nothing waits for them. A search that began without them may start again on `arrived`."""

    background: Background
    cache: OddsCache

    def start(self) -> None:
        self.arrived: Signal[[]] = Signal()
        self._asked = False

    def serve(self, rules: Rules) -> bool:
        return not rules.other_game

    def fetch_for(self, rules: Rules) -> None:
        """Begin the download, if it can serve these rules."""
        if self.serve(rules) and not self._asked:
            self._asked = True
            fetch_odds("solver/outlines.json", self._on_fetched)

    def _on_fetched(self, text: str) -> None:
        self.background.start("outlines", self._install(text))

    def _install(self, text: str) -> Search[None]:
        # If the download has failed, the solver does the whole search.
        with suppress(ValueError, KeyError, TypeError):
            yield from install_outlines(self.cache, json.loads(text))
            self.arrived.emit()
