"""Formats numbers, dates, plurals and lists for one language, with the browser's `Intl`."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from soft17.web.platform.browser import ffi, window
from soft17.web.platform.dom import js_object


class Intl:
    def __init__(self, language: str) -> None:
        self._language = language
        # Cache these: calls into JavaScript are slow, and the table repeats the same few numbers.
        self.number = lru_cache(256)(self._number)
        self.plural = lru_cache(64)(lambda n: str(self._formatter("PluralRules").select(n)))
        self._formatter = cache(self._new)

    def date(self, seconds: float, **style: str) -> str:
        return str(self._formatter("DateTimeFormat", **style).format(1000 * seconds))

    def listed(self, items: Iterable[str]) -> str:
        return str(self._formatter("ListFormat", style="narrow").format(ffi.to_js([*items])))

    def _number(self, amount: float, places: int, style: str) -> str:
        digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
        return str(self._formatter("NumberFormat", style=style, **digits).format(amount))

    def _new(self, kind: str, **options: object) -> Any:
        return getattr(window.Intl, kind).new(self._language, js_object(**options))
