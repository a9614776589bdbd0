"""The form in which the page downloads the built odds.

Parsing all their numbers would take Pyodide longer than drawing a chart. So each long list is
written as JSON inside a string, and is parsed only if its table is used.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

_LONG = ("openings", "margins", "removals")


class _Unparsed:
    def __init__(self, text: str) -> None:
        self._text = text

    def __iter__(self) -> Iterator[Any]:
        items: list[Any] = json.loads(self._text)
        return iter(items)


def pack_tables(built: Mapping[str, Any]) -> dict[str, Any]:
    return _with_long_lists(built, lambda items: json.dumps(items, separators=(",", ":")))


def read_tables(text: str) -> dict[str, Any]:
    """Parse the JSON of what `pack_tables` returned, for `stored.install`."""
    return _with_long_lists(json.loads(text), _Unparsed)


def _with_long_lists(built: Mapping[str, Any], change: Callable[[Any], object]) -> dict[str, Any]:
    entries = [
        entry | {name: change(entry[name]) for name in _LONG if name in entry}
        for entry in built["tables"]
    ]
    return {**built, "tables": entries}
