import pytest
from shared_cache import CACHE

from soft17.odds.stored import install
from soft17.web.platform.intl import Intl
from soft17.web.ui.texts import Texts
from tests.web.harness import money, patches
from tests.web.harness.page import Page
from tests.web.harness.window import Browser, History, Window
from tools import catalogue
from tools.build import odds_tables


@pytest.fixture
def browser(monkeypatch, own_pins):
    patches.install(browser := Browser(), monkeypatch)
    money.install(browser, monkeypatch)
    return browser


@pytest.fixture
def page(browser):
    """Call `open` on it. `Page(browser)` is a second tab."""
    return Page(browser)


@pytest.fixture
def t(request, browser):
    """For calling a view or a state with no page. The built odds are in place.
    English, unless it is parametrized indirectly with a language."""
    lang = getattr(request, "param", "en")
    install(CACHE, odds_tables())
    browser.current = browser.current or Window(browser, History(""), lang)
    return Texts(catalogue.for_browser(catalogue.load(lang)), Intl(lang))
