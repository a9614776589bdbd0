"""Fetches the house edges after each lesson, which the build worked out for the presets."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from soft17.course.edge import install_ladder
from soft17.engine.tables import parse_options, table_rules
from soft17.odds.as_dealt import cost_key
from soft17.odds.cache import OddsCache
from soft17.training.weights import Syllabus
from soft17.web.platform.boot import fetch_odds
from soft17.web.shell.parts import Part


class BuiltLadders(Part):
    cache: OddsCache

    def start(self) -> None:
        self._text: str | None = None
        self._waiting: list[Callable[[], object]] = []
        fetch_odds("ladders.json", self._on_fetched)

    def load(self, syllabus: Syllabus, then: Callable[[], object]) -> None:
        """Put the table's edges in the cache if they were built. Either way, go on with `then`."""
        if self._text is None:
            self._waiting.append(lambda: self.load(syllabus, then))
            return
        rules, chart, _ = syllabus
        # If the download has failed, the course computes the edges itself.
        with suppress(ValueError, KeyError, TypeError):
            for entry in json.loads(self._text):
                if _key_of(entry) == cost_key(rules):
                    install_ladder(self.cache, rules, chart, entry)
        then()

    def _on_fetched(self, text: str) -> None:
        self._text = text
        while self._waiting:
            self._waiting.pop(0)()


def _key_of(entry: dict[str, Any]) -> object:
    return cost_key(table_rules(entry["table"], parse_options(entry["options"])))
