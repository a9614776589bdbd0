"""Amounts and names of currencies, with the browser's `Intl`."""

from functools import cache
from typing import Any

from soft17.web.platform import boot
from soft17.web.platform.browser import window
from soft17.web.platform.dom import js_object


def money(amount: float, currency: str) -> str:
    """Format an amount. One that is whole or has three digits loses its cents."""
    whole = amount == round(amount) or abs(amount) >= 100
    figure = str(_format(boot.language(), currency, whole).format(abs(amount)))
    return "−" * (amount < 0) + figure


def currency_name(currency: str) -> str:
    return str(_names(boot.language()).of(currency))


def browser_language() -> str:
    """Return the tag of the browser's own language, such as "en-AU"."""
    return str(window.navigator.language)


@cache
def _format(language: str, currency: str, whole: bool) -> Any:
    places = {"minimumFractionDigits": 0, "maximumFractionDigits": 0} if whole else {}
    options = js_object(style="currency", currency=currency, **places)
    return window.Intl.NumberFormat.new(language, options)


@cache
def _names(language: str) -> Any:
    return window.Intl.DisplayNames.new(language, js_object(type="currency"))
