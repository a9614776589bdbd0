from saving import STORED, STORED_1
from shared_cache import CACHE

from soft17.engine.cards import DECK
from soft17.odds.solver import polynomials
from soft17.web.features.coach.adviser import Adviser
from soft17.web.features.warm_up import warm_up


def test_it_loads_every_face_and_its_round_leaves_no_trace(page, monkeypatch):
    faces = []
    monkeypatch.setattr(warm_up, "preload_card_face", faces.append)
    page.open()
    assert faces == list(map(str, DECK))
    assert (page.figure("balance"), page.cards("#cloth")) == ("1,000", [])
    assert "soft17:save" not in page.browser.storage


def test_the_first_hint_finds_the_dealers_odds_compiled(page, monkeypatch):
    CACHE.clear()
    page.open("?cards=10S,AH,6D,5C")
    monkeypatch.delattr(polynomials, "dealer_hands")
    assert page.deal().part(Adviser).advice


def test_an_old_history_is_rewritten_only_once_no_older_release_can_use_the_save(page):
    oldest = "soft17:history:000000000"
    assert page.open(storage=STORED_1).browser.storage[oldest] == STORED_1[oldest]
    assert page.deal().finish().reload().browser.storage[oldest] == STORED[oldest]
