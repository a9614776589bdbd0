"""Stores the edge, chart and index plays of rules that the player has tried, between visits."""

import json
from contextlib import suppress
from dataclasses import replace

from soft17.engine import Rules
from soft17.engine.options import all_options
from soft17.engine.tables import options_text, parse_options, saved_rules
from soft17.odds import as_dealt, effects, fresh
from soft17.odds.as_dealt import cost_key
from soft17.odds.cache import OddsCache
from soft17.odds.fresh import TableOdds, known_odds, odds_key
from soft17.odds.search import Search
from soft17.odds.stored import export, install_entry
from soft17.storage.fields import Fields, parse_json
from soft17.storage.store import Store

NAME = "odds"
KEPT = 12
_FIGURES = ("edge", "chart", "provisos", "rescue", "margins", "cost", "removals")


class SavedOdds:
    """A stored cache with one line for each set of rules.

    A damaged line is dropped and computed again.
    """

    def __init__(self, cache: OddsCache, store: Store) -> None:
        self._cache = cache
        self._store = store
        self._lines: dict[Rules, str] = {}

    def load(self) -> Search[None]:
        """Load the stored figures into the odds cache, yielding after each line."""
        for line in (self._store.get(NAME) or "").split("\n")[-KEPT:]:
            with suppress(ValueError):
                self._install(line)
            yield

    def find(self, rules: Rules) -> TableOdds | None:
        """Return the known odds of these rules.

        Insurance does not change them, since nobody insures on a fresh shoe.
        """
        return known_odds(self._cache, rules) or known_odds(
            self._cache, replace(rules, insurance=not rules.insurance)
        )

    def keep(self, rules: Rules) -> None:
        """Store these rules' figures, if they are known and did not come with the build."""
        key = odds_key(rules)
        removals = self._cache[effects.derived].get(key)
        cost = self._cache[as_dealt.costs].get(cost_key(rules)) if rules.penetration else None
        unsaved = (removals and key not in self._cache[effects.derived].pinned) or (
            cost and cost_key(rules) not in self._cache[as_dealt.costs].pinned
        )
        if key in self._lines and not unsaved:
            self._lines[key] = self._lines.pop(key)
        elif not self._is_built(key) and (table_odds := self.find(rules)):
            entry = export(rules, table_odds, removals=removals, cost=cost) | _heading(rules)
            self._install(json.dumps(entry, separators=(",", ":")))
            self._store.write({NAME: "\n".join(self._lines.values())})

    def _install(self, line: str) -> None:
        entry = Fields(parse_json(line))
        rules = saved_rules(entry.text("table"), parse_options(entry.text("options")))
        key = odds_key(rules)
        if self._is_built(key) or not rules.adjustable or abs(entry.number("edge")) > 1:
            return
        install_entry(
            self._cache, _heading(rules) | {name: entry.data.get(name) for name in _FIGURES}
        )
        self._lines.pop(key, None)
        self._lines[key] = line
        if len(self._lines) > KEPT:
            oldest = next(iter(self._lines))
            del self._lines[oldest], self._cache[fresh.tables].pinned[oldest]
            self._cache[effects.derived].pinned.pop(oldest, None)

    def _is_built(self, key: Rules) -> bool:
        """Return whether these rules' odds were precomputed by the build."""
        return key in self._cache[fresh.tables].pinned and key not in self._lines


def _heading(rules: Rules) -> dict[str, str]:
    return {"table": rules.table, "options": options_text(all_options(rules.main_game))}
