"""The texts of each language, read from py/soft17/locales."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tools.project import ROOT, BuildError

# The name of each language, in that language. The first is served at the site's root.
LANGUAGES = {"en": "English", "ko": "한국어", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
BUILD_ONLY = ("page.", "help.")

_parsed = cache(tomllib.loads)


def folder(lang: str) -> str:
    """Return the path of a language's page from the site's root."""
    return "" if lang == next(iter(LANGUAGES)) else f"{lang}/"


def load(lang: str, project: Path = ROOT) -> dict[str, str]:
    """Return every text of a language, by its dotted key."""
    texts: dict[str, str] = {}
    for file in sorted((project / "py/soft17/locales" / lang).glob("*.toml")):
        try:
            texts.update(_flatten(file.stem, _parsed(file.read_text("utf-8"))))
        except tomllib.TOMLDecodeError as error:
            raise BuildError(f"{lang}/{file.name}: {error}") from None
    return texts


def for_browser(texts: Mapping[str, str]) -> dict[str, str]:
    return {key: text for key, text in texts.items() if not key.startswith(BUILD_ONLY)}


def translate(lang: str, texts: Mapping[str, str], key: str, /, **values: object) -> str:
    if values.get("n") == 1 and f"{key}_one" in texts:
        key += "_one"
    if key not in texts:
        raise BuildError(f"The {lang} catalogue has no text {key}.")
    try:
        figures = {name: f"{value:,}" for name, value in values.items() if type(value) is int}
        return texts[key].format(**values | figures)
    except KeyError as missing:
        raise BuildError(f"The {lang} text {key} was given no value for {missing}.") from None


def _flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{prefix}.{name}", value)
        elif isinstance(value, str):
            yield f"{prefix}.{name}", value
        else:
            raise BuildError(f"The text {prefix}.{name} is not a string.")
