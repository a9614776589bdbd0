"""What the browser knows of currencies: its own language, and their signs and names."""

from types import SimpleNamespace

from tests.web.harness.window import INTL

SIGNS = {"USD": ("$", 2), "KRW": ("₩", 0)}
"""With their decimal places. Any other currency is written as its code."""


def install(browser, monkeypatch):
    plain = INTL.NumberFormat.new

    def number_format(lang, options):
        if not (code := options.get("currency")):
            return plain(lang, options)
        sign, places = SIGNS.get(code, (f"{code} ", 2))
        places = options.get("maximumFractionDigits", places)
        return SimpleNamespace(format=lambda amount: f"{sign}{amount:,.{places}f}")

    names = SimpleNamespace(new=lambda _lang, _options: SimpleNamespace(of=str))
    monkeypatch.setattr(INTL, "NumberFormat", SimpleNamespace(new=number_format))
    monkeypatch.setattr(INTL, "DisplayNames", names, raising=False)
    browser.navigator.language = "en-US"
