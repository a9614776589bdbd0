"""The tests share one cache of odds, so that few searches run twice."""

from contextlib import contextmanager

from soft17.api import CACHE
from soft17.engine import CASINO
from soft17.odds import as_dealt, fresh
from soft17.odds.solver.outlines import has_outline

__all__ = ["CACHE", "pins_apart"]


@contextmanager
def pins_apart():
    """Start with no stored figures, and take away those installed inside the block.

    The solver's own tests must not find the build's results in place.
    """
    before = {recent: recent.pinned for recent in CACHE._shelves.values()}
    for recent in before:
        recent.pinned = {}
    yield
    if has_outline(CACHE, CASINO):  # What was worked out from one has only its six decimals.
        for shelf in (fresh.tables, as_dealt.costs):
            CACHE[shelf].clear()
    for recent in CACHE._shelves.values():
        recent.pinned = before.get(recent, {})
