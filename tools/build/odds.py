"""Runs the searches of precompute.py, each only when the code that it imports has changed."""

import pickle
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from soft17.odds.stored_outlines import DECKS, export_outlines
from tools.build import precompute
from tools.project import ROOT, CacheEntry, digest
from tools.runtime.packing import imports


class Odds(NamedTuple):
    tables: dict[str, Any]
    """tables.json, which `soft17.odds.stored.install` reads."""
    rounds: list[dict[str, Any]]
    """rounds.json: each result of a round at each table."""
    ladders: list[dict[str, Any]]
    """ladders.json: the house edge after each lesson of the course."""
    outlines: list[dict[str, Any]]
    """outlines.json: most of the search for any rules of the usual game."""
    either_order_edge: float | None
    """The house edge that Hall would have if a ten and then an ace were a blackjack too."""


PENDING = Odds({"tables": [], "jackpots": {}}, [], [], [], None)
"""Empty odds, for a draft whose searches are not done. Its page works out what it needs."""


def source_digest(project: Path) -> str:
    """Hash all the code that the searches import."""
    own = {"precompute": (False, Path(precompute.__file__).read_text("utf-8"))}
    sources = imports.sources(project / "py") | own
    return digest(*(sources[name][1] for name in sorted(imports.reach(sources, own)[0])))


# The hash is taken at import. Taken later, it could file the old code's results under an edit.
_SOURCE = source_digest(ROOT)
_ENTRIES = {name: CacheEntry(f"odds/{name}", [_SOURCE]) for name in precompute.SEARCHES}


def known() -> Odds:
    """Return the odds from the cache, or `PENDING` if any of them is missing."""
    stored = {name: entry.read() for name, entry in _ENTRIES.items()}
    found = {name: pickle.loads(data) for name, data in stored.items() if data}
    if len(found) < len(stored):
        return PENDING
    offered = [found[name] for name in precompute.OFFERED]
    tables = {"tables": [table["entry"] for table in offered], "jackpots": found["jackpots"]}
    ladders = [ladder for table in offered if (ladder := table.get("ladder"))]
    rounds = [table["round"] for table in offered]
    outlines = export_outlines({decks: found[f"outlines-{decks}"] for decks in DECKS})
    return Odds(tables, rounds, ladders, outlines, found["either-order"])


def complete() -> Odds:
    """Return the odds, after running any search that the cache lacks."""
    while (odds := known()) is PENDING:
        with searching():
            pass
    return odds


@contextmanager
def searching() -> Iterator[None]:
    """Fill the cache on every core while the block runs, and wait for that at its end."""
    if wanted := missing():
        print("Working out the odds", flush=True)
    cores = ProcessPoolExecutor()
    try:
        running = [cores.submit(search, name) for name in wanted]
        yield
        for each in running:
            each.result()
    finally:
        cores.shutdown(cancel_futures=True)


def missing() -> list[str]:
    return [name for name, entry in _ENTRIES.items() if not entry.read()]


def search(name: str) -> None:
    _ENTRIES[name].write(pickle.dumps(precompute.SEARCHES[name]()))
