"""The outlines of the usual game's sweeps as JSON data, so that the build can precompute them."""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import add, sub
from typing import Any

from soft17.engine import CASINO, Rules
from soft17.engine.options import with_options
from soft17.odds.cache import OddsCache
from soft17.odds.charts import chart_policy
from soft17.odds.fresh import chart
from soft17.odds.search import Search
from soft17.odds.solver.outlines import SweepOutline, keep_outline, outline_of

DECKS = range(8, 0, -1)

OutlinePair = Sequence[SweepOutline]
"""Where the dealer stands on soft 17, and where the dealer hits it."""


def outline_pair(cache: OddsCache, decks: int) -> Search[OutlinePair]:
    pair = []
    for rules in _both_rules(decks):
        policy = partial(chart_policy, (yield from chart(cache, rules)))
        pair.append((yield from outline_of(cache, rules, policy)))
    return pair


def export_outlines(pairs: Mapping[int, OutlinePair]) -> list[dict[str, Any]]:
    """Write each figure as its distance from a guess, which takes far fewer bytes."""
    entries, earlier = [], list[list[int]]()
    for decks in DECKS:
        stands, hits = (one.figures for one in pairs[decks])
        wholes = [*stands, *map(sub, hits, stands)]
        misses = [*map(sub, wholes, _guess(earlier, decks))] if earlier else wholes
        entries.append({"charts": [one.charts for one in pairs[decks]], "misses": misses})
        earlier.append(wholes)
    return entries


def install_outlines(cache: OddsCache, entries: Sequence[Mapping[str, Any]]) -> Search[None]:
    """Raises ValueError, KeyError or TypeError if they are damaged."""
    earlier: list[list[int]] = []
    for decks, entry in zip(DECKS, entries, strict=True):
        wholes = (
            [*map(add, entry["misses"], _guess(earlier, decks))] if earlier else entry["misses"]
        )
        earlier.append(wholes)
        stands, changes = wholes[: len(wholes) // 2], wholes[len(wholes) // 2 :]
        both = stands, [*map(add, stands, changes)]
        for rules, own, charts in zip(_both_rules(decks), both, entry["charts"], strict=True):
            yield
            keep_outline(cache, rules, SweepOutline(own, charts))


def _guess(earlier: Sequence[list[int]], decks: int) -> list[int]:
    """Extend the two larger shoes' figures along a straight line in 1 / decks."""
    if len(earlier) == 1:
        return earlier[0]
    return [
        last + (last - before) * (decks + 2) // decks
        for before, last in zip(*earlier[-2:], strict=True)
    ]


def _both_rules(decks: int) -> list[Rules]:
    return [with_options(CASINO, {"decks": decks, "hits_soft_17": hits}) for hits in (False, True)]
