from soft17.engine.cards import DECK
from soft17.web.features.warm_up import warm_up


def test_it_loads_every_face_and_its_round_leaves_no_trace(page, monkeypatch):
    faces = []
    monkeypatch.setattr(warm_up, "load_face", faces.append)
    page.open()
    assert faces == list(map(str, DECK))
    assert (page.figure("balance"), page.cards("#cloth")) == ("1,000", [])
    assert "soft17:save" not in page.browser.storage
