"""Every language has every text, and the code asks for exactly the texts that exist."""

import re
from functools import cache
from string import Formatter

import pytest

from tests.locales.built_keys import BUILT_KEYS
from tests.web.harness import built
from tools import catalogue
from tools.build.mentions import mentions
from tools.project import ROOT, BuildError
from tools.runtime.packing import imports

TEXTS = {lang: catalogue.load(lang) for lang in catalogue.LANGUAGES}
ENGLISH = TEXTS["en"]
PLURALS = {key for key in ENGLISH if not key.endswith("_one")}
OTHERS = [lang for lang in TEXTS if lang != "en"]
IN_BROWSER = set(catalogue.for_browser(ENGLISH))


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@cache
def keys_in_source():
    """Every string in py/ that looks like a key, with `*` for what is filled in or added."""
    files = {key.partition(".")[0] for key in ENGLISH}
    sources = imports.sources(ROOT / "py")
    found = {key for name, (_, text) in sources.items() for key in mentions(name, text).keys}
    return {key for key in found if key.partition(".")[0] in files}


@cache
def keys_in_use():
    keys = {key for key in keys_in_source() if "*" not in key}
    for pattern, fillings in BUILT_KEYS.items():
        for filling in fillings.split() if isinstance(fillings, str) else fillings:
            parts = filling if isinstance(filling, tuple) else (filling,)
            keys.add(pattern.replace("*", "{}").format(*parts))
    built.table("en", lambda key, **_values: keys.add(key))
    return keys


@pytest.mark.parametrize("lang", OTHERS)
def test_same_keys(lang):
    assert {key for key in TEXTS[lang] if not key.endswith("_one")} == PLURALS


@pytest.mark.parametrize("lang", OTHERS)
def test_same_placeholders(lang):
    shared = PLURALS & TEXTS[lang].keys()
    assert not [k for k in shared if placeholders(TEXTS[lang][k]) != placeholders(ENGLISH[k])]


def test_a_singular_needs_no_more_values_than_its_plural():
    for key in ENGLISH.keys() - PLURALS:
        assert placeholders(ENGLISH[key]) <= placeholders(ENGLISH[key.removesuffix("_one")]) | {"n"}


@pytest.mark.parametrize("lang", TEXTS)
def test_texts_are_not_html(lang):
    assert not [key for key, text in TEXTS[lang].items() if re.search(r"</?[a-z]|&\w+;", text)]


def test_every_built_key_has_its_values_listed():
    patterns = {key for key in keys_in_source() if "*" in key}
    assert not patterns - BUILT_KEYS.keys(), "add these to tests/locales/built_keys.py"
    assert not BUILT_KEYS.keys() - patterns, "remove these from tests/locales/built_keys.py"


def test_every_key_in_use_exists():
    assert sorted(keys_in_use() - IN_BROWSER) == []


def test_every_text_is_used():
    """test_help.py does the same for the texts that only the build uses."""
    assert sorted((PLURALS & IN_BROWSER) - keys_in_use()) == []


def test_translate():
    texts = {"a.rounds": "{n} rounds", "a.rounds_one": "one round"}
    assert catalogue.translate("en", texts, "a.rounds", n=1) == "one round"
    assert catalogue.translate("en", texts, "a.rounds", n=2500) == "2,500 rounds"
    with pytest.raises(BuildError, match=r"ko catalogue has no text a\.hands"):
        catalogue.translate("ko", texts, "a.hands")
    with pytest.raises(BuildError, match="no value for 'n'"):
        catalogue.translate("en", texts, "a.rounds")
